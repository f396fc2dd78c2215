"""All that the drill can ask, by topic, and the part of it that an address names."""

from collections.abc import Sequence
from contextlib import suppress

from engine.games.kinds import member
from web.app.glossary import entries, lookup
from web.app.glossary.entries import TOPICS, Term, Topic
from web.app.platform import address, files
from web.app.text.i18n import _, join_list
from web.app.ui.deck import Deck

LONGEST = 8000  # characters of an address; every word at once takes under 3000
_NAMED = 5  # of the unknown words in one address

known: dict[str, Term] = {}


async def load(deck: Deck) -> bool:
    if not known and await lookup.load():
        text = await files.fetch(address.asset_url(entries.SAYINGS))
        with suppress(ValueError):
            known.update(lookup.known | {term.key: term for term in entries.parse(text)})
    use(deck)
    return bool(known)


def use(deck: Deck) -> None:
    known.update({key: term.with_deck(deck) for key, term in known.items()})


def of_topic(topic: Topic) -> list[Term]:
    return [term for term in known.values() if term.group == topic]


def topic_of(terms: Sequence[Term]) -> Topic | None:
    """The topic, if these are the whole of one and no more."""
    whole = terms and {term.key for term in of_topic(terms[0].group)} == {t.key for t in terms}
    return terms[0].group if whole else None


def fragment(terms: Sequence[Term]) -> str:
    if topic := topic_of(terms):
        return f"topic={topic}"
    return "words=" + ",".join(term.key for term in terms) if terms else ""


def selected(fragment: str) -> tuple[list[Term], str]:
    """What `topic=` and `words=` name, each a list with commas. A word is a key, or Genoese.

    With the terms comes a sentence about what was left out, if anything was.
    """
    if len(fragment) > LONGEST:
        return [], _("This list of words is too long.")
    found: list[Term] = []
    unknown: list[str] = []
    spelled = {_plain(w): t for t in known.values() for w in t.forms(entries.GENOESE)}
    spelled |= {_plain(key): term for key, term in known.items()}
    for name, _equals, value in (part.partition("=") for part in fragment.split("&")):
        for word in filter(None, map(str.strip, address.unquote(value).split(","))):
            if name == "topic" and (topic := member(word.lower(), TOPICS)):
                found += of_topic(topic)
            elif name == "words" and (term := spelled.get(_plain(word))):
                found.append(term)
            else:
                unknown.append(word)
    return list({term.key: term for term in found}.values()), _left_out(unknown)


def _plain(text: str) -> str:
    return " ".join(text.lower().replace("'", "’").split()).rstrip(".!?")


def _left_out(words: Sequence[str]) -> str:
    if not words:
        return ""
    named = join_list([word[:30] for word in words[:_NAMED]] + ["…"] * (len(words) > _NAMED))
    return _("The link names words or topics that Töa does not have: %(words)s.", words=named)
