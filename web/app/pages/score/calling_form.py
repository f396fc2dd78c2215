"""The questions for a deal of either briscola game: as few as its rules need."""

from engine.games.calling.rules import CallingRules
from engine.games.kinds import member
from engine.games.pack import ALL_POINTS
from engine.sheet import calling
from engine.sheet.entries import DROPPED, VERDICTS, Call, Entry, Foul, Verdict, Void
from web.app.pages.score import descriptions
from web.app.pages.score.editor import Editor, Incomplete, RowSlot
from web.app.rules_form.fields import check
from web.app.text import tournament
from web.app.text.escaping import person
from web.app.text.i18n import _
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button, choices

_FOUL = "foul"


def _number(text: str) -> int | None:
    text = text.strip()
    return int(text) if text.removeprefix("-").isdecimal() and len(text) < 9 else None


class CallingForm(Editor):
    def __init__(self, slot: RowSlot, rules: CallingRules, draft: Entry | None) -> None:
        super().__init__(slot)
        self.rules = rules
        self.void = isinstance(draft, Void | Foul)
        self.counting = False  # the scorer writes the points, and not only who won
        self.cappotto = False
        self.judge = draft.judge if isinstance(draft, Call | Void | Foul) else ""
        self.answers = {"kind": "rank"}
        self.seats = self.before.playing(self.before.dealer)
        if not rules.chiamata:
            self.answers["reason"] = "passed"
        if isinstance(draft, Void):
            self.answers["reason"] = draft.reason
        elif isinstance(draft, Foul):
            self.answers |= {"reason": _FOUL, "culprit": str(draft.seat)}
        elif isinstance(draft, Call):
            kind = "carichi" if draft.carichi else "points" if draft.bid else "rank"
            self.answers |= {"caller": str(draft.caller), "partner": str(draft.partner)}
            self.answers |= {"kind": kind, "bid": str(draft.bid or "")}
            if isinstance(draft.points, str):
                self.answers["verdict"] = draft.points
            else:
                self.do_points(str(draft.points))

    @property
    def kind_of_bid(self) -> str:
        """A bid that changes nothing is not asked for, and so passes for one of a rank."""
        if not self.rules.chiamata:
            return "points" if self.counting or self.answers.get("bid") else "rank"
        return self.answers["kind"]

    def questions(self) -> Child:
        note = self.judge and check("unjudged", descriptions.ruling(self.judge), True)
        return [self._reasons() if self.void else self._call(), note]

    def _switch(self) -> Html:
        return button(_("It was played") if self.void else _("Void deal"), "switch", id="switch")

    def buttons(self) -> Child:
        if self.void or self.counting or self.warned:
            return (self.void or self.counting) and self._switch(), super().buttons()
        buttons = [
            button(descriptions.verdict(each), "verdict", each, "primary", id=each)
            for each in VERDICTS
        ]
        return h("div.sheet-verdict", h("b", _("For the caller, the deal is:")), buttons)

    def _names(self) -> dict[str, str]:
        return {str(seat): person(self.before.names[seat]) for seat in self.seats}

    def _call(self) -> Child:
        answers, kind, seats = self.answers, self.kind_of_bid, self._names()
        partners = seats | ({answers["caller"]: _("Nobody")} if "caller" in answers else {})
        kinds = {"rank": _("A card")}
        if self.counting or self.rules.rising or kind == "points":
            kinds["points"] = _("The two, with points")
        if self.rules.carichi:
            kinds["carichi"] = _("A carichi")
        fields = (
            kind == "points" and self._field("bid", _("Points bid")),
            self.counting and self._field("points", _("Caller’s side took")),
            self.counting and self._field("others", _("The others took")),
        )
        cappotto = check("cappotto", _("Cappotto: one side took all 120 points"), self.cappotto)
        return [
            self._ask("caller", _("Who called?"), seats),
            kind != "carichi" and self._ask("partner", _("Who was the partner?"), partners),
            self.rules.chiamata and self._ask("kind", _("The winning bid"), kinds),
            any(fields) and h("div.sheet-numbers", fields, id="numbers"),
            not self.counting and calling.cappotto_counts(self.rules) and cappotto,
            check("counting", _("Write the points too"), self.counting),
            not self.counting and h("div.row", self._switch(), id="other-way"),
        ]

    def _ask(self, name: str, question: str, labels: dict[str, str]) -> Html:
        return h("div", choices(name, question, labels, self.answers.get(name)), id=f"ask-{name}")

    def _field(self, name: str, label: str) -> Html:
        box = h(
            "input",
            value=self.answers.get(name, ""),
            inputmode="numeric",
            autocomplete="off",
            maxlength=4,
            data_input=name,
        )
        return h("label.field", h("span", label), box, id=f"ask-{name}")

    def _reasons(self) -> Child:
        reasons = calling.void_reasons(self.rules) + (DROPPED,) * self.rules.chiamata
        labels = {reason: descriptions.void_reason(reason) for reason in reasons}
        if self.before.heading.penalty:
            labels = {_FOUL: tournament.penalty_name()} | labels
        foul = self.answers.get("reason") == _FOUL and (
            self._ask("culprit", _("Who made the error?"), self._names()),
            h("p.muted", tournament.penalty_rule(), id="penalty"),
        )
        return foul, self._ask("reason", _("What happened?"), labels)

    def entry(self) -> Entry:
        answers, kind = self.answers, self.kind_of_bid
        if self.void:
            return self._void()
        if "caller" not in answers:
            raise Incomplete(_("Choose who called."))
        partner = answers.get("caller" if kind == "carichi" else "partner")
        if partner is None:
            raise Incomplete(_("Choose the partner, or “Nobody”."))
        bid = _number(answers.get("bid", "")) if kind == "points" else None
        if kind == "points" and bid is None:
            raise Incomplete(_("Write the bid as a whole number."))
        if self.rules.chiamata and bid == self.rules.target:
            bid = None  # the two for no more than the target is a bid of a rank
        caller = int(answers["caller"])
        return Call(caller, int(partner), bid, self._points(), kind == "carichi", self.judge)

    def _void(self) -> Void | Foul:
        if not (reason := self.answers.get("reason")):
            raise Incomplete(_("Choose what happened."))
        if reason != _FOUL:
            return Void(reason, self.judge)
        if "culprit" not in self.answers:
            raise Incomplete(_("Choose who made the error."))
        return Foul(int(self.answers["culprit"]), self.judge)

    def _points(self) -> int | Verdict:
        if self.counting:
            if (points := _number(self.answers.get("points", ""))) is None:
                raise Incomplete(_("Write the points taken as a whole number."))
            return points
        if not (verdict := member(self.answers.get("verdict"), VERDICTS)):
            raise Incomplete(_("Choose whether the caller won or lost."))
        return ALL_POINTS * (verdict == "made") if self.cappotto else verdict

    def do_verdict(self, verdict: str) -> None:
        self._answer("verdict", verdict)
        self.do_save(None)

    def do_choose(self, choice: str) -> None:
        name, _equals, value = choice.partition("=")
        if name == "caller" and self.answers.get("partner") == self.answers.get("caller", ""):
            self.answers["partner"] = value  # still "Nobody"
        self._answer(name, value)
        if value == DROPPED:
            self.check()

    def do_counting(self, checked: bool) -> None:
        self.counting = checked
        self.changed()

    def do_cappotto(self, checked: bool) -> None:
        self.cappotto = checked
        self.changed()

    def do_bid(self, text: str) -> None:
        self._answer("bid", text)

    def do_points(self, text: str) -> None:
        self._split("points", "others", text)

    def do_others(self, text: str) -> None:
        self._split("others", "points", text)

    def do_switch(self) -> None:
        self.void = not self.void
        self.changed()

    def do_unjudged(self, _checked: bool) -> None:
        self.judge = ""

    def _split(self, counted: str, rest: str, text: str) -> None:
        """Players count whichever pile is smaller, and the other follows."""
        number, self.counting = _number(text), True
        self._answer(counted, text)
        self._answer(rest, "" if number is None else str(ALL_POINTS - number))

    def _answer(self, name: str, value: str) -> None:
        self.answers[name] = value
        self.changed()
