"""The choice between Italian and French suits, as the settings and the first game offer it."""

from engine.games.view import View
from web.app.store import settings
from web.app.text.i18n import _, pgettext
from web.app.ui import decks
from web.app.ui.markup import Child, Html, h, join
from web.app.ui.screen import button, choices


def choice(chosen: str) -> Html:
    help_text = _("King is always played with French suits.")
    return h("div.suits-choice", choices("suits", _("Cards"), _labels(), chosen, help_text))


def offer(view: View) -> Child:
    """Through the first auction of a match, until it is answered. Play goes on meanwhile."""
    early = view.deal_number == 1 and view.phase == "auction" and view.seat >= 0
    if not early or settings.is_set("suits") or not decks.has_choice(view.rules):
        return None
    return h(
        "div.suits-offer",
        h("span", _("Which cards?"), id="suits-offer-title"),
        [button(label, "suits", suits) for suits, label in _labels().items()],
        role="group",
        aria_labelledby="suits-offer-title",
        id="suits-offer",
    )


def _labels() -> dict[str, Html]:
    names = {"italian": pgettext("cards", "Italian"), "french": pgettext("cards", "French")}
    return {suits: join(decks.DECKS[suits].card("AH"), name) for suits, name in names.items()}
