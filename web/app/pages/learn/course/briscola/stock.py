"""The stock and the turned card."""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_LAST_DRAW = """
dealer: B
A: QC 2C 6S
B: JC KS 5C
stock: 6H QH QD 7H 6C 4S 3D AC JD KD 4D 5D 2D QS AH AD 5H 3C JS 7D 2H 7S KC 2S 4H 3S JH KH 3H 4C
  6D 5S 7C AS
moves: QC JC 2C KS 5C 6S 6H QH QD 7H 4S 6C 3D AC JD KD 5D 4D QS 2D AH AD 5H 3C JS 7D 2H 7S 2S KC
  3S 4H
"""

LESSON = Lesson(
    "briscola-stock",
    "briscola",
    title="The last draw",
    opening="After each trick you both draw from the stock, in Genoese <lij>muggio</lij>, the "
    "winner first. The turned card, <lij>carta giâ</lij>, is drawn last: it goes to whoever loses "
    "the trick before it.",
    closing="Watch the <lij>muggio</lij>. When the <lij>carta giâ</lij> is a good one, a small "
    "trick is worth losing.",
    steps=[
        Step(
            "Two cards are left to draw, and the second is the <AS>. How can you get it?",
            Right(
                "4C",
                "Anna takes 2 points and draws first. The best trump of all is yours.",
                taker="B",
                points=2,
            ),
            otherwise="That takes the trick, so you draw first and Anna gets the <AS>.",
            record=_LAST_DRAW,
            before="JH",
        ),
        Step(
            "The stock is gone, and three tricks remain. Take this one as cheaply as you can.",
            Right("5S", "You take 10 points, and still hold the ace.", taker="A", points=10),
            Wrong("AS", reasons.DEARER_WINNER),
            otherwise=reasons.TOO_LOW,
            before="3H",
        ),
    ],
)
