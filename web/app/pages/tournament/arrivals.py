"""A result comes in: by camera or link, and then it is recorded, or first put to the organiser."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import permutations

from engine.errors import Refusal
from engine.formats.link.sheets import from_link
from engine.formats.record import RecordError
from engine.sheet.sheet import Sheet
from engine.tournament.report import Report
from engine.tournament.tickets import Arrival, arrival, recorded
from engine.tournament.tournament import Tournament, Upset
from web.app.pages.tournament import upsets, wording
from web.app.pages.tournament.document import Document, same_table
from web.app.platform import camera
from web.app.text import faults, labels
from web.app.text.i18n import _, join_names, ngettext
from web.app.text.tournament import place_name
from web.app.ui import stage
from web.app.ui.dialogs import Form
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Dialog, alert, button, choices

RoundTable = tuple[int, int]  # a round and a table


class Inbox:
    """`recorded` is told the round of each result that goes in."""

    def __init__(self, document: Document, recorded: Callable[[int], None]) -> None:
        self.document, self.recorded = document, recorded

    def take(self, sheet: Sheet, expected: RoundTable | None = None) -> str:
        """Returns the reason, if the sheet has no result for this tournament."""
        self.document.catch_up()
        now = self.document.now
        try:
            found = arrival(now, sheet)
        except Refusal as refusal:
            return wording.explain(refusal)
        doubts = []
        if expected and expected != found[:2]:
            doubts.append(_("This is not the result of the table that you chose."))
        if found.round < len(now.rounds) - 1:
            doubts.append(_("This result is from an earlier round."))
        if missing := found.deals_missing:
            doubts.append(
                ngettext("%(num)d deal is missing.", "%(num)d deals are missing.", missing)
            )
        if found.other_rules:
            doubts.append(_("This sheet was scored with other rules than the evening’s."))
        self.offer(now, found, doubts, receipt=True)
        return ""

    def offer(
        self, seen: Tournament, found: Arrival, doubts: Sequence[str] = (), receipt: bool = False
    ) -> None:
        verdict = Verdict(self, seen, found, doubts)
        if not (found.earlier or found.written or doubts or verdict.upset):
            verdict.record()
        if receipt or not (verdict.done or verdict.known):
            stage.open(verdict)
        else:
            stage.close()


class Verdict(Dialog):
    """One result, beside the table's earlier one if it differs."""

    kind = "tournament-dialog"

    def __init__(
        self, inbox: Inbox, seen: Tournament, found: Arrival, doubts: Sequence[str]
    ) -> None:
        self.inbox, self.seen, self.found, self.doubts = inbox, seen, found, doubts
        self.seated = seen.rounds[found.round].seating.tables[found.table]
        self.line_ups = found.line_ups or (self.seated,)
        self.players = self.line_ups[0]
        self.done, self.problem = False, ""
        self.title = place_name(found.round, found.table, seen.is_final(found.round))

    def _recorded_in(self, tournament: Tournament) -> Tournament:
        return recorded(tournament, self.found, self.players)

    @property
    def known(self) -> bool:
        at = self.found.round
        return self._recorded_in(self.seen).rounds[at] == self.seen.rounds[at]

    @property
    def upset(self) -> Upset | None:
        """One that this result would bring about."""
        upset = self._recorded_in(self.seen).upset()
        return upset if upset != self.seen.upset() else None

    def body(self) -> Child:
        new, old = self.found.report, self.found.earlier
        if self.done or self.known:
            said = _("The result is recorded.") if self.done else _("This result is already here.")
            document = self.inbox.document
            style = "good" if document.saved else "bad"
            notice = h(f"p.notice.{style}", document.said(said), role="status")
            return h("div.stack", notice, self._table(None))
        notes = [*self.doubts]
        if old:
            notes.append(_("This table has already given a different result."))
        if old and old.tokens == new.tokens and self.players == self.seated:
            notes.append(_("The tokens are the same. Only the tie-breaks change."))
        if old and old.feats and not new.feats:
            notes.append(wording.feats_lost())
        upset = self.upset
        return h(
            "div.stack",
            upset and h("div.notice.tournament-upset", upsets.question(self.seen, upset)),
            [h("p.notice", note) for note in notes],
            self.found.written and self._whose(),
            self._table(old),
        )

    def _whose(self) -> Child:
        def names(players: Sequence[int], but: Sequence[int]) -> str:
            return join_names([self.seen.names[each] for each in players if each not in but])

        texts = {
            str(at): names(players, other)
            for at, (players, other) in enumerate(permutations(self.line_ups, 2))
        }
        chosen, left_out = self.line_ups.index(self.players), names(self.seated, self.players)
        return [
            h("p.notice", _("The players of this table have changed since its sheet was made.")),
            texts and choices("line-up", _("Whose score is it?"), texts, chosen),
            left_out
            and h("p", _("Not on this result, and so with no score: %(names)s", names=left_out)),
        ]

    def _table(self, old: Report | None) -> Html:
        heads = [_("Before"), _("Now"), _("Difference")] if old else [_("Tokens")]
        before = dict(zip(self.seated, old.tokens, strict=True)) if old else {}
        rows = []
        for player, now in zip(self.players, self.found.report.tokens, strict=True):
            was = before.get(player, 0 if old else now)
            cells = [
                h("td.number", labels.signed(n)) for n in ((was, now, now - was) if old else [now])
            ]
            name = h("th", self.seen.names[player], scope="row", translate="no")
            rows.append(h("tr" + ".changed" * (now != was), name, cells))
        head = h("th", _("Player"), scope="col"), [h("th.number", x, scope="col") for x in heads]
        return h("table.tournament-result", h("thead", h("tr", head)), h("tbody", rows))

    def footer(self) -> Child:
        if self.done or self.known:
            more = self.inbox.document.now.missing and button(_("Next result"), "receive")
            return [more or None, button(_("Close"), "close", style="primary", data_focus=True)]
        if self.upset:
            return [alert(self.problem), upsets.answers()]
        yes = _("Replace the result") if self.found.earlier else _("Record the result")
        answers = button(_("Cancel"), "close"), button(yes, "yes", style="primary")
        return [alert(self.problem), answers]

    def record(self, way: str = "") -> None:
        round, table = self.found[:2]
        same = same_table(self.seen, round, table)

        def step(now: Tournament) -> Tournament:
            now = self._recorded_in(now)
            return now.settled(keep=way == "keep") if way else now

        self.problem = self.inbox.document.change(
            step, lambda now: now.rounds == self.seen.rounds if way else same(now)
        )
        self.done = not self.problem
        if self.done:
            self.inbox.recorded(round)
            stage.announce(self.inbox.document.said(_("The result is recorded.")))

    def do_choose(self, choice: str) -> None:
        self.players = self.line_ups[int(choice.partition("=")[2])]

    def do_yes(self) -> None:
        self.do_settle("")

    def do_settle(self, way: str) -> None:
        self.record(way)
        if self.done:
            stage.close()


