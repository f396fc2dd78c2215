"""A whole deal."""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_DRAW_FIRST = "First draw their trumps with your top spades. Until then they can trump your hearts."
_HEARTS_FIRST = "Play your winning hearts first. A trump is your way back in if you lose the lead."
_MORE_HEARTS = "Go on with your top hearts."
_LOSER_LAST = (
    "That loses for certain now. Keep it to the end: the others may throw their diamonds away."
)
_DEAL = """
dealer: A
A: 6C 2C 5D AH KH QH 4H AS KS QS JS 4S 3S
B: AC JC 7C 3C AD 9D 4D JH 9H 5H TS 9S 2S
C: KC 9C 4C KD QD TD 7D 2D 8H 3H 2H 8S 7S
D: QC TC 8C 5C JD 8D 6D 3D TH 7H 6H 6S 5S
"""

LESSON = Lesson(
    "king-deal",
    "king",
    title="A whole deal",
    opening="Now a whole deal, with advice at every move. You are the <lij>massê</lij>, and you "
    "have a long suit.",
    closing="With a long trump suit, draw the others’ trumps first, and then cash your high cards "
    "in peace.",
    steps=[
        Step(
            "Six spades, with the four best. Choose the contract.",
            Right("contract:trump:S"),
            Wrong(
                "contract:trump:?",
                "Spades are your longest suit. In any other, the opponents have far more "
                "trumps than you.",
            ),
            Wrong(
                "contract:notrump",
                "With no trumps, the others could take many clubs and diamonds before you got in.",
            ),
            Wrong("contract:misere", reasons.NO_MISERE),
            otherwise=reasons.NO_DOMINO,
            record=_DEAL,
        ),
        Step(
            "Clubs were led. You must follow suit, so you cannot trump yet.",
            Right("?C", taker="B"),
            before="AC 4C 5C",
        ),
        Step("Clubs again. Play your last one.", Right("?C", taker="C"), before="3C KC 8C"),
        Step(
            "A third round of clubs, and now you have none. Take the trick.",
            Right("[43]S", "A small trump does it, and the lead is yours.", then="7C", taker="A"),
            Wrong("?S", "Keep the top spades to draw the others’ trumps. Try a small one here."),
            otherwise=reasons.NO_RUFF,
            before="9C TC",
        ),
        Step(
            "The others hold seven trumps. Lead a top spade: they must follow.",
            Right("[AKQJ]S", then="2S 7S 5S", taker="A"),
            otherwise=_DRAW_FIRST,
        ),
        Step(
            "Three trumps fell, so four are left. Again.",
            Right("[AKQJ]S", then="9S 8S 6S", taker="A"),
            otherwise=_DRAW_FIRST,
        ),
        Step(
            "Keep counting. Is there a trump still out?",
            Right(
                "[AKQJ]S",
                "Yes, the <TS>. Now only you have trumps.",
                then="TS 2D 3D",
                taker="A",
            ),
            otherwise=_DRAW_FIRST,
        ),
        Step(
            "Nobody can trump your hearts now. Play them from the top.",
            Right("[AKQ]H", then="5H 2H 6H", taker="A"),
            otherwise=_HEARTS_FIRST,
        ),
        Step(_MORE_HEARTS, Right("[AKQ]H", then="9H 3H 7H", taker="A"), otherwise=_HEARTS_FIRST),
        Step(_MORE_HEARTS, Right("[AKQ]H", then="JH 8H TH", taker="A"), otherwise=_HEARTS_FIRST),
        Step(
            "Everyone followed three times, so twelve hearts are gone. What is your <4H> worth?",
            Right(
                "4H",
                "A whole trick: it is the last heart, and nobody can trump it.",
                then="4D 7D 6D",
                taker="A",
            ),
            otherwise=_HEARTS_FIRST,
        ),
        Step(
            "Two trumps and a weak diamond are left. Make the others discard first.",
            Right("?S", then="9D TD 8D", taker="A"),
            Wrong("5D", _LOSER_LAST),
        ),
        Step("And once more.", Right("?S", then="JC QD QC", taker="A"), Wrong("5D", _LOSER_LAST)),
        Step(
            reasons.LAST_CARD,
            Right(
                "5D",
                "Anna kept her ace. Still, you have ten tricks of thirteen, and score 10 points.",
                then="AD KD JD",
                taker="B",
                score=10,
            ),
        ),
    ],
)
