import doctest
import os
import re
from datetime import date
from functools import cache
from pathlib import Path

import pytest

import engine
from engine.formats.link import standings
from engine.formats.link.envelope import Writer
from engine.tournament.standings import Board, Standing

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BUILT = (".cache", ".venv", "assets", "dist", "licences", "messages", "runtime")
NOT_IN_THE_REPOSITORY = (
    "glossary.json",
    "index.html",
    "locales/fr/",
    "sayings.json",
    "toa-files.txt",
)


def test_the_interface_example_runs():
    result = doctest.testfile(str(ROOT / "docs/interface.md"), module_relative=False)
    assert result.attempted and not result.failed


def test_the_readme_lists_every_page_and_no_link_is_broken():
    linked = {
        page: {
            (page.parent / target).resolve()
            for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
        }
        for page in PAGES
    }
    assert [
        target for targets in linked.values() for target in targets if not target.exists()
    ] == []
    assert set(PAGES[1:]) <= linked[PAGES[0]]


def is_a_path(word):
    """Of the repository, and not of the built site, a route or a storage key."""
    is_file = re.search(r"\w\.(py|m?js|css|html|md|toml|yml|tsv|po|svg|json|txt|toa)$", word)
    first = word.partition("/")[0]
    if not re.fullmatch(r"\.?\w[\w./-]*", word) or word in NOT_IN_THE_REPOSITORY or first in BUILT:
        return False
    return bool(is_file or word.endswith("/") or ("/" in word and (ROOT / first).is_dir()))


@cache
def repository():
    found = [path for path in ROOT.iterdir() if path.is_file()]
    for top in (
        ".ci",
        ".github",
        "docs",
        "engine",
        "locales",
        "requirements",
        "tests",
        "toa",
        "tools",
        "web",
    ):
        for folder, folders, files in os.walk(ROOT / top):
            folders[:] = set(folders) - {"node_modules", "__pycache__"}
            found += [Path(folder, name) for name in files if not name.endswith(".pyc")]
    return "\n".join(f"/{path.relative_to(ROOT).as_posix()}/" for path in found)


def missing_paths(text):
    """A path may leave out its first folders, and a word in capitals stands for any name."""
    spans = re.findall(r"`([^`\n]+)`", text)
    paths = {word for span in spans for word in span.split() if is_a_path(word)}
    return sorted(
        path
        for path in paths
        if not re.search(
            re.sub(r"\b[A-Z]{2,}\b", "[^/]+", re.escape(f"/{path.rstrip('/')}/")), repository()
        )
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_path_that_a_page_names_exists(page):
    assert missing_paths(page.read_text("utf-8")) == []


def test_a_path_that_has_moved_is_noticed():
    text = "`engine/games/` `games/cards.py` `web/app/learn/course/GAME/` `pytest tests/gone.py`"
    assert missing_paths(text) == ["tests/gone.py", "web/app/learn/course/GAME/"]


def section(page, heading):
    return (ROOT / "docs" / page).read_text("utf-8").split(f"# {heading}\n")[1].split("\n##")[0]


def code_block(text):
    return text.split("```\n")[1]


def digits_column(text):
    return "".join(re.findall(r"^\| `(\w+)` \|", text.split("| Digits |")[1], re.MULTILINE))


def test_the_example_record_is_as_it_would_be_written():
    record = code_block(section("formats.md", "The record"))
    assert engine.dumps(engine.loads(record)) == record


def test_the_example_of_each_field_type_has_its_digits():
    rows = re.findall(r"\| (\w+).*\| (.+) \| `(\w+)` \|", section("formats.md", "Field types"))
    assert [kind for kind, _, _ in rows] == ["number", "flag", "varint", "text"]
    for kind, example, digits in rows:
        link = Writer()
        getattr(link, kind)(*[int(w) if w.isdigit() else w for w in example.split(" below ")])
        assert link.digits == digits


def test_the_worked_example_is_the_link_of_the_example_record():
    match = engine.loads(code_block(section("formats.md", "The record")))
    example = section("formats.md", "A worked example")
    assert engine.to_link(match) == code_block(example).strip() == digits_column(example)
    moves = re.findall(r"\| Moves? \| `(.+)` \|", example)
    assert " ".join(moves).split() == list(match.deals[0].moves)


def test_the_example_standings_are_what_the_page_says():
    text = section("tournament.md", "Formats")
    anna = Standing(0, points=9 * 60, tokens=-3, feats=None)
    board = Board("Cup", "chiamata", date(2026, 1, 1), 2, False, (("Anna", anna),))
    assert standings.to_link(board) == digits_column(text)
    assert f"`{digits_column(text)}`" in text


@pytest.mark.parametrize("page", ["docs/hosting.md", "web/templates/app.html"])
def test_the_stated_browsers_are_those_that_the_linters_check(page):
    oldest = dict(re.findall(r"(\w+) >= (\S+)", (ROOT / "web/.browserslistrc").read_text("utf-8")))
    stated = "Chrome {chrome}, Firefox {firefox} and Safari {safari} (iOS {ios_saf})"
    assert stated.format(**oldest) in (ROOT / page).read_text("utf-8")
