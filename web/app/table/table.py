"""The table as a component: a view and a few slots in, markup and an action out."""

import asyncio
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from engine.errors import IllegalAction
from engine.games.view import Trick, View
from web.app.glossary import lookup, subtitles
from web.app.glossary.entries import GENOESE
from web.app.platform import device, dom, motion, pictures
from web.app.store import settings
from web.app.table import centre, dialogs, glides, moments, narration, seats, sound, suits
from web.app.table.decisions import Decision
from web.app.table.hand import hand
from web.app.table.pace import pace
from web.app.table.preferences import Preferences
from web.app.table.scene import Scene, scene_of
from web.app.text import rulings
from web.app.text.i18n import _, in_turn, language
from web.app.ui import portraits, router, stage
from web.app.ui.deck import Deck
from web.app.ui.decks import deck_for
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import tool

_LOG_LINES = 14


class Slots(NamedTuple):
    """What a page puts on the table. Where it gives None, the table shows its own, if any."""

    title: str
    leading: Child  # the control at the start of the bar
    tools: Child = None
    strip: Child = None  # a line under the facts of the deal
    prompt: Child = None
    panel: Child = None  # between the prompt and the hand
    cover: Child = None  # in place of the seats and the cards


def deal_title(number: int, count: int | None) -> str:
    """A match that ends on a score has no count."""
    if not count:
        return _("Deal %(number)s", number=number)
    return _("Deal %(number)s of %(count)s", number=number, count=count)


