"""Python's standard library for the browser: precompiled, and cut down to what the app imports."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from web.site.bundles import bundled
from web.site.bytecode import PYODIDE, cache_folder, compiled, in_pyodide
from web.site.files import Files, cached, fingerprint, unzipped, zipped
from web.site.paths import NODE_MODULES

# Needed, although no import statement of ours names them.
_IMPLICIT = (
    # by PyScript's own package
    "asyncio base64 html inspect json pathlib "
    # by the standard library, inside a function
    "_ast_unparse difflib hashlib "
    # by str.encode and bytes.decode
    "encodings.ascii encodings.cp1252 encodings.cp437 encodings.latin_1 encodings.utf_8_sig "
    "encodings.utf_16 encodings.utf_16_be encodings.utf_16_le encodings.utf_32"
)
# The library imports these if it can, and does without. A page has no use for them.
_OPTIONAL = ("ssl", "_ssl", "bz2", "lzma", "compression")
# Short modules in the place of long ones that every start would import, and never use.
_STAND_INS = {
    # PyScript imports `html` to escape text. Only unescaping needs the names of 2,000 characters.
    "html/entities.py": "html5 = {}",
    # A page has no sockets and no processes. asyncio names these in its default arguments.
    "socket.py": "AF_UNSPEC, AI_PASSIVE = 0, 1",
    "subprocess.py": "PIPE = -1",
    # Pyodide brings its own event loop, and so needs none of asyncio's, nor its streams.
    "asyncio/__init__.py": """
from .coroutines import *
from .events import *
from .events import _BaseDefaultEventLoopPolicy as DefaultEventLoopPolicy
from .exceptions import *
from .futures import *
from .locks import *
from .queues import *
from .runners import *
from .tasks import *
from .timeouts import *
""",
    # The site has no packages to install. Pyodide asks only where they would go.
    "pyodide/_package_loader.py": """
import pathlib, site
SITE_PACKAGES, DSO_DIR = pathlib.Path(site.getsitepackages()[0]), pathlib.Path("/usr/lib")
def init_loaded_packages(): pass
""",
}
# Python needs these before it can read a bundle.
_UNBUNDLED = ("sitecustomize.", "encodings/__init__.", "encodings/aliases.", "encodings/utf_8.")
_IMPORT = re.compile(r"^ *(?:import ([\w.]+)|from (\w[\w.]*) import \(?([\w, ]*))", re.M)
_OURS = ("engine", "web")

_TRACER = """
import contextlib, importlib, sys

def answer(names):
    for name in names:
        # A name may be an attribute, or a module that only a browser has.
        with contextlib.suppress(ImportError):
            importlib.import_module(name)
    specs = [getattr(module, "__spec__", None) for module in sys.modules.values()]
    origins = [spec.origin for spec in specs if spec and spec.origin]
    return [origin.partition(".zip/")[2] for origin in origins if ".zip/" in origin]
"""


def whole() -> Path:
    original = PYODIDE / "python_stdlib.zip"
    return cached(
        cache_folder() / "stdlib.zip", lambda: zipped(compiled(unzipped(original.read_bytes())))
    )


def trimmed(app: Files) -> Path:
    """What Pyodide has loaded once it has started and made every import of the `app` sources."""
    names = sorted(_imports(app).union(_IMPLICIT.split()))
    stand_ins = {path: text.encode() for path, text in _STAND_INS.items()}
    added = _pyscript_package() | {
        "sitecustomize.py": Path(__file__).with_name("sitecustomize.py").read_bytes()
    }

    def trim() -> bytes:
        everything = unzipped(whole().read_bytes()) | compiled(stand_ins, whole())
        with TemporaryDirectory() as folder:
            (library := Path(folder, "library.zip")).write_bytes(zipped(everything))
            loaded = in_pyodide(_TRACER, names, library)
        kept = {path: everything[path] for path in loaded if not path.startswith(_OPTIONAL)}
        kept |= compiled(added, whole())
        first = {path: kept.pop(path) for path in list(kept) if path.startswith(_UNBUNDLED)}
        return bundled(kept, whole(), beside=first)

    code = {
        name: Path(__file__).with_name(name).read_bytes() for name in ("stdlib.py", "bundles.py")
    }
    recipe = {"names": " ".join(names).encode(), **code, **added}
    return cached(cache_folder() / f"stdlib-{fingerprint(recipe)}.zip", trim)


def _pyscript_package() -> Files:
    """PyScript carries its Python as text, which every start would have to compile."""
    module = (NODE_MODULES / "@pyscript/core/src/stdlib/pyscript.js").read_text("utf-8")
    sources = json.loads(module.partition("export default")[2].strip().removesuffix(";"))
    return {f"pyscript/{name}": text.encode() for name, text in sources["pyscript"].items()}


def _imports(app: Files) -> set[str]:
    names = set()
    for source in (content.decode() for name, content in app.items() if name.endswith(".py")):
        for module, package, members in _IMPORT.findall(source):
            names.add(module or package)
            names.update(
                f"{package}.{each.split()[0]}" for each in members.split(",") if each.strip()
            )
    return {name for name in names if name.partition(".")[0] not in _OURS}
