"""The auction."""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_WEAK = """
dealer: C
A: JC 5C QD 4D 6H 3H 5S 2S
B: JD 7H KH JH 4H AS QS 3S
C: 7C 7D KD 5D 3D 2D 2H JS
D: KC QC 6C 3C 2C AH 5H 7S
E: AC 4C AD 6D QH KS 6S 4S
"""
_STRONG = """
dealer: D
A: AC 4D AH KH QH 5H 3H 2S
B: 3C KD JD 6D 3D 2D 7H 3S
C: 7C JC 5C 7D QD 5D 6S 5S
D: QC 6C 4C 2H AS KS QS JS
E: KC 2C AD JH 6H 4H 7S 4S
"""
_TOO_DEAR = _STRONG + "moves: bid:61 bid:65 pass bid:90 pass"

LESSON = Lesson(
    "auction",
    "biscambiggia",
    title="The auction",
    opening="Every deal begins with the auction, in Genoese <lij>cæga</lij>. You bid how many of "
    "the 120 points you will take with a partner. The highest bidder chooses trumps, so bid "
    "when you have a long, strong suit.",
    cards="AH KH QH 5H 3H",
    closing="In the <lij>cæga</lij>, bid with a long suit and high cards, go up in small steps, "
    "and know when to stop.",
    steps=[
        Step(
            "Look at your cards: no long suit, no ace, no seven. Bid or pass?",
            Right("pass", "Right. You still play the deal, and you may even be called as partner."),
            otherwise=reasons.WEAK_HAND,
            record=_WEAK,
            before="bid:61 bid:66",
        ),
        Step(
            "Five hearts with the ace would make fine trumps. Luigi has bid 61. And you?",
            Right(
                "bid:[67]? bid:80",
                "Good. If someone bids more, you can go up again when your turn comes back.",
            ),
            Wrong("pass", reasons.STRONG_HAND),
            otherwise=reasons.NEEDLESS_JUMP,
            record=_STRONG,
            before="bid:61",
        ),
        Step(
            "The same cards, but now Luigi has gone up to 110. Do you go on?",
            Right("pass", "Wise. Let Luigi try: one good trick for your side can sink him."),
            otherwise="With so high a bid, you fail if the others take a single ace or seven.",
            record=_TOO_DEAR,
            before="bid:110",
        ),
    ],
)
