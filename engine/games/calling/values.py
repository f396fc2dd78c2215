"""What a deal pays."""

PLAYERS = 5


def shares(caller: int, partner: int) -> tuple[int, ...]:
    """The tokens for a bid made, before any multiplier. A lone caller is their own partner."""
    tokens = [-1] * PLAYERS
    tokens[partner] = 1
    tokens[caller] = 4 if partner == caller else 2
    return tuple(tokens)
