"""How a deal ended: who was with whom, the points, and what was paid."""

from collections.abc import Mapping, Sequence

from engine.games.view import View
from web.app.glossary import subtitles
from web.app.table.scene import Scene, said, scene_of
from web.app.table.scores import amount
from web.app.text import labels
from web.app.text.i18n import _, join_list
from web.app.text.players import about
from web.app.ui import names, portraits
from web.app.ui.deck import FRENCH, Deck
from web.app.ui.markup import Html, h, join


def spoken(view: View) -> str:
    """The deal's end for a screen reader."""
    result, headline = view.results[-1], scene_of(view, FRENCH).headline()
    if result.void:
        return headline
    paid = join_list(
        labels.score_of(name, score) for name, score in zip(view.names, result.scores, strict=True)
    )
    return _("%(headline)s. This deal: %(scores)s.", headline=headline, scores=paid)


def summary(view: View, deck: Deck, chosen: Mapping[int, str] | None = None) -> Html:
    """`chosen` are the portraits that people have picked, by seat."""
    scene = scene_of(view, deck)
    title = h("h2", subtitles.line(scene.headline()), id="cover-title")
    if view.results[-1].void:
        return join(title, scene.explanation())
    table = _table(scene, portraits.faces(view.names, chosen or {}, scene.moods()))
    steps = [said(text, ".arithmetic") for text in scene.arithmetic()]
    return join(title, scene.explanation(), table, steps)


def _table(scene: Scene, faces: Sequence[Html]) -> Html:
    view, side, columns = scene.view, scene.roles(), scene.counted()
    seats = sorted(range(view.players), key=lambda seat: [*side, seat].index(seat))
    rows = (
        h(
            "tr" + ".mine" * (seat == view.seat) + ".side" * (seat in side),
            h("th", h("div", faces[seat], _who(view, seat, side.get(seat))), scope="row"),
            [h("td.count", counts[seat]) for _head, counts in columns],
            h("td.number.paid", amount(view, view.results[-1].scores[seat])),
            h("td.number", labels.signed(view.scores[seat])),
        )
        for seat in seats
    )
    heads = (
        [h("th.count", head, scope="col") for head, _counts in columns],
        [h("th.number", title, scope="col") for title in (_("Deal"), _("Total"))],
    )
    # Shown, this heading would double the name of someone who is still called Player.
    corner = h("th", h("span.visually-hidden", _("Player")), scope="col")
    return h("table.tally", h("thead", h("tr", corner, heads)), h("tbody", rows))


def _who(view: View, seat: int, role: str | None) -> Html:
    name = view.names[seat]
    return h("span", names.label(name, view.names), role and h("small", about(name, role)))
