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
from web.app.ui.names import column_heads, label


def head(view: View, corner: str) -> Html:
    return h("thead", h("tr", h("th", corner, scope="col"), column_heads(view.names)))


def by_deal(scene: Scene) -> Html:
    view = scene.view
    counted = [(deal, result) for deal, result in enumerate(view.results) if not result.void]
    rows = (
        h(
            "tr",
            h("th", number, " ", h("small", scene.played(deal)), scope="row"),
            (
                h(
                    "td.chooser" if seat == result.chooser else "td",
                    labels.signed(score),
                )
                for seat, score in enumerate(result.scores)
            ),
        )
        for number, (deal, result) in enumerate(counted, 1)
    )
    totals = (h("td", labels.signed(score)) for score in view.scores)
    foot = h("tfoot", h("tr", h("th", _("Total"), scope="row"), totals))
    return h("table.scores", head(view, _("Deal")), h("tbody", rows), foot, aria_label=_("Scores"))


def amount(view: View, score: int) -> Child:
    return tokens(score) if view.rules.tokens else labels.signed(score)


def winners(view: View) -> str:
    first = [seat for seat, place in enumerate(places(view.scores)) if place == 1]
    if first == [view.seat]:
        return _("You win the match!")
    names = join_names(view.names[seat] for seat in first)
    if len(first) == 1:
        return about(names, G_("%(name)s wins the match!"))
    return _("%(names)s share the win!", names=names)


def podium(view: View, faces: Sequence[Html]) -> Html:
    """The winners, under a shower of nuts that a tap ends."""
    first = [face for face, place in zip(faces, places(view.scores), strict=True) if place == 1]
    return h("div.podium", first, h("div.shower", [nut(), nut("pine-nut")] * 5), data_do="hurry")


def ranking(view: View, faces: Sequence[Html]) -> Html:
    order = sorted(zip(places(view.scores), range(view.players), strict=True))
    rows = (
        h(
            "tr" + ".first" * (place == 1) + ".mine" * (seat == view.seat),
            h("td.place", h("span", place)),
            h("th", h("div", faces[seat], label(view.names[seat], view.names)), scope="row"),
            h("td.number", amount(view, view.scores[seat])),
        )
        for place, seat in order
    )
    return h("table.tally.ranking", h("tbody", rows), aria_label=_("Final ranking"))
