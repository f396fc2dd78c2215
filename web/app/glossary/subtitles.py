"""Genoese with its meaning under it: subtitles on the Genoese pages, and calls on the others."""

import asyncio
import json
from collections.abc import Mapping

from web.app.glossary import lookup, numbers
from web.app.glossary.entries import GENOESE
from web.app.platform import address, files
from web.app.store import settings
from web.app.text import i18n
from web.app.text.i18n import Catalog, _, language
from web.app.ui import stage
from web.app.ui.markup import Child, Html, h, join
from web.app.ui.screen import button, choices

_OFF = "off"
_catalogs: dict[str, Catalog] = {}
_fetches: dict[str, "asyncio.Future[None]"] = {}  # a move would cancel a task of the screen's


def under(text: Child) -> Child:
    """On a Genoese page, the subtitle of a text from the catalogs."""
    if language() == GENOESE and (twin := _twin(text)):
        return _subtitle(twin, settings.get("subtitles"))
    return None


def line(text: Child) -> Child:
    """A sentence with its terms ready to be tapped, and its subtitle."""
    return (lookup.mark_terms(text), under(text)) if isinstance(text, str) else text


def call(text: str) -> str:
    """What a player says aloud, or is said to: in Genoese on any page, if that is wanted."""
    if language() == GENOESE:
        return join(text, under(text))
    twin = _twin(text)
    return join(h("span", twin, lang=GENOESE), _subtitle(text, language())) if twin else text


def number(points: int) -> Child:
    """A bid in words, for a player who is learning to say it."""
    if not wanted():
        return None
    first, *rest = numbers.parts(points)
    return h("span.in-words", first, [(h("wbr"), part) for part in rest], lang=GENOESE)


def offer() -> Child:
    """Until it is answered. Each language speaks for itself, to someone who reads no Genoese."""
    if language() != GENOESE or settings.is_set("subtitles"):
        return None
    return question("subtitles", _("Subtitles?"), _labels())


def question(setting: str, title: str, answers: Mapping[str, str]) -> Html:
    """A setting that is asked for on the table. Each answer calls the command of its name."""
    name = f"{setting}-offer"
    buttons = [button(label, setting, value) for value, label in answers.items()]
    asked = h("span", title, id=f"{name}-title")
    return h(f"div.{name}", asked, buttons, role="group", aria_labelledby=f"{name}-title", id=name)


def choice() -> Html:
    """For the settings: whichever of the two applies to this page."""
    if language() == GENOESE:
        return choices("subtitles", _("Subtitles"), _labels(), settings.get("subtitles"))
    return choices(
        "calls",
        _("Calls in Genoese"),
        {_OFF: _("No"), "on": _("Yes")},
        settings.get("calls"),
        _("The players bid, pass and talk in Genoese, with the meaning beside it."),
    )


def _labels() -> dict[str, str]:
    return lookup.other_languages() | {_OFF: _("No")}


def _subtitle(text: str, code: str) -> Html:
    return join(" ", h("small.subtitle", text, lang=code))


def wanted() -> str:
    """The language of the second catalog, if any."""
    if language() != GENOESE:
        return GENOESE if settings.get("calls") == "on" else ""
    return "" if settings.get("subtitles") == _OFF else settings.get("subtitles")


def _twin(text: Child) -> str:
    """The text in the second language, unless it is the same. The first call fetches that."""
    if not (code := wanted()):
        return ""
    if code not in _fetches:
        _fetches[code] = asyncio.ensure_future(_fetch(code))
    catalog = _catalogs.get(code)
    twin = i18n.retell(text, catalog) if catalog and isinstance(text, str) else ""
    return "" if twin == text else twin


async def _fetch(code: str) -> None:
    try:
        _catalogs[code] = json.loads(await files.fetch(address.asset_url(f"messages/{code}.json")))
    except ValueError:
        stage.notify(
            _("The words could not be downloaded. Check your connection and reload the page.")
        )
    stage.refresh()
