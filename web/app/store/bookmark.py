"""How far this tab has got in a lesson, a replay or a puzzle, for a reload to come back to."""

from web.app.platform import address, local

_KEY = "toa-bookmark"


def keep(*words: object) -> None:
    local.write_for_tab(_KEY, " ".join([address.fragment(), *map(str, words)]))


def found() -> list[str]:
    """The words that were kept at this address. They may come from another release."""
    fragment, *words = local.read_for_tab(_KEY).split(" ")
    return words if fragment == address.fragment() else []
