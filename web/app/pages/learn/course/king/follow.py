"""Following suit."""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_CHEAPLY = """
dealer: A
A: AC QC 5C KD 9D 4D AH TH 6H KS QS 7S 3S
B: TC 9C 8C 6C 2C AD 8D 6D 3D KH QH 9H 5S
C: JC QD JD 7D 2D JH 8H 7H 3H AS TS 4S 2S
D: KC 7C 4C 3C TD 5D 5H 4H 2H JS 9S 8S 6S
moves: contract:notrump
"""
_NO_DIAMONDS = """
dealer: A
A: KC QC JC 3C 2C AH QH 5H 2H AS KS 4S 3S
B: TC 9C 7C 5C 4C KD 9D 7D 6D 2D JH 4H 5S
C: 8C 6C JD TD 5D 3D TH JS 9S 8S 7S 6S 2S
D: AC AD QD 8D 4D KH 9H 8H 7H 6H 3H QS TS
"""
_DISCARD = _NO_DIAMONDS + "moves: contract:notrump"
_RUFF = _NO_DIAMONDS + "moves: contract:trump:H"

LESSON = Lesson(
    "follow",
    "king",
    title="Following suit",
    opening="Four players put down one card each: a trick, in Genoese <lij>preisa</lij>. You must "
    "play the suit that was led, the <lij>mersa</lij>, if you have it. The highest card of "
    "that suit wins, and the ace is highest.",
    cards="AS KS QS JS TS 9S",
    closing="Follow suit, and win as cheaply as you can. Without the suit led, trump or discard.",
    steps=[
        Step(
            "Each trick is worth a point. Clubs were led, and you play last. Win as cheaply "
            "as you can.",
            Right(
                "QC",
                "The queen is enough, and your ace can take another <lij>preisa</lij>.",
                taker="A",
            ),
            Wrong("AC", reasons.DEARER_WINNER),
            Wrong("5C", reasons.TOO_LOW),
            record=_CHEAPLY,
            before="9C JC 4C",
        ),
        Step(
            "You have no diamonds, and there are no trumps. You cannot win, so what do you "
            "throw away?",
            Right(
                "[2-5]?",
                "Right. Anna takes the trick, and you lose nothing that you need.",
                taker="B",
            ),
            otherwise="Even an ace loses when it is not of the suit led. Keep high cards for "
            "later tricks.",
            record=_DISCARD,
            before="KD 3D 8D",
        ),
        Step(
            "The same cards, but now hearts <H> are trumps. Take the trick.",
            Right(
                "[25]H",
                "A small trump beats the king. In Genoese that is <lij>taggiâ</lij>, to trump.",
                taker="A",
            ),
            Wrong("?H", reasons.DEARER_WINNER),
            otherwise=reasons.NO_RUFF,
            record=_RUFF,
            before="KD 3D 8D",
        ),
    ],
)
