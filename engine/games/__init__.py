"""The rules of the games. Nothing here knows who plays, or how a match is stored."""
