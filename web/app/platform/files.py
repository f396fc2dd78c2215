"""Files that come from the site, from the player, or go to them."""

from typing import Any

from web.app.platform.bridge import js, to_js


class Upload:
    """A file that the player has chosen."""

    def __init__(self, file: Any) -> None:
        self._file = file
        self.size = int(file.size)

    async def read(self) -> bytes:
        return bytes((await self._file.arrayBuffer()).to_bytes())


async def fetch(url: str) -> str:
    """The text there, or nothing if it cannot be had."""
    try:
        response = await js.fetch(url)
        return str(await response.text()) if response.ok else ""
    except Exception:
        return ""


def download(name: str, content: str | bytes, media_type: str) -> None:
    data = content.encode() if isinstance(content, str) else content
    blob = js.Blob.new(to_js([data]), to_js({"type": media_type}))
    link = js.document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(blob), name
    link.click()
    # Safari reads the blob some time after the click.
    js.setTimeout(js.URL.revokeObjectURL, 60_000, link.href)


def can_send() -> bool:
    """Whether the system's share sheet takes files."""
    ask = getattr(js.navigator, "canShare", None)
    return bool(ask and js.navigator.canShare(to_js(attachment("toa.txt", "toa", "text/plain"))))


def attachment(name: str, text: str, media_type: str) -> dict[str, Any]:
    """A message for `device.share` that holds this file."""
    return {"files": [js.File.new(to_js([text.encode()]), name, to_js({"type": media_type}))]}


def print_page() -> None:
    js.print()
