"""Measurements of Narrator. docs/measurements.md gives the method and the figures."""
