"""What solo play needs for its first move. The table fetches the rest of the app afterwards.

It is whatever the start imports, so a page that only routes.py names is left out by itself, with
its messages, and with its style sheet if that has the page's name.
"""

import ast
import re
from collections.abc import Iterator
from functools import cache
from pathlib import PurePosixPath

from web.site.files import Files, read_folder, under
from web.site.paths import ROOT

_STARTS = ("web.app.main", "web.app.pages.play.entrance")
_ROUTES = "web/app/routes.py"
_THE_EXPERT = ("engine.bots.expert", "web.app.coach.worker", "web.app.coach.par")
_ENTRY = re.compile(r"'((?:engine|web)\.[\w.]+)")  # of a Registry, which imports it by name


@cache
def app_sources() -> Files:
    files = {"web/__init__.py": b""}
    for folder in ("engine/", "web/app/"):
        files |= under(folder, read_folder(ROOT / folder))
    return files


@cache
def sources() -> frozenset[str]:
    """The paths of its modules."""
    found: set[str] = set()
    names = list(_STARTS)
    while names:
        name = names.pop()
        stem = name.replace(".", "/")
        for path in {f"{stem}.py", f"{stem}/__init__.py"} & app_sources().keys() - found:
            found.add(path)
            names += [name.rpartition(".")[0], *_imports(path)]
    return frozenset(found)


def can_wait(sheet: str) -> bool:
    """Is this the style sheet of a page or a layer that the first move does without?"""
    stem = PurePosixPath(sheet).stem
    starts = (f"web/app/{stem}/", f"web/app/pages/{stem}/", f"web/app/pages/{stem}.py")
    own = {path for path in app_sources() if path.startswith(starts)}
    return bool(own) and not own & sources()


def _imports(path: str) -> Iterator[str]:
    tree = ast.parse(app_sources()[path])
    for node in tree.body if path == _ROUTES else ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.keyword) and (entry := _ENTRY.match(ast.unparse(node.value))):
            yield entry[1]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names = (node.module, *(f"{node.module}.{each.name}" for each in node.names))
            at_once = node in tree.body
            yield from (name for name in names if at_once or name not in _THE_EXPERT)
