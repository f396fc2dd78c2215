"""A monte and a carichi."""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_POOR = """
dealer: D
A: 5C 2C 7D 4D JH 6H 6S 4S
B: KC 7C KD 5D 3H 2H AS 2S
C: AC QC QD JD 4H KS 7S 5S
D: 6C AD 6D 2D AH QH 3S QS
E: 3C JC 4C 3D KH 7H 5H JS
"""
_RICH = """
dealer: E
A: AC 3C AD 3D AH 3H KH AS
B: KC 6C KD 6D 5D 2D 7H 2H
C: 7C 4C 4D 5H 4H KS 6S 5S
D: JC 7D JH 6H JS 7S 4S 2S
E: QC 5C 2C QD JD QH 3S QS
"""
_DEFENCE = """
dealer: A
A: 7C 4C KD 5D 3H 6H JS 2S
B: AC 3C AD 3D AH KH AS 3S
C: JC 2C JD 6D 4H QS 5S 4S
D: KC 6C 5C 2D QH 5H KS 7S
E: QC QD 7D 4D JH 7H 2H 6S
moves: carichi
"""

LESSON = Lesson(
    "monte",
    "chiamata",
    title="A monte and a carichi",
    opening="Two rare hands have rules of their own. With 2 points or fewer you may throw the "
    "deal in: <lij>à monte</lij>. With top cards everywhere you may play alone, with no "
    "trumps: <lij>à carreghi</lij>.",
    closing="Throw in a hopeless hand while the auction lasts. In a carichi, and only there, "
    "everyone must follow suit.",
    steps=[
        Step(
            "Count the points in your hand. What is the best thing to do?",
            Right(
                "monte:A",
                "One jack is all you have. The deal does not count, and the cards are dealt again.",
                score=0,
            ),
            Wrong("pass", "You may pass, but why play with nothing? You can ask for new cards."),
            Wrong("carichi", reasons.NO_CARICHI),
            otherwise=reasons.WEAK_HAND,
            record=_POOR,
            before="bid:A",
        ),
        Step(
            "Four aces and three threes, but no long suit. What do you declare?",
            Right(
                "carichi",
                "With no trumps nobody can trump your aces. You lead, so all eight tricks "
                "are yours.",
            ),
            otherwise="Then there will be trumps, and any small one can capture your aces.",
            record=_RICH,
        ),
        Step(
            "Now Anna plays a carichi, and has led the <AH>. You must follow suit.",
            Right("6H", "Anna takes it, but your <3H> is now the best heart.", taker="B"),
            Wrong("3H", reasons.GIFT),
            record=_DEFENCE,
            before="AH 4H 5H 2H",
        ),
    ],
)
