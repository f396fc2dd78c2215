"""The closing deals."""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_FIRST_PHASE = """
dealer: A
A: 3C 2C QH JH TH 8H 5H 3H AS KS 7S 4S 2S
B: QC 9C 8C 5C KD 8D 7D 4D 2D QS TS 6S 3S
C: AC KC 7C JD 6D 5D AH KH 7H 4H JS 9S 8S
D: JC TC 6C 4C AD QD TD 9D 3D 9H 6H 2H 5S
moves: contract:misere 2D 5D 3D AS 6D 9D KS 8D 2H 3H QS AH 4H 6H 5H TS 4C 3C
  5C AC 7H 9H 8H QC 6C 2C 8C 7C 9C KC JC 7S JD TD 4S 7D KH AD QH KD JS 5S 2S
  6S 9S QD JH 3S 8S TC TH 4D
deal
dealer: B
A: AC 5C TD 5D 4D 3D JH TH 7H JS 4S 3S 2S
B: KC 8C 4C KD 9D QH 9H 5H 2H TS 8S 6S 5S
C: QC 7C 2C JD 6D 2D KH 8H 4H AS KS QS 9S
D: JC TC 9C 6C 3C AD QD 8D 7D AH 6H 3H 7S
moves: contract:notrump AS 7S 4S 8S KS 3H 3S 6S QS 3C 2S 5S 2C 6C AC 4C JS TS
  9S 6H 3D 9D JD QD AD 5D KD 2D AH 7H 2H 4H 9C 5C KC 7C 5H KH JC JH QC TC 4D
  8C 6D 8D TD 9H TH QH 8H 7D
deal
dealer: C
A: 6C 5C 3C KD JD 9D QS JS TS 8S 7S 6S 4S
B: AC KC QC TC AD 2D AH KH 8H 6H 2H AS 3S
C: 8C 7C QD 8D 5D 4D 3D QH JH TH 4H KS 9S
D: JC 9C 4C 2C TD 7D 6D 9H 7H 5H 3H 5S 2S
moves: contract:misere 2S 4S 3S KS 5D 6D 9D 2D 3C TC 8C 9C 2H 4H 3H KD 4D 7D
  JD AD 6H TH 9H QS 8D TD JS AC 5S 6S AS 9S 8H JH 7H TS QH 5H 8S AH KH QD JC
  7S KC 7C 4C 6C QC 3D 2C 5C
deal
dealer: D
A: TC 8C QD JD TD 9D 8D QH 7H AS QS 9S 5S
B: 7C 6C 3C KD 7D 5D 2D JH TH 8H 4H 3H TS
C: AC KC QC JC 9C 4C AH 9H 6H 2H JS 6S 4S
D: 5C 2C AD 6D 4D 3D KH 5H KS 8S 7S 3S 2S
moves: contract:notrump AS TS 4S 3S 8D 2D 2H AD KS 5S 3C 6S 2S QS 7C JS 9S 6C
  6H 8S 9D KD 9H 4D 3H AH 5H 7H AC 2C 8C 5D KC 5C TC 7D QC 6D QH JH JC 3D QD
  TH 9C KH JD 8H 4C 7S TD 4H
"""
_HEARTS = f"""{_FIRST_PHASE}
deal
dealer: A
A: QD 9D 6D 5D 2D AH JH 8H 3H TS 7S 4S 3S
B: AC TC 8C 6C 3C JD 8D 7D 9H 6H AS 9S 2S
C: KC 5C KD TD KH QH TH 7H 2H KS QS 8S 5S
D: QC JC 9C 7C 4C 2C AD 4D 3D 5H 4H JS 6S
"""
_QUEENS = f"""{_HEARTS}
moves: 2S 5S 6S 4S 2C AH 3C KC 2H 4H 3H 9H 6H 7H 5H JH 7S 9S 8S JS 4C 8H 6C 5C
  8C KH 7C QD TC QH 9C 9D 8D TD 4D 6D KS AD TS AS JD KD 3D 5D QS QC 3S AC TH
  JC 2D 7D
deal
dealer: B
A: 8C 5C 2C JD 6D 4D 9H 7H 3H AS QS 9S 2S
B: JC 9C 4C 3C AD 2D KH JH 8H 5H 8S 6S 5S
C: KC 7C 6C KD QD TD 9D 7D 3D TH 2H KS 7S
D: AC QC TC 8D 5D AH QH 6H 4H JS TS 4S 3S
"""

LESSON = Lesson(
    "finale",
    "king",
    title="The closing deals",
    opening="A match ends with four deals in which nobody chooses. There are no trumps, and "
    "tricks cost nothing in themselves. What costs points is certain cards in them: first "
    "hearts, then queens, then jacks and kings, and last the king of hearts.",
    cards="AH QS JC KH",
    closing="Drop your penalty cards on other people’s tricks, and keep low cards to stay out of "
    "theirs.",
    options="players=4 rounds=1 domino_ace=low finale=separate",
    steps=[
        Step(
            "Each heart costs a point. Anna is winning, and you have no clubs. What do you "
            "give her?",
            Right(
                "AH",
                "Anna loses 1 point, and your most dangerous heart is gone.",
                taker="B",
                points=-1,
            ),
            Wrong(
                "?H",
                "A heart, yes, but give the highest: it is the one that would win a trick "
                "full of hearts.",
            ),
            otherwise="That costs Anna nothing, and leaves you with all your hearts.",
            record=_HEARTS,
            before="AC 5C 9C",
        ),
        Step(
            "Now hearts are led, and you must follow.",
            Right("8H", "Just under the ten. Beppe loses 4 points.", taker="C", points=-4),
            Wrong("JH", reasons.UNWANTED_TRICK),
            otherwise=reasons.LOW_CARD_SPENT,
            before="6H TH 4H",
        ),
        Step(
            "In the next deal the queens cost points. Beppe has led the <KS>.",
            Right(
                "QS",
                "Your queen slips under the king, and Beppe loses 2 points.",
                then="5S",
                taker="C",
                points=-2,
            ),
            Wrong("AS", reasons.UNWANTED_TRICK),
            otherwise=reasons.LOW_CARD_SPENT,
            record=_QUEENS,
            before="KS 4S",
        ),
    ],
)
