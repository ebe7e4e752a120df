"""Follows moves that the reader was never trained on, from the sentences that a file gives."""
