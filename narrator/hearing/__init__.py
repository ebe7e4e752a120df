"""Sound to words, and who spoke them. Knows no rules."""
