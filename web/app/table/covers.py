"""What takes the table's place when a deal or a match ends. A page gives each its buttons."""

from collections.abc import Mapping

from engine.games.view import View
from web.app.glossary import subtitles
from web.app.table import outcome, scores
from web.app.table.scene import by_score
from web.app.text.i18n import _
from web.app.ui import portraits
from web.app.ui.deck import Deck
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button


def sheet(body: Child, footer: Child, style: str = "", label: str = "") -> Html:
    """Without a label, the body has a heading with the id `cover-title`."""
    named = {"aria_label": label} if label else {"aria_labelledby": "cover-title"}
    scroller = h("div", body, tabindex=0, role="group", **named)
    return h("section.panel.sheet-of-play" + style, scroller, h("footer", footer))


def onward(label: str, do: str, **more: object) -> Html:
    return button(label, do, style="primary", data_focus=True, id=f"do-{do}", **more)


def deal_end(view: View, deck: Deck, chosen: Mapping[int, str], footer: Child) -> Html:
    words = not view.results[-1].void and button(
        _("Words"), "words", title=_("A minute of Genoese")
    )
    return sheet(outcome.summary(view, deck, chosen), (words, footer), ".slate")


def match_end(view: View, chosen: Mapping[int, str], footer: Child) -> Html:
    faces = portraits.faces(view.names, chosen, by_score(view.scores))
    title = h("h2", subtitles.line(scores.winners(view)), id="cover-title")
    return sheet((scores.podium(view, faces), title, scores.ranking(view, faces)), footer, ".slate")
