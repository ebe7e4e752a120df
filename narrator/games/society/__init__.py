"""Society, as docs/society.md gives it."""
