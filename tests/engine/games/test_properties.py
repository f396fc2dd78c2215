"""What holds in every match, over all options, under seeded random play."""

import random

import pytest

import engine
from engine.games.cards import names
from engine.games.king.contracts import CHOICES
from tests.engine.games.positions import every_setup, snapshot, steps, with_hidden_cards_swapped

PENALTY_TOTALS = {"queens": -8, "men": -8, "king-of-hearts": -8}


def cards_in_play(match):
    views = [match.view(seat) for seat in range(match.players)]
    view = views[0]
    cards = [card for each in views for card in each.hand]
    cards += [play.card for each in views for play in each.trick if play.seat == each.seat]
    cards += [play.card for trick in view.tricks for play in trick.plays]
    return sorted([*cards, *view.aside, *view.laid_out, *match.deals[-1].stock[:-1]])


def check_briscola(match):
    sides = match.rules.sides
    for number, (deal, result) in enumerate(zip(match.deals, match.results, strict=True)):
        taken = [sum(t.points for t in deal.tricks if t.winner % sides == s) for s in range(sides)]
        assert sum(taken) == 120 and list(result.counts) == taken
        assert result.dealer == number % match.players
        for seat, score in enumerate(result.scores):
            assert score == (sum(each >= taken[seat % sides] for each in taken) == 1)
    assert sorted(match.scores[:sides])[-2] < max(match.scores) == match.options["wins"]


def check_calling(match):
    for deal, result in zip(match.deals, match.results, strict=True):
        assert sum(result.scores) == 0
        if not result.void:
            assert sum(trick.points for trick in deal.tricks) == 120
            side = (result.caller, result.partner)
            assert result.points == sum(t.points for t in deal.tricks if t.winner in side)
            assert (result.scores[result.caller] > 0) == (result.points >= result.bid)
    assert sum(not result.void for result in match.results) == match.options["deals"]


def check_king(match):
    players, rounds = match.players, match.options["rounds"]
    assert len(match.results) == players * rounds + 4
    for seat in range(players):
        chosen = [r.contract for r in match.results[: players * rounds] if r.dealer == seat]
        assert len(set(chosen) & set(CHOICES)) == len(chosen) == rounds
    tricks, hearts = 52 // players, -12 if players == 6 else -13
    totals = {"notrump": tricks, "trump": tricks, "misere": -tricks, "hearts": hearts}
    totals |= PENALTY_TOTALS | {"combined": hearts - 24}
    for number, (deal, result) in enumerate(zip(match.deals, match.results, strict=True)):
        assert result.dealer == number % players
        laid = sum(event.kind == "laid" for event in deal.log)
        assert sum(result.scores) == totals.get(result.contract, 5 - (52 - laid))


@pytest.mark.parametrize(("game", "options"), every_setup(deals=12))
def test_matches_end_keep_their_cards_and_add_up(game, options):
    match = engine.new(game, dealer=0, **options)
    deck = sorted([*names(match.rules.deck), *match.rules.aside])
    for step, _ in enumerate(steps(match, str(options))):
        assert step < 5000
        if step % 7 == 0:
            assert cards_in_play(match) == deck
        if step % 301 == 17:
            assert snapshot(engine.loads(engine.dumps(match))) == snapshot(match)
    {"king": check_king, "briscola": check_briscola}.get(game, check_calling)(match)
    assert snapshot(engine.loads(engine.dumps(match))) == snapshot(match)


@pytest.mark.parametrize(("game", "options"), every_setup(deals=6, rounds=[1]))
def test_a_view_is_unchanged_when_cards_it_cannot_see_are_swapped(game, options):
    match = engine.new(game, dealer=0, **options)
    chance = random.Random(1)
    compared = 0
    for _ in steps(match, str(options)):
        seat = chance.randrange(match.players)
        if twin := with_hidden_cards_swapped(match, seat, chance):
            assert twin.view(seat) == match.view(seat)
            assert twin.onlooker_view() == match.onlooker_view()
            compared += 1
    assert compared > (70 if game == "briscola" else 100)  # its shortest match has 72 moves


@pytest.mark.parametrize(("game", "options"), every_setup(deals=1, rounds=[1]))
def test_exactly_the_listed_actions_are_accepted(game, options):
    match = engine.new(game, dealer=0, **options)
    candidates = [*names(range(52)), "pass", "carichi", "call:7H", "trump:S", "contract:domino"]
    candidates += [
        "bid:2",
        "bid:Q",
        "bid:61",
        "bid:90",
        "monte:B",
        "say:A:play-it",
        "say:B:load-it",
    ]
    for step, _ in enumerate(steps(match, 3)):
        if game == "king" and step % 11:
            continue
        allowed = set(match.legal_actions())
        allowed.update(
            action for seat in range(match.players) for action in match.interjections(seat)
        )
        before = snapshot(match)
        for action in candidates:
            if action in allowed:
                match.rewound(-1, len(match.deals[-1].moves)).apply(action)
            else:
                with pytest.raises(engine.IllegalAction):
                    match.apply(action)
        assert snapshot(match) == before
