"""How a deal ended: who was with whom, the points, and what was paid."""

from collections.abc import Mapping, Sequence

from engine.games.view import View
from web.app.glossary import subtitles
from web.app.table.scene import Scene, said, scene_of
from web.app.table.scores import amount, figure, team
from web.app.text import labels
from web.app.text.i18n import _, join_list
from web.app.text.players import about
from web.app.ui import portraits
from web.app.ui.deck import FRENCH, Deck
from web.app.ui.markup import Child, Html, h, join


def spoken(view: View) -> str:
    """The deal's end for a screen reader."""
    result, headline = view.results[-1], scene_of(view, FRENCH).headline()
    if result.void or view.rules.goal:  # the headline has said who won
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
    teams = view.rules.teams  # each is counted under its first seat
    seats = sorted(range(len(teams)), key=lambda seat: [*side, seat].index(seat))
    rows = (
        h(
            "tr" + ".mine" * (view.seat in teams[seat]) + ".side" * (seat in side),
            team(view, teams[seat], faces, _role(view.names[seat], side.get(seat))),
            [
                h("td.count", sum([counts[each] for each in teams[seat]]))
                for _head, counts in columns
            ],
            h("td.number.paid", amount(view, view.results[-1].scores[seat])),
            h("td.number", figure(view, view.scores[seat])),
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


def _role(name: str, role: str | None) -> Child:
    return role and h("small", about(name, role))
