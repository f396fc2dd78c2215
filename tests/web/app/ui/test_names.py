from web.app.pages.play.setup import solo_sitting
from web.app.store import settings
from web.app.ui import names
from web.app.ui.markup import join


def test_only_names_too_wide_for_their_columns_are_staggered():
    four = ["Anna", "Beppe", "Checco", "Dario"]
    assert "staggered" not in join(names.column_heads(four))
    assert join(names.column_heads([*four, "Elsa", "Franco"])).count("staggered") == 6


def test_no_bot_has_the_players_name(monkeypatch):
    monkeypatch.setattr(settings, "_values", {"name": "rosa"})
    seated = solo_sitting("king", {"players": 6}, "easy").match.names
    assert seated[0] == "rosa"
    assert len({name.casefold() for name in seated}) == 6
