"""Prose to sound. Knows no games."""
