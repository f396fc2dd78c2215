"""Words as an Anki package, which carries its own note type and so imports the same for everyone.

A package is a zip that holds a collection: an SQLite database, here in Anki's schema 11, which
every Anki reads. The modules `sqlite3` and `zipfile` would add to every player's first download.
"""

import json
import struct
import time
from _sqlite3 import connect
from binascii import crc32
from collections.abc import Iterable, Mapping
from html import escape

from web.app.glossary.entries import Term

FILE = "toa-zeneise.apkg"
_ID = 1_798_000_000_000  # of the note type and the deck; a later import finds them by it
_FIELDS = ("Zeneise", "Meaning", "Definition", "Example", "Translation")
_FRONT = '<h1 lang="lij">{{Zeneise}}</h1>'
_BACK = (
    '{{FrontSide}}<hr id="answer"><h2>{{Meaning}}</h2><p>{{Definition}}</p>'
    '<p><i lang="lij">{{Example}}</i><br>{{Translation}}</p>'
)
_TABLES = {
    "col": "id crt mod scm ver dty usn ls conf models decks dconf tags",
    "notes": "id guid mid mod usn tags flds sfld csum flags data",
    "cards": "id nid did ord mod usn type queue due ivl factor reps lapses left odue odid "
    "flags data",
    "revlog": "id cid usn ease ivl lastIvl factor time type",
    "graves": "usn oid type",
}
Row = tuple[int | str, ...]


def package(terms: Iterable[Term], second: str) -> bytes:
    now = int(time.time())
    notes: list[Row] = []
    cards: list[Row] = []
    for place, term in enumerate(terms):
        lij, other = term.genoese, term.wordings[second]
        texts = lij.word, other.word, other.definition, lij.example, other.example
        fields = "\x1f".join(map(escape, texts))
        tags = f" toa::{term.group} " + "toa::adapted " * term.adapted
        number, guid = now * 1000 + place, f"toa:{second}:{term.key}"
        notes.append((number, guid, _ID, now, -1, tags, fields, lij.word, 0, 0, ""))
        cards.append((number, number, _ID, 0, now, -1, 0, 0, place, *[0] * 8, ""))
    settings = [json.dumps(each) for each in ({}, {_ID: _note_type()}, {_ID: _deck()}, {}, {})]
    heading: Row = (1, now, now * 1000, now * 1000, 11, 0, 0, 0, *settings)
    collection = _database({"col": [heading], "notes": notes, "cards": cards})
    return _zip({b"collection.anki2": collection, b"media": b"{}"})


def _note_type() -> dict[str, object]:
    look = {"sticky": False, "rtl": False, "font": "Arial", "size": 20, "media": []}
    sides = {"qfmt": _FRONT, "afmt": _BACK, "bqfmt": "", "bafmt": ""}
    return {
        "id": _ID,
        "name": "Töa",
        "type": 0,
        "mod": 0,
        "usn": -1,
        "sortf": 0,
        "did": _ID,
        "flds": [{"name": name, "ord": place, **look} for place, name in enumerate(_FIELDS)],
        "tmpls": [{"name": "Zeneise", "ord": 0, "did": None, **sides}],
        "css": ".card { font: 20px sans-serif; text-align: center; }",
        "req": [[0, "any", [0]]],
        "latexPre": "",
        "latexPost": "",
        "tags": [],
        "vers": [],
    }


def _deck() -> dict[str, object]:
    return {
        "id": _ID,
        "name": "Töa",
        "desc": "",
        "mod": 0,
        "usn": -1,
        "dyn": 0,
        "conf": 1,
        **{f"{kind}Today": [0, 0] for kind in ("new", "rev", "lrn", "time")},
        "collapsed": False,
    }


def _database(rows: Mapping[str, list[Row]]) -> bytes:
    database = connect(":memory:", isolation_level=None)
    for table, names in _TABLES.items():
        columns = ["id integer primary key" if name == "id" else name for name in names.split()]
        database.execute(f"create table {table} ({', '.join(columns)})")
        blanks = ", ".join("?" * len(columns))
        database.executemany(f"insert into {table} values ({blanks})", rows.get(table, []))
    content = database.serialize()
    database.close()
    return content


def _zip(files: Mapping[bytes, bytes]) -> bytes:
    """Uncompressed, and dated 1 January 1980."""
    body = directory = b""
    for name, content in files.items():
        sizes = len(content), len(content), len(name), 0
        header = struct.pack("<5H3I2H", 20, 0, 0, 0, 33, crc32(content), *sizes)
        directory += b"PK\1\2\x14\0" + header + struct.pack("<3H2I", 0, 0, 0, 0, len(body)) + name
        body += b"PK\3\4" + header + name + content
    end = struct.pack("<4H2IH", 0, 0, len(files), len(files), len(directory), len(body), 0)
    return body + directory + b"PK\5\6" + end
