"""The rules. No I/O and no wording."""