class Receive(Form):
    kind = "tournament-dialog"

    def __init__(self, inbox: Inbox, expected: RoundTable | None = None) -> None:
        self.inbox, self.expected = inbox, expected
        self.link, self.filming = "", False
        self.title = _("Take in a result")

    def body(self) -> Child:
        box = h("input", value=self.link, autocomplete="off", name="link", data_input="link")
        video = h("video", id="camera", autoplay=True, muted=True, playsinline=True)
        scan = button(_("Scan its QR code"), "scan", style="primary", id="scan")
        return self.form(
            h("p", _("On the table’s phone, tap “Give the result”.")),
            video if self.filming else scan,
            h("label.field", _("Or paste its link"), box, id="pasted"),
        )

    def buttons(self) -> Child:
        return h("button", _("Read the link"), type="submit", form="entry")

    def do_link(self, text: str) -> None:
        self.link, self.problem = text, ""

    def do_save(self, _fields: object) -> None:
        self._read(self.link)

    async def do_scan(self) -> None:
        self.filming, self.problem = True, ""
        stage.refresh()
        seen = partial(stage.run, self._read)
        try:
            await camera.read_codes("#camera", seen, lambda: stage.dialog is self)
        except camera.Unavailable:
            self.problem = _("The camera cannot be used. Paste the link, or type the totals.")
        self.filming = False

    def _read(self, text: str) -> None:
        try:
            sheet = from_link(text)
        except RecordError as error:
            self.problem = faults.explain(error)
            return
        no_sheet = _("This link holds no result.")
        self.problem = self.inbox.take(sheet, self.expected) if sheet else no_sheet
