"""Master, as docs/master.md gives it."""
