"""The table of King."""
