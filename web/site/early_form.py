"""The new-match form before Python has started, with all that web/static/form.js must know."""

import json
from collections.abc import Iterator

from engine.formats.versions import VERSIONS
from engine.games.kinds import CATALOGUE, GAMES, Game
from engine.games.presets import customary_length
from engine.session.sitting import ORIGIN_KINDS, OriginKind
from web.app.pages.play.setup import REMEMBERED, Setup
from web.app.store import saves, settings
from web.app.store.form import FORM
from web.app.text import labels
from web.app.text.house_rules import unusual
from web.app.text.i18n import _
from web.app.ui.markup import Html, h, join
from web.app.ui.screen import button


def templates() -> Html:
    """The form in each of its shapes, and a button for each match that may be waiting."""
    buttons = sorted(_going_on(game, kind) for kind in ORIGIN_KINDS for game in GAMES)
    known = {
        "key": settings.KEY,
        "fields": REMEMBERED,
        "draft": FORM.key,
        "version": VERSIONS["form"],
    }
    remembered = json.dumps(known | {"rules": {game: _unusual(game) for game in GAMES}})
    waiting = h(
        "template", [each for _slot, each in buttons], id="waiting", data_remembered=remembered
    )
    return join(map(_shapes, GAMES), waiting)


def _unusual(game: Game) -> dict[str, dict[int | str, str]]:
    """By option and value, the sentences that describe "our rules"."""
    return {
        name: {each: text for each in option.values for text in unusual(game, {name: each})}
        for name, option in CATALOGUE[game].options.items()
    }


def _shapes(game: Game) -> Iterator[Html]:
    """A form for each number of players. The usual number comes first, and fits any choice."""
    counts = CATALOGUE[game].options.get("players")
    others = [{"players": n} for n in counts.values if n != counts.default] if counts else []
    for shape in [{}, *others]:
        form = Setup(game, shape | customary_length(game, shape.get("players")))
        when = json.dumps({"game": game, **shape})
        yield h("template", form.render(), data_when=when, data_address=f"#{form.fragment}")


def _going_on(game: Game, kind: OriginKind) -> tuple[str, Html]:
    """Only Python can read from a saved match which deal it has reached."""
    slot, name = saves.slot_for(game, kind), labels.game_name(game)
    label = _("Continue your match"), h("small", name, kind and f" · {labels.origin_name(kind)}")
    return slot, button(label, "resume", slot, data_saved=saves.PREFIX + slot)
