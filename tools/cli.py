"""The commands of `build.py`. Each imports its packages only after they are installed."""

import argparse
import importlib
import os
import pkgutil
import subprocess
import sys
from pathlib import Path

from toa import relays, server
from toa.errors import CommandError
from tools import environment
from web.site.paths import DIST, ROOT

COMMANDS = {
    "build": "write the site to dist/ (the default)",
    "serve": "build the site and serve it, with a relay for the live table",
    "test": "run the tests; further arguments go to pytest",
    "messages": "extract the messages and update the catalogs",
    "corrections": "apply a file from the proofreading page to the Genoese catalogs",
    "bench": "run every benchmark, or `bench NAME [ARGUMENTS]` for one",
}


def main(argv: list[str]) -> int:
    if not argv or (argv[0] not in (*COMMANDS, "-h", "--help") and argv[0].startswith("-")):
        argv = ["build", *argv]
    command, *rest = argv
    passes_arguments_on = command in ("test", "bench")
    options = _parser().parse_args([command] if passes_arguments_on else argv)
    try:
        environment.install_npm_packages()
        environment.install_python_packages("test" if passes_arguments_on else "build")
        if not environment.inside_venv():
            return _become([str(ROOT / "build.py"), *argv])
        match command:
            case "build":
                _build(options.out, options.url, options.pseudo, options.relay)
            case "serve":
                with server.listen(DIST, options.port, options.lan) as listener:
                    _build(DIST, None, options.pseudo, options.relay)
                    server.run(listener, options.relay)
            case "test":
                os.chdir(ROOT)
                os.environ.setdefault("PYTHONHASHSEED", "0")  # sets keep one order
                return _become(["-m", "pytest", *rest])
            case "messages":
                from tools import messages

                messages.main(options.domains, options.add)
            case "corrections":
                from tools import corrections

                return corrections.main(options.file)
            case _:
                return _bench(rest)
    except CommandError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python3 build.py")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    build, serve, _, messages, corrections, _ = (
        commands.add_parser(name, help=text, description=text) for name, text in COMMANDS.items()
    )
    build.add_argument("--out", type=Path, default=DIST, metavar="DIR", help="instead of dist/")
    build.add_argument("--url", help="the site's public address, for previews of shared links")
    relays.add_option(build)
    server.add_options(serve)
    for each in (build, serve):
        each.add_argument("--pseudo", action="store_true", help="add the test language en-XA")
    messages.add_argument("domains", nargs="*", metavar="DOMAIN", help="only these (default: all)")
    messages.add_argument("--add", metavar="LANG", help="start the catalogs of a new language")
    corrections.add_argument("file", type=Path, metavar="FILE")
    return parser


def _become(arguments: list[str]) -> int:
    """Go on as the virtual environment's Python, in the same process where the system can."""
    command = [str(environment.PYTHON), *arguments]
    if os.name == "posix":
        os.execv(command[0], command)
    return subprocess.call(command)


def _build(folder: Path, url: str | None, pseudo: bool, urls: list[str]) -> None:
    from toa.export import write_site
    from web.site.builder import build

    files = build(url=url, pseudo=pseudo, relays=urls)
    write_site(files, folder)
    print(f"Built {len(files)} files in {folder}")


def _bench(arguments: list[str]) -> int:
    """A benchmark is a module of tests/bench/ that has a `main(argv)`."""
    folder = ROOT / "tests" / "bench"
    names = [
        module.name
        for module in pkgutil.iter_modules([str(folder)])
        if not module.ispkg and "\ndef main(" in (folder / f"{module.name}.py").read_text("utf-8")
    ]
    if arguments and arguments[0] not in names:
        raise CommandError(f"No benchmark is named {arguments[0]}. Choose: {', '.join(names)}.")
    status = 0
    for name in arguments[:1] or names:
        status |= importlib.import_module(f"tests.bench.{name}").main(arguments[1:]) or 0
    return status
