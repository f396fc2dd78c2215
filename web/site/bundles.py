"""A bundle is bytecode as the browser gets it: a zip whose one large member holds every file.

Compressed as a whole with Zstandard, which Pyodide has built in, it is a quarter smaller than a
zip of single files, whatever the host does, and sitecustomize.py imports from it in memory.
"""

import base64
from pathlib import Path

from web.site.bytecode import cache_folder, in_pyodide
from web.site.files import Files, cached, fingerprint, zipped

_COMPRESSOR = """
import base64, marshal
from compression import zstd

def answer(files):
    whole = marshal.dumps({name: base64.b64decode(text) for name, text in sorted(files.items())})
    return base64.b64encode(zstd.compress(whole, 19)).decode()
"""


def bundled(files: Files, library: Path, beside: Files | None = None) -> bytes:
    """The files `beside` the bundle are ordinary members. A compiled `library` saves time."""

    def compress() -> bytes:
        texts = {name: base64.b64encode(content).decode() for name, content in files.items()}
        return base64.b64decode(in_pyodide(_COMPRESSOR, texts, library))

    recipe = fingerprint(files | {"": _COMPRESSOR.encode()})
    made = cached(cache_folder() / f"{recipe}.bundle", compress)
    return zipped({"bundle": made.read_bytes(), **(beside or {})})
