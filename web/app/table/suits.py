"""The choice between Italian and French suits, as the settings and the first game offer it."""

from engine.games.rules import Rules
from web.app.glossary import subtitles
from web.app.store import settings
from web.app.table.scene import Scene
from web.app.text.i18n import _, pgettext
from web.app.ui import decks
from web.app.ui.markup import Child, Html, h, join
from web.app.ui.screen import choices


def choice(chosen: str) -> Html:
    help_text = _("King is always played with French suits.")
    return h("div.suits-choice", choices("suits", _("Cards"), _labels(), chosen, help_text))


def offer(scene: Scene) -> Child:
    """At the start of a match, until it is answered. Play goes on meanwhile."""
    view = scene.view
    early = view.deal_number == 1 and scene.early and view.seat >= 0
    return question(view.rules) if early else None


def question(rules: Rules) -> Child:
    if settings.is_set("suits") or not decks.has_choice(rules):
        return None
    return subtitles.question("suits", _("Which cards?"), _labels())


def _labels() -> dict[str, Html]:
    names = {"italian": pgettext("cards", "Italian"), "french": pgettext("cards", "French")}
    return {suits: join(decks.DECKS[suits].card("AH"), name) for suits, name in names.items()}
