"""Devices, recordings, echo cancelling and utterances. Knows no words."""
