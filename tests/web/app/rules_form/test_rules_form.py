from selectolax.lexbor import LexborHTMLParser

from tests.throwaway import duel
from web.app.pages.play.setup import Setup


def test_a_new_game_needs_only_its_listing_to_have_a_form(monkeypatch):
    duel.register(monkeypatch)
    monkeypatch.setattr(Setup, "changed", lambda _self: None)  # it writes the address
    form = Setup(duel.GAME)

    def found(selector):
        return LexborHTMLParser(form.render()).css(selector)

    counts = [each.attributes["value"] for each in found("[name=players]")]
    assert counts == ["players=2", "players=3", "players=4", "players=6"]
    assert len(found(".seat-row")) == 2 and len(found("[name=wins]")) == 3
    form.do_choose("players=4&wins=3")
    form.do_choose("game=king&players=6")
    assert len(found(".seat-row")) == 6
    form.do_choose(f"game={duel.GAME}")
    assert len(found(".seat-row")) == 4 and form.rules.goal == 3
