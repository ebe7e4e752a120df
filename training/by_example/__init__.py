"""Trains the network that follows moves from a file."""
