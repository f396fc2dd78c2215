"""A whole deal."""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_DEAL = """
dealer: E
A: AC 4D 2D AH KH QH 5H 3H
B: KC 5C 7D 3D JH 2H QS 4S
C: JC 3C AD 6D 7H 7S 5S 2S
D: 7C 4C 2C KD 5D 6H KS 6S
E: QC 6C QD JD 4H AS JS 3S
"""

LESSON = Lesson(
    "biscambiggia-deal",
    "biscambiggia",
    title="A whole deal",
    opening="Now a whole deal, from the <lij>cæga</lij> to the tokens, in Genoese "
    "<lij>marche</lij>. You have good cards, and advice at every move.",
    closing="You know <lij>cæga</lij>, <lij>preisa</lij> and <lij>traitô</lij>, and you are ready "
    "for a real match.",
    steps=[
        Step(
            "You speak first, with five good hearts. Open the <lij>cæga</lij>.",
            Right("bid:6? bid:7? bid:80", then="pass pass pass pass"),
            Wrong("pass", reasons.STRONG_HAND),
            otherwise=reasons.NEEDLESS_JUMP,
            record=_DEAL,
        ),
        Step(
            "Everyone else has passed. Call your card.",
            Right("call:7H"),
            Wrong("call:[AKQ53]H", reasons.OWN_CARD),
            Wrong("call:?H", reasons.WEAKER_CALL),
            otherwise=reasons.SHORT_SUIT,
        ),
        Step(
            "You lead. Four players come after you, so risk neither points nor trumps.",
            Right(
                "?D",
                "Maria takes 6 points. That is a small price: now you play later, and see more.",
                then="3D 6D KD JD",
                taker="D",
                points=6,
            ),
            Wrong("?H", reasons.WASTED_TRUMP),
            otherwise=reasons.AT_RISK,
        ),
        Step(
            "Only 2 points so far, and two players come after you.",
            Right("?D", then="QS 2S", taker="B"),
            Wrong("?H", reasons.WASTED_TRUMP),
            otherwise=reasons.AT_RISK,
            before="6S JS",
        ),
        Step(
            "You play last, with 13 points on the table. Can you take them without a trump?",
            Right("AC", "Your ace comes safely home: 24 points.", taker="A", points=24),
            otherwise=reasons.WASTED_TRUMP,
            before="5C 3C 7C QC",
        ),
        Step(
            "You have only trumps left. Lead a small one, and let your partner take it.",
            Right(
                "5H 3H",
                "Beppe plays the <7H>: he is your <lij>traitô</lij>, and takes 10 points "
                "for you both.",
                then="4S 7H 2C 3S",
                taker="C",
                points=10,
            ),
            otherwise="There are no points here yet. Keep the high trumps for the rich tricks.",
        ),
        Step(
            "Beppe led a big card for you, but Maria has trumped it. Make sure of these 22 points.",
            Right("AH KH QH", then="2H", taker="A"),
            otherwise=reasons.TOO_LOW,
            before="AD 6H AS",
        ),
        Step(
            "Nobody can beat your high trumps now. Lead one, so that Beppe can load it.",
            Right(
                "AH KH QH",
                "Beppe knew that the trick was safe, and added his <7S>.",
                then="KC 7S 4C 6C",
                taker="A",
            ),
            otherwise="The <JH> is still out and would beat it, so Beppe could not risk a big "
            "card.",
        ),
        Step(
            "Keep your best trump for the last trick, where the others must drop the big cards "
            "they have kept.",
            Right("5H 3H", then="JH 5S KS QD", taker="B"),
            otherwise="Then the <JH> could take the last trick, and any big card that is still "
            "out.",
        ),
        Step(
            reasons.LAST_CARD,
            Right(
                "*",
                "There falls the <7D>. You and Beppe have 100 points, and you win 2 tokens.",
                taker="A",
                total=100,
                score=2,
            ),
            before="7D JC 5D 4H",
        ),
    ],
)
