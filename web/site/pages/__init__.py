"""Every module here is found by the build, and may define:

- `pages()`, which yields `Page`s. It is called once for each language, speaking that language.
- `assets()`, which returns generated files by name. They are put beside those of web/static/.
- `GLOBALS`, a dict of names that every template can use.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Page:
    route: str  # below the language's folder: "" or "rules/king/"
    template: str
    context: Mapping[str, object] = field(default_factory=dict)
    styles: Sequence[str] = ()  # besides base.css and cards.css
    scripts: Sequence[str] = ()
    whole_app: bool = False  # Python starts with all of it, not only what the first move needs


def python_files(language: str, whole_app: bool) -> dict[str, str]:
    """The assets that Python starts with, and where it finds each."""
    bundles = ("app.zip", "second.zip") if whole_app else ("app.zip",)
    catalog = f"messages/{language}{'' if whole_app else '-first'}.json"
    return {name: f"/{name}" for name in bundles} | {catalog: "/messages.json"}
