"""The share dialog of a match: what it can be sent as, and its record to download."""

import copy
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from engine.formats.link import sittings
from engine.formats.link.disguise import disguised
from engine.formats.link.kinds import Content, Replay, questions
from engine.formats.record import dumps
from engine.games.match import Match
from engine.session.sitting import Sitting
from web.app.share.downloads import Downloads
from web.app.share.send import SendDialog
from web.app.share.signature import Signature
from web.app.text.i18n import _
from web.app.ui.dialogs import Note
from web.app.ui.icons import icon
from web.app.ui.markup import Child, h
from web.app.ui.screen import Dialog, button, choices


class Offer(NamedTuple):
    label: str
    help: str
    make: Callable[[], Content]


def warning() -> str:
    return _("The link holds everyone’s cards, so it is for friends and not for stakes.")


class OfferDialog(SendDialog, Downloads):
    def __init__(self, match: Match, offers: dict[str, Offer], chosen: str = "deal") -> None:
        self.match, self.offers, self.chosen = match, offers, chosen
        super().__init__(_("Share"), offers[chosen].make().fragment(), warning())

    def choices(self) -> Child:
        labels = {key: offer.label for key, offer in self.offers.items()}
        return choices(
            "what", _("What to send"), labels, self.chosen, self.offers[self.chosen].help
        )

    def body(self) -> Child:
        return h("div.stack", super().body(), self.other_ways())

    def extras(self) -> Child:
        return super().extras(), button((icon("download"), _("Download the record")), "download")

    def do_choose(self, pair: str) -> None:
        self.chosen = pair.partition("=")[2]
        self.offer(self.offers[self.chosen].make().fragment())

    def do_download(self) -> None:
        name = f"toa-{self.match.game}-{date.today().isoformat()}.txt"
        self.download(name, dumps(self.match), "text/plain;charset=utf-8")


def share(sitting: Sitting, seat: int) -> Dialog:
    """A link shows every hand. So people who share the device can send only finished deals."""
    match, done = sitting.match, len(sitting.match.results)
    solo = len(sitting.people) == 1
    if done == len(match.deals) or (solo and not match.rules.stock_size):
        return ShareDialog(sitting, seat)
    if solo:
        return _with_nothing_unseen(sitting, seat)
    why = _("A link shows every hand, so this deal can be shared only when it is over.")
    if not done:
        return Note(_("Share"), h("p", why))
    earlier = copy.copy(sitting)
    earlier.match = match.rewound(done - 1, len(match.deals[done - 1].moves))
    dialog = ShareDialog(earlier, seat)
    dialog.note = [why, " ", _("This link stops at the deal before it.")]
    return dialog


def _with_nothing_unseen(sitting: Sitting, seat: int) -> Dialog:
    """The true stock would tell the sender, or a friend, every card to come."""
    twin = copy.copy(sitting)
    twin.match = disguised(sitting.match, seat)
    dialog = ShareDialog(twin, seat)
    dialog.note = _("The deal is not over, so the cards that you have not seen are shuffled here.")
    return dialog


class ShareDialog(OfferDialog):
    """For a match that is being played, or has just been. An unnamed player may sign it."""

    def __init__(self, sitting: Sitting, seat: int, chosen: str = "deal") -> None:
        self.sitting, self.seat = sitting, seat
        self.unnamed = sitting.people == [seat] and sitting.match.names[seat] == _("Player")
        self.signature = Signature()
        signed = self._signed()
        offers = _offers(signed, seat)
        super().__init__(signed.match, offers, chosen if chosen in offers else "deal")

    def choices(self) -> Child:
        return super().choices(), self.unnamed and self.signature.render()

    def _signed(self) -> Sitting:
        """The sitting as the friend will see it. The one on the table keeps its names."""
        signed = copy.copy(self.sitting)
        if self.unnamed:
            name = sittings.own_name(self.signature.name, signed.match, self.seat)
            signed.match = signed.match.renamed(self.seat, name)
        return signed

    def do_name(self, name: str) -> None:
        self.signature.change(name)
        signed = self._signed()
        self.match, self.offers = signed.match, _offers(signed, self.seat)
        self.do_choose(f"what={self.chosen}")


def _offers(sitting: Sitting, seat: int) -> dict[str, Offer]:
    match = sitting.match
    deal = len(match.deals) - 1
    offers = _replays(Replay(match, seat, deal), Replay(match, seat))
    own = [move for move, chooser in questions(match.deals[deal]).items() if chooser == seat]
    if own:
        text = _("A friend faces your last choice, then sees your move and the coach’s.")
        offers |= _puzzle(match, deal, own[-1], text)
    return offers | _challenges(sitting, sittings.challenge_starts(sitting))


def share_replay(here: Replay) -> OfferDialog:
    """For a replay, whose links open where it stands."""
    offers = _replays(here, here)
    if here.move in questions(here.match.deals[here.deal]):
        text = _("A friend chooses the next move, then sees the one played and the coach’s.")
        offers |= _puzzle(here.match, here.deal, here.move, text)
    return OfferDialog(here.match, offers)


def _replays(deal: Replay, whole: Replay) -> dict[str, Offer]:
    text = _("A replay that opens at this move.") if deal.move else _("A replay, move by move.")
    offers = {"deal": Offer(_("This deal"), text, partial(sittings.deal_replay, deal))}
    if len(whole.match.deals) > 1:
        offers["match"] = Offer(_("The whole match"), text, lambda: whole)
    return offers


def _puzzle(match: Match, deal: int, move: int, text: str) -> dict[str, Offer]:
    make = partial(sittings.puzzle, match, deal, move)
    return {"puzzle": Offer(_("What would you play?"), text, make)}


def _challenges(sitting: Sitting, starts: Sequence[int]) -> dict[str, Offer]:
    text = _("A friend plays your cards against the same computer players. Who does better?")
    labels = {"challenge": _("Challenge")}
    if len(starts) > 1:
        labels = {
            "challenge": _("Challenge: last deal"),
            "long-challenge": _("Challenge: all deals"),
        }
    return {
        key: Offer(label, text, partial(sittings.challenge, sitting, first))
        for (key, label), first in zip(labels.items(), starts, strict=False)
    }


def helped() -> str:
    return _("with hints or undo")
