"""Talking at the table."""

from web.app.pages.learn.course import reasons
from web.app.pages.learn.lesson import Lesson, Right, Step, Wrong

_DEAL = """
dealer: E
A: 5C AD 2H AS KS QS 7S 4S
B: QC 7C 7D 2D QH 6H 4H JS
C: JC 2C QD 5D 4D 6S 5S 2S
D: AC 3C KC 6C KD 6D KH 3S
E: 4C 3D JD AH 3H JH 7H 5H
moves: bid:3 pass pass pass pass 2H 4H 5D 6C 7H trump:S
"""

LESSON = Lesson(
    "talk",
    "chiamata",
    title="Talking at the table",
    opening="Nobody may talk until the called card is played. There is one exception: the caller "
    "may tell the <lij>traitô</lij> to play it. After that, talk is free, and everyone hears "
    "it.",
    closing="Ask for the called card when you have a big card to give it, and ask for a big card "
    "when your trick is safe.",
    steps=[
        Step(
            "You called the <3S>, and would like to bring your <AD> home. Speak before you play.",
            Right("say:A:play-it"),
            otherwise="First ask for the called card. Otherwise your partner may not take this "
            "trick.",
            record=_DEAL,
            before="4C",
        ),
        Step(
            "Only your own ace could beat the <3S>, so your partner is sure to win. Load the "
            "trick.",
            Right(
                "AD",
                "Maria is your <lij>traitô</lij>, and takes 21 points. From now on "
                "everyone may talk.",
                then="2D 2C 3S",
                taker="D",
                points=21,
            ),
            Wrong("?S", reasons.WASTED_TRUMP),
            otherwise="That wastes the called card on an empty trick. You asked for it to save "
            "your ace.",
        ),
        Step(
            "Maria is about to lead, and you hold the best trumps. What do you tell her?",
            Right("say:A:load-it"),
            Wrong("say:A:no-*", "That is not true, and it would mislead your own partner."),
            otherwise="That brings no points. You are sure to take this trick, so ask for a big "
            "card.",
        ),
        Step(
            "Maria trusted you, and led the <3C>. Two opponents play after you.",
            Right(
                "[AKQ]S",
                "Nobody can beat that, and Maria’s big card is safe.",
                then="6H 4D",
                taker="A",
            ),
            Wrong("?S", "The <JS> is still out, and would beat that. You promised a safe trick."),
            otherwise="Then the smallest trump would take Maria’s big card away from you.",
            before="3C 5H",
        ),
    ],
)
