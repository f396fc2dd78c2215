"""The table's markup, rendered without a browser."""

import random
from string import Formatter

import pytest

import engine
from engine.errors import RULES, Refusal
from engine.games.cards import RANKS, SUITS
from tests.engine.games.positions import every_setup, steps, with_hidden_cards_swapped
from web.app.coach.counting import aids
from web.app.table import covers, dialogs, narration
from web.app.table.table import Slots, Table
from web.app.text import i18n, rulings
from web.app.text.cards import CardWords
from web.app.ui.deck import FRENCH, SIGNS, Deck
from web.app.ui.markup import Html, h, kept

NAMES = ["<b>Anna", "%(name)s", 'Carla & "C"', "Dario", "Elsa", "Franco"]


def everything_shown(view, deck=FRENCH):
    table = Table(view, deck)
    table.can_move = view.to_move == view.seat
    scene = table.scene
    opened = [dialogs.last_trick(scene), dialogs.score_table(scene)]
    opened += [scene.talk()] if scene.talks else []
    parts = [table.render(Slots("", "")), narration.log(view, deck, view.events)]
    return "".join(parts + [dialog.render() for dialog in opened])


@pytest.mark.parametrize("game", ["biscambiggia", "chiamata"])
def test_every_card_is_drawn_and_named_by_the_deck_that_the_table_is_handed(game):
    words = CardWords(dict.fromkeys(SUITS, "acorns"), dict.fromkeys(RANKS, "knight"), str.lower)
    other = Deck(words, dict.fromkeys(SUITS, "M0 0"))
    french = [*SIGNS.values(), *map(FRENCH.suit_name, SUITS), "queen", "jack", "seven"]
    match = engine.new(game, dealer=0, deals=2)
    for _ in steps(match, 3):
        view = match.open_view(match.to_move)
        page = everything_shown(view, other) + aids(view._replace(called=""), other)
        assert "knight of acorns" in page
        assert [mark for mark in french if mark in page] == []
    assert "knight of acorns" in dialogs.last_trick(Table(match.view(0), other).scene).render()


@pytest.mark.parametrize(("game", "options"), every_setup(deals=2, rounds=[1])[::3])
def test_the_page_betrays_nothing_and_names_stay_text(language, game, options):
    players = options.get("players", 5)
    match = engine.new(game, dealer=0, names=NAMES[:players], **options)
    chance = random.Random(2)
    compared = 0
    for step, _ in enumerate(steps(match, language)):
        seat = chance.randrange(players)
        if step % 6 == 0 and (twin := with_hidden_cards_swapped(match, seat, chance)):
            page = everything_shown(match.view(seat))
            assert page == everything_shown(twin.view(seat))
            assert "<b>Anna" not in page
            compared += 1
    assert compared > 3
    for number in range(len(match.deals)):
        view = match.rewound(number, 10_000).view(0)
        assert "<b>Anna" not in covers.deal_end(view, FRENCH, {}, None) + covers.match_end(
            view, {}, None
        )


def test_no_side_total_shows_before_the_partner_does():
    match = engine.new("biscambiggia", dealer=0, deals=6)
    for _ in steps(match, 1):
        view = match.view(0)
        assert ("<dt>Made</dt>" in everything_shown(view)) == view.unmasked


@pytest.mark.parametrize("rule", RULES)
def test_every_refusal_has_a_sentence_with_its_details(language, rule):
    fields = {field for _, field, _, _ in Formatter().parse(RULES[rule]) if field}
    known = {"card": "7H", "suit": "H", "rank": "K", "contract": "domino"}
    refusal = Refusal(rule, **{field: known.get(field, "x") for field in fields})
    assert "%(" not in rulings.explain(refusal)
    assert str(refusal).startswith(f"{rule}: ")


def test_a_translator_is_kept_from_cards_names_and_genoese_only():
    kept = [FRENCH.card("KH"), FRENCH.chip("KH"), h("bdi", "Rosa"), h("i", "cæga", lang="lij")]
    assert all('translate="no"' in each.partition(">")[0] for each in kept)
    assert "translate" not in h("p.cards", "asta", lang="it", value="lij")


def test_a_kept_piece_is_made_once_for_each_language_and_never_takes_text_for_markup(speak):
    made = []

    @kept
    def piece(child):
        made.append(child)
        return h("p", i18n._("Pass"), child)

    speak("en")
    assert piece(Html("<br>")) == piece(Html("<br>")) == "<p>Pass<br></p>"
    assert len(made) == 1
    assert piece("<br>") == "<p>Pass&lt;br&gt;</p>"
    speak("it")
    assert piece(Html("<br>")) == "<p>Passo<br></p>"
