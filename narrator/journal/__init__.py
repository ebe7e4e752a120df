"""Saved games: append, replay, undo."""
