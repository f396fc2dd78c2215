"""The score page's fragments: none for the newest sheet, "new", "sheet=KEY", or a link."""

from web.app.store.kinds import SHEETS
from web.app.ui import router

NEW, SHEET = "new", "sheet="


def go_to_sheet(key: str) -> None:
    router.go("" if [key] == SHEETS.keys()[:1] else SHEET + key.removeprefix(SHEETS.prefix))
