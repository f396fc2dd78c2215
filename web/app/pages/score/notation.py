"""What the sheet has for each family of games."""

from engine.games.registry import Registry
from engine.sheet.entries import Entry
from engine.sheet.sheet import Row, Sheet
from web.app.pages.score.editor import Editor, RowSlot
from web.app.ui.markup import Child


class Notation:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet

    def editor(self, slot: RowSlot, draft: Entry | None) -> Editor:
        raise NotImplementedError

    def headline(self, row: Row) -> str:
        raise NotImplementedError

    def details(self, row: Row) -> list[str]:
        """What else is worth knowing of a row, in short phrases."""
        return []

    def briefing(self) -> Child:
        """What the next dealer must know."""
        return None

    def shortcuts(self) -> Child:
        """Buttons that open the editor with its first question answered."""
        return None

    def chart(self) -> tuple[str, Child] | None:
        """A further part of the sheet, with its title."""
        return None


NOTATIONS = Registry[type[Notation]](
    calling="web.app.pages.score.calling:Calling",
    king="web.app.pages.score.king:King",
    briscola="web.app.pages.score.briscola:Briscola",
)


def notation_of(sheet: Sheet) -> Notation:
    return NOTATIONS.of(sheet.heading.game)(sheet)
