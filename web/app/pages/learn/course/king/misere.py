"""Taking no tricks."""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_DUCK = """
dealer: A
A: 9C 8C 6C 5C 4C 3C 2C AH KS JS 8S 3S 2S
B: AC TC AD TD 8D 4D 3D QH 5H 2H AS TS 9S
C: QC 7C 7D 6D 5D 2D KH TH 9H 8H 6H QS 7S
D: KC JC KD QD JD 9D JH 7H 4H 3H 6S 5S 4S
moves: contract:misere
"""
_FORCED = """
dealer: A
A: AC 9C 7C 8D 4D 2D TH 5H 3H 9S 6S 3S 2S
B: 3C QD 6D 5D AH QH 9H 7H 6H 2H JS 7S 5S
C: JC TC 6C 5C AD KD JD TD 3D JH AS QS 8S
D: KC QC 8C 4C 2C 9D 7D KH 8H 4H KS TS 4S
moves: contract:misere
"""

LESSON = Lesson(
    "misere",
    "king",
    title="Taking no tricks",
    opening="In misère, in Genoese <lij>traverson</lij>, every trick costs a point. High cards "
    "are a danger, and low cards keep you safe.",
    closing="Play the highest card that still loses, discard your dangers, and when you must win, "
    "win high.",
    steps=[
        Step(
            "Beppe’s <QS> is winning. Stay under it, with the highest card you can.",
            Right("JS", "Beppe takes it, and you are rid of a dangerous jack.", taker="C"),
            Wrong("KS", reasons.UNWANTED_TRICK),
            otherwise=reasons.LOW_CARD_SPENT,
            record=_DUCK,
            before="9S QS 4S",
        ),
        Step(
            "You have no diamonds, so you may discard anything. Which card is your greatest "
            "danger?",
            Right(
                "AH",
                "Yes: your only heart would have had to win. This trick goes to Maria.",
                then="3D",
                taker="D",
            ),
            otherwise="In that suit you have low cards to duck with. Look for a high card that "
            "stands alone.",
            before="6D 9D",
        ),
        Step(
            "New cards. You play last, and all your clubs win. Which do you use?",
            Right("AC", "The trick costs the same, and the ace will not take another.", taker="A"),
            otherwise="You take the trick anyway, and the ace stays in your hand to take another.",
            record=_FORCED,
            before="3C 5C 4C",
        ),
    ],
)
