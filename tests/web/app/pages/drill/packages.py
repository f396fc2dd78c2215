import io
import json
import sqlite3
import zipfile
from contextlib import closing


def opened(package):
    """An Anki package's notes, and its note types."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(zipfile.ZipFile(io.BytesIO(package)).read("collection.anki2"))
        notes = database.execute("select guid, mid, tags, flds from notes").fetchall()
        return notes, json.loads(database.execute("select models from col").fetchone()[0])
