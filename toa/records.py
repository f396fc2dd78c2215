"""The commands `toa replay` and `toa link`."""

import argparse
import json
import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from engine.formats.link import from_link, link_in, to_link
from engine.formats.record import RecordError, loads
from engine.formats.record.reader import LARGEST, decoded
from engine.games.briscola.result import BriscolaResult
from engine.games.calling.result import CallingResult
from engine.games.match import Match
from engine.games.registry import Registry
from engine.games.result import Result
from engine.games.seats import places
from toa.errors import CommandError

JSON_VERSION = 1
# An address, or a fragment that cannot be a mistyped name such as "g1.toa".
_LINK = re.compile(r".*(#|://)|[a-z][1-9]\w{6}")
_Printer = Callable[[Match], str]


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    replay = commands.add_parser("replay", help="check a record, and print its deals and scores")
    replay.add_argument("source", metavar="FILE-OR-LINK", help="- reads standard input")
    replay.add_argument("--json", action="store_true", help="print JSON, for programs")
    replay.set_defaults(run=lambda args: _run(_as_json if args.json else _as_text, args))
    link = commands.add_parser("link", help="print a record's link fragment")
    link.add_argument("source", metavar="FILE", help="- reads standard input")
    link.set_defaults(run=partial(_run, to_link))


def _run(printer: _Printer, args: argparse.Namespace) -> int:
    source = args.source
    try:
        match = _read(source)
    except OSError as error:
        print(f"toa: {source[:200]}: {error.strerror}", file=sys.stderr)
        return 1
    except RecordError as error:
        print(f"toa: {source[:200] + ': ' if _is_file(source) else ''}{error}", file=sys.stderr)
        return 1
    print(printer(match))
    return 0


def _is_file(source: str) -> bool:
    try:
        return Path(source).exists()
    except OSError:  # a link can be longer than any file's name
        return False


def _read(source: str) -> Match:
    if source == "-":
        if not sys.stdin:
            raise CommandError("standard input is closed")
        data = sys.stdin.buffer.read(LARGEST + 1)
    elif _is_file(source) or not _LINK.match(source):
        with Path(source).open("rb") as file:
            data = file.read(LARGEST + 1)
    else:
        return from_link(source)
    text = decoded(data)
    return from_link(text) if link_in(text) else loads(text)


def _as_json(match: Match) -> str:
    deals: list[dict[str, Any]] = [
        {
            "dealer": deal.dealer,
            "hands": deal.dealt,
            **({"stock": deal.dealt_stock} if deal.dealt_stock else {}),
            "moves": deal.moves,
            "result": deal.result and _result_fields(deal.result),
        }
        for deal in match.deals
    ]
    report = {
        "version": JSON_VERSION,
        "game": match.game,
        "options": dict(match.options),
        "names": match.names,
        "deals": deals,
        "scores": match.scores,
        "over": match.over,
        "to_move": match.to_move,
    }
    return json.dumps(report)


def _result_fields(result: Result) -> dict[str, Any]:
    fields = result._asdict()
    names = ("outcome", "scores") if result.void else fields
    return {name: fields[name] for name in names if name not in ("dealer", "doubled")}


def _as_text(match: Match) -> str:
    names, tell = match.names, STORIES.of(match.game)
    options = " ".join(f"{name}={value}" for name, value in match.options.items())
    lines = [f"{match.game} ({options})"]
    number = 1
    for deal in match.deals:
        result = deal.result
        story = tell(result, names) if result else f"unfinished, {names[deal.turn]} to move"
        label = "Void deal" if result and result.void else f"Deal {number}"
        lines += ["", f"{label}, dealt by {names[deal.dealer]}: {story}"]
        if result and not result.void:
            number += 1
            scores = zip(names, result.scores, strict=True)
            lines.append("  " + ", ".join(f"{name} {_signed(score)}" for name, score in scores))
    lines += ["", "Final scores" if match.over else "Scores so far"]
    rows = zip(places(match.scores), match.scores, names, strict=True)
    ranking = sorted(rows, key=lambda row: row[0])
    lines += [f"  {place}. {_signed(score):>4}  {name}" for place, score, name in ranking]
    return "\n".join(lines)


def _calling_story(result: CallingResult, names: tuple[str, ...]) -> str:
    if result.caller is None or result.partner is None:
        return "all passed" if result.outcome == "passed" else "thrown in (a monte)"
    call = f"called {result.called}" if result.called else "declared a carichi"
    side = "alone" if result.partner == result.caller else f"with {names[result.partner]}"
    return (
        f"{names[result.caller]} {call} for {result.bid} and took {result.points} {side}"
        f" ({result.outcome}{', cappotto' if result.cappotto else ''})"
    )


def _briscola_story(result: BriscolaResult, names: tuple[str, ...]) -> str:
    sides = len(result.counts)
    taken = [f"{' & '.join(names[side::sides])} {result.counts[side]}" for side in range(sides)]
    return ", ".join(taken) + (" (tied)" if result.void else "")


# How a deal ended, from its result and the names.
STORIES = Registry[Callable[[Any, tuple[str, ...]], str]](
    calling=_calling_story,
    king=lambda result, _: f"{result.contract} {result.trump}".strip(),
    briscola=_briscola_story,
)


def _signed(score: int) -> str:
    return f"{score:+}" if score else "0"
