"""None for the newest sheet, "new", "sheet=KEY", a tournament's "table=KEY.ROUND.TABLE", a link."""

from web.app.store.kinds import SHEETS
from web.app.ui import router

NEW, SHEET, TABLE = "new", "sheet=", "table="


def go_to_sheet(key: str) -> None:
    router.go("" if [key] == SHEETS.keys()[:1] else SHEET + key.removeprefix(SHEETS.prefix))
