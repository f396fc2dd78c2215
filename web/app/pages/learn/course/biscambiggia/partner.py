"""Finding the partner"""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_CLUE = """
dealer: A
A: AC 6C QD 5D 3D 7H JH 2H
B: 4C AH KH AS KS QS 4S 3S
C: 2C 7D KD JD 4D 2D 3H 6S
D: AD 6D QH 6H 4H 7S JS 5S
E: 7C KC QC JC 5C 3C 5H 2S
moves: bid:75 pass pass pass pass call:7S
"""
_PROOF = """
dealer: A
A: AC 6C QD 5D 3D 7H JH 2H
B: 7C KC JC 4C AS 6S 3S 2S
C: 5C 2C KD 4D 2D 6H QS 5S
D: AD KH 5H 3H 7S KS JS 4S
E: QC 3C 7D JD 6D AH QH 4H
moves: pass pass bid:75 pass pass call:AS AS 4D AD 3C 2H
"""
_REVEAL = """
dealer: A
A: JC 6C KD 4D 2D 5H AS 3S
B: AC 5D 3D 4H 7S QS JS 5S
C: QC 5C 4C 6D JH 2H KS 4S
D: 7C KC 2C AD JD AH 3H 6S
E: 3C 7D QD 7H KH QH 6H 2S
moves: bid:70 pass pass pass pass call:AS
"""

LESSON = Lesson(
    "partner",
    "biscambiggia",
    title="Finding the partner",
    opening="At first only the <lij>traitô</lij> knows both sides. The others have to watch. Who "
    "gives points to the caller? And who plays the called card?",
    closing="A big card given to the caller is a strong clue, and the called card is proof. As "
    "<lij>traitô</lij>, show yourself when a trick is worth it.",
    steps=[
        Step(
            "Anna is the caller, and her ace of trumps wins. Note what the others gave her, "
            "then play.",
            Right(
                "2H 5D 3D 6C",
                "Anna takes it. Did you see? Maria gave her an ace. She is probably the "
                "<lij>traitô</lij>.",
                taker="B",
            ),
            otherwise=reasons.GIFT,
            record=_CLUE,
            before="AS 4D AD 3C",
        ),
        Step(
            "Now Maria is taking the trick. Is she a friend? Play accordingly.",
            Right(
                "2H 5D 3D 6C",
                "Right: Maria is almost surely with the caller, so she gets nothing.",
                taker="D",
                points=0,
            ),
            otherwise="Maria loaded the caller’s trick, so these points would go to the other "
            "side.",
            before="4C 2C 5S 5H",
        ),
        Step(
            "A new deal. Maria called, and Anna has played the called card. So whose side is "
            "Beppe on? He is winning.",
            Right(
                "AC 7H",
                "Beppe is with you, and so is Luigi. Your big card is safe in his pile.",
                taker="C",
            ),
            otherwise=reasons.TOO_LITTLE,
            record=_PROOF,
            before="4C QS 5H 6D",
        ),
        Step(
            "Now you are Anna’s <lij>traitô</lij>. Beppe is about to take 25 points. Do you "
            "stay hidden?",
            Right(
                "AS",
                "No: 36 points are worth the secret. Now everyone knows the sides.",
                taker="A",
                points=36,
            ),
            Wrong("3S ?H", reasons.TOO_LOW),
            otherwise=reasons.OFF_SUIT,
            record=_REVEAL,
            before="4H KS AH 7D",
        ),
    ],
)
