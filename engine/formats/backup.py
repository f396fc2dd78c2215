"""The backup file: every stored text, as it is, under its key."""

import json
from functools import partial
from typing import NamedTuple

from engine.formats import versions
from engine.formats.shapes import named

FORMAT = "toa-backup"
MEGABYTES = 50  # room for over 20,000 matches of King


class Backup(NamedTuple):
    matches: dict[str, str]
    damaged: dict[str, str]
    storage: dict[str, str]


class NotABackup(ValueError):
    """Some other file."""


class TooLarge(ValueError):
    """Over MEGABYTES."""


def check_size(size: int) -> None:
    if size > MEGABYTES * 1_000_000:
        raise TooLarge


def dumps(backup: Backup) -> str:
    """In ASCII, so that no editor or mail program can spoil a name."""
    saved = {"format": FORMAT, "version": versions.VERSIONS["backup"], **backup._asdict()}
    return json.dumps(saved, indent=1)


def loads(data: bytes) -> Backup:
    check_size(len(data))
    text = data.decode(json.detect_encoding(data), errors="replace")
    if FORMAT not in text:
        raise NotABackup
    return versions.loads("backup", text, partial(named, Backup))
