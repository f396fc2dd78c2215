"""The page's fragments, besides links.

None opens the newest tournament, and "id=KEY&show=…&round=…" any. "new" is the form,
"season=KEY" a season, and "next=KEY" the form for its next evening.
"""

from typing import Literal, get_args

from web.app.store.kinds import SEASONS, TOURNAMENTS

NEW, ID, SEASON, NEXT = "new", "id=", "season=", "next="
Show = Literal["wall", "slips", "sheets"]
SHOWS: tuple[Show, ...] = get_args(Show)


def season(key: str) -> str:
    return SEASON + key.removeprefix(SEASONS.prefix)


def next_evening(key: str) -> str:
    return NEXT + key.removeprefix(SEASONS.prefix)


def number(key: str) -> str:
    return key.removeprefix(TOURNAMENTS.prefix)


def of(key: str, show: Show | None = None, round: int | None = None) -> str:
    fragment = ID + number(key) + (f"&show={show}" if show else "")
    return fragment if round is None else f"{fragment}&round={round + 1}"
