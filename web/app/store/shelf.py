"""The score sheets on this device."""

from engine.sheet.sheet import Sheet
from web.app.store.shelves import SHEETS

PREFIX = SHEETS.prefix
keys, load, sheets, revision = SHEETS.keys, SHEETS.load, SHEETS.all, SHEETS.revision
add, save, keep_copy, delete = SHEETS.add, SHEETS.save, SHEETS.keep_copy, SHEETS.delete


def same(one: Sheet, other: Sheet) -> bool:
    return SHEETS.dumps(one) == SHEETS.dumps(other)
