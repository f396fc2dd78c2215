"""The page's fragments: none for the newest tournament, "new", "id=KEY&show=…&round=…", a link."""

from typing import Literal, get_args

from web.app.store.kinds import TOURNAMENTS

NEW, ID = "new", "id="
Show = Literal["wall", "slips", "sheets"]
SHOWS: tuple[Show, ...] = get_args(Show)


def of(key: str, show: Show | None = None, round: int | None = None) -> str:
    fragment = ID + key.removeprefix(TOURNAMENTS.prefix) + (f"&show={show}" if show else "")
    return fragment if round is None else f"{fragment}&round={round + 1}"
