"""Points for friends."""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_FRIEND = """
dealer: A
A: 6C 2C AD 5D KH 4H 7S 3S
B: KC 2D 2H AS KS QS 5S 2S
C: AC 7C QD JD AH 7H QH 6H
D: JC 5C 4C 7D 6D 4D 3D 3H
E: QC 3C KD JH 5H JS 6S 4S
moves: bid:75 pass pass pass pass call:7S
"""
_FOE = """
dealer: A
A: 7C 4C KD 3D AH JH 2H 5S
B: AC KC QD JD AS KS QS 6S
C: JC 7D 7H QH 6H 5H 3H JS
D: QC 6C 6D 5D 4D KH 7S 3S
E: 5C 3C 2C AD 2D 4H 4S 2S
moves: bid:75 pass pass pass pass call:7S
"""
_PATIENCE = """
dealer: A
A: AC JC 4C 7D QD 5D 2D KS
B: QC 3C 6H 2H AS QS JS 5S
C: 7C KC KD 3D 7H KH 4H 3S
D: 6C 5C 2C AD JD QH 7S 2S
E: 6D 4D AH JH 5H 3H 6S 4S
moves: bid:75 pass pass pass pass call:7S
"""

LESSON = Lesson(
    "points",
    "biscambiggia",
    title="Points for friends",
    opening="What counts is not tricks but the points in them. Aces and sevens are the big cards, "
    "in Genoese <lij>carreghi</lij>. Put them on a friend’s trick, and never on an "
    "opponent’s.",
    cards="AD 7D KD QD JD 6D",
    closing="Load a friend’s trick, give an opponent nothing, and keep trumps for tricks with "
    "points.",
    steps=[
        Step(
            "You hold the called <7S>, so you are Anna’s <lij>traitô</lij>. Her ace of trumps "
            "is sure to win. Help her.",
            Right(
                "AD",
                "A fine big card. Anna takes 22 points, and they count for you too.",
                taker="B",
                points=22,
            ),
            Wrong("?S", reasons.WASTED_TRUMP),
            otherwise=reasons.TOO_LITTLE,
            record=_FRIEND,
            before="AS 6H 4D 3C",
        ),
        Step(
            "New cards. You do not hold the called card, so now Anna is your opponent. What "
            "do you give her?",
            Right(
                "4C 3D 2H",
                "Nothing at all. Anna takes only the 11 points of her own ace.",
                taker="B",
                points=11,
            ),
            Wrong("5S", reasons.WASTED_TRUMP),
            otherwise=reasons.GIFT,
            record=_FOE,
            before="AS 6H 4D 3C",
        ),
        Step(
            "Anna is winning a trick with no points in it. Is it worth your only trump?",
            Right(
                "5D 4C 2D",
                "No. Let Anna have it, and wait for a better one.",
                taker="B",
                points=0,
            ),
            Wrong("KS", reasons.WASTED_TRUMP),
            otherwise=reasons.GIFT,
            record=_PATIENCE,
            before="6H 4H 2C 3H",
        ),
        Step(
            "Now there are 15 points on the table, and you cannot be sure whose side Luigi is on.",
            Right("KS", "This is what the trump was for: 19 points.", taker="A", points=19),
            otherwise=reasons.OFF_SUIT,
            before="2H KH 5C AH",
        ),
    ],
)
