"""Puts the site together.

The folders assets/HASH/ and runtime/HASH/ are named after their content, so that a page never
meets a file of another release, and a release that leaves the runtime alone leaves it cached.
"""

import importlib
import pkgutil
import re
from collections.abc import Sequence
from functools import cache
from types import ModuleType

from toa import digests
from toa.relays import PUBLIC, with_relays
from web.site import catalogs, credits, first_move, manifest, offline, pages, runtime, templating
from web.site.files import Files, fingerprint, read_folder, to_json, under
from web.site.paths import NODE_MODULES, STATIC

_LIBRARIES = {"morphdom.js": "morphdom/dist/morphdom-umd.min.js", "qr.js": "uqr/dist/index.mjs"}
# A browser's translator takes Genoese for bad Italian. ui/markup.py marks it in the same way.
_GENOESE = re.compile(r' lang="lij"(?! translate=)')
# A picture is a document of its own, and must itself decline a browser's forced dark mode.
_OWN_COLOURS = b'<svg style="color-scheme:only light" '


def build(url: str | None = None, pseudo: bool = False, relays: Sequence[str] = ()) -> Files:
    """Every file of the site. `url` is its public address, which only link previews need."""
    codes = catalogs.codes() + [catalogs.PSEUDO] * pseudo
    modules = [
        importlib.import_module(f"{pages.__name__}.{module.name}")
        for module in pkgutil.iter_modules(pages.__path__)
    ]
    asset_files, runtime_files = _assets(modules, codes), runtime.runtime()
    assets = f"assets/{fingerprint(asset_files)}/"
    runtime_folder = f"runtime/{fingerprint(runtime_files)}/"
    files = under(assets, asset_files) | under(runtime_folder, runtime_files) | credits.licences()

    jinja = templating.environment()
    for module in modules:
        jinja.globals.update(getattr(module, "GLOBALS", {}))
    jinja.globals.update(
        languages=catalogs.export(catalogs.SOURCE)["languages"],
        public_url=url and url.rstrip("/") + "/",
        assets=assets,
        runtime=runtime_folder,
        site_description=manifest.DESCRIPTION,
        theme_colour=manifest.FELT,
        third_party=credits.PARTS,
    )

    digest = cache(lambda name: digests.digest(files[name]))

    def render(folder: str, code: str, page: pages.Page, file: str = "index.html") -> None:
        boot = [runtime_folder + name for name in runtime_files]
        python_files = pages.python_files(code, page.whole_app)
        boot += [assets + name for name in ("page.txt", *python_files)]
        context = {
            "lang": code,
            "route": page.route,
            "styles": [
                name for name in ("base.css", "cards.css", *page.styles) if name in asset_files
            ],
            "scripts": page.scripts,
            "python_files": python_files,
            "downloads": {name: len(files[name]) for name in boot},
            "digests": {name: digest(name) for name in boot},
            **templating.addresses(folder, assets),
            **page.context,
        }
        html = jinja.get_template(page.template).render(context)
        files[folder + file] = digests.stamped(_GENOESE.sub(r'\g<0> translate="no"', html).encode())

    for code in codes:
        with catalogs.speaking(code):
            files[f"{code}/manifest.webmanifest"] = manifest.manifest(assets)
            for module in modules:
                for page in getattr(module, "pages", list)():
                    render(f"{code}/{page.route}", code, page)
    with catalogs.speaking(catalogs.DEFAULT):
        render("", catalogs.DEFAULT, pages.Page("", "root.html"))
        render("", catalogs.DEFAULT, pages.Page("", "404.html"), "404.html")
    return with_relays(files | {"sw.js": offline.service_worker(files)}, relays or PUBLIC)


def _assets(modules: list[ModuleType], codes: list[str]) -> Files:
    files = read_folder(STATIC) | manifest.icons() | runtime.app_bundles()
    files |= {name: (NODE_MODULES / source).read_bytes() for name, source in _LIBRARIES.items()}
    for code in codes:
        files[f"messages/{code}.json"] = to_json(catalogs.export(code, "web/app/"))
        first = catalogs.export(code, tuple(first_move.sources()))
        files[f"messages/{code}-first.json"] = to_json(first)
    for module in modules:
        for name, content in getattr(module, "assets", dict)().items():
            files[name] = content.encode() if isinstance(content, str) else content
    pictures = [name for name in files if name.endswith(".svg")]
    return files | {name: files[name].replace(b"<svg ", _OWN_COLOURS, 1) for name in pictures}
