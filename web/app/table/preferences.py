"""The dialog of settings."""

from collections.abc import Callable

from web.app.glossary import subtitles
from web.app.platform import address, loader
from web.app.store import settings
from web.app.table import suits
from web.app.text import i18n
from web.app.text.i18n import N_, _
from web.app.ui import navigation, portraits, stage
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Dialog, choices

_SETTINGS = {
    "pace": (
        N_("Pace"),
        {"slow": N_("Slow"), "normal": N_("Normal"), "fast": N_("Fast"), "instant": N_("No waits")},
    ),
    "aids": (N_("Help with counting cards"), {"off": N_("No"), "on": N_("Yes")}),
    "points": (N_("Hide the points during a deal"), {"shown": N_("No"), "hidden": N_("Yes")}),
    "taps": (N_("Confirm each move with a second tap"), {"one": N_("No"), "two": N_("Yes")}),
    "cards": (N_("Large cards"), {"normal": N_("No"), "large": N_("Yes")}),
    "deck": (N_("Four-colour deck"), {"two": N_("No"), "four": N_("Yes")}),
    "gender": (
        N_("How sentences speak of you"),
        {"neutral": N_("Neutrally"), "feminine": N_("As a woman"), "masculine": N_("As a man")},
    ),
    "sound": (N_("Sounds"), {"off": N_("No"), "on": N_("Yes")}),
    "motion": (N_("Less motion"), {"auto": N_("No"), "reduced": N_("Yes")}),
    "theme": (N_("Theme"), {"auto": N_("Automatic"), "light": N_("Light"), "dark": N_("Dark")}),
}


def pace_names() -> dict[str, str]:
    return {key: _(text) for key, text in _SETTINGS["pace"][1].items()}


def language_links() -> Html:
    """The match or the lesson keeps its place, so another language is simply another page."""
    links = navigation.language_links(i18n.languages(), loader.page(), address.fragment(), "button")
    return h("nav.languages", links, aria_label=_("Language"))


class Preferences(Dialog):
    def __init__(self, changed: Callable[[], None] | None = None) -> None:
        self.changed = changed
        self.title = _("Settings")

    def body(self) -> Child:
        groups = [
            choices(
                name, _(title), {key: _(text) for key, text in labels.items()}, settings.get(name)
            )
            for name, (title, labels) in _SETTINGS.items()
            if name != "pace" or not stage.screen.pace
        ]
        return h(
            "div.stack.settings",
            language_links(),
            subtitles.choice(),
            suits.choice(settings.get("suits")),
            groups,
            portraits.picker(settings.get("portrait")),
        )

    def do_choose(self, pair: str) -> None:
        settings.change(*pair.split("="))
        if self.changed:
            self.changed()
