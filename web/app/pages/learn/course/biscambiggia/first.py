"""Which card takes the trick?"""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_ACE = """
dealer: A
A: KC 5C 2C QD 4D 3D AH 6H
B: 5H 2H 7S KS JS 5S 4S 2S
C: JC 4C 3C AD KD JD KH JH
D: AC 6C 7D 6D 5D 7H AS QS
E: 7C QC 2D QH 4H 3H 6S 3S
moves: bid:70 pass pass pass pass call:AS
"""
_SEVEN = """
dealer: A
A: 7C QC 3C AD 5D KH 4H 2H
B: AC KC 5C 7S KS JS 5S 4S
C: JC 4D AH 7H QH JH 3S 2S
D: 6C 4C KD 5H 3H AS QS 6S
E: 2C 7D QD JD 6D 3D 2D 6H
moves: bid:70 pass pass pass pass call:AS
"""
_TRUMP = """
dealer: A
A: AC 6C 3C KD 5D JH 4H 2S
B: JC AD 4D 5H 7S KS JS 4S
C: KC QD 6D 3D AH 7H 6H 6S
D: 7C 5C 7D JD 3H AS QS 3S
E: QC 4C 2C 2D KH QH 2H 5S
moves: bid:70 pass pass pass pass call:AS
"""
_OVERTRUMP = """
dealer: A
A: 5C 4C QD 6D AH 2H KS 3S
B: 3D 7H 6H 4H 7S QS 6S 4S
C: AC AD JD 5D 4D 5H 3H 5S
D: KC QC 6C 3C KD 2D QH AS
E: 7C JC 2C 7D KH JH JS 2S
moves: bid:70 pass pass pass pass call:AS
"""

LESSON = Lesson(
    "first",
    "biscambiggia",
    title="Which card takes the trick?",
    opening="Five players put down one card each. That is a trick, in Genoese <lij>preisa</lij>, "
    "and the strongest card takes it all. These are the cards that hold points, strongest "
    "first.",
    cards="AH 7H KH QH JH",
    closing="The highest trump takes the <lij>preisa</lij>. With no trump in it, the highest card "
    "of the suit led does.",
    steps=[
        Step(
            "Anna began with a heart, so hearts <H> is the suit led. Tap the card that takes "
            "the trick.",
            Right(
                "AH",
                "The ace is the highest card. The <lij>preisa</lij> is yours, with 18 points.",
                taker="A",
                points=18,
            ),
            Wrong("6H", reasons.TOO_LOW),
            otherwise=reasons.OFF_SUIT,
            record=_ACE,
            before="5H KH 6D QH",
        ),
        Step(
            "Anna led the <KC>. Only two cards rank above a king, and you hold one. Take the "
            "trick.",
            Right(
                "7C",
                "Yes: the seven comes right after the ace. You take 16 points.",
                taker="A",
                points=16,
            ),
            Wrong("?C", reasons.TOO_LOW),
            otherwise=reasons.OFF_SUIT,
            record=_SEVEN,
            before="KC JC 4C 6H",
        ),
        Step(
            "Spades <S> are trumps, <lij>trionfi</lij>: they beat every other suit. You may "
            "play any card. Take the trick.",
            Right(
                "2S",
                "The smallest trump beats even an ace. You take 21 points.",
                taker="A",
                points=21,
            ),
            Wrong("?D", reasons.TOO_LOW),
            otherwise=reasons.OFF_SUIT,
            record=_TRUMP,
            before="AD 3D 7D 4C",
        ),
        Step(
            "Spades are still trumps, and there are two on the table. Can you take this trick?",
            Right(
                "KS",
                "Among trumps the highest wins. Your king takes 16 points.",
                taker="A",
                points=16,
            ),
            Wrong("?H", "Hearts were led, but once a trump is played no heart can win."),
            Wrong("3S", reasons.TOO_LOW),
            otherwise=reasons.OFF_SUIT,
            record=_OVERTRUMP,
            before="7H 5S 2D JS",
        ),
    ],
)
