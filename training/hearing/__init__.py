"""Trains the recogniser's adapter."""
