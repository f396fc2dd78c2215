"""A whole deal."""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_DEAL = """
dealer: A
A: AC 6C 3D 5D 3H 4H KS 2S
B: 5C AD KD JD 7D 4D 2H AS
C: 3C QC 7C QD KH 6H 7S 4S
D: KC 4C 6D AH JH 5H QS 5S
E: JC 2C 2D QH 7H 3S JS 6S
"""

LESSON = Lesson(
    "chiamata-deal",
    "chiamata",
    title="A whole deal",
    opening="Now a whole deal, with advice at every move. Most of the time you will not be the "
    "caller, so this time someone else is.",
    closing="A good <lij>traitô</lij> waits, loads the caller’s tricks, and plays the called card "
    "when it counts.",
    steps=[
        Step(
            "Anna has bid the three. You have two cards of each suit.",
            Right("pass"),
            Wrong("carichi", reasons.NO_CARICHI),
            otherwise=reasons.WEAK_HAND,
            record=_DEAL,
            before="bid:3 pass pass pass",
        ),
        Step(
            "The blind trick, and you play last. All four cards are clubs, so the best club "
            "wins whatever Anna names.",
            Right(
                "AC",
                "You take 11 points. Anna names diamonds, and the <3D> is yours: you are "
                "the <lij>traitô</lij>.",
                then="trump:D",
                taker="A",
                points=11,
            ),
            otherwise="Your <AC> will never be safer than now. Later a trump may capture it.",
            before="5C 7C 4C 2C",
        ),
        Step(
            "You lead. Stay hidden, and risk nothing.",
            Right("6C 4H 2S", then="2H QC QS 2D", taker="E"),
            Wrong("?D", reasons.WASTED_TRUMP),
            otherwise=reasons.AT_RISK,
        ),
        Step(
            "An empty trick so far, and three players come after you.",
            Right("6C 4H 2S", then="AS 4S 5S", taker="B"),
            Wrong("?D", reasons.WASTED_TRUMP),
            otherwise=reasons.AT_RISK,
            before="6S",
        ),
        Step(
            "Anna leads the ace of trumps. Remember whose side you are on.",
            Right(
                "3H",
                "Anna takes 21 points. The others can guess who you are now, but it was worth it.",
                taker="B",
                points=21,
            ),
            Wrong("?D", reasons.WASTED_TRUMP),
            otherwise=reasons.TOO_LITTLE,
            before="AD 6H 5H 7H",
        ),
        Step(
            "Beppe is winning, and his friends have loaded the trick. Anna asks for the "
            "called card.",
            Right("3D", "The moment of the <lij>traitô</lij>: 34 points.", taker="A", points=34),
            Wrong("5D", reasons.TOO_LOW),
            otherwise=reasons.OFF_SUIT,
            before="4D QD AH 3S say:B:play-it",
        ),
        Step(
            "Talk is free now. Anna has the best trump left, and asks you for points.",
            Right("KS", then="KD 7S JH JS", taker="B"),
            Wrong("5D", reasons.WASTED_TRUMP),
            otherwise="Trust her. Your king is the only card with points that you have left.",
            before="say:B:load-it",
        ),
        Step(
            "Anna is already winning this trick.",
            Right("6C 4H 2S", taker="B"),
            Wrong("5D", reasons.WASTED_TRUMP),
            before="7D KH KC JC",
        ),
        Step(
            reasons.LAST_CARD,
            Right(
                "*",
                "You and Anna have 114 points. As her partner you win 1 token.",
                taker="B",
                total=114,
                score=1,
            ),
            before="JD 3C 6D QH",
        ),
    ],
)
