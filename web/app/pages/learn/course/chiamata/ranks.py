"""Bidding by rank."""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_HEARTS = """
dealer: E
A: AC 5D AH 3H QH 7H 4H 2S
B: QC QD 4D 2D KH 6H QS JS
C: AD JD AS 3S KS 7S 6S 5S
D: 3C 7C 6C 5C 2C 7D JH 2H
E: KC JC 4C 3D KD 6D 5H 4S
"""

LESSON = Lesson(
    "ranks",
    "chiamata",
    title="Bidding by rank",
    opening="In this auction, in Genoese <lij>cæga</lij>, you bid the card that you would call, "
    "without its suit. Each bid must be a weaker card than the last. Whoever holds the called "
    "card is your secret partner, the <lij>traitô</lij>, and together you need 60 points.",
    cards="AH 3H KH QH JH 7H",
    closing="Bid the best card that you lack in your long suit. Beyond the two come points, and "
    "higher stakes.",
    steps=[
        Step(
            "Hearts are your suit. Bid the best heart that you lack.",
            Right("bid:K", "Yes. You say only “king”, so nobody knows that you mean hearts."),
            Wrong("bid:[A3Q74]", reasons.OWN_CARD),
            Wrong("pass", reasons.STRONG_HAND),
            Wrong("carichi", reasons.NO_CARICHI),
            otherwise=reasons.NEEDLESS_JUMP,
            record=_HEARTS,
        ),
        Step(
            "Beppe has bid the queen. You must go lower, or pass.",
            Right("bid:J", "Good. With the ace and the three in hand, the jack is help enough."),
            Wrong("bid:[74]", reasons.OWN_CARD),
            Wrong("pass", reasons.STRONG_HAND),
            Wrong("carichi", reasons.NO_CARICHI),
            otherwise=reasons.NEEDLESS_JUMP,
            before="pass bid:Q pass pass",
        ),
        Step(
            "Beppe jumps to the two, for 95 points. Do you go on?",
            Right("pass", "Wise. At that height every token counts four times, won or lost."),
            Wrong("carichi", reasons.NO_CARICHI),
            otherwise="You would need nearly every point, with the <KH> and the <JH> perhaps "
            "against you.",
            before="bid:95",
        ),
    ],
)
