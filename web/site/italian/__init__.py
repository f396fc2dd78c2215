"""Our deck with Italian suits, after the Piacentine pattern: forty pictures from three drawings.

Each `<g id>` of the drawings is a part, and one named like a card ("7H") is that card. The origin
is the middle of a card of 100 by 140, whose top left corner is left to the index.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from web.app.ui.deck import COURTS
from web.app.ui.italian import ITALIAN

# The drawings name their colours, and these are the inks that print them.
_INKS = {
    "black": "#2a1c14",
    "white": "#fffefa",
    "red": "#cf2b27",
    "gold": "#f4bb25",
    "khaki": "#fde692",
    "green": "#238a4c",
    "blue": "#2c68b3",
    "lightblue": "#b5d9ef",
    "silver": "#d3d6da",
    "chocolate": "#bd7128",
    "saddlebrown": "#6d4121",
    "burlywood": "#e3b070",
    "bisque": "#fbdcbd",
    "salmon": "#f5b39b",
}
_PEN = 'stroke="black" stroke-width=".7" stroke-linejoin="round" stroke-linecap="round"'
_COLOUR = re.compile(rf'(?<==")({"|".join(_INKS)})(?=")')


def files() -> dict[str, str]:
    """Each picture's text, by its path from the style sheets."""
    parts = {
        part.attrib["id"]: _markup(part)
        for drawing in sorted(Path(__file__).parent.glob("*.svg"))
        for part in ElementTree.parse(drawing).getroot()
    }
    return {path: _picture(name, parts) for name, path in ITALIAN.pictures.items()}


def faces() -> str:
    """The CSS that gives each card its picture. A browser fetches only those that it shows."""
    return "".join(
        f'.card.italian.rank-{name[0]}.suit-{name[1]}::before{{background-image:url("{path}")}}\n'
        for name, path in ITALIAN.pictures.items()
    )


def _picture(name: str, parts: dict[str, str]) -> str:
    face = f'<use href="#{name}"/>'
    if name[0] in COURTS:
        face += f'<use href="#{name}" transform="rotate(180)"/><use href="#waist"/>'
    needed = "".join(parts[each] for each in sorted(set(_used_by(face, parts))))
    drawing = _COLOUR.sub(lambda name: _INKS[name[0]], f"<defs>{needed}</defs><g {_PEN}>{face}</g>")
    left = -51 if name[0] in COURTS else -54  # away from the index, as far as there is room
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} -70 100 140">{drawing}</svg>'


def _used_by(markup: str, parts: dict[str, str]) -> Iterator[str]:
    for name in re.findall(r'href="#([\w-]+)"', markup):
        yield name
        yield from _used_by(parts[name], parts)


def _markup(part: ElementTree.Element) -> str:
    tag = part.tag.rpartition("}")[2]
    attributes = "".join(f' {key}="{value}"' for key, value in part.items())
    inside = "".join(map(_markup, part))
    return f"<{tag}{attributes}>{inside}</{tag}>" if inside else f"<{tag}{attributes}/>"
