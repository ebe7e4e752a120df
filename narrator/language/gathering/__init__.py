"""Follows a table as it makes its characters in talk."""
