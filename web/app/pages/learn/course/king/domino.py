"""Holding back in domino."""

from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_HOLD_BACK = "That is your only spade. While you hold it back, nobody else can lay a spade."
_SEVENS = """
dealer: D
A: 6C KD JD 6D 5D 4D 3D AH KH QH 7H 2H 7S
B: KC JC 4C TD 7D JH 9H 4H 3H 9S 8S 5S 2S
C: TC 8C 7C 5C AD QD 9D 8D 2D 5H KS QS 4S
D: AC QC 9C 3C 2C TH 8H 6H AS JS TS 6S 3S
moves: contract:domino
"""
_FORCED = """
dealer: A
A: AC KC JC 2C QD TD 4D 3D KH QH 3H 2H 7S
B: TC 9C 8C KD 9D 7D 5D 2D JH 6H 4H QS TS
C: QC 7C 5C 4C 3C AD 8H 7H 5H KS 6S 3S 2S
D: 6C JD 8D 6D AH TH 9H AS JS 9S 8S 5S 4S
moves: contract:domino
"""

LESSON = Lesson(
    "domino",
    "king",
    title="Holding back in domino",
    opening="Each suit makes a row, in Genoese <lij>riga</lij>, that grows both ways from its "
    "seven. On your turn lay a seven or the next card of a row. The first player out wins. "
    "Every card you lay opens the way for someone, so choose with care.",
    cards="5H 6H 7H 8H 9H",
    closing="Open the rows that you need, and hold back the cards that only help others, for as "
    "long as you have something else to lay.",
    steps=[
        Step(
            "You start, and you hold two sevens. Which row do you need to grow?",
            Right("7H", "Your other hearts are far from the seven, so that row must start early."),
            Wrong("7S", _HOLD_BACK),
            record=_SEVENS,
        ),
        Step(
            "Three of your cards fit. Which one helps only you?",
            Right("6D", "The next card down is your own <5D>, so nobody else gains anything."),
            Wrong("7S", _HOLD_BACK),
            Wrong(
                "6C",
                "You have no lower club. Hold the six back, and five cards of the others "
                "stay stuck.",
            ),
            before="7D 7C 8H",
        ),
        Step(
            "New cards. Only the <7S> fits. You would rather keep it, but you cannot pass.",
            Right(
                "7S",
                "Whoever can lay a card must. You can hold back only while you have another.",
            ),
            record=_FORCED,
            before="7D 7C 8D",
        ),
    ],
)
