"""The built files, read without a browser."""

import base64
import gzip
import hashlib
import json
import re
import struct
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit

import pytest

from toa import relays
from web.site import catalogs, credits, first_move, runtime, stdlib
from web.site.builder import build
from web.site.bytecode import in_pyodide

BASE = "https://club.example/games/"


class Tags(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.all = []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.all.append((tag, dict(attrs)))


@pytest.fixture(scope="module")
def pages(dist):
    return {
        path.relative_to(dist).as_posix(): Tags(path.read_text("utf-8")).all
        for path in dist.rglob("*.html")
    }


def target(dist, page, address):
    url = urljoin(BASE + page, address)
    assert url.startswith(BASE), f"{page} leaves the site for {address}"
    path = dist / urlsplit(url).path.removeprefix("/games/")
    return path / "index.html" if path.is_dir() else path


def loaded(tags):
    """The addresses that a page fetches by itself."""
    for tag, attributes in tags:
        if address := attributes.get("src") or (tag == "link" and attributes.get("href")):
            yield address


def test_every_address_is_relative_and_leads_to_a_file(dist, pages):
    for page, tags in pages.items():
        links = {attributes.get("href", "") for tag, attributes in tags if tag == "a"}
        for address in {*loaded(tags), *(each for each in links if not urlsplit(each).scheme)}:
            assert target(dist, page, address).is_file(), f"{page} points at {address}"
    for sheet in dist.rglob("*.css"):
        for address in re.findall(r"url\([\"']?([^#\"')]+)", sheet.read_text("utf-8")):
            assert (sheet.parent / address).is_file(), f"{sheet.name} points at {address}"


def test_every_page_has_its_language_and_the_tightest_policy(dist, pages):
    assert {"index.html", "lij/play/index.html"} <= pages.keys()
    for page, tags in pages.items():
        assert tags[0][1]["lang"] == (page.split("/")[0] if "/" in page else catalogs.DEFAULT)
        # A policy in a <meta> covers only what follows it.
        assert tags[3][1].get("http-equiv") == "Content-Security-Policy", page
        policy = tags[3][1]["content"]
        sources = {word for rule in policy.split(";") for word in rule.split()[1:]}
        runs_python = any("data-runtime" in attributes for _, attributes in tags)
        extra = {"'unsafe-eval'", "'wasm-unsafe-eval'", "blob:"} if runs_python else set()
        extra |= set(relays.PUBLIC) if page.endswith("/play/index.html") else set()
        assert policy.startswith("default-src 'none';")
        text = (dist / page).read_text("utf-8")
        (inline,) = re.findall(r"<script(?![^>]* src=)[^>]*>(.*?)</script>", text, re.S)
        digest = base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()
        assert sources == {"'none'", "'self'", f"'sha256-{digest}'", *extra}, page


def test_every_page_names_its_icon_and_keeps_translators_from_its_genoese(pages):
    for page, tags in pages.items():
        assert any(attributes.get("rel") == "icon" for _, attributes in tags), page
        genoese = [attributes for _, attributes in tags if attributes.get("lang") == "lij"]
        assert {attributes.get("translate") for attributes in genoese} <= {"no"}, page
    assert pages["lij/index.html"][0][1]["translate"] == "no"
    assert "translate" not in pages["it/index.html"][0][1]


def test_reading_pages_weigh_at_most_150_kb(dist, pages):
    reading = [page for page in pages if re.fullmatch(r"\w+/(rules/.*|glossary/)?index.html", page)]
    assert reading
    for page in reading:
        parts = {dist / page, *(target(dist, page, each) for each in loaded(pages[page]))}
        text = [path for path in parts if path.suffix not in (".svg", ".png")]
        assert sum(len(gzip.compress(path.read_bytes())) for path in text) <= 150_000, page


def test_the_manifest_opens_the_root_and_its_icons_are_real(dist, language):
    name = f"{language}/manifest.webmanifest"
    manifest = json.loads((dist / name).read_bytes())
    assert manifest["lang"] == language
    assert target(dist, name, manifest["start_url"]) == dist / "index.html"
    for icon in manifest["icons"]:
        size = struct.unpack(">II", target(dist, name, icon["src"]).read_bytes()[16:24])
        assert icon["sizes"] == "{}x{}".format(*size)


def test_each_licence_text_ships(dist):
    phrases = {
        "Apache-2.0": "Apache License",
        "MPL-2.0": "Mozilla Public License",
        "PSF-2.0": "PYTHON SOFTWARE FOUNDATION LICENSE",
        "LGPL-2.1": "GNU LESSER GENERAL PUBLIC LICENSE",
        "MIT": "Permission is hereby granted",
        "Unlicense": "free and unencumbered software",
        "Unicode-3.0": "UNICODE LICENSE V3",
        "CC0-1.0": "Creative Commons",
        "BSD-2-Clause": "Redistributions in binary form",
        "BSD-3-Clause": "Neither the name",
        "Zlib": "Altered source versions",
        "bzip2-1.0.6": "libbzip2",
        "dtoa": "David M. Gay",
        "public domain": "public domain",
    }
    about = (dist / "en/about/index.html").read_text("utf-8")
    for part in credits.PARTS:
        text = (dist / part.path).read_text("utf-8")
        assert phrases[part.licence] in text and part.holders in text
        assert part.path in about
        assert not (part.holders and "<year>" in text)


def test_the_credits_name_the_libraries_found_in_the_runtime(dist):
    marks = {
        b"inflate": "zlib",
        b"BZ2_": "bzip2",
        b"lzma_": "liblzma",
        b"ZSTD_": "Zstandard",
        b"sqlite3_": "SQLite",
        b"ffi_call": "libffi",
        b"XML_Parse": "Expat",
        b"libmpdec": "mpdecimal",
        b"Hacl": "HACL*",
        b"mimalloc": "mimalloc",
        b"OPENSSL_": "OpenSSL",
        b"png_create": "libpng",
        b"FT_Init": "FreeType",
    }
    wasm = next(dist.glob("runtime/*/*.wasm")).read_bytes()
    found = {name for mark, name in marks.items() if mark in wasm}
    assert found == {part.name for part in credits.PARTS}.intersection(marks.values())


def test_a_public_address_changes_only_the_pages(dist):
    files = build(url=BASE.rstrip("/"), pseudo=True)
    picture = re.search(r'og:image" content="(.*?)"', files["it/play/index.html"].decode())[1]
    assert picture.removeprefix(BASE) in files
    changed = {name for name in files if files[name] != (dist / name).read_bytes()}
    assert all(name.endswith((".html", "sw.js")) for name in changed)


IMPORT_EVERYTHING = """
import dis, importlib, sitecustomize, sys, types

class Browser(types.ModuleType):
    __path__ = []
    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        return self
    def __call__(self, *arguments, **keywords):
        return self

def imports(code):
    steps = list(dis.get_instructions(code))
    for level, step in zip(steps, steps[2:]):
        if step.opname == "IMPORT_NAME" and level.argval == 0:
            yield step.argval
    for inner in code.co_consts:
        if isinstance(inner, types.CodeType):
            yield from imports(inner)

def answer(question):
    for name in ("js", "pyscript", "pyscript.ffi"):
        sys.modules[name] = Browser(name)
    missing, names = [], []
    for number, bundle in enumerate(question["bundles"]):
        with open(f"/{number}.zip", "wb") as file:
            file.write(bytes.fromhex(bundle))
        before = set(sitecustomize.files)
        sitecustomize.unpack(f"/{number}.zip")
        # The first bundle must do without the second.
        for path in sorted(sitecustomize.files.keys() - before):
            if path.endswith(".pyc"):
                names.append(path[:-4].removesuffix("/__init__").replace("/", "."))
                importlib.import_module(names[-1])
    for name in names:
        # Also the imports inside functions, which importing the module does not run.
        for needed in imports(importlib.import_module(name).__loader__.get_code(name)):
            try:
                importlib.import_module(needed)
            except ImportError:
                missing.append(f"{name} needs {needed}")
    for codec in question["codecs"]:
        "a".encode(codec)
    return {"modules": len(names), "missing": missing}
"""


def test_every_module_of_the_app_finds_its_imports_in_the_trimmed_library(dist):
    sources = first_move.app_sources() | runtime.packages()
    text = b"".join(first_move.app_sources().values()).decode(errors="ignore")
    question = {
        "bundles": [
            next(dist.glob(f"assets/*/{n}.zip")).read_bytes().hex() for n in ("app", "second")
        ],
        "codecs": re.findall(r'"(utf[-_][-\w]+|cp\d+|latin-1|ascii)"', text),
    }
    shipped = next(dist.glob("runtime/*/python_stdlib.zip"))
    assert in_pyodide(IMPORT_EVERYTHING, question, shipped) == {
        "modules": sum(name.endswith(".py") for name in sources),
        "missing": [],
    }
    assert shipped.stat().st_size < stdlib.whole().stat().st_size / 2
