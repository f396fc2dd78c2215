"""The pictures that cards.css asks for: our own pips, and courts cut from svg-cards."""

import re
from pathlib import Path
from xml.etree import ElementTree

from web.app.ui.deck import FRENCH, SIGNS

_SVG = "http://www.w3.org/2000/svg"
_HREF = "{http://www.w3.org/1999/xlink}href"
_SUITS = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
_COURTS = {"J": "jack", "Q": "queen", "K": "king"}
_NOTICE = (
    "<!-- From SVG-cards, (C) 2005 David Bellot, (C) 2016, 2017 Huub de Beer, under the GNU "
    "LGPL 2.1 or later. Reframed and recoloured for Töa. -->"
)
# The Genoese pattern is the Paris one with green for blue.
_GENOESE = {"#1C1585": "#1B7A4B", "#E61408": "#D3222A", "#F8C20F": "#F3C33C"}

# A card is 100 by 140. The pips keep clear of the indices in two of its corners.
_LEFT, _MIDDLE, _RIGHT = 37.5, 50, 62.5


def _pairs(*rows: float) -> list[tuple[float, float]]:
    return [(x, y) for y in rows for x in (_LEFT, _RIGHT)]


def _singles(*rows: float) -> list[tuple[float, float]]:
    return [(_MIDDLE, y) for y in rows]


# From the ace to the ten: the width of a pip, and where each one goes.
_LAYOUTS = (
    (46, _singles(70)),
    (31, _singles(34, 106)),
    (29, _singles(28, 70, 112)),
    (23, _pairs(30, 110)),
    (23, _pairs(30, 110) + _singles(70)),
    (23, _pairs(26, 70, 114)),
    (22, _pairs(22, 70, 118) + _singles(46)),
    (22, _pairs(22, 70, 118) + _singles(46, 94)),
    (21, _pairs(20, 48, 92, 120) + _singles(70)),
    (19, _pairs(17, 57, 83, 123) + _singles(37, 103)),
)


def files(node_modules: Path) -> dict[str, str]:
    """Each picture's text, by its path from the style sheet."""
    source = ElementTree.parse(node_modules / "svg-cards" / "svg-cards.svg")
    parts = {part.attrib["id"]: part for part in source.getroot()[0]}
    pictures = {f"deck/pips-{suit}.svg": _pips(suit) for suit in SIGNS}
    for suit, suit_id in _SUITS.items():
        for rank, rank_id in _COURTS.items():
            pictures[FRENCH.pictures[rank + suit]] = _court(parts[f"{suit_id}_{rank_id}"], parts)
    return pictures


def _pips(suit: str) -> str:
    """The ten faces of a suit, side by side. Pips below the middle hang upside down."""
    uses = []
    for face, (width, places) in enumerate(_LAYOUTS):
        for x, y in places:
            scale = width / (-100 if y > 70 else 100)
            move = f"translate({face * 100 + x} {y}) scale({scale})"
            uses.append(f'<use href="#pip" transform="{move}"/>')
    return (
        f'<svg xmlns="{_SVG}" viewBox="0 0 1000 140" preserveAspectRatio="none">'
        f'<defs><path id="pip" d="{SIGNS[suit]}"/></defs>{"".join(uses)}</svg>'
    )


def _court(card: ElementTree.Element, parts: dict[str, ElementTree.Element]) -> str:
    """The two halves of a figure and the beaded band between them, in a gilt frame."""
    halves = [part for part in card if re.fullmatch(r"#\w+_[1-4]", part.get(_HREF, ""))]
    band = next(part for part in card if part.find(f"{{{_SVG}}}circle") is not None)
    figure = _markup(parts[halves[0].attrib[_HREF][1:]])
    for paris, genoese in _GENOESE.items():
        figure = figure.replace(paris, genoese)
    uses = "".join(f'<use href="#half" transform="{half.get("transform")}"/>' for half in halves)
    return (
        f'<svg xmlns="{_SVG}" viewBox="-11 -11.5 191 267.4">{_NOTICE}'
        '<path d="M46 1h117v150M123 243.5H6v-150" fill="none" stroke="#c9a14a" stroke-width="2"/>'
        f'<defs><g id="half">{figure}</g></defs>'
        f'<g transform="{card.get("transform")}">{_markup(band)}{uses}</g></svg>'
    )


def _markup(part: ElementTree.Element) -> str:
    """An element with its styles as attributes, which a strict security policy lets through."""
    tag = part.tag.rpartition("}")[2]
    attributes = {key: value for key, value in part.items() if key not in ("id", "style")}
    attributes.update(re.findall(r"([\w-]+):([^;]+)", part.get("style", "")))
    text = "".join(f' {key}="{value}"' for key, value in attributes.items())
    return f"<{tag}{text}>{''.join(map(_markup, part))}</{tag}>"
