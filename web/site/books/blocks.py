"""What a book is made of. It has the same blocks in every language, so they can be paired."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.games.kinds import CATALOGUE, Game
from engine.games.presets import PRESETS
from web.app.rules_form import presets
from web.app.text import labels
from web.app.text.house_rules import sentence
from web.app.text.i18n import _
from web.app.ui.markup import Child, Html, h, join


class Block(NamedTuple):
    markup: Html
    kind: str = "text"  # or "heading"; or "picture", which two languages share


class Cover(NamedTuple):
    """A game as the home page offers it."""

    cards: str  # "?" is face down
    size: str
    pitch: str
    italian: bool = False


class Section(NamedTuple):
    id: str
    title: str
    blocks: Sequence[Block]


def text(*children: Child) -> Block:
    return Block(h("p", *children))


def paragraph(message: str, /, **values: object) -> Block:
    """It translates its message, which tools/messages.py extracts."""
    return text(_(message, **values))


def heading(title: str) -> Block:
    return Block(join(title), "heading")


def points(*items: Child) -> list[Block]:
    """Items of a list, each a block of its own so that it stands beside its translation."""
    return [Block(h("p.point", item)) for item in items]


def picture(*children: Child) -> Block:
    return Block(h("div.picture.felt", *children), "picture")


def caption(*sentences: Child) -> Block:
    return Block(h("p.caption", [(sentence, " ") for sentence in sentences]))


def table(title: str, columns: Sequence[Child], rows: Iterable[Sequence[Child]]) -> Block:
    head = h("tr", [h("th", column, scope="col") for column in columns])
    body = [
        h("tr", h("th", first, scope="row"), [h("td", cell) for cell in cells])
        for first, *cells in rows
    ]
    return Block(h("table", h("caption", title), h("thead", head), h("tbody", body)))


def house_rules(game: Game, *more: Block) -> Section:
    blocks = [paragraph("Agree on these before the match. In Töa you set them for each new match.")]
    usual, ready = h("span.badge", _("Usual")), heading(_("Sets of rules"))
    for name, option in CATALOGUE[game].options.items():
        counts = len(option.values) > 4  # too many to list, so one stands for all
        said = [
            h("span", sentence(name, each), " ", each == option.default and usual)
            for each in ([option.default] if counts else option.values)
        ]
        span = counts and h("small", f"{option.values[0]}–{option.values[-1]}")
        blocks.append(Block(h("p.option", h("strong", labels.option_name(name)), " ", said, span)))
    sets = [
        Block(h("p.option", h("strong", _(presets.NAMES[name])), " ", presets.contents(game, each)))
        for name, each in PRESETS.get(game, {}).items()
    ]
    return Section("options", _("House rules"), [*blocks, *more, *[ready] * bool(sets), *sets])


def tips(*advice: str) -> Section:
    return Section("tips", _("Tips"), points(*advice))


def crib(*entries: tuple[str, Child] | Block) -> Section:
    blocks = [
        entry if isinstance(entry, Block) else Block(h("p.entry", h("b", entry[0]), entry[1]))
        for entry in entries
    ]
    return Section("crib", _("The game on one page"), blocks)


def sources(
    traditional: str, filled: Sequence[str], ours: Sequence[str], shared_wins: bool = True
) -> Section:
    blocks = [
        heading(_("Traditional")),
        text(traditional),
        *[heading(_("Filled in from elsewhere"))] * bool(filled),
        *points(*filled),
        heading(_("Our rulings")),
        *points(*ours, *[_("Players with equal totals share the win.")] * shared_wins),
    ]
    return Section("sources", _("Where the rules come from"), blocks)


def link(address: str) -> Html:
    return h("a", address, href=f"https://{address}", rel="noreferrer", translate="no")


def cited(proper: str) -> Html:
    return h("cite", proper, translate="no")
