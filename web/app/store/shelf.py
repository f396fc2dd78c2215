"""The new-sheet form still imports these from here."""

from web.app.store.shelves import SHEETS

add, delete = SHEETS.add, SHEETS.delete
