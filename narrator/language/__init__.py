"""Words to commands: the reader of one turn, and the tracker of the conversation."""
