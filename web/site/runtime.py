"""PyScript and Pyodide as the site serves them, and our own code as two bundles."""

import json
from importlib.resources import files as package_files

from web.site import first_move, stdlib
from web.site.bundles import bundled
from web.site.bytecode import PYODIDE, compiled
from web.site.files import Files, to_json
from web.site.first_move import app_sources
from web.site.pages import weights
from web.site.paths import NODE_MODULES, TEMPLATES

PYSCRIPT = NODE_MODULES / "@pyscript" / "core" / "dist"
_PYSCRIPT_PARTS = ("core.js", "core-*.js", "error-*.js")
_PYODIDE_PARTS = ("pyodide.asm.wasm", "pyodide.asm.mjs", "pyodide.mjs")


def runtime() -> Files:
    paths = [PYODIDE / name for name in _PYODIDE_PARTS]
    paths += [path for pattern in _PYSCRIPT_PARTS for path in PYSCRIPT.glob(pattern)]
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    # Some hosts do not know that .mjs is JavaScript.
    return {path.name.replace(".mjs", ".js"): path.read_bytes() for path in paths} | {
        "python.js": (TEMPLATES / "python.js").read_bytes(),
        "pyodide-lock.json": to_json(lock | {"packages": {}}),
        "python_stdlib.zip": stdlib.trimmed(app_sources() | packages()).read_bytes(),
    }


def app_bundles() -> Files:
    """Our own code: what the first move needs, and the rest."""
    first = {path: app_sources()[path] for path in first_move.sources()}
    apart = first.keys() | weights.names()
    rest = {path: content for path, content in app_sources().items() if path not in apart}
    library = stdlib.whole()
    return {
        name: bundled(compiled(files, library), library)
        for name, files in (("app.zip", first), ("second.zip", rest | packages()))
    }


def packages() -> Files:
    """Others' Python, which only an upload needs."""
    return {
        f"charset_normalizer/{path.name}": path.read_bytes()
        for path in package_files("charset_normalizer").iterdir()
        if path.name.endswith(".py") and path.name != "__main__.py"
    }