class Table:
    """Show a view with `jump` or `await present`, then `offer_turn`. A tap goes to `on_move`.

    List it among its screen's `parts`, so that its own buttons reach it.
    """

    def __init__(
        self, view: View, deck: Deck, on_move: Callable[[str], object] | None = None
    ) -> None:
        self.deck, self.on_move = deck, on_move
        self.anchor = 0  # the seat at the bottom
        self.portraits: Mapping[int, str] = {}  # by seat: what people chose. The rest go by name
        self.lingering: Trick | None = None  # finished, but still on the table
        self._last_laid = False  # a deal has ended on a card, but not on a trick
        self.offers_suits = on_move is not None
        self.moment: moments.Moment | None = None  # being staged
        self.jump(view)

    def entered(self) -> None:
        pictures.prepare(self.deck.pictures.values())
        if language() == GENOESE:
            # Not a task of the screen's, which every move would cancel.
            asyncio.ensure_future(lookup.load()).add_done_callback(lambda _done: stage.refresh())

    @property
    def scene(self) -> Scene:
        return scene_of(self.view, self.deck)

    def title(self) -> str:
        return deal_title(self.view.deal_number, self.view.deal_count)

    # The markup

    def render(self, slots: Slots) -> Html:
        view = self.view
        tools = self.tools() if slots.tools is None else slots.tools
        bar = h("header.bar", slots.leading, h("h1", slots.title), tools)
        glide = round(pace().glide * 1000)  # for web/static/taps.js
        staged = glide > 0 and not (slots.cover and self._hurried)
        table = "div.table.felt" + ".staged" * staged + ".subtitled" * bool(subtitles.wanted())
        if slots.cover:
            cover = h("div.cover", slots.cover, id="cover")
            return h(table + ".covered", bar, cover, data_glide=glide)
        prompt = self.note or slots.prompt or self._prompt()
        said = h(
            "div.prompt" + ".mine" * self.can_move + ".noted" * bool(self.note),
            h("div", subtitles.line(prompt)),
        )
        panel, board = slots.panel, None
        if panel is None and self.can_move:
            panel, board = self.decision().render(), self.decision().board()
        moment = self.moment
        # Until they turn, the covered cards stay as they were, and so does all that they betray.
        unturned = any(each.kind == "turn" for each in self._to_come)
        shown, taken = (self._before, None) if unturned else (view, self.lingering)
        # Nobody draws until the trick has been gathered.
        undrawn = any(each.kind == "draw" for each in self._to_come)
        scene = scene_of(glides.before_draws(view) if undrawn else shown, self.deck)
        faces = portraits.faces(view.names, self.portraits, scene.moods(taken))
        on_turn = taken.winner if taken else shown.to_move
        paid = bool(moment and moment.kind == "payment")
        plates = [
            seats.plate(scene, seat, faces[seat], seat == on_turn, paid)
            for seat in sorted(range(view.players), key=lambda s: seats.spot(view, self.anchor, s))
        ]
        return h(
            f"{table}{scene.style}.in-{view.phase}"
            + ".open" * bool(view.open_hands)
            + ".choosing" * bool(board)
            + ".bannered" * bool(moment and moment.text),
            bar,
            h("div.about.slate", h("dl.facts", scene.facts()), slots.strip, id="about"),
            self._arena(scene, plates[1:], board or scene.middle() or self._trick(shown, taken)),
            h("div.dock", self._offer(), said, panel, id="dock"),
            h("div.own", plates[0], id="own"),
            hand(self.scene if unturned else scene, self.can_move, self._marks()),
            self._margin(scene),
            moment and moment.text and moments.banner(moment, self.deck, faces[moment.seat]),
            moment and glides.flying(view, self.deck, moment),
            data_do="hurry" if moment or self.lingering else None,
            data_glide=glide,
            data_taps=settings.get("taps"),
        )

    def tools(self) -> Child:
        return tool("last-trick", _("Last trick"), "eye"), tool("scores", _("Scores"), "table")

    def decision(self) -> Decision:
        return self.scene.decision(self.view, self.deck, self._marks(), self._page)

    def interjection(self) -> Child:
        """The button for a move out of turn."""
        return self.decision().interjection()

    def _offer(self) -> Child:
        """One at a time."""
        return subtitles.offer() or (self.offers_suits and suits.offer(self.scene))

    def _marks(self) -> dict[str, str]:
        marks = dict.fromkeys(self.marked, ".marked")
        for action, mark in ((self._raised, ".raised"), (self.sent, ".sent")):
            marks[action] = marks.get(action, "") + mark
        return marks

    def _prompt(self) -> Child:
        view, scene = self.view, self.scene
        if self.moment:
            return None
        if self.lingering:
            return scene.trick_taken(self.lingering.winner, self.lingering.points)
        if self.can_move:
            return scene.prompt()
        if view.events and view.events[-1].kind in scene.told:
            said = scene.sentence(view.events[-1])
            return said if language() == GENOESE else subtitles.call(said)
        if view.to_move is None or view.to_move == view.seat:
            return None
        return _("It is %(name)s’s turn.", name=view.names[view.to_move])

    def _trick(self, view: View, taken: Trick | None) -> Child:
        plays, winner = (taken.plays, taken.winner) if taken else (view.trick, None)
        return centre.trick(view, self.deck, self.anchor, plays, winner, self.can_move)

    def _arena(self, scene: Scene, plates: Sequence[Html], middle: Child) -> Html:
        """With two or three players, the others all sit across the table."""
        flanked = len(plates) > 2
        return h(
            f"div.arena.for-{self.view.players}" + ".wide" * scene.wide,
            h("div.left", flanked and plates[0], centre.stock(scene.view, self.deck)),
            h("div.far", plates[1:-1] if flanked else plates, id="far"),
            flanked and h("div.right", plates[-1]),
            h("div.centre", middle, id="centre"),
            id="arena",
        )

    def _margin(self, scene: Scene) -> Child:
        """Wide screens have room for the log, and for a chart."""
        if not device.matches("(min-width: 64rem) and (min-height: 34rem)"):
            return None
        return h(
            "aside.margin.slate",
            (chart := scene.chart()) and chart != scene.middle() and chart,
            h("h2", _("The deal so far")),
            h(
                "div",
                narration.log(
                    scene.view, self.deck, narration.told(scene.view.events)[-_LOG_LINES:]
                ),
            ),
            id="margin",
        )

    # Changing what is shown

    def jump(self, view: View) -> None:
        """Go to a view at once, with no animation and no announcement."""
        if self.lingering or self.moment:
            motion.stop("#app")
        self.view = self._before = view
        self.lingering = self.moment = None
        self._to_come: list[moments.Moment] = []
        self.anchor = view.seat if view.seat >= 0 else self.anchor
        self.can_move = self._hurried = False
        self.marked: Collection[str] = ()  # actions to point out
        self.sent = ""  # the move that waits for an answer, and stays where the page has thrown it
        self.note: Child = None  # said in place of the prompt
        self._raised = ""  # the move that waits for its second tap
        self._page: int | None = None

    async def present(self, view: View) -> None:
        self.display(view)
        await self.dwell()

    def display(self, view: View) -> None:
        """Go to a later view, showing and announcing the events since this one."""
        before, seen = self.view, len(self.view.events)
        same_deal = view.events[:seen] == before.events and len(view.results) >= len(before.results)
        news = view.events[seen:] if same_deal else view.events
        _pause, glide, read = pace()
        scene = scene_of(view, self.deck)
        moving = [event for event in news if scene.glide(event)] if glide else []
        origins = [glides.origin(self.scene, event) for event in moving]
        self.jump(view)
        latest = {event.kind: event for event in news}
        if read:
            self.lingering = view.tricks[-1] if "trick" in latest and not view.trick else None
        self._before = before
        self._to_come = scene.moments(news) if glide else []
        if news:  # first, so that the page is laid out once
            stage.announce(in_turn(*map(scene.sentence, narration.told(news))))
        self._next_moment(closing=False)
        for kind in latest:
            sound.play(kind)
        for event, origin in zip(moving, origins, strict=True):
            glides.show(scene, event, origin, glide)
        self._last_laid = view.phase == "done" and "trick" not in latest and bool(moving)

    async def dwell(self) -> None:
        """Leave what was displayed in sight for long enough, then clear a finished trick away."""
        _pause, glide, read = pace()
        staged = bool(self.moment)
        await self._stage_moments(closing=False)
        if self.lingering or self._last_laid:
            await self._linger(read / 2 if staged else read)
        if self.lingering:
            if glide:
                await glides.collect(self.lingering, glide * 1.4)
            self.lingering = None
            stage.refresh()
        if self._to_come:
            self._next_moment(closing=True)
            await self._stage_moments(closing=True)

    def _next_moment(self, closing: bool) -> None:
        if self._hurried:
            self._to_come = []
        due = self._to_come and self._to_come[0].closes == closing
        self.moment = self._to_come.pop(0) if due else None
        stage.refresh()
        if self.moment:
            glides.begin(self.scene, self.moment, self.moment.length * pace().read)

    async def _stage_moments(self, closing: bool) -> None:
        while self.moment:
            await self._linger(self.moment.length * pace().read)
            self._next_moment(closing)

    def offer_turn(self) -> None:
        """Let the player move."""
        self.can_move = True
        stage.tell(self.scene.prompt())
        sound.play("your-turn")

    def refuse(self, refusal: IllegalAction) -> None:
        """Say why a tapped move cannot be made."""
        self.note, self.sent = rulings.explain(refusal, self.deck.words), ""
        stage.announce(self.note)

    def point_at(self, action: str, note: Child) -> None:
        self.marked, self.note = (action,), note
        self._page = self.decision().page_of(action)

    async def _linger(self, seconds: float) -> None:
        for _tenth in range(round(seconds * 10)):
            if not self._hurried:
                await asyncio.sleep(0.1)

    # Commands

    def do_move(self, action: str) -> object:
        view = self.view
        if self.moment:
            self.do_hurry()
            if action not in view.interjections:
                return None
        asked = self.decision().question(action)
        unsure = self.can_move and action in view.legal and action != self._raised and not asked
        if unsure and settings.get("taps") == "two":
            self._raised, self.note = action, _("Tap again to confirm.")
            stage.announce(self.note)
            return None
        return self.do_drop(action)

    def do_drop(self, action: str) -> object:
        """A dragged card needs no second tap."""
        self._raised = ""
        return self.on_move and self.on_move(action)

    def do_hurry(self) -> None:
        self._hurried = True
        if self.moment:
            motion.stop("#app")

    def do_moves_page(self, page: str = "") -> None:
        opening, self._page = self._page is None, int(page) if page else None
        if opening:  # the moves come before their button, where Tab would not find them
            stage.refresh()
            dom.focus(".centre [data-action][aria-disabled=false]")

    def do_confirm(self, action: str) -> None:
        if question := self.decision().question(action):
            stage.open(question)

    def do_term(self, key: str) -> None:
        stage.open(lookup.Meaning(key, self.deck))

    def do_subtitles(self, code: str) -> None:
        settings.change("subtitles", code)

    def do_suits(self, chosen: str) -> None:
        settings.change("suits", chosen)
        self._take_chosen_deck()

    def _take_chosen_deck(self) -> None:
        if (deck := deck_for(self.view.rules)) is not self.deck:
            self.deck, self.note = deck, None  # which may name a card of the other
            self.entered()

    def do_last_trick(self) -> None:
        stage.open(dialogs.last_trick(self.scene))

    def do_scores(self) -> None:
        stage.open(dialogs.score_table(self.scene))

    def do_settings(self) -> None:
        stage.open(Preferences(self._take_chosen_deck))

    def do_words(self) -> None:
        router.go(router.Words(self.view))

    def do_rules(self) -> None:
        router.go(router.RuleBook(self.view))
