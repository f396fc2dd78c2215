"""The three comes second."""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_THREE = """
dealer: A
A: 3C QC 7C AD 5D KH 4H 2H
B: KC 6C 7D 2D 3S KS JS 4S
C: JC 2C 3D JD JH 5H QS 2S
D: 4C KD 3H 7H AS 7S 6S 5S
E: AC 5C QD 6D 4D AH QH 6H
moves: bid:A pass pass pass pass trump:S
"""
_QUEEN = """
dealer: A
A: 5C 4C QD 6D AH 2H QS 7S
B: 3C QC 3D 3H 3S KS 6S 4S
C: JC 7C 6C JD 7D 4D AS 5S
D: AC KC 2C 5D 2D QH JH JS
E: AD KD KH 7H 6H 5H 4H 2S
moves: bid:A pass pass pass pass trump:S
"""
_NOTHING = """
dealer: A
A: KC 4C AD 7D 3H JH 7H 5S
B: KD QD 6D AS KS QS 7S 6S
C: 3C 5C JD AH 6H 5H 4H 2H
D: QC JC 7C 4D QH 3S JS 2S
E: AC 6C 2C 3D 5D 2D KH 4S
moves: bid:3 pass pass pass pass trump:S
"""

LESSON = Lesson(
    "three",
    "chiamata",
    title="The three comes second",
    opening="Five players put down one card each: a trick, in Genoese <lij>preisa</lij>. The "
    "highest trump takes it, or else the highest card of the suit led. In this game the three "
    "comes after the ace, and the seven is worth nothing.",
    cards="AH 3H KH QH JH 7H",
    closing="Ace, three, king, queen, jack: then come the cards with no points, from the seven "
    "down.",
    options="deals=5 target=60 blind=no stakes=rising",
    steps=[
        Step(
            "Anna led the <KC>, and nobody has trumped it. Tap the card that takes the trick.",
            Right("3C", "Only the ace beats a three. You take 16 points.", taker="A", points=16),
            Wrong("?C", reasons.TOO_LOW),
            otherwise=reasons.OFF_SUIT,
            record=_THREE,
            before="KC JC 4C 6H",
        ),
        Step(
            "Spades are trumps, and Maria has played the <JS>. Take the trick.",
            Right(
                "QS",
                "The queen beats the jack, as the seven would not. You take 15 points.",
                taker="A",
                points=15,
            ),
            Wrong("7S ?H", reasons.TOO_LOW),
            otherwise=reasons.OFF_SUIT,
            record=_QUEEN,
            before="3H 4D JS 5H",
        ),
        Step(
            "Anna is your opponent, and her ace of trumps cannot be beaten. Give her nothing.",
            Right(
                "7D 7H 4C",
                "Good. Here sevens are worthless like the small cards, and Anna takes "
                "only 11 points.",
                taker="B",
                points=11,
            ),
            Wrong("5S", reasons.WASTED_TRUMP),
            otherwise=reasons.GIFT,
            record=_NOTHING,
            before="AS 6H 4D 2C",
        ),
    ],
)
