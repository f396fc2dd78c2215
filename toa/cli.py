"""`toa serve`, `export` and `check-relay`. The commands on records are in toa/records.py."""

import argparse
from pathlib import Path

from toa import records, relays, server
from toa.errors import CommandError, reported
from toa.export import read_site, write_site


def main(argv: list[str] | None = None) -> int:
    return reported(lambda: _run(argv))


def _run(argv: list[str] | None) -> int:
    parser = argparse.ArgumentParser(prog="toa", description="Töa: three Italian card games.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    serve = commands.add_parser("serve", help="serve the site and a relay")
    server.add_options(serve)
    serve.set_defaults(run=_serve)
    export = commands.add_parser("export", help="write the site to a folder, for any static host")
    export.add_argument("folder", type=Path, metavar="DIR")
    relays.add_option(export)
    export.set_defaults(run=_export)
    check = commands.add_parser("check-relay", help="test relays for the live table")
    check.add_argument("urls", nargs="+", type=relays.checked, metavar="URL")
    check.set_defaults(run=_check_relay)
    records.add_commands(commands)
    options = parser.parse_args(argv)
    return int(options.run(options))


def _serve(options: argparse.Namespace) -> int:
    with server.listen(_site(), options.port, options.lan) as listener:
        server.run(listener, options.relay)
    return 0


def _export(options: argparse.Namespace) -> int:
    files = relays.with_relays(read_site(_site()), options.relay or relays.PUBLIC)
    write_site(files, options.folder)
    print(f"The site is in {options.folder}")
    return 0


def _check_relay(options: argparse.Namespace) -> int:
    from toa import check_relay  # its library is slow to load

    return check_relay.run(options.urls)


def _site() -> Path:
    folder = Path(__file__).with_name("site")
    if not folder.is_dir():
        raise CommandError("This copy has no built site. In a checkout, use `python3 build.py`.")
    return folder
