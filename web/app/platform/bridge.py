"""The page's JavaScript objects. Outside a browser `js` is None, and screens can still render."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

try:
    import js as _js
    import pyscript as _pyscript
    from pyodide import ffi as _ffi
except ImportError:
    _js = _ffi = _pyscript = None

js: Any = _js
ffi: Any = _ffi
pyscript: Any = _pyscript
document: Any = js and js.document  # each `js.document` would make a new proxy


def to_js(value: object) -> Any:
    """Lists as arrays and dicts as plain objects."""
    return ffi.to_js(value, dict_converter=js.Object.fromEntries)


def listen(target: Any, event: str, handler: Callable[[Any], object]) -> None:
    """Listen for as long as the page lives. Call it once, not once for each screen."""
    target.addEventListener(event, ffi.create_proxy(handler))


@contextmanager
def callback(function: Callable[..., object]) -> Iterator[Any]:
    """The function as JavaScript can call it, until the block ends."""
    proxy = ffi.create_proxy(function)
    try:
        yield proxy
    finally:
        proxy.destroy()


def find(selector: str) -> Any:
    """The first element that matches, or None."""
    return (js and document.querySelector(selector)) or None
