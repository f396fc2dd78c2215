"""The new-match form still imports this from here."""

from web.app.text.players import default_names as default_names
