"""Runs a module on a copy of the source whose inner loops mypyc has compiled.

The copy gives the same answers, several times sooner. It is for training and the arena only.
"""

import ast
import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from toa.errors import CommandError
from tools import environment
from web.site.paths import ROOT

PLAIN_HELP = "do not compile: the same result, slower, and no C compiler is needed"

_FOLDER = ROOT / ".cache" / "compiled"
# A fused multiply-add would round differently from the interpreter. The other flag allows inlining.
_CFLAGS = "-ffp-contract=off -fno-semantic-interposition"
_SEARCH = (
    "auction_evidence calling_playout domino_playout evidence forecast king_playout ladder"
    " odds player_kinds playout policy worlds"
)
HOT = (
    "engine/games/cards.py",
    "engine/games/pack.py",
    "engine/games/seats.py",
    "engine/games/tricks.py",
    "engine/games/calling/values.py",
    "engine/games/king/domino.py",
    "engine/bots/position.py",
    "engine/bots/calling/appraisal.py",
    "engine/bots/calling/sides.py",
    *[f"engine/bots/search/{name}.py" for name in _SEARCH.split()],
    "tools/training/learning.py",
)


def _final(name: ast.expr, value: ast.expr) -> list[ast.stmt]:
    return ast.parse(f"{ast.unparse(name)}: typing.Final = {ast.unparse(value)}").body


class _Hints(ast.NodeTransformer):
    """What mypyc needs to be told, and no reader does: above all, which names are constants."""

    def visit_Module(self, node: ast.Module) -> ast.Module:
        body = ast.parse("import typing").body
        for each in node.body:
            match each:
                case ast.Assign(targets=[ast.Name() as target]) if target.id.isupper():
                    body += _final(target, each.value)
                case ast.Assign(
                    targets=[ast.Tuple(elts=[ast.Name(), *_] as targets)],
                    value=ast.Tuple(elts=values),
                ):
                    for name, value in zip(targets, values, strict=True):
                        body += _final(name, value)
                case _:
                    body.append(self.visit(each))
        return ast.Module(body, [])

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.ClassDef:
        node.bases = [each for each in node.bases if ast.unparse(each) != "ABC"]
        node.body = [each for each in node.body if not ast.unparse(each).startswith("__slots__")]
        if any(isinstance(each, ast.FunctionDef) and each.name == "copy" for each in node.body):
            # Without its own `__new__`, a compiled class would run `__init__` for every copy.
            new = f"def __new__(cls, *args: object) -> '{node.name}': return object.__new__(cls)"
            node.body += ast.parse(new).body
        return node


def copy(root: Path, hot: Sequence[str]) -> Path:
    """The folder of a copy of that source. It compiles the `hot` files, if they have changed."""
    environment.install_python_packages("compile")
    sources = {
        path: ast.unparse(_Hints().visit(ast.parse((root / path).read_text("utf-8"))))
        for path in hot
    }
    key = hashlib.sha256(repr((sources, _CFLAGS, sys.version)).encode()).hexdigest()[:16]
    folder = _FOLDER / key
    skipped = shutil.ignore_patterns("__pycache__", "weights")
    for package in ("engine", "tools"):
        shutil.copytree(root / package, folder / package, ignore=skipped, dirs_exist_ok=True)
    for weights in root.glob("engine/bots/*/weights"):
        link = folder / weights.relative_to(root)
        link.unlink(missing_ok=True)
        link.symlink_to(weights)
    if not (folder / "done").exists():
        print("Compiling the search…", file=sys.stderr, flush=True)
        for path, source in sources.items():
            (folder / path).write_text(source, "utf-8")
        flags = {"CFLAGS": _CFLAGS, "MYPYC_DEBUG_LEVEL": "0", "MYPYPATH": str(root)}
        command = [str(environment.PYTHON), "-m", "mypyc", *hot]
        done = subprocess.run(
            command, cwd=folder, env=os.environ | flags, capture_output=True, text=True
        )
        if done.returncode:
            said = (done.stdout + done.stderr)[-2000:]
            raise CommandError(f"{said}\nmypyc failed. Without a C compiler, use --plain.")
        (folder / "done").touch()
    return folder


def run(module: str, arguments: list[str]) -> int:
    """As `python -m MODULE ARGUMENTS`, on the compiled copy."""
    paths = {"PYTHONPATH": os.pathsep.join([str(copy(ROOT, HOT)), str(ROOT)])}
    command = [str(environment.PYTHON), "-P", "-m", module, *arguments]
    return subprocess.call(command, env=os.environ | paths)
