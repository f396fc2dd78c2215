"""The replay of a deal or a whole match."""

from contextlib import suppress

from engine.formats.link import sittings
from engine.formats.link.kinds import Replay
from web.app.platform import address
from web.app.share import linked
from web.app.share.offers import share_replay
from web.app.store import bookmark, settings
from web.app.table import outcome
from web.app.table.stepper import Stepper
from web.app.table.table import Slots
from web.app.text import labels
from web.app.text.i18n import _
from web.app.text.players import default_names
from web.app.ui import router, stage
from web.app.ui.decks import deck_for
from web.app.ui.dialogs import Note
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Screen, button, tool


class ReplayScreen(Screen):
    state = "replay"

    def __init__(self, replay: Replay) -> None:
        self.match, self._arriving = replay.match, not stage.started()
        self.stepper = Stepper(replay, range(len(self.match.deals)), deck_for(self.match.rules))
        self.table = self.stepper.table
        self.parts = self.stepper, self.table

    def entered(self) -> None:
        self.stepper.entered()
        if self._arriving:
            self._arriving = False
            stage.run(self._go_where_left)

    def _go_where_left(self) -> None:
        """After a reload, or a change of language."""
        stepper = self.stepper
        with suppress(ValueError):
            seat, deal, move, open_hands = map(int, bookmark.found())
            if seat in range(self.match.players) and deal in stepper.deals:
                stepper.seat, stepper.deal, stepper.open_hands = seat, deal, bool(open_hands)
                stepper.go_to(move)

    def drawn(self, markup: Html) -> None:
        here = self.stepper.here()
        if not self._arriving:
            bookmark.keep(here.seat, here.deal, here.move, int(here.open_hands))

    def render(self) -> Html:
        slots = Slots(self._title(), tool("menu", _("Menu")), self._tools())
        return self.table.render(slots._replace(prompt=self.stepper.story(), panel=self._panel()))

    def _title(self) -> str:
        return self.table.title() if self.match.deals[1:] else _("Replay")

    def _tools(self) -> Child:
        deal, last = self.stepper.deal, len(self.match.deals) - 1
        return (
            last > 0
            and (
                tool("previous-deal", _("Previous deal"), "first", aria_disabled=deal == 0),
                tool("next-deal", _("Next deal"), "last", aria_disabled=deal == last),
            ),
            tool("open-hands", _("Show all hands"), "eye", aria_pressed=self.stepper.open_hands),
            tool("share", _("Share")),
        )

    def _panel(self) -> Child:
        result = self.match.deals[self.stepper.deal].result
        seats = (
            h("option", name, value=seat, selected=seat == self.stepper.seat, translate="no")
            for seat, name in enumerate(self.match.names)
        )
        return self.stepper.controls(), h(
            "div.ways",
            h("select", seats, data_change="seat", aria_label=_("Seen from the seat of")),
            button(_("See the result"), "result")
            if self.table.view.phase == "done"
            else button(_("Play on from here"), "play-on"),
            result is not None and not result.void and button(_("Review"), "review"),
            id="ways",
        )

    def _turn(self, by: int) -> None:
        self.stepper.deal += by
        self.stepper.do_scrub("0")
        stage.announce(self._title())

    def do_previous_deal(self) -> None:
        self._turn(-1)

    def do_next_deal(self) -> None:
        self._turn(1)

    def do_seat(self, seat: str) -> None:
        self.stepper.seat = int(seat)
        self.stepper.advance(0)

    def do_open_hands(self) -> None:
        self.stepper.open_hands = not self.stepper.open_hands
        self.stepper.advance(0)

    def do_result(self) -> None:
        summary = outcome.summary(self.table.view, self.table.deck)
        stage.open(Note(_("This deal"), h("div.result", summary)))

    def do_menu(self) -> None:
        entries = (
            button((icon("table"), _("Scores")), "scores"),
            button((icon("eye"), _("The deal so far")), "last-trick"),
        )
        stage.open(linked.table_menu(labels.game_name(self.match.game), entries))

    def do_share(self) -> None:
        self.stepper.pause()
        stage.open(share_replay(self.stepper.here()))

    def do_play_on(self) -> None:
        self.stepper.pause()
        here = self.stepper.here()
        address.set_fragment(here.fragment())
        sitting = sittings.played_on(here, settings.level(), default_names()[0])
        linked.take_up(sitting, back_to_link=True)

    def do_review(self) -> None:
        here = self.stepper.here()
        router.go(router.Review(self.match, here.deal, here.seat, lambda: stage.show(self)))
