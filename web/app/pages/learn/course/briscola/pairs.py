"""Playing in pairs."""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_LOAD = """
dealer: A
A: AD 4C 5S
B: QH 6C 2D
C: KH 7C 4D
D: 5H JC 6D
stock: 3D 3S 3C JH QC JS 2S 6S 5D KS KD QS 2C 7D 6H AC 3H 7H AH QD KC 4S AS 5C 2H JD 4H 7S
"""
_SPARE = """
dealer: A
A: 3C 6D KH
B: 2H 6C 2D
C: JH 7C 4D
D: KS JC 5D
stock: 3D QS 7H QC AH 6H 5S 4H 3H 7D AS 5H 3S JD 2C KD 4S 6S QD AC AD QH KC JS 4C 5C 2S 7S
"""
_RESCUE = """
dealer: A
A: 4S KD 6H
B: 5C 6C 2D
C: 3C 7C 4D
D: AC JC 5D
stock: AD 4H JH QC KC 7H KH 5H 2H 6S 6D 5S 4C QH 3S KS 7D JS 3D JD AH 2C 2S QD QS AS 3H 7S
"""

LESSON = Lesson(
    "briscola-pairs",
    "briscola",
    title="Playing in pairs",
    opening="Four play in two pairs. Beppe, opposite you, is your teammate, in Genoese "
    "<lij>compagno</lij>: you add your points together. You may not tell him your cards.",
    options="players=4",
    closing="Give points to your <lij>compagno</lij>, and nothing to the other two.",
    steps=[
        Step(
            "You play last, and Beppe’s <KH> holds the trick. Give him as much as you can.",
            Right("AD", "Beppe takes 18 points for you both.", taker="C", points=18),
            Wrong("5S", reasons.WASTED_TRUMP),
            otherwise=reasons.TOO_LITTLE,
            record=_LOAD,
            before="QH KH 5H",
        ),
        Step(
            "This time Maria has played a trump, and you have none. What do you give her?",
            Right("6D", "Maria takes 6 points, and none from you.", taker="D", points=6),
            otherwise=reasons.GIFT,
            record=_SPARE,
            before="2H JH KS",
        ),
        Step(
            "Maria’s ace is about to catch Beppe’s three. Can you save these 21 points?",
            Right("4S", "Your trump takes all 21 points.", taker="A", points=21),
            otherwise=reasons.NO_RUFF,
            record=_RESCUE,
            before="5C 3C AC",
        ),
    ],
)
