"""The blind trick."""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_LEAD = """
dealer: E
A: AC 3C 6C 2D KH 5H JS 4S
B: 7C AD 3D QD JD 6D KS 7S
C: 5C KD 7D 5D 4D AS 3S 5S
D: KC 4C 2C 3H QH 7H 6H 4H
E: QC JC AH JH 2H QS 6S 2S
moves: pass bid:K pass pass pass
"""
_CALLER = """
dealer: A
A: 5C AD 2H AS 3S QS 7S 4S
B: AC 3C KC 6C 3H 7H 6H 6S
C: QC 2C KD JD 6D 5D 4H JS
D: 7D 4D 2D AH QH 5H KS 2S
E: JC 7C 4C 3D QD KH JH 5S
moves: pass pass pass pass bid:K
"""

LESSON = Lesson(
    "blind",
    "chiamata",
    title="The blind trick",
    opening="The first trick is played blind, in Genoese <lij>a-o scuo</lij>: the caller has "
    "named only a rank. Cards of that rank go face down. After the fifth card the caller "
    "names the suit, and only then is the trick judged.",
    closing="In the blind trick only the caller knows trumps. Everyone else should keep their "
    "points out of it.",
    steps=[
        Step(
            "Anna has called a king, of a suit that you do not know yet. You lead.",
            Right(
                "5H 6C 2D 4S",
                "Anna named diamonds, and Beppe’s covered king was the <KD>. He is the "
                "<lij>traitô</lij>, and takes 4 points.",
                then="7S KD 4C 2H trump:D",
                taker="C",
                points=4,
            ),
            otherwise="Any suit may turn out to be trumps, and only Anna knows which. Do not risk "
            "points.",
            record=_LEAD,
        ),
        Step(
            "Now you have called a king, and mean to name spades. Only you know it. Take this "
            "trick cheaply.",
            Right("7S 4S"),
            Wrong(
                "?S",
                "A small spade is enough: no spade is showing, and a covered one would be "
                "your partner’s.",
            ),
            otherwise="That will not be a trump when you name spades, so the <AH> may get away.",
            record=_CALLER,
            before="KC 6D AH 4C",
        ),
        Step(
            "Five cards are down. Name the suit, and the covered king is turned over.",
            Right(
                "trump:S",
                "Spades are trumps, and you take 15 points. It was the <KC>, so your "
                "<lij>traitô</lij> is still hidden.",
                taker="A",
                points=15,
            ),
            otherwise=reasons.SHORT_SUIT,
        ),
    ],
)
