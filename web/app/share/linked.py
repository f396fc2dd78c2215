"""What the screens that links open have in common."""

from engine.session.sitting import Sitting
from web.app.platform import address
from web.app.store import saves
from web.app.table.preferences import Preferences
from web.app.text.i18n import _
from web.app.ui import navigation, router, stage
from web.app.ui.dialogs import Note, Question
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Screen, button, tool


def take_up(sitting: Sitting, back_to_link: bool = False) -> None:
    """Play a sitting that a link starts. It has a slot of its own, beside the game's match."""

    def start() -> None:
        if back_to_link:  # or else the table takes it off the address
            address.push_fragment("")
        router.go(router.Play(sitting))

    old = saves.load(saves.slot_of(sitting))
    if old and not old.finished:
        text = _("You left another one like this unfinished. The new one takes its place.")
        stage.open(Question(_("Start a new match?"), text, _("New match"), start))
    else:
        start()


def to_table() -> Html:
    """With no fragment, the page goes back to the reader's own match."""
    return h("a.button", icon("back"), _("To my table"), href="#")


def table_menu(title: str, *entries: Child) -> Note:
    common = (
        button((icon("book"), _("Rules")), "rules"),
        button((icon("settings"), _("Settings")), "settings"),
        to_table(),
        h("a.button", icon("home"), _("Home"), href="../"),
    )
    return Note(title, h("div.menu", entries, common))


class PlainPage(Screen):
    """A page with a heading, the way home, and the settings."""

    def page(self, title: str, *parts: Child) -> Html:
        bar = h("header.row", navigation.home(), h("h1", title), tool("settings", _("Settings")))
        return h("div.page.stack.linked", bar, parts)

    def do_settings(self) -> None:
        stage.open(Preferences())


class BadLink(PlainPage):
    state = "error"

    def __init__(self, problem: str, reload: bool = False) -> None:
        self.problem, self.reload = problem, reload

    def render(self) -> Html:
        return self.page(
            _("The link does not open"),
            h("p.notice.bad", self.problem, role="alert"),
            h(
                "div.row",
                self.reload and button(_("Reload the page"), "reload", style="primary"),
                to_table(),
                h("a.button", _("Open a record"), href="#open"),
            ),
        )
