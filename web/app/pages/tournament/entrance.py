"""Which screen a fragment opens."""

from collections.abc import Callable

from engine.errors import Refusal
from engine.formats.link import club, sheets, standings
from engine.formats.record import RecordError
from engine.games.kinds import member
from engine.games.options import from_text
from engine.sheet.sheet import Sheet
from engine.tournament.tickets import arrival
from engine.tournament.tournament import Tournament
from web.app.pages.tournament import addresses, wording
from web.app.pages.tournament.board import SharedBoard
from web.app.pages.tournament.desk import Desk
from web.app.pages.tournament.document import Document
from web.app.pages.tournament.printouts import Printout
from web.app.pages.tournament.season.bulletin import ClubPage
from web.app.pages.tournament.season.page import SeasonPage
from web.app.pages.tournament.setup import Setup
from web.app.pages.tournament.wall import Wall
from web.app.platform import address
from web.app.share.send import ShowDialog
from web.app.store.kinds import SEASONS, TOURNAMENTS
from web.app.text import faults
from web.app.text.i18n import _
from web.app.ui import stage
from web.app.ui.documents import DocumentList
from web.app.ui.frame import DeadEnd, framed
from web.app.ui.markup import Html, h
from web.app.ui.screen import Screen, button


def open_at(fragment: str) -> None:
    if fragment == addresses.NEW:
        stage.show(Setup())
    elif fragment.startswith((addresses.SEASON, addresses.NEXT)):
        key = SEASONS.prefix + fragment.partition("=")[2]
        page = SeasonPage if fragment.startswith(addresses.SEASON) else Setup
        stage.show(page(key) if SEASONS.copy(key) else Setup())
    elif not fragment or fragment.startswith(addresses.ID):
        stage.show(_stored(dict(part.partition("=")[::2] for part in fragment.split("&"))))
    else:
        try:
            _open_link(fragment)
        except RecordError as error:
            stage.show(Stray(faults.explain(error)))


def _stored(asked: dict[str, str]) -> Screen:
    keys = [TOURNAMENTS.prefix + asked["id"]] if "id" in asked else TOURNAMENTS.keys()[:1]
    if not keys or not TOURNAMENTS.copy(keys[0]):
        return Setup()
    document, show = Document(TOURNAMENTS, keys[0]), member(asked.get("show"), addresses.SHOWS)
    number = from_text(asked.get("round", ""))
    if show == "wall":
        return Wall(document)
    if show and isinstance(number, int) and 0 < number <= len(document.now.rounds):
        return Printout(document, number - 1, show)
    return Desk(document)


def _open_link(fragment: str) -> None:
    if board := standings.from_link(fragment):
        stage.show(SharedBoard(board, fragment))
    elif bulletin := club.from_link(fragment):
        stage.show(ClubPage(bulletin, fragment))
    elif (sheet := sheets.from_link(fragment)) and sheet.heading.ticket:
        _take_in(sheet, sheet.heading.ticket.tournament, fragment)
    else:  # the card table opens every other kind
        address.redirect(f"../play/#{fragment}")


def _take_in(sheet: Sheet, seed: int, fragment: str) -> None:
    def into(key: str) -> None:
        address.set_fragment(addresses.of(key))  # or a reload would bring the result again
        stage.show(desk := Desk(Document(TOURNAMENTS, key)))
        if problem := desk.inbox.take(sheet):
            stage.notify(problem)

    versions = {key: each for key, each in TOURNAMENTS.all().items() if each.seed == seed}
    fitting = [key for key, each in versions.items() if _fits(each, sheet)]
    if len(fitting) > 1:
        stage.show(WhichVersion(fitting, into, fragment))
    elif versions:
        into([*fitting, *versions][0])
    else:
        text = _(
            "This result is for a tournament that is not on this device. Send it to the organiser."
        )
        stage.show(Stray(text, fragment))


def _fits(tournament: Tournament, sheet: Sheet) -> bool:
    try:
        return bool(arrival(tournament, sheet))
    except Refusal:
        return False


class WhichVersion(Screen):
    def __init__(self, keys: list[str], chosen: Callable[[str], None], result: str) -> None:
        self.versions, self.result = DocumentList(TOURNAMENTS, wording.describe, chosen), result
        self.versions.rows = {key: self.versions.rows[key] for key in keys}
        self.parts = (self.versions,)

    def render(self) -> Html:
        choice = self.versions.render(_("Which version is this result for?"))
        return framed("tournament", h("h1", _("Tournament")), choice, fragment=self.result)


class Stray(DeadEnd):
    """A link that cannot be read, or a `result` that has come to the wrong device."""

    def __init__(self, reason: str, result: str = "") -> None:
        self.result = result
        ways = result and [
            button(_("Send"), "forward", style="primary"),
            h("a.button", _("Score sheet"), href=f"../score/#{result}"),
        ]
        own = h("a.button", _("Your tournaments"), href=f"#{addresses.NEW}")
        super().__init__("tournament", _("Tournament"), reason, (ways, own), result)

    def do_forward(self) -> None:
        note = _("Show this code to the organiser, or send the link.")
        stage.open(ShowDialog(_("Give the result"), self.result, note))
