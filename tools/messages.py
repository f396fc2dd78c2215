"""Extracts the messages from the source and brings the catalogs up to date."""

import io
import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path

from babel import UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import write_po

from engine.games.kinds import CATALOGUE
from toa.errors import CommandError
from web.app.pages.learn.course import reasons
from web.app.text import cards, labels
from web.app.text.i18n import AGREEMENTS
from web.site import catalogs
from web.site.catalogs import SOURCE, forms, is_translated, key, po_path
from web.site.paths import LOCALES, ROOT

# A source file belongs to the first domain that lists the start of its path.
DOMAINS = {
    "shell": (
        "web/site/catalogs.py",
        "web/site/pages/app.py",
        "web/site/manifest.py",
        "web/templates/404.html",
        "web/templates/app.html",
        "web/templates/root.html",
    ),
    "briscola": (
        "web/app/coach/briscola.py",
        "web/app/pages/learn/course/briscola/",
        "web/app/pages/score/briscola.py",
        "web/app/table/briscola.py",
        "web/site/books/briscola.py",
        "web/site/glossary/briscola.py",
    ),
    "rules": ("web/site/pages/rules.py", "web/site/books/", "web/templates/rules/"),
    "learn": ("web/app/pages/learn/", "web/app/pages/rule_book.py"),
    "share": (
        "web/app/share/",
        "web/app/pages/challenge.py",
        "web/app/pages/daily.py",
        "web/app/pages/opening.py",
        "web/app/pages/puzzle.py",
        "web/app/pages/replay.py",
        "web/app/table/stepper.py",
        "web/app/text/faults.py",
    ),
    "score": ("web/app/pages/score/",),
    "tournament": ("web/app/pages/tournament/", "web/app/text/tournament.py"),
    "live": ("web/app/pages/live/", "web/app/match/live.py", "web/app/match/trouble.py"),
    "history": ("web/app/pages/history/",),
    "progress": ("web/app/pages/progress/",),
    "coach": ("web/app/coach/", "web/app/pages/review/"),
    "site": ("web/app/glossary/", "web/app/pages/drill/", "web/site/", "web/templates/"),
    "messages": ("web/app/",),
}
_LABELS = "web/app/text/labels.py"
# The prose of the games that can be played with either deck, and what in it suits only one.
_EITHER_DECK = re.compile(
    r"web/(app/pages/learn/course|site/books|site/glossary)/(?!king|reasons|blocks|examples)"
)
_LESSON = re.compile(r"web/app/pages/learn/course/\w+/[a-z]")
_FRENCH_ONLY = re.compile(r"(?<!%\()\b(heart|diamond|club|spade|queen)s?\b|<Q[CDHS]>", re.I)
_KEYED = "This is a key: the text to translate is in the English catalog."
_AGREEING = {"G_": None}
_KEYWORDS = DEFAULT_KEYWORDS | _AGREEING | {"P_": (1, 2), "paragraph": None}
_EXTRACTORS = {".py": "python", ".html": "jinja2.ext:babel_extract"}
_JINJA_OPTIONS = {"newstyle_gettext": "true", "trimmed": "true", "silent": "false"}
# Whatever would change from run to run is left out, so that the files change only with the text.
_VOLATILE_HEADERS = (
    '"POT-Creation-Date:',
    '"PO-Revision-Date:',
    '"Report-Msgid-Bugs-To:',
    '"Last-Translator:',
    '"Language-Team:',
    '"Generated-By:',
)


def main(domains: list[str], new_language: str | None) -> None:
    if unknown := set(domains) - DOMAINS.keys():
        raise CommandError(f"No domain is named {min(unknown)}. Choose: {', '.join(DOMAINS)}.")
    codes = catalogs.codes()
    if new_language and new_language not in codes:
        try:
            catalogs.locale(new_language)
        except (ValueError, UnknownLocaleError):
            raise CommandError(
                f"{new_language} is not a language code, like fr or pt-BR."
            ) from None
        codes.append(new_language)
    for domain in domains or DOMAINS:
        template = extract(domain)
        if not len(template) and not (LOCALES / f"{domain}.pot").exists():
            continue
        write(template, LOCALES / f"{domain}.pot")
        for code in codes:
            catalog = updated(template, code, domain)
            write(catalog, po_path(code, domain))
            if missing := sum(not is_translated(each) for each in catalog if each.id):
                print(f"{po_path(code, domain).relative_to(ROOT)}: {missing} to translate")


