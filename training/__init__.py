"""Trains the network's adapter. Players never need this, or torch."""
