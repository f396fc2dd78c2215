"""The buttons for every move that is not a card. A plain game of tricks has none."""

from collections.abc import Mapping

from engine.games.view import View
from web.app.ui.deck import Deck
from web.app.ui.dialogs import Note
from web.app.ui.markup import Child, Html, h


class Decision:
    """`marks` are further classes, by action. `page` is the page of moves that is open, if any."""

    def __init__(self, view: View, deck: Deck, marks: Mapping[str, str], page: int | None) -> None:
        self.view, self.deck, self.marks, self.page = view, deck, marks, page

    def render(self) -> Child:
        """The few buttons that go above the hand."""
        return None

    def board(self) -> Child:
        """The many buttons that take the middle of the table."""
        return None

    def interjection(self) -> Child:
        """The button for a move out of turn."""
        return None

    def page_of(self, action: str) -> int | None:
        """The page that must be open for this move to be in sight."""
        return None

    def question(self, action: str) -> Note | None:
        """What is asked before this move is made."""
        return None

    def group(self, name: str, buttons: Child) -> Html:
        return h(f"div.decision.for-{name}", buttons, data_arrows=True)

    def move(self, action: str, label: Child, style: str = "", **more: object) -> Html:
        allowed = action in self.view.legal or action in self.view.interjections
        return h(
            f"button.{style}" + self.marks.get(action, ""),
            label,
            type="button",
            data_action=action,
            data_to=action in self.view.legal and f"#seat-{self.view.seat}",
            aria_disabled=not allowed,
            **more,
        )
