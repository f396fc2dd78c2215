"""When playing in Genoese, a term on the table can be tapped for its meaning."""

import re
from contextlib import suppress
from functools import cache

from web.app.glossary import entries
from web.app.glossary.entries import GENOESE, Term
from web.app.platform import address, device, files
from web.app.store import settings
from web.app.text.i18n import _, language, languages
from web.app.ui.deck import Deck
from web.app.ui.markup import Child, Html, h, join, kept
from web.app.ui.screen import Dialog, button, choices

SETTING = "second"
# A button cannot hold another, a name in <bdi> is not a term however it is spelled, and a
# subtitle in <small> is not Genoese.
_OFF_LIMITS = re.compile(
    r"(<(?:button|a|bdi|small)\b.*?</(?:button|a|bdi|small)>|<[^>]*>)", re.DOTALL
)

known: dict[str, Term] = {}


async def load() -> bool:
    """Fetch the glossary, once. If that fails, sentences stay as they are."""
    if not known:
        text = await files.fetch(address.asset_url(entries.FILE))
        with suppress(ValueError):
            known.update({term.key: term for term in entries.parse(text)})
    return bool(known)


def mark_terms(text: str) -> Html:
    """The sentence, plain or markup, with a button on the first use of each term."""
    return _with_terms(join(text)) if language() == GENOESE and known else join(text)


@kept
def _with_terms(markup: Html) -> Html:
    keys, pattern = _index()
    seen = set()

    def marked(found: re.Match[str]) -> str:
        before, word, after = found.groups("")
        key = keys.get(word.lower())
        if key is None or key in seen:
            return found[0]
        seen.add(key)
        term = button(Html(word), "term", key, "term", aria_haspopup="dialog")
        # A line could otherwise break between a button and its article or full stop.
        return h("span.unbroken", before, term, after) if before or after else term

    pieces = _OFF_LIMITS.split(markup)
    pieces[::2] = [pattern.sub(marked, piece) for piece in pieces[::2]]
    return Html("".join(pieces))


def second_language() -> str:
    """The language that explains Genoese: the page's, the chosen one, or the browser's."""
    preferred = [language(), settings.get(SETTING), settings.get("subtitles"), *device.languages()]
    offered = other_languages()
    return next((code for code in preferred if code in offered), next(iter(offered)))


def language_choice() -> Html:
    """Changing it calls do_choose, which should pass its argument to `choose_language`."""
    return choices(SETTING, _("Explain in"), other_languages(), second_language())


def choose_language(choice: str) -> None:
    settings.change(SETTING, choice.partition("=")[2])


def meaning(term: Term, second: str) -> Html:
    wording = term.wordings[second]
    return h(
        "div.meaning.stack",
        h(
            "p.headwords",
            h("span", h("b", term.genoese.word, lang=GENOESE), entries.grammar(term, GENOESE)),
            h("span", wording.word, lang=second),
        ),
        h("p", wording.definition, lang=second),
        entries.other_deck(term, second),
        h(
            "div.usage",
            entries.scene(term),
            h("div", entries.example(term, GENOESE), entries.example(term, second)),
        ),
        entries.standing(term),
    )


class Meaning(Dialog):
    def __init__(self, key: str, deck: Deck) -> None:
        self.term = known[key].with_deck(deck)
        self.title = _("What it means")

    def body(self) -> Child:
        return h("div.stack", meaning(self.term, second_language()), language_choice())

    def do_choose(self, choice: str) -> None:
        choose_language(choice)


def other_languages() -> dict[str, str]:
    """Those that can explain Genoese, each with its own name as markup."""
    names = languages().items()
    return {code: h("span", name, lang=code) for code, name in names if code != GENOESE}


@cache
def _index() -> tuple[dict[str, str], re.Pattern[str]]:
    keys = {form.lower(): term.key for term in known.values() for form in term.forms(GENOESE)}
    attached = rf"(\w+’|[«(])?{entries.any_of(keys)}([.,:;!?»)]*)"
    return keys, re.compile(attached, re.IGNORECASE)
