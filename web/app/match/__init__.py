"""The one screen of a match in play, and the sources that it can show."""
