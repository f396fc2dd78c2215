"""A season as the JSON that the device stores. Each fact is its key, its stamp and its value."""

from collections.abc import Mapping
from typing import Any, TypeVar

from engine.formats import versions
from engine.formats.shapes import shaped, typed
from engine.tournament.season import Count, Season, Spelling, Switch, Title

T = TypeVar("T")


def dumps(season: Season) -> str:
    saved = {
        name: sorted(part.items()) if isinstance(part, Mapping) else part
        for name, part in season._asdict().items()
    }
    return versions.dumps("season", saved)


def loads(text: str) -> Season:
    return versions.loads("season", text, _season)


def _season(saved: dict[str, Any]) -> Season:
    def by_number(name: str, kind: type[T]) -> dict[int, T]:
        return {shaped(int, key): shaped(kind, fact) for key, fact in typed(saved[name], list)}

    def by_pair(name: str) -> dict[tuple[int, int], Switch]:
        facts = typed(saved[name], list)
        return {(shaped(int, a), shaped(int, b)): shaped(Switch, fact) for (a, b), fact in facts}

    return Season(
        shaped(Title, saved["name"]),
        shaped(Count, saved["best"]),
        by_number("evenings", Switch),
        by_pair("joins"),
        by_pair("strangers"),
        by_number("spellings", Spelling),
    ).checked()
