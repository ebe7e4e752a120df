"""Trains the adapter that follows a table making its characters."""
