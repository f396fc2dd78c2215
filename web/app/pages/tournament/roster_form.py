"""The box for a list of names, then the whole list as it was read, and the questions it raises."""

from collections.abc import Iterable, Sequence

from engine.errors import Refusal
from engine.tournament import roster
from engine.tournament.names import MOST_PLAYERS, Twins, folded, told_apart, twins
from engine.tournament.refusals import BadStep
from engine.tournament.roster import Line, Reading
from web.app.pages.tournament import wording
from web.app.text.i18n import _, ngettext
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import button

_MOST_LEFT_OUT = 100  # that are shown: a long chat has many
_MOST_QUESTIONS = 10  # at a time
_SAMPLE = 3  # names


class RosterForm:
    """`enrolled` are the names that are known already."""

    def __init__(self, enrolled: Sequence[str] = ()) -> None:
        self.enrolled = enrolled
        self.answers: dict[str, Twins] = {}
        self.problem = ""  # why the form around it could not be sent
        self.restore("", "", ())

    def restore(self, text: str, chosen: str, edits: Iterable[Line]) -> None:
        self.text, self.chosen = text, chosen
        self.edits = {edit[:2]: edit for edit in edits}
        self.refusal: Refusal | None = None
        try:
            self.readings = roster.read(text)
        except Refusal as refusal:
            self.readings, self.refusal = roster.read(""), refusal

    @property
    def reading(self) -> Reading:
        return next((each for each in self.readings if each.key == self.chosen), self.readings[0])

    @property
    def lines(self) -> list[Line]:
        return roster.edited(self.reading, self.edits.values())

    def names(self) -> list[str]:
        """The new people. Raises Refusal."""
        names = told_apart(self._listed(), self.answers)[len(self.enrolled) :]
        if len(names) > MOST_PLAYERS:
            raise BadStep("too-many-players", most=MOST_PLAYERS, count=len(names))
        return names

    def same_people(self) -> set[str]:
        """The folded names that were typed again, and are the same person."""
        return {folded(name) for name in self._twins() if self.answers.get(name) == "one"}

    def open_question(self) -> str:
        unanswered = [name for name in self._twins() if name not in self.answers]
        return _twins_question(unanswered[0]) if unanswered else ""

    def _listed(self) -> list[str]:
        if self.refusal:
            raise self.refusal
        return [*self.enrolled, *roster.names_of(self.lines)]

    def _twins(self) -> list[str]:
        try:
            return twins(self._listed())
        except Refusal:
            return []

    def roster_fields(self, label: str, rows: int = 6) -> Child:
        box = h(
            "textarea",
            "\n" + self.text,  # a parser drops the first line break
            name="roster",
            id="roster",
            rows=rows,
            autocomplete="off",
            autocapitalize="words",
            spellcheck="false",
            data_input="roster",
            data_focus=rows > _SAMPLE,
        )
        about = h("small", _("One to a line, or pasted from a spreadsheet or a chat."))
        understood = self.text.strip() and self._understood()
        field = h("label.field", label, about, box, id="pasting")
        return [field, h("div.stack", understood, id="understood")]

    def _understood(self) -> Child:
        try:
            count = ngettext("%(num)d name found", "%(num)d names found", len(self.names()))
            summary = h("p", h("b", count), role="status", id="count")
        except Refusal as refusal:
            summary = h("p.notice.bad", wording.explain(refusal), role="status", id="count")
        alike = self._twins()
        waiting = [name for name in alike if name not in self.answers][:_MOST_QUESTIONS]
        asked = [name for name in alike if name in self.answers or name in waiting]
        return [
            summary,
            len(self.readings) > 1 and self._readings(),
            h("div.stack", map(self._question, asked), id="questions"),
            self._list(),
        ]

    def _list(self) -> Child:
        found, lines = self.reading.lines, self.lines
        names = [at for at, line in enumerate(found) if line.is_name][: 2 * MOST_PLAYERS]
        others = [at for at, line in enumerate(found) if not line.is_name]
        hidden = len(others[_MOST_LEFT_OUT:])
        shown = sorted(names + others[:_MOST_LEFT_OUT])
        more = ngettext(
            "%(num)d more line is left out.", "%(num)d more lines are left out.", hidden
        )
        return shown and [
            h("small.muted", _("Only the ticked lines are players. You can correct any of them.")),
            h("ul.roster-found", [self._line(at, lines[at]) for at in shown], id="found"),
            bool(hidden) and h("small.muted", more),
        ]

    def _line(self, at: int, line: Line) -> Html:
        tick = h(
            "input",
            type="checkbox",
            checked=line.is_name,
            aria_label=_("%(name)s plays", name=line.text),
            data_change="overrule",
            data_arg=at,
        )
        name = h(
            "input",
            value=line.text,
            aria_label=_("Player"),
            autocomplete="off",
            spellcheck="false",
            translate="no",
            data_input="respell",
            data_arg=at,
        )
        return h("li" + ".out" * (not line.is_name), h("label.check", tick), name)

    def _readings(self) -> Html:
        kinds = {
            "list": _("Everywhere in the text"),
            "columns": "",
            "senders": _("Who wrote the messages"),
            "messages": _("In the messages"),
        }

        def option(reading: Reading) -> Html:
            title = h("bdi", reading.header) if reading.header else kinds[reading.kind]
            sample = h("bdi", ", ".join(reading.names[:_SAMPLE]), "…")
            words = [title and h("b", title), h("small", sample)]
            return button(words, "reading", reading.key, aria_pressed=reading is self.reading)

        legend = h("legend", _("Where are the names?"))
        return h("fieldset.row", legend, map(option, self.readings), id="readings")

    def _question(self, name: str) -> Html:
        words = {"one": _("The same person"), "two": _("Different people")}
        buttons = [
            button(word, answer, name, aria_pressed=self.answers.get(name) == answer)
            for answer, word in words.items()
        ]
        numbered = self.answers.get(name) == "two"
        note = numbered and h("small", _("A number after the name tells them apart."))
        question = h("p", _twins_question(name))
        return h("div.notice.row.roster-twins", question, buttons, note)

    def roster_changed(self) -> None:
        self.problem = ""

    def do_roster(self, text: str) -> None:
        if text.strip():
            self.restore(text, self.chosen, self.edits.values())
        else:
            self.restore(text, "", ())
            self.answers = {}
        self.roster_changed()

    def do_reading(self, key: str) -> None:
        self.chosen = key
        self.roster_changed()

    def do_overrule(self, at: str, is_name: bool) -> None:
        self._edit(self.lines[int(at)]._replace(is_name=is_name))

    def do_respell(self, at: str, text: str) -> None:
        self._edit(self.lines[int(at)]._replace(text=text, is_name=True))

    def _edit(self, line: Line) -> None:
        self.edits[line[:2]] = line
        self.roster_changed()

    def do_one(self, name: str) -> None:
        self.answers[name] = "one"
        self.roster_changed()

    def do_two(self, name: str) -> None:
        self.answers[name] = "two"
        self.roster_changed()


def _twins_question(name: str) -> str:
    return _("%(name)s is there more than once. Is it the same person?", name=name)
