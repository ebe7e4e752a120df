"""Words to commands. Changes no state."""