def extract(domain: str) -> Catalog:
    template = _empty(None)
    for name in _sources():
        if domain != next(each for each, starts in DOMAINS.items() if name.startswith(starts)):
            continue
        for text, comments, context in _messages(name):
            message = template.add(text, None, [(name, 0)], auto_comments=comments, context=context)
            message.flags.discard("python-brace-format")
            french = _FRENCH_ONLY.search(str(text)) or "French suits" in " ".join(comments)
            if french and not context and _EITHER_DECK.match(name):
                twin = cards.ITALIAN.context
                template.add(text, None, [(name, 0)], auto_comments=[_KEYED], context=twin)
        for text, context in _agreements(name):
            template.add(text, None, [(name, 0)], context=context)
        if name == _LABELS:
            for context, word in _house_rules():
                template.add(word, None, [(name, 0)], auto_comments=[_KEYED], context=context)
    return template


def _messages(name: str) -> Iterator[tuple[str | tuple[str, ...], list[str], str | None]]:
    """Every text of a lesson is a message, so none needs a mark."""
    if _LESSON.match(name):
        lesson = import_module(name.removesuffix(".py").replace("/", ".")).LESSON
        shared = vars(reasons).values()
        yield from [(text, [], None) for text in lesson.texts() if text not in shared]
    method, tags = _EXTRACTORS[Path(name).suffix], ("Translators:",)
    for found in extract_from_file(method, ROOT / name, _KEYWORDS, tags, _JINJA_OPTIONS, True):
        yield found[1:]


def _agreements(name: str) -> Iterator[tuple[str, str]]:
    """A message about a person has a wording for each gender, besides its neutral one."""
    if "G_(" in (ROOT / name).read_text("utf-8"):
        for _, text, _, _ in extract_from_file("python", ROOT / name, _AGREEING):
            yield from [(str(text), context) for context in AGREEMENTS.values()]


def _house_rules() -> Iterator[tuple[str, str]]:
    """So that a new option needs its words in the catalogs, and nowhere else."""
    for game, (_, _, options) in CATALOGUE.items():
        for name, option in options.items():
            yield from [
                (labels.OPTION_NAME, name),
                (labels.OPTION_HELP, labels.help_key(game, name)),
            ]
            yield from [
                (labels.OPTION_VALUE, each) for each in option.values if isinstance(each, str)
            ]


def updated(template: Catalog, code: str, domain: str) -> Catalog:
    """The template's messages, with what is already translated here or in another domain."""
    existing = catalogs.domains(code)
    known = {
        key(each): each for other in existing.values() for each in other if is_translated(each)
    }
    own = {key(each): each for each in existing.get(domain, ())}
    known.update({name: each for name, each in own.items() if any(forms(each.string))})
    catalog = _empty(code)
    catalog.mime_headers = [("Plural-Forms", catalogs.model(code).plural_forms)]
    for source in template:
        if not source.id:
            continue
        message = source.clone()
        if old := known.get(key(message)):
            _carry_over(old, message)
        elif code == SOURCE and _KEYED not in message.auto_comments:
            message.string = message.id
        if key(message) in own:
            message.user_comments = own[key(message)].user_comments
        catalog[message.id] = message
    return catalog


def write(catalog: Catalog, path: Path) -> None:
    buffer = io.BytesIO()
    write_po(buffer, catalog, width=0, include_lineno=False)
    lines = buffer.getvalue().decode().rstrip().split("\n")
    text = "".join(f"{line}\n" for line in lines if not line.startswith(_VOLATILE_HEADERS))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8", newline="\n")


def _carry_over(old: Message, message: Message) -> None:
    if old.pluralizable == message.pluralizable:
        message.string = old.string
        if old.fuzzy or forms(old.id) != forms(message.id):
            message.flags.add("fuzzy")


def _empty(code: str | None) -> Catalog:
    locale = catalogs.locale(code) if code else None
    return Catalog(locale, header_comment="", project="Töa", version="1", fuzzy=False)


@cache
def _sources() -> list[str]:
    paths = (
        path for top in ("app", "site", "templates") for path in (ROOT / "web" / top).rglob("*")
    )
    return sorted(path.relative_to(ROOT).as_posix() for path in paths if path.suffix in _EXTRACTORS)
