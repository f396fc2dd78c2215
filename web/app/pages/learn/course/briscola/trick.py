"""The strongest card."""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_ACE = """
dealer: A
A: AH 6H KC
B: KH 5D 4C
stock: KS JD JS KD AS 4D 6S 2S AD 2C QD 3C 6C 3D 3H 3S QC 7D QH QS 5S 5C 2H 4H JH 5H AC 7H 7C 4S
  6D 2D JC 7S
"""
_THREE = """
dealer: A
A: 3C QC AD
B: KC 5D 4H
stock: AS JS 5H 3S 2C 5S JH 7C AC 4D 6S 7D 7H JC KD 2D 3D QS 4S QH 2S AH QD 6D KH 4C 2H KS 6C 6H
  5C JD 3H 7S
"""
_TRUMP = """
dealer: A
A: KD AC 2S
B: AD 5H 4H
stock: JC KS JD 2D 3H JS QD KC KH 6D QS 5S 5D QH 2C 3C 6C QC 7D 4C 4D 7H 6H 4S 2H 7C JH 3S AS 5C
  AH 3D 6S 7S
"""

LESSON = Lesson(
    "briscola-trick",
    "briscola",
    title="The strongest card",
    opening="You and Anna put down one card each. That is a trick, in Genoese <lij>preisa</lij>, "
    "and the stronger card takes both. These are the cards that hold points, strongest first.",
    cards="AH 3H KH QH JH",
    closing="The highest trump takes the <lij>preisa</lij>. With no trump in it, the highest card "
    "of the suit led does.",
    steps=[
        Step(
            "Anna led the <KH>. A higher card of the same suit takes the trick: tap it.",
            Right(
                "AH",
                "The ace is the highest card. You take 15 points, and draw a new card.",
                taker="A",
                points=15,
            ),
            Wrong("6H", reasons.TOO_LOW),
            otherwise=reasons.OFF_SUIT,
            record=_ACE,
            before="KH",
        ),
        Step(
            "Anna led the <KC>. Only two cards rank above a king, and you hold one. Take the "
            "trick.",
            Right(
                "3C",
                "Yes: the three comes right after the ace. You take 14 points.",
                taker="A",
                points=14,
            ),
            Wrong("QC", reasons.TOO_LOW),
            otherwise=reasons.OFF_SUIT,
            record=_THREE,
            before="KC",
        ),
        Step(
            "The turned card is the <7S>, so its suit is trumps, <lij>trionfi</lij>, and beats "
            "the others. Take Anna’s ace.",
            Right(
                "2S",
                "The smallest trump beats even an ace. You take 11 points.",
                taker="A",
                points=11,
            ),
            Wrong("KD", reasons.TOO_LOW),
            otherwise=reasons.OFF_SUIT,
            record=_TRUMP,
            before="AD",
        ),
    ],
)
