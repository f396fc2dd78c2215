"""The table's most crowded positions, for the tests of its layout and for its pictures."""

from tests.engine.games.positions import HANDS, POOR_HANDS
from tests.engine.session.sittings import played_on, sitting


def my_turn(phase, also=lambda view: True):
    return lambda view: view.to_move == 0 and view.phase == phase and also(view)


def closing_deal():
    made = sitting("king", players=6, rounds=1, finale="combined")
    for _ in range(6):
        played_on(made).deal()
    return played_on(made, my_turn("play", lambda view: len(view.tricks) >= 5))


def doubled():
    """The most facts that a deal can have: the bid, the points made, the call, trumps and ×2."""
    made = sitting("chiamata", "bid:110 monte:C", POOR_HANDS, redeal="double")
    made.stacked.append([hand.split() for hand in HANDS])
    made.deal()
    for move in ["bid:2", "pass", "pass", "pass", "pass", "AC", "2S", "4C", "JC", "5C", "trump:S"]:
        made.match.apply(move)
    return played_on(made, my_turn("play", lambda view: view.unmasked and len(view.trick) > 2))


def last_to_play(players, tricks):
    """At briscola, after at least so many tricks."""

    def waits(view):
        return len(view.tricks) >= tricks and len(view.trick) == players - 1

    tables = (sitting("briscola", players=players, seed=seed) for seed in range(50))
    reached = (played_on(made, my_turn("play", waits)) for made in tables)
    return next(made for made in reached if len(made.match.view(0).hand) == 3)


def scenes():
    blind = "bid:2 pass pass pass pass AC 2S 4C JC 5C"
    talk = "say:A:no-trumps say:B:leave-it say:D:no-trumps"
    return {
        "bids": sitting("chiamata", "bid:A bid:K pass bid:Q pass", HANDS),
        "call": sitting("biscambiggia", "bid:61 bid:62 pass pass pass bid:120", HANDS),
        "suit": sitting("chiamata", blind, HANDS),
        "talk": sitting("chiamata", f"{blind} trump:S AH 4S 3H 4H {talk}", HANDS),
        "doubled": doubled(),
        "contract": sitting("king", dealer=0, players=5),
        "thirteen": played_on(sitting("king", "contract:trump:D", dealer=0), my_turn("play")),
        "domino": played_on(sitting("king", "contract:domino", players=6), my_turn("domino")),
        "penalties": closing_deal(),
        "stock": last_to_play(2, 2),
        "turned card": last_to_play(6, 3),
        "deal's end": played_on(sitting("chiamata", blind, HANDS)),
        "six's end": played_on(closing_deal()),
    }
