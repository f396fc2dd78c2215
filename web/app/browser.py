"""The page's JavaScript objects. Outside a browser `js` is None, and screens can still render."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

try:
    import js as _js
    from pyodide import ffi
except ImportError:
    _js = ffi = None

js: Any = _js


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
    return js.document.querySelector(selector) or None


def fragment() -> str:
    return str(js.location.hash).removeprefix("#")


def unquote(text: str) -> str:
    """Decode one value of an address. urllib would add 30 kB to the download."""
    return str(js.URLSearchParams.new(f"={text}").get(""))


def set_fragment(text: str = "") -> None:
    """Change the address without opening it, and without a new entry in the browser's history."""
    place = js.location
    js.history.replaceState(None, "", place.pathname + place.search + (text and f"#{text}"))


def site_url(path: str = "") -> str:
    """The full address of a path under the site's root."""
    return str(js.URL.new(js.document.body.dataset.root + path, js.location.href).href)


def download(name: str, content: str | bytes, media_type: str) -> None:
    data = content.encode() if isinstance(content, str) else content
    blob = js.Blob.new(to_js([data]), to_js({"type": media_type}))
    link = js.document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(blob), name
    link.click()
    # Safari reads the blob some time after the click.
    js.setTimeout(js.URL.revokeObjectURL, 60_000, link.href)


async def read_file(file: Any) -> bytes:
    return bytes((await file.arrayBuffer()).to_bytes())
