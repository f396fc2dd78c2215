"""Imports modules from bundles (bundles.py). It runs in the browser, before any library."""

import gc
import marshal
import sys
import zipimport
from _frozen_importlib import ModuleSpec

import _zstd

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType

_HEADER = 16  # of a .pyc
# Every start imports these, and only an error or an upload uses them. Each runs when it is first
# asked for a name that is not given here.
_PUT_OFF: dict[str, dict[str, object]] = {
    "_colorize": {},
    "codeop": {},
    "concurrent.futures": {},
    "logging": {"DEBUG": 10},
    "signal": {},
}
files: dict[str, bytes] = {}


def unpack(path: str) -> None:
    compressed = zipimport.zipimporter(path).get_data("bundle")
    files.update(marshal.loads(_zstd.ZstdDecompressor().decompress(compressed)))


class Importer:
    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if not (file := _file_of(name)):
            return None
        spec = ModuleSpec(name, self, origin=file, is_package=file.endswith("/__init__.pyc"))  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        names = module.__dict__

        def run() -> None:
            exec(self.get_code(module.__name__), names)

        def run_for(name: str) -> object:
            del names["__getattr__"]
            run()
            return getattr(module, name)

        if module.__name__ in _PUT_OFF:
            names.update(_PUT_OFF[module.__name__], __getattr__=run_for)
        else:
            run()

    def get_code(self, name: str) -> "CodeType":
        code: CodeType = marshal.loads(memoryview(files[_file_of(name)])[_HEADER:])
        return code

    def get_data(self, path: str) -> bytes:
        return files[path]


def _file_of(name: str) -> str:
    stem = name.replace(".", "/")
    return next((file for file in (f"{stem}.pyc", f"{stem}/__init__.pyc") if file in files), "")


gc.disable()  # starting makes little garbage; the scripts of pages/app.py turn it on again
unpack(__file__.rpartition("/")[0])
sys.meta_path.insert(2, Importer())  # after the built-in and the frozen modules
