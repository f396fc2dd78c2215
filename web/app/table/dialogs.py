"""What can be looked up from the table."""

from web.app.table import narration, scores
from web.app.table.scene import Scene
from web.app.text.i18n import _
from web.app.ui import names
from web.app.ui.dialogs import Note
from web.app.ui.markup import h


def score_table(scene: Scene) -> Note:
    key = h("p.key.muted", h("span.pile", 4, aria_hidden=True), scene.pile_key())
    more = (chart := scene.chart()) and (h("h3", _(scene.chart_title)), chart)
    body = scores.by_deal(scene), more, not scene.hides_points() and key
    return Note(_("Scores"), h("div.stack", body))


def last_trick(scene: Scene) -> Note:
    view, deck = scene.view, scene.deck
    log = narration.log(view, deck, view.events)
    if not view.tricks:
        return Note(_("The deal so far"), log)
    trick = view.tricks[-1]
    plays = (
        h(
            "li" + ".winning" * (play.seat == trick.winner),
            deck.spoken_card(play.card),
            names.label(view.names[play.seat], view.names),
        )
        for play in trick.plays
    )
    taken = h("p", scene.trick_taken(trick.winner, trick.points))
    story = h("details", h("summary", _("The deal so far")), log)
    return Note(_("Last trick"), (h("ol.last-trick", plays), taken, story))
