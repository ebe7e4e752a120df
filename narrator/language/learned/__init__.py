"""The network: a small network that reads wordings which no grammar lists."""
