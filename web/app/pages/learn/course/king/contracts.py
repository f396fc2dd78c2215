"""Choosing a contract."""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_AGAIN = "New cards. Which contract?"
_LONG = """
dealer: A
A: 4C 3C QD 2D JH 3H AS KS QS TS 5S 4S 2S
B: KC JC 5C 2C AD KD 9D 3D TH 9H 8H 7H 9S
C: QC 9C 8C 6C JD TD 5D QH 4H 8S 7S 6S 3S
D: AC TC 7C 8D 7D 6D 4D AH KH 6H 5H 2H JS
"""
_LOW = """
dealer: A
A: 5C 3C 2C TD 4D 3D 2D 9H 4H 2H 5S 3S 2S
B: QC JC TC 8C 6C KD 8H 5H AS 8S 7S 6S 4S
C: 9C 4C JD 8D 5D AH KH TH 6H KS JS TS 9S
D: AC KC 7C AD QD 9D 7D 6D QH JH 7H 3H QS
"""
_HIGH = """
dealer: A
A: KC QC 4C 2C AD KD 3D AH QH JH AS KS 4S
B: 9C 8C QD JD 9D 8D 7D 9H 8H 7H 6H 4H 9S
C: JC 7C 3C 6D 5D KH 3H QS TS 8S 6S 5S 3S
D: AC TC 6C 5C TD 4D 2D TH 5H 2H JS 7S 2S
"""
_MIDDLING = """
dealer: A
A: 8C 6C 9D 8D 7D 6D 8H 7H 6H 9S 8S 7S 6S
B: TC KD QD TD 5D 4D KH TH 4H 2H QS JS 3S
C: QC 5C 2C AD 3D 2D QH JH 9H AS TS 5S 4S
D: AC KC JC 9C 7C 4C 3C JD AH 5H 3H KS 2S
"""

LESSON = Lesson(
    "contracts",
    "king",
    title="Choosing a contract",
    opening="The dealer, in Genoese <lij>massê</lij>, looks at the cards and picks the game. With "
    "trumps or no trumps you want tricks. In misère, <lij>traverson</lij>, you avoid them. "
    "In domino you build rows out from the sevens, and race to be rid of your cards.",
    closing="You may pick each contract only once in a match, so use each on the hand that suits "
    "it best.",
    steps=[
        Step(
            "You deal. Look at your longest suit, and choose.",
            Right(
                "contract:trump:S",
                "With seven trumps, even your small spades will take tricks.",
            ),
            Wrong("contract:trump:?", "In that suit the others would have nearly all the trumps."),
            Wrong(
                "contract:notrump",
                "With no trumps you might never get the lead, and your spades would be wasted.",
            ),
            Wrong("contract:misere", reasons.NO_MISERE),
            otherwise=reasons.NO_DOMINO,
            record=_LONG,
        ),
        Step(
            _AGAIN,
            Right(
                "contract:misere",
                "Yes. With low cards in every suit, you can duck under almost anything.",
            ),
            Wrong("contract:domino", reasons.NO_DOMINO),
            otherwise=reasons.NO_HIGH_CARDS,
            record=_LOW,
        ),
        Step(
            _AGAIN,
            Right(
                "contract:notrump",
                "Yes. You have high cards in every suit, and nobody can trump them.",
            ),
            Wrong(
                "contract:trump:?",
                "You have no long suit. The others would have more trumps, and could trump "
                "your aces.",
            ),
            Wrong("contract:misere", reasons.NO_MISERE),
            otherwise=reasons.NO_DOMINO,
            record=_HIGH,
        ),
        Step(
            _AGAIN,
            Right(
                "contract:domino",
                "Yes. With three sevens and the cards beside them, you will hardly ever pass.",
            ),
            Wrong(
                "contract:misere",
                "Middling cards are risky in misère: you have no twos or threes to duck with.",
            ),
            otherwise=reasons.NO_HIGH_CARDS,
            record=_MIDDLING,
        ),
    ],
)
