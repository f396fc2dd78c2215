"""Applies a proofreader's file, from the proofreading page, to the Genoese catalogs."""

import json
from collections.abc import Iterable
from pathlib import Path

from babel.messages import Catalog, Message

from engine.errors import NewerFormat
from engine.formats import shapes, versions
from toa.errors import CommandError
from tools import messages
from web.app.glossary.entries import GENOESE
from web.site import catalogs, correcting
from web.site.catalogs import forms

LARGEST = 5_000_000  # bytes; correcting every message takes under a million


class Refused(Exception):
    """Why one line cannot be applied."""


def main(file: Path) -> int:
    """Sound lines are applied even if others are refused, and applying twice changes nothing."""
    paths = [catalogs.po_path(GENOESE, domain) for domain in catalogs.domains(GENOESE)]
    held = {path: catalogs.read(path) for path in paths}
    changed, refusals = apply(_read(file), held.values())
    for path, catalog in held.items() if changed else ():
        catalog.header_comment = ""
        messages.write(catalog, path)
    print(*refusals, f"Applied {changed}, refused {len(refusals)}.", sep="\n")
    return 1 if refusals else 0


def apply(text: str, domains: Iterable[Catalog]) -> tuple[int, list[str]]:
    """How many texts changed, and a sentence for each refused line."""
    copies: dict[str, list[Message]] = {}
    for message in (message for catalog in domains for message in catalog if message.id):
        copies.setdefault(catalogs.reference(message), []).append(message)
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    _check_heading(lines[0][1] if lines else "")
    changed, refusals = 0, []
    for number, line in lines[1:]:
        try:
            changed += _apply_line(line, copies)
        except Refused as refusal:
            refusals.append(f"Line {number}: {refusal}")
    return changed, refusals


def _read(file: Path) -> str:
    try:
        if file.stat().st_size > LARGEST:
            raise CommandError(f"{file} is too large: the limit is {LARGEST // 10**6} MB.")
        return file.read_text("utf-8-sig")
    except OSError as error:
        raise CommandError(f"{file} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise CommandError(f"{file} is not UTF-8 text.") from None


def _check_heading(line: str) -> None:
    try:
        if versions.loads("corrections", line, lambda saved: saved["format"]) != "toa-corrections":
            raise ValueError(line)
    except NewerFormat:
        raise CommandError("This file comes from a newer Töa.") from None
    except ValueError:
        raise CommandError("This is not a file from the proofreading page.") from None


def _apply_line(line: str, copies: dict[str, list[Message]]) -> bool:
    try:
        given = json.loads(line)
        reference, was, text = (shapes.typed(given[n], str) for n in ("reference", "was", "text"))
        form = shapes.typed(given["form"], int)
    except (ValueError, TypeError, LookupError, RecursionError):
        raise Refused("it is damaged or cut short.") from None
    found = copies.get(reference)
    texts = forms(found[0].string) if found else []
    if not found or form not in range(len(texts)):
        raise Refused(f"no message has this text any more: {was!r}.")
    text = correcting.tidy(text)
    if text == texts[form]:
        return False
    if was != texts[form]:
        raise Refused(f"{was!r} has since become {texts[form]!r}.")
    if fault := correcting.explain(text, correcting.checks(found[0], form)):
        raise Refused(f"{text[:80]!r}: {fault}")
    texts[form] = text
    for message in found:
        message.string = tuple(texts) if message.pluralizable else text
    return True
