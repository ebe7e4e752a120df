"""Lines to prose, in a persona."""
