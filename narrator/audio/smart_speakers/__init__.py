"""Smart speakers, each of which is one source and one output at the far end of a connection."""
