"""The command line: wiring and views."""
