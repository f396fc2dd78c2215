"""What a proofreader's wording must satisfy, for the page and for `build.py corrections` alike.

The page has no Python, so each step is a regular expression that JavaScript reads the same way.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import permutations
from typing import NamedTuple

from babel.messages import Message

from web.app.text.i18n import _, language
from web.site import catalogs
from web.site.glossary.entry import HEAD

LONGEST = 1000  # characters of one text
_SPACE = r"[\t-\r \x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]"
_UNSEEN = r"[\x00-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u206f\ud800-\uf8ff\ufeff]"
_MARK = f"(?:{catalogs.MARK.pattern})"
# From a keyboard to the catalogs' typography: a pattern, and what goes before and after its group.
TIDYING = (
    (f"{_SPACE}+()", " ", ""),
    ("(?:^ | $)()", "", ""),
    ('["“]([^"“”]*)["”]', "«", "»"),
    ("'()", "’", ""),
)


class Check(NamedTuple):
    fault: str  # a pattern that is found in a text that fails
    explanation: str


def tidy(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    for pattern, before, after in TIDYING:
        text = re.sub(pattern, rf"{before}\1{after}", text)
    return text


def explain(text: str, checks: Iterable[Check]) -> str:
    """The first fault of a tidy text, or nothing."""
    return next((why for fault, why in checks if re.search(fault, text, re.ASCII)), "")


def checks(message: Message, form: int) -> tuple[Check, ...]:
    """For a new wording of this plural form of a Genoese message."""
    texts = catalogs.forms(message.string)
    marks = tuple(sorted(set(catalogs.MARK.findall(catalogs.forms(message.id)[-1]))))
    prose = catalogs.MARK.sub("", texts[form]).replace("%%", "")
    # Templates take a translation as markup, and % would be read as a placeholder.
    strays = "".join(sign for sign in '<>%"' if sign not in prose)
    head = texts[form] if message.context == HEAD else ""
    return _kept(language(), marks, form < len(texts) - 1, strays, head)


@cache
def _kept(
    _language: str, marks: tuple[str, ...], singular: bool, strays: str, head: str
) -> tuple[Check, ...]:
    return tuple(_checks(marks, singular, strays, head))


def _checks(marks: tuple[str, ...], singular: bool, strays: str, head: str) -> Iterator[Check]:
    yield Check("^$", _("The text is empty."))
    yield Check(f"^.{{{LONGEST + 1}}}", _("Write at most %(count)s characters.", count=LONGEST))
    yield Check(_UNSEEN, _("The text has an invisible character. Type it again."))
    if marks:
        # A singular may spell its number out.
        needed = [mark for mark in marks if mark != "%(num)d" or not singular]
        faults = [f"^(?!.*{_literal(mark)})" for mark in needed]
        faults.append(f"(?!{'|'.join(map(_literal, marks))}){_MARK}")
        keep = _("Keep these signs exactly as they are: %(signs)s", signs=" ".join(marks))
        yield Check("|".join(faults), keep)
    if tags := [mark[2:-1] for mark in marks if mark.startswith("</")]:
        order = _("Each sign such as %(tag)s must open and close around its words.", tag="<b>")
        yield Check("|".join(_misplaced(tags)), order)
    allowed = "|".join([*map(_literal, marks), "%%"])
    for sign in strays:
        stray = f"^(?!(?:{allowed}|(?!{allowed})[^{sign}])*$)"
        if sign == '"':
            yield Check(stray, _("A quotation mark is not closed."))
        else:
            yield Check(stray, _("The sign %(sign)s cannot be used in this text.", sign=sign))
    if head:
        parts = _("Keep the semicolons, as in: %(example)s", example=head)
        yield Check("^(?![^;]+;[^;]+; ?[mf-](?:;[^;]+)?$)", parts)


def _misplaced(tags: list[str]) -> Iterator[str]:
    for tag in tags:
        words = f"(?!</?{tag}>)."
        yield f"^(?!(?:{words}|<{tag}>(?:{words})*</{tag}>)*$)"
    for outer, inner in permutations(tags, 2):
        words = f"(?:(?!</?(?:{outer}|{inner})>).)*"
        yield f"<{outer}>{words}<{inner}>{words}</{outer}>"


def _literal(text: str) -> str:
    """`re.escape` escapes more than JavaScript allows."""
    return re.sub(r"[][(){}.*+?^$|\\]", r"\\\g<0>", text)
