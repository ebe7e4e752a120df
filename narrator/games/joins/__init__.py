"""Rules for two games at once. Only these may import two games."""
