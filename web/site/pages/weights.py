"""The briscola expert's weights. They are in no bundle: web/app/coach/thinker.py fetches them."""

import base64
from pathlib import PurePosixPath

from web.site.first_move import app_sources

FOLDER = "engine/bots/briscola/weights/"


def assets() -> dict[str, str]:
    """As text, which is what goes to the worker."""
    return {
        f"weights/briscola-{PurePosixPath(path).stem}.txt": base64.b64encode(content).decode()
        for path, content in app_sources().items()
        if path.startswith(FOLDER)
    }
