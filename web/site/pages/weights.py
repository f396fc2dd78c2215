"""The experts' large weights. They are in no bundle: web/app/coach/thinker.py fetches them."""

import base64
from pathlib import PurePosixPath

from engine.bots.weight_files import PACKAGES
from web.site.first_move import app_sources


def names() -> dict[str, str]:
    """By path in the source."""
    return {
        path: f"{family}-{PurePosixPath(path).stem}"
        for family, package in PACKAGES.items()
        for path in app_sources()
        if path.startswith(f"{package.replace('.', '/')}/weights/")
    }


def assets() -> dict[str, str]:
    """As text, which is what goes to the worker."""
    return {
        f"weights/{name}.txt": base64.b64encode(app_sources()[path]).decode()
        for path, name in names().items()
    }
