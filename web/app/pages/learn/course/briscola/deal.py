"""A whole deal."""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_DEAL = """
dealer: D
A: 4C AH 5S
B: JC KH JD
C: 2D 4D 5D
D: 6C 5H 7D
stock: QH 6S 2H KD 6D KC 5C 7C QD 4H AD 3C JH 3H 2C 7H 2S 4S QC KS 6H JS 3D 7S QS AC 3S AS
"""

LESSON = Lesson(
    "briscola-deal",
    "briscola",
    title="A whole deal",
    opening="Now a whole deal, with Beppe against Anna and Maria. You have advice at every move.",
    options="players=4",
    closing="You know <lij>preisa</lij>, <lij>muggio</lij> and <lij>compagno</lij>, and you are "
    "ready for a real match.",
    steps=[
        Step(
            "The turned card is the <AS>. You lead: risk neither points nor trumps.",
            Right("4C", then="JC 2D 6C", taker="B"),
            Wrong("5S", reasons.WASTED_TRUMP),
            otherwise=reasons.AT_RISK,
            record=_DEAL,
        ),
        Step(
            "You play last. Can you take the trick without a trump?",
            Right("AH", "Your ace comes safely home: 15 points.", taker="A", points=15),
            Wrong("5S", reasons.WASTED_TRUMP),
            otherwise=reasons.OFF_SUIT,
            before="KH 4D 5H",
        ),
        Step(
            "It is your lead again. Which card risks nothing?",
            Right("6D", then="JD 5D 7D", taker="B"),
            Wrong("5S", reasons.WASTED_TRUMP),
            otherwise=reasons.AT_RISK,
        ),
        Step(
            "Beppe has played a trump, and you play last. Give him as much as you can.",
            Right("3C", "Beppe takes 13 points for you both.", taker="C", points=13),
            Wrong("5S", reasons.WASTED_TRUMP),
            otherwise=reasons.TOO_LITTLE,
            before="QH 6S 2H",
        ),
        Step(
            "There are no points here yet, and Anna plays after you.",
            Right("2C", then="KC", taker="B"),
            Wrong("5S", reasons.WASTED_TRUMP),
            otherwise=reasons.AT_RISK,
            before="5C 7C",
        ),
        Step(
            "There are 14 points on the table. Take them as cheaply as you can.",
            Right("5S", taker="A"),
            Wrong("KS", reasons.DEARER_WINNER),
            otherwise=reasons.TOO_LOW,
            before="QD 4H AD",
        ),
        Step(
            "This is the last draw: the side that loses the trick gets the <AS>.",
            Right(
                "6H",
                "Maria takes 12 points and draws first, so the <AS> goes to Beppe.",
                then="7H JH 3H",
                taker="D",
                points=12,
            ),
            Wrong("KS", reasons.WASTED_TRUMP),
            otherwise=reasons.AT_RISK,
        ),
        Step(
            "Beppe plays last, and holds the best trump. This trick is safe: add your big card.",
            Right("AC", "Beppe takes 14 points for you both.", then="2S 4S", taker="C", points=14),
            Wrong("KS", reasons.WASTED_TRUMP),
            otherwise="Beppe can take this trick whatever Anna plays. Give him more.",
            before="QC",
        ),
        Step(
            "Nobody can beat Beppe’s ace. Give him points, and keep your trump.",
            Right("KD", then="JS", taker="C"),
            otherwise=reasons.WASTED_TRUMP,
            before="AS 7S",
        ),
        Step(
            reasons.LAST_CARD,
            Right(
                "*",
                "Anna had the <3S>, but you and Beppe have 73 points: the deal is yours.",
                then="3S",
                taker="B",
                total=73,
            ),
            before="3D QS",
        ),
    ],
)
