"""In a challenge the bots repeat their recorded moves, as long as the friend repeats the sender's.

So the same moves give the same result, whatever the level, the device or the bots' version.
"""

from itertools import takewhile

from engine.games.deal import Deal


def _is_talk(move: str) -> bool:
    return move.startswith("say:")


def still_to_come(deal: Deal, sent: Deal) -> list[str]:
    """The sender's next move, after any talk that came before it. Nothing, once the deals part.

    Talk does not part them: a friend cannot be expected to speak at the same moment.
    """
    made = [move for move in deal.moves if not _is_talk(move)]
    recorded = [at for at, move in enumerate(sent.moves) if not _is_talk(move)]
    if deal.dealer != sent.dealer or len(made) >= len(recorded):
        return []
    if made != [sent.moves[at] for at in recorded[: len(made)]]:
        return []
    start = recorded[len(made) - 1] + 1 if made else 0
    to_come = list(sent.moves[start : recorded[len(made)] + 1])
    for said in takewhile(_is_talk, reversed(deal.moves)):
        if said in to_come:
            to_come.remove(said)
    return to_come
