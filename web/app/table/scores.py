"""The score table and the final ranking."""

from collections.abc import Sequence

from engine.games.seats import places
from engine.games.view import View
from web.app.table.scene import Scene
from web.app.table.seats import tokens
from web.app.text import labels
from web.app.text.i18n import G_, _, join_names
from web.app.text.players import about
from web.app.ui.deck import nut
from web.app.ui.markup import Child, Html, h
from web.app.ui.names import label, side_heads


def head(view: View, corner: str) -> Html:
    columns = side_heads(view.names, view.rules.sides)
    return h("thead", h("tr", h("th", corner, scope="col"), columns))


def by_deal(scene: Scene) -> Html:
    view, columns = scene.view, len(scene.view.rules.teams)
    counted = [(deal, result) for deal, result in enumerate(view.results) if not result.void]
    rows = (
        h(
            "tr",
            h("th", number, " ", h("small", scene.played(deal)), scope="row"),
            (
                h("td.chooser" if seat == result.chooser else "td", figure(view, score))
                for seat, score in enumerate(result.scores[:columns])
            ),
        )
        for number, (deal, result) in enumerate(counted, 1)
    )
    totals = (h("td", figure(view, score)) for score in view.scores[:columns])
    foot = h("tfoot", h("tr", h("th", _("Total"), scope="row"), totals))
    return h("table.scores", head(view, _("Deal")), h("tbody", rows), foot, aria_label=_("Scores"))


def figure(view: View, score: int) -> str:
    return labels.figure(score, view.rules.goal)


def amount(view: View, score: int) -> Child:
    return tokens(score) if view.rules.tokens else figure(view, score)


def team(view: View, seats: Sequence[int], faces: Sequence[Html], note: Child = None) -> Html:
    """The heading of a row that those who score together share."""
    members = [
        h("div", faces[seat], h("span", label(view.names[seat], view.names), note))
        for seat in seats
    ]
    return h("th", members, scope="row")


def winners(view: View) -> str:
    first = [seat for seat, place in enumerate(places(view.scores)) if place == 1]
    if first == [view.seat]:
        return _("You win the match!")
    names = join_names(view.names[seat] for seat in first)
    if len(first) == 1:
        return about(names, G_("%(name)s wins the match!"))
    if len(first) == len(view.rules.teams[0]):
        return _("%(names)s win the match!", names=names)
    return _("%(names)s share the win!", names=names)


def podium(view: View, faces: Sequence[Html]) -> Html:
    """The winners, under a shower of nuts that a tap ends."""
    first = [face for face, place in zip(faces, places(view.scores), strict=True) if place == 1]
    return h("div.podium", first, h("div.shower", [nut(), nut("pine-nut")] * 5), data_do="hurry")


def ranking(view: View, faces: Sequence[Html]) -> Html:
    teams = view.rules.teams
    order = sorted(zip(places(view.scores[: len(teams)]), range(len(teams)), strict=True))
    rows = (
        h(
            "tr" + ".first" * (place == 1) + ".mine" * (view.seat in teams[seat]),
            h("td.place", h("span", place)),
            team(view, teams[seat], faces),
            h("td.number", amount(view, view.scores[seat])),
        )
        for place, seat in order
    )
    return h("table.tally.ranking", h("tbody", rows), aria_label=_("Final ranking"))
