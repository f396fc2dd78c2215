"""Calling a card."""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_HEARTS = """
dealer: E
A: AC 4D AH KH QH 5H 3H 2S
B: 3C KD JD 6D 3D 2D 7H 3S
C: 7C JC 5C 7D QD 5D 6S 5S
D: QC 6C 4C 2H AS KS QS JS
E: KC 2C AD JH 6H 4H 7S 4S
moves: bid:75 pass pass pass pass
"""
_DIAMONDS = """
dealer: E
A: 4C 7D KD JD 6D 2D 3H AS
B: 7C KC 3C 4D 7S KS 5S 4S
C: AC 5C AD 5D KH QH 4H 2H
D: QC JC 2C AH 7H 6H 5H QS
E: 6C QD 3D JH JS 6S 3S 2S
moves: bid:70 pass pass pass pass
"""
_CLUBS = """
dealer: E
A: AC 7C KC 5C KD 3D 6H 4S
B: 3C AD 7D JD 5H 4H 3H AS
C: QC 6C 4C 4D KH KS JS 3S
D: 2C 6D 5D 2D 7H QH JH 7S
E: JC QD AH 2H QS 6S 5S 2S
moves: bid:80 pass pass pass pass
"""

LESSON = Lesson(
    "call",
    "biscambiggia",
    title="Calling a card",
    opening="You have won the auction: you are the caller, <lij>ciammatô</lij>. Now call a card. "
    "Its suit becomes trumps, and whoever holds it is your secret partner, the "
    "<lij>traitô</lij>.",
    cards="AH 7H KH QH JH",
    closing="Call the best card that you lack in your longest suit. Then the <lij>traitô</lij> "
    "has a strong trump too.",
    steps=[
        Step(
            "Call the best card that you lack in your longest suit.",
            Right(
                "call:7H",
                "Hearts are trumps. Only the holder of the <7H> knows who the "
                "<lij>traitô</lij> is.",
            ),
            Wrong("call:[AKQ53]H", reasons.OWN_CARD),
            Wrong("call:?H", reasons.WEAKER_CALL),
            otherwise=reasons.SHORT_SUIT,
            record=_HEARTS,
        ),
        Step(
            "New cards. Which do you call?",
            Right("call:AD", "Yes. With the <AD>, your side holds the three best trumps."),
            Wrong("call:[7KJ62]D", reasons.OWN_CARD),
            Wrong("call:?D", reasons.WEAKER_CALL),
            otherwise=reasons.SHORT_SUIT,
            record=_DIAMONDS,
        ),
        Step(
            "This time the top cards are already yours. Which do you call?",
            Right("call:QC", "Exactly: the <QC> is the best club that you lack."),
            Wrong("call:[A7K5]C", reasons.OWN_CARD),
            Wrong("call:?C", reasons.WEAKER_CALL),
            otherwise=reasons.SHORT_SUIT,
            record=_CLUBS,
        ),
    ],
)
