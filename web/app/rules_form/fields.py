"""The kinds of field that the rules form, and a page's additions to it, are made of."""

from collections.abc import Mapping
from typing import Any

from engine.bots import LEVELS
from engine.games.seats import LONGEST_NAME
from web.app.text import labels
from web.app.text.i18n import _
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import choices


def menu(name: str, label: str, texts: Mapping[Any, Child], chosen: object, note: str = "") -> Html:
    """For more values than `choices` has room for. Changing it calls do_choose("name=value")."""
    entries = (
        h("option", text, value=f"{name}={key}", selected=key == chosen, translate=verbatim)
        for key, text in texts.items()
        for verbatim in ["no" if isinstance(key, int) else None]  # a number, or a seat's name
    )
    select = h("select", entries, name=name, data_change="choose")
    return h("label.field", label, select, note and h("small", note), id=name)


def check(do: str, label: Child, on: bool, arg: str | None = None) -> Html:
    box = h("input", type="checkbox", checked=on, data_change=do, data_arg=arg)
    return h("label.check", box, label, id=arg or do)


def level(chosen: str) -> Html:
    levels = {each: labels.level_name(each) for each in LEVELS}
    return choices("level", _("Computer players"), levels, chosen)


def player(seat: int, text: str, label: str, **more: object) -> Html:
    """Typing calls do_name(seat, text)."""
    more |= {"maxlength": LONGEST_NAME, "autocomplete": "off", "autocapitalize": "words"}
    more |= {"data_input": "name", "data_arg": seat}
    return h("input", name=f"name-{seat}", value=text, aria_label=label, **more)
