"""What to keep, and what to throw."""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_HAND = """
dealer: B
A: AH 4C 5S
B: JC 6D 3D
stock: 6H KC 7C 2H 4D JS KH 5C 2C AC 4H AD 4S 3H 2S 6C KS 6S 5D JH AS QC JD 3C 5H KD 3S QS 7H 2D
  7D QH QD 7S
"""

LESSON = Lesson(
    "briscola-thrift",
    "briscola",
    title="Points and trumps",
    opening="The deck holds 120 points, and 61 win the deal. Most of them are in the aces and the "
    "threes, the big cards, in Genoese <lij>carreghi</lij>. Tricks without points count for "
    "nothing.",
    cards="AD 3D",
    closing="Lead cards that are worth nothing. Keep your trumps for Anna’s big cards, and bring "
    "your own home when you play last.",
    steps=[
        Step(
            "You lead, and Anna plays after you. Risk neither points nor trumps.",
            Right(
                "4C",
                "Anna takes only 2 points. Now she must lead, and you play last.",
                then="JC",
                taker="B",
                points=2,
            ),
            Wrong("5S", reasons.WASTED_TRUMP),
            otherwise=reasons.AT_RISK,
            record=_HAND,
        ),
        Step(
            "Anna led the <6H>, and nobody plays after you. Bring a big card home.",
            Right("AH", "Your ace comes safely home: 11 points.", taker="A", points=11),
            Wrong("5S", reasons.WASTED_TRUMP),
            otherwise=reasons.OFF_SUIT,
            before="6H",
        ),
        Step(
            "It is your lead again. Which card risks nothing?",
            Right("7C", then="2H", taker="A"),
            Wrong("5S", reasons.WASTED_TRUMP),
            otherwise=reasons.AT_RISK,
        ),
        Step(
            "Once more: keep the king and the trump.",
            Right("4D", then="6D", taker="B"),
            Wrong("5S", reasons.WASTED_TRUMP),
            otherwise=reasons.AT_RISK,
        ),
        Step(
            "Anna has led a big card, with 10 points. This is what you kept your trump for.",
            Right("5S", "A worthless trump has won you 10 points.", taker="A", points=10),
            otherwise=reasons.OFF_SUIT,
            before="3D",
        ),
    ],
)
