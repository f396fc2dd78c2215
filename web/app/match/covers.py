"""What takes the table's place while nobody at this device may see a hand."""

from engine.games.view import View
from web.app.glossary import subtitles
from web.app.table import covers, narration
from web.app.text.i18n import _
from web.app.ui.deck import Deck
from web.app.ui.markup import Html, h


def hand_over(view: View, deck: Deck, seat: int, seen: int) -> Html:
    """`view` is an onlooker's: whoever still holds the device can read this."""
    name = view.names[seat]
    missed = view.events[seen:]
    body = (
        h("h2", subtitles.line(_("Pass the device to %(name)s", name=name)), id="cover-title"),
        missed and (h("h3", _("Since you last looked")), narration.log(view, deck, missed)),
    )
    return covers.sheet(body, covers.onward(_("I am %(name)s: show my cards", name=name), "reveal"))


def elsewhere(text: str) -> Html:
    return covers.sheet(h("h2", text, id="cover-title"), covers.onward(_("Go on here"), "catch-up"))
