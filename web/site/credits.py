"""The third-party parts that the site ships, and their licence texts."""

import json
import re
from dataclasses import dataclass
from importlib.metadata import files as installed_files

from web.site import runtime_parts
from web.site.files import Files
from web.site.paths import NODE_MODULES, WEB


@dataclass(frozen=True)
class Part:
    name: str
    url: str
    licence: str
    holders: str = ""  # of the copyright, if no package carries the part's own notice

    @property
    def path(self) -> str:
        """Where its licence text is, from the root of the site."""
        return f"licences/{'-'.join(re.findall('[a-z0-9]+', self.name.lower()))}.txt"


PYSCRIPT = Part("PyScript", "https://pyscript.net/", "Apache-2.0")
PYODIDE = Part("Pyodide", "https://github.com/pyodide/pyodide", "MPL-2.0")
PYTHON = Part("Python", "https://www.python.org/", "PSF-2.0")
CARDS = Part("SVG-cards", "https://github.com/htdebeer/SVG-cards", "LGPL-2.1")
PEEPS = Part("Open Peeps, by Pablo Stanley", "https://www.openpeeps.com/", "CC0-1.0")
MORPHDOM = Part("morphdom", "https://github.com/patrick-steele-idem/morphdom", "MIT")
UQR = Part("uqr", "https://github.com/unjs/uqr", "MIT")
NOSTR = Part("nostr-tools", "https://github.com/nbd-wtf/nostr-tools", "Unlicense")
NOBLE = Part("noble and scure", "https://paulmillr.com/noble/", "MIT")
QR = Part("qr, by Paul Miller", "https://github.com/paulmillr/qr", "MIT")
CLDR = Part("Unicode CLDR", "https://cldr.unicode.org/", "Unicode-3.0")
CHARSETS = Part("charset-normalizer", "https://github.com/jawah/charset_normalizer", "MIT")
IN_PYODIDE = tuple(Part(*row) for row in runtime_parts.ROWS)
_CRYPTOGRAPHY = ("@noble/ciphers", "@noble/curves", "@noble/hashes", "@scure/base")
PARTS = (
    PYSCRIPT,
    PYODIDE,
    PYTHON,
    CARDS,
    PEEPS,
    MORPHDOM,
    UQR,
    QR,
    NOSTR,
    NOBLE,
    CLDR,
    CHARSETS,
    *IN_PYODIDE,
)


def licences() -> Files:
    texts = {
        PYSCRIPT: "\n\n".join(_notice(name) for name in _with_dependencies("@pyscript/core")),
        # Pyodide's package holds no licence: not its own, nor Python's, nor any library's.
        **{part: _standard_text(part) for part in (PYODIDE, *IN_PYODIDE)},
        PYTHON: _python_text("typing_extensions", "LICENSE"),
        CARDS: "The court cards are recoloured and reframed from the work of:\n\n"
        + "\n".join(_npm_text("svg-cards", name) for name in ("AUTHORS", "LICENSE")),
        PEEPS: _standard_text(PEEPS),
        MORPHDOM: _notice("morphdom"),
        UQR: _notice("uqr"),
        QR: _notice("qr"),
        NOSTR: _notice("nostr-tools"),
        NOBLE: "\n\n".join(map(_notice, _CRYPTOGRAPHY)),
        CHARSETS: _python_text("charset-normalizer", "LICENSE"),
        CLDR: _python_text("babel", "LICENSE.unicode"),
    }
    return {part.path: f"{part.name}\n{part.url}\n\n{texts[part]}".encode() for part in PARTS}


def _standard_text(part: Part) -> str:
    if part.licence == runtime_parts.PUBLIC_DOMAIN:
        return "Its authors have put it in the public domain.\n"
    listed = json.loads(_npm_text("spdx-license-list", f"licenses/{part.licence}.json"))
    text = re.sub(r"Copyright \(c\) <year> <.*\s*", "", listed["licenseText"])
    return f"Copyright (c) {part.holders}\n\n{text}" if part.holders else text


def _with_dependencies(package: str) -> list[str]:
    """PyScript comes as one bundle, with these inside it."""
    locked = json.loads((WEB / "package-lock.json").read_bytes())["packages"]
    names = [package]
    for name in names:
        needs = locked[f"node_modules/{name}"].get("dependencies", {})
        names += [each for each in needs if each not in names]
    return names


def _notice(package: str) -> str:
    about = json.loads(_npm_text(package, "package.json"))
    author = about.get("author", "")
    author = author["name"] if isinstance(author, dict) else author
    heading = f"== {package} {about['version']} ({about['license']}) {author}".strip()
    texts = (path.read_text("utf-8") for path in sorted((NODE_MODULES / package).glob("LICENSE*")))
    return "\n\n".join([heading, *texts])


def _npm_text(package: str, name: str) -> str:
    return (NODE_MODULES / package / name).read_text("utf-8")


def _python_text(package: str, name: str) -> str:
    return next(path for path in installed_files(package) or () if path.name == name).read_text()
