"""The one form for a game, its presets and its options."""
