"""The table of the five-player games."""
