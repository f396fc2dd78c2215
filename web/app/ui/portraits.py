"""The players' faces. web/site/portraits.py draws them, and cards.css shows them."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal

from web.app.text.i18n import _
from web.app.text.labels import motto
from web.app.text.regulars import REGULARS, regular
from web.app.ui.markup import Child, Html, h

Mood = Literal["calm", "glad", "sad", "caught"]

GUESTS = ("curls", "sailor", "bob", "quiff", "scarf", "beard")
PORTRAITS = (*GUESTS, *[each.portrait for each in REGULARS])


@cache
def portrait(key: str, mood: Mood = "calm") -> Html:
    """Decorative, and as wide as its font size."""
    return h(f"span.portrait.{key}.{mood}")


def seated(names: Sequence[str], chosen: Mapping[int, str]) -> list[str]:
    """Each seat's portrait: the one chosen, else the regular's of that name, else "" for none.

    `chosen` may come from another device, so anything that is not a portrait is passed over.
    """
    picked = {seat: key for seat, key in chosen.items() if key in PORTRAITS}
    own = [known.portrait if (known := regular(name)) else "" for name in names]
    free = ["" if key in picked.values() else key for key in own]
    return [picked.get(seat) or key for seat, key in enumerate(free)]


def faces(names: Sequence[str], chosen: Mapping[int, str], moods: Sequence[Mood]) -> list[Html]:
    """Whoever has no portrait gets an initial: a name says nothing of a face."""
    return [
        portrait(key, mood)
        if key
        else h("span.portrait.initial", data_initial=name[:1].upper(), aria_hidden=True)
        for key, name, mood in zip(seated(names, chosen), names, moods, strict=True)
    ]


def introductions(bots: Sequence[str]) -> Child:
    """The regulars among these bots, each with a word on how it plays."""
    rows = [
        h("li", portrait(known.portrait), h("span", motto(name)))
        for name in bots
        if (known := regular(name))
    ]
    return bool(rows) and h("ul.regulars", rows)


def picker(chosen: str) -> Html:
    """Radio buttons. Changing them calls do_choose("portrait=KEY")."""
    radios = (
        h(
            "label",
            h(
                "input",
                type="radio",
                name="portrait",
                value=f"portrait={key}",
                checked=key == chosen,
                aria_label=_("Portrait %(number)s", number=number),
                data_change="choose",
            ),
            portrait(key, "glad" if key == chosen else "calm"),
        )
        for number, key in enumerate(PORTRAITS, 1)
    )
    return h("fieldset.portraits", h("legend", _("Your portrait")), radios)
