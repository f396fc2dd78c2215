"""The moments of a deal that are worth a pause, and how each is shown."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.games.view import Event, View
from web.app.glossary import subtitles
from web.app.table import narration
from web.app.text.i18n import _
from web.app.ui.deck import Deck
from web.app.ui.markup import Html, h

Kind = Literal["deal", "call", "turn", "unmasking", "rich", "king", "news", "cappotto", "payment"]

_KING_OF_HEARTS = "KH"
_RICH_SHARE = 4  # a trick with a quarter of the deck's points


class Moment(NamedTuple):
    kind: Kind
    seat: int
    text: str = ""  # without one, only cards or tokens move
    cards: tuple[str, ...] = ()

    @property
    def length(self) -> float:
        """As a share of the time that a finished trick stays."""
        return {"deal": 0.7, "turn": 0.6, "rich": 0.7}.get(self.kind, 1.1)

    @property
    def closes(self) -> bool:
        """It waits until the last trick has been cleared away."""
        return self.kind in ("cappotto", "payment")


def among(view: View, deck: Deck, news: Sequence[Event]) -> list[Moment]:
    """In the order in which they are shown. Each tells only what everyone has just seen."""
    latest = {event.kind: event for event in news}
    found = []

    def told(kind: Kind, event: Event, *cards: str) -> None:
        found.append(Moment(kind, event.seat, narration.sentence(view, deck, event), cards))

    if (dealt := latest.get("dealt")) and latest.keys() <= {"dealt", "contract"}:
        found.append(Moment("deal", dealt.seat))
    if event := latest.get("carichi"):
        told("news", event)
    if event := latest.get("returned"):
        found.append(Moment("news", view.dealer, _("The twos come back for domino.")))
    if "dealt" in latest:
        return found  # a table that has just been opened has missed nothing
    if event := latest.get("call"):
        told("call", event, event.value)
    if event := latest.get("turned"):
        found.append(Moment("turn", event.seat))
    if event := latest.get("partner"):
        told("unmasking", event, view.called)
    if event := latest.get("trick"):
        if (points := view.rules.card_points) and int(event.value) * _RICH_SHARE >= points:
            told("rich", event)
        elif _KING_OF_HEARTS in event.cards and _king_is_feared(view):
            text = _("The king of hearts goes to %(name)s!", name=view.names[event.seat])
            found.append(Moment("king", event.seat, text, (_KING_OF_HEARTS,)))
    if news and view.phase == "done" and not (result := view.results[-1]).void:
        if view.rules.card_points and result.points in (0, view.rules.card_points):
            richest = view.points.index(max(view.points))
            found.append(Moment("cappotto", richest, _("Cappotto!")))
        found.append(Moment("payment", view.dealer))
    return found


def _king_is_feared(view: View) -> bool:
    penalties = view.rules.penalties(view.contract)
    return any(each.ranks + each.suits == _KING_OF_HEARTS for each in penalties)


def banner(moment: Moment, deck: Deck, face: Html) -> Html:
    cards = map(deck.card, moment.cards)
    return h(
        f"div.moment.is-{moment.kind}",
        face,
        h("p", subtitles.call(moment.text)),
        cards,
        id=moment.kind,
    )
