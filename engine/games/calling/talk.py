"""The fixed phrases of table talk in the tournament game."""

PHRASES = ("load-it", "play-low", "trump-it", "leave-it", "no-trumps", "no-points")
PLAY_IT = "play-it"
