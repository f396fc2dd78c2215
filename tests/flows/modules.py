"""Each tab runs its own copy of the app's modules, from code that is found and read only once."""

import sys
from contextlib import contextmanager
from functools import cache
from importlib.machinery import PathFinder, SourceFileLoader
from importlib.util import spec_from_file_location

from web.site.paths import ROOT

_FILES = (ROOT / "web/app").rglob("*.py")
_NAMES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in _FILES
]
sys.dont_write_bytecode = False  # or else every run would compile the app again


class _Loader(SourceFileLoader):
    get_code = cache(SourceFileLoader.get_code)


@cache
def _loader(name, *folders):
    found = PathFinder.find_spec(name, folders)
    return found and _Loader(name, found.origin)


class _Finder:
    @staticmethod
    def find_spec(name, path, target=None):
        loader = name.startswith("web.app.") and _loader(name, *path)
        return spec_from_file_location(name, loader.path, loader=loader) if loader else None


def _taken():
    return {name: sys.modules.pop(name) for name in _NAMES if name in sys.modules}


@contextmanager
def swapped_in(own):
    """Within the block, `own` is what has been imported of the app. It gains the new imports."""
    others = _taken()
    sys.modules.update(own)
    sys.meta_path.insert(0, _Finder)
    try:
        yield
    finally:
        sys.meta_path.remove(_Finder)
        own.update(_taken())
        sys.modules.update(others)
        sys.modules["web"].app = others["web.app"]
