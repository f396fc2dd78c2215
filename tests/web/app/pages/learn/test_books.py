"""The rule books as they are built, and the dialog that shows them at the table."""

import re

import pytest
from selectolax.lexbor import LexborHTMLParser

from engine.games.calling import settlement
from engine.games.kinds import CATALOGUE, GAMES
from engine.games.king import domino
from engine.games.presets import LENGTH
from web.app.pages.rule_book import RulesDialog, embedded
from web.app.text import house_rules
from web.app.text.escaping import escape
from web.site.books import examples
from web.site.pages.rules import BOOKS

each_game = pytest.mark.parametrize("game", GAMES)
PASSES = "pass pass pass pass"


def page(dist, route):
    return (dist / route / "index.html").read_text("utf-8")


def section_text(game, name):
    section = next(each for each in BOOKS[game].book() if each.id == name)
    markup = " ".join(block.markup for block in section.blocks)
    return " ".join(re.sub("<[^>]*>", " ", markup).split())


@each_game
def test_every_tag_becomes_a_card_or_a_link_that_the_glossary_answers(dist, language, game):
    book = page(dist, f"{language}/rules/{game}")
    assert "&lt;" not in book
    linked = set(re.findall(r'glossary/#(term-[\w-]+)"', book))
    assert len(linked) >= 15
    assert linked <= set(re.findall(r'id="([\w-]+)"', page(dist, f"{language}/glossary")))


@each_game
def test_every_house_rule_is_described(language, game):
    described = section_text(game, "options")
    for name, option in CATALOGUE[game].options.items():
        for value in option.values if len(option.values) <= 4 else [option.default]:
            assert escape(house_rules.sentence(name, value)) in described


def test_the_examples_end_as_their_captions_explain():
    assert "Player B is the caller, and needs at least 70" in section_text(GAMES[0], "auction")
    for game in ("biscambiggia", "chiamata"):
        assert re.findall(r"Player (\w) takes\D+(\d+)", section_text(game, "play")) == [
            ("D", "27"),
            ("C", "24"),
            ("D", "17"),
        ]
    taken = re.findall(r"Player (\w) takes\D+(\d+)", section_text("briscola", "play"))
    assert taken == [("B", "14"), ("A", "11"), ("B", "11")]
    assert "at once. Player D takes the trick, with 19" in section_text("chiamata", "blind")
    assert re.findall(r"Player (\w) takes", section_text("king", "play")) == ["C", "B"]
    assert "takes the trick and loses 2 points" in section_text("king", "finale")


def test_the_tables_follow_the_engine(monkeypatch):
    assert "Deal won +2 +1 −1 Deal lost −2 −1 +1" in section_text("biscambiggia", "score")
    assert "60–70 ×1 71–80 ×2" in section_text("chiamata", "score")
    assert "A 0 +5 B 2 −2" in section_text("king", "domino")
    monkeypatch.setattr(settlement, "shares", lambda caller, partner: (6, 3, -3, -3, -3))
    monkeypatch.setattr(domino, "FIRST_OUT", 9)
    assert "Deal won +6 +3 −3" in section_text("biscambiggia", "score")
    assert "A 0 +9" in section_text("king", "domino")


@pytest.mark.parametrize(
    ("game", "moves", "options", "section"),
    [
        ("biscambiggia", "", {}, "auction"),
        ("biscambiggia", f"bid:61 {PASSES}", {}, "call"),
        ("biscambiggia", f"bid:61 {PASSES} call:AS", {}, "play"),
        ("biscambiggia", f"pass {PASSES}", {}, "auction"),
        ("chiamata", "", {}, "auction"),
        ("chiamata", "carichi", {}, "carichi"),
        ("chiamata", f"bid:A {PASSES}", {}, "blind"),
        ("chiamata", f"bid:A {PASSES}", {"blind": "no"}, "call"),
        ("chiamata", f"bid:A {PASSES} trump:S", {"blind": "no"}, "play"),
        ("king", "", {}, "contracts"),
        ("king", "contract:misere", {}, "play"),
        ("king", "contract:domino", {}, "domino"),
    ],
)
def test_the_dialog_opens_at_the_phase(game, moves, options, section):
    assert RulesDialog(examples.played(game, moves, **options).view(0)).section == section


@each_game
def test_the_book_has_a_section_for_every_moment_of_a_match(dist, game):
    match = examples.played(
        game, "", **{name: 1 for name in LENGTH if name in CATALOGUE[game].options}
    )
    wanted = set()
    while not match.over:
        if match.to_move is None:
            match.deal_piles(examples.filled(match, ()))
        wanted.add(RulesDialog(match.view(0)).section)
        match.apply(match.legal_actions()[:2][-1])
        wanted.add(RulesDialog(match.view(0)).section)
    assert {"play", "score"} < wanted and ("finale" in wanted) == (game == "king")
    book = embedded(page(dist, f"en/rules/{game}"), "../../")
    assert wanted <= set(re.findall(r'<section id="rules-([\w-]+)"', book))


def test_the_dialog_names_house_rules_that_the_book_does_not_assume(dist):
    def body(**options):
        dialog = RulesDialog(examples.played("biscambiggia", "", **options).view(0))
        dialog.book = embedded(page(dist, "en/rules/biscambiggia"), "../../")
        return dialog.body()

    assert house_rules.sentence("second", "three") in body(second="three")
    assert "House rules in this match" not in body()


@pytest.mark.parametrize(
    "route", ["briscola", "biscambiggia", "chiamata", "chiamata/crib", "chiamata/lij"]
)
def test_a_book_of_forty_cards_reads_in_either_deck(dist, route):
    def read(hidden):
        book = LexborHTMLParser(page(dist, f"it/rules/{route}"))
        for other in book.css(hidden):
            other.decompose()
        return book.css_first(".book").html

    french, italian = read(".with-italian"), read(".with-french")
    assert "donna" in french and not re.search(r"class=.[^>]*italian ", french)
    assert "cavallo" in italian and not re.search(r"donna|cuori|quadri|fiori|picche|scioî", italian)
