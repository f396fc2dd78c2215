"""The player's strength, practice and statistics."""
