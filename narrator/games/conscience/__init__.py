"""The Conscience Bag, as docs/conscience.md gives it."""
