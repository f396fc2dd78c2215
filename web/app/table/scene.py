"""What the table shows of one view. `Scene` is a plain game of tricks, and a family adds to it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from engine.games.registry import Registry
from engine.games.view import Event, Trick, View
from web.app.glossary import subtitles
from web.app.glossary.lookup import mark_terms
from web.app.store import settings
from web.app.table.decisions import Decision
from web.app.table.moments import Moment
from web.app.text import labels
from web.app.text.i18n import G_, _, pgettext
from web.app.text.players import about
from web.app.ui.deck import Deck
from web.app.ui.dialogs import Note
from web.app.ui.markup import Child, Html, h, kept
from web.app.ui.portraits import Mood

_SUIT_ORDER = "CDSH"  # black and red in turn
_WORTH_A_SMILE = 10  # card points
_RICH_SHARE = 4  # a trick with a quarter of the deck's points


class Glide(NamedTuple):
    """A card's way, between two selectors. If the first finds nothing, it starts at the seat."""

    start: str
    end: str
    faint: bool
    length: int = 1


class Scene:
    decision = Decision
    dealing = frozenset({"dealt"})  # the kinds of event with which a deal starts
    told: tuple[str, ...] = ()  # those that are said while the next seat thinks
    chart_title = ""
    playing_phases: tuple[str, ...] = ("play",)

    def __init__(self, view: View, deck: Deck) -> None:
        self.view, self.deck = view, deck
        self.early = not view.tricks  # there is time to ask which deck is wanted
        self.wide = False  # the middle needs the table's whole width
        self.long_hand = False  # a phone has it in two rows for the whole deal, to keep still
        self.style = ""  # classes for the table
        self.talks = False
        self.interjection = ""  # the move that is offered out of turn

    # The table

    def facts(self) -> Child:
        """What this deal is being played for."""
        return self.trumps() if self.view.trump else self.game_fact("")

    def game_fact(self, value: Child) -> Html:
        return fact(h("bdi", labels.game_name(self.view.game)), value)

    def trumps(self) -> Html:
        suit = self.view.trump
        return fact(self.trumps_name(), (self.deck.chip(suit), " ", self.deck.suit_name(suit)))

    def trumps_name(self) -> str:
        """Italian has one word for trumps in briscola, and another in King."""
        return pgettext("in briscola", "Trumps")

    def middle(self) -> Html | None:
        """What takes the trick's place."""
        return None

    def chart(self) -> Html | None:
        """What goes with the scores."""
        return None

    def hand(self) -> list[str]:
        return sorted(self.view.hand, key=lambda name: _SUIT_ORDER.index(name[1]))

    def glide(self, event: Event) -> Glide | None:
        if event.kind == "drew" and event.seat == self.view.seat:
            return Glide("#stock", f"#hand-{event.value}", True, 2)
        return self.played_to(event, f"#played-{event.seat}") if event.kind == "card" else None

    def landing(self, card: str) -> str:
        """Where a card of the hand goes when it is played."""
        return f"#played-{self.view.seat}"

    def played_to(self, event: Event, place: str) -> Glide:
        own = event.seat == self.view.seat
        return Glide(f"#hand-{event.value}" if own else f"#seat-{event.seat}", place, not own)

    def book_section(self) -> str:
        """Where the rule book opens."""
        return {"undealt": "cards", "done": "score"}.get(self.view.phase, "play")

    # The seats

    def is_out(self, seat: int) -> bool:
        return False

    def word(self, seat: int) -> Child:
        """What a seat is, or says."""
        view = self.view
        ours = view.seat >= 0 and seat in view.rules.partners(view.seat)
        return ours and h("span.role.teammate", about(view.names[seat], G_("Teammate")))

    def partner(self, seat: int) -> Html:
        return h("span.role.partner", about(self.view.names[seat], G_("Partner")))

    def hides_points(self) -> bool:
        """The player has chosen to keep count unaided, until the deal is over."""
        view = self.view
        counting = view.rules.card_points and view.phase != "done" and not view.open_hands
        return bool(counting) and settings.get("points") == "hidden"

    def pile(self, seat: int) -> Html | None:
        """Fixed partners keep one pile."""
        view = self.view
        team = seat, *view.rules.partners(seat)
        if not (taken := view.taken and sum([view.taken[each] for each in team])):
            return None
        if view.rules.card_points and not self.hides_points():
            return pile_of(sum([view.points[each] for each in team]), _points_taken)
        return pile_of(taken, labels.tricks, shown=not view.rules.card_points)

    def pile_key(self) -> str:
        return _("On the table, this shows the points a player has taken in the deal.")

    def moods(self, just_taken: Trick | None = None) -> list[Mood]:
        """They follow from what the whole table knows, never from a hand."""
        if self.view.phase == "done" and not just_taken:
            return by_score(self.view.results[-1].scores)
        looks: list[Mood] = ["calm"] * self.view.players
        if just_taken:
            looks[just_taken.winner] = self.on_taking(just_taken)
        return looks

    def on_taking(self, trick: Trick) -> Mood:
        poor = self.view.rules.card_points and trick.points < _WORTH_A_SMILE
        return "calm" if poor else "glad"

    # The words

    def prompt(self) -> str:
        """What the seat on turn is to do, said to that seat."""
        return _("Your turn: play a card.") if self.view.trick else _("Your turn to lead.")

    def window_question(self) -> str:
        """What is said while a move waits for the interjections."""
        raise NotImplementedError

    def talk(self) -> Note:
        """The dialog of a game that `talks`."""
        raise NotImplementedError

    def sentence(self, event: Event) -> str:
        name = self.view.names[event.seat]
        if event.kind == "trick":
            return self.trick_taken(event.seat, int(event.value))
        if event.kind == "dealt":
            return about(name, G_("%(name)s deals."))
        if event.kind == "pass":
            return about(name, G_("%(name)s passes."))
        if event.kind == "drew":
            card = self.deck.the_card(event.value)
            if event.seat == self.view.seat:
                return _("You draw %(card)s.", card=card)
            return about(name, G_("%(name)s draws %(card)s."), card=card)
        return about(name, G_("%(name)s plays %(card)s."), card=self.deck.the_card(event.value))

    def trick_taken(self, winner: int, points: int) -> str:
        view, worth = self.view, labels.points(points)
        if self.hides_points() or not (points or view.rules.card_points):
            if winner == view.seat:
                return _("You take the trick.")
            return about(view.names[winner], G_("%(name)s takes the trick."))
        if winner == view.seat:
            return _("You take the trick: %(points)s.", points=worth)
        return about(view.names[winner], G_("%(name)s takes the trick: %(points)s."), points=worth)

    def moments(self, news: Sequence[Event]) -> list[Moment]:
        """In the order in which they are shown. Each tells only what everyone has just seen."""
        view, latest = self.view, {event.kind: event for event in news}
        found = self.own_moments(latest)
        if dealt := latest.get("dealt"):  # a table that has just been opened has missed nothing
            start = [Moment("deal", dealt.seat)] * (latest.keys() <= self.dealing)
            return start + [each for each in found if each.kind == "news"]
        trick, points = latest.get("trick"), view.rules.card_points
        if trick and points and int(trick.value) * _RICH_SHARE >= points:
            found.append(Moment("rich", trick.seat, self.sentence(trick)))
        if "drew" in latest and view.events[-1].kind == "drew":
            found.append(Moment("draw", view.tricks[-1].winner))
        if news and view.phase == "done" and not view.results[-1].void:
            found.append(Moment("payment", view.dealer))
        return sorted(found, key=lambda each: each.closes)

    def own_moments(self, latest: Mapping[str, Event]) -> list[Moment]:
        """`latest` has the last new event of each kind."""
        return []

    # A finished deal

    def headline(self) -> str:
        return _("The deal is over")

    def verdict(self) -> str:
        """The headline, if it says more than the last move does."""
        return ""

    def explanation(self) -> Child:
        """What comes under the headline."""
        return self.view.results[-1].void and said(
            _("The deal does not count. The next player deals.")
        )

    def counted(self) -> list[tuple[Child, Sequence[int]]]:
        """What the score comes from: each column's heading, and its count for each seat."""
        view = self.view
        return [(_("Points"), view.points) if view.rules.card_points else (_("Tricks"), view.taken)]

    def roles(self) -> dict[int, str]:
        """The seats that head the tally, and what each was."""
        return {}

    def arithmetic(self) -> list[str]:
        return []

    def played(self, deal: int) -> Child:
        """What `view.results[deal]` was played for."""
        return None

    def part(self, deal: int, seat: int) -> Child:
        """The same for one seat, with no card named."""
        return None


SCENES = Registry[type[Scene]](
    calling="web.app.table.calling.scene:Calling",
    king="web.app.table.king.scene:King",
    briscola="web.app.table.briscola:Briscola",
)


def scene_of(view: View, deck: Deck) -> Scene:
    return SCENES.of(view.game)(view, deck)


def fact(label: str, value: Child) -> Html:
    return h("div", h("dt", mark_terms(label)), h("dd", value))


def said(text: str, style: str = "") -> Html:
    return h("p" + style, text, subtitles.under(text))


def by_score(scores: tuple[int, ...]) -> list[Mood]:
    """Against the table's average, since in some deals nobody can gain."""
    gaps = [score * len(scores) - sum(scores) for score in scores]
    return ["glad" if gap > 0 else "sad" if gap < 0 else "calm" for gap in gaps]


@kept
def pile_of(count: int, in_words: Callable[[int], str], shown: bool = True) -> Html:
    label = in_words(count)
    return h("span.pile", shown and count, role="img", aria_label=label, title=label)


def _points_taken(count: int) -> str:
    return _("Taken in this deal: %(points)s", points=labels.points(count))
