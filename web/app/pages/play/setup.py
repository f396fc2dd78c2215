"""The new-match form. The build draws it too, so that it is there before Python is."""

from collections.abc import Mapping

from engine.bots import Level
from engine.games.catalogue import rules_of
from engine.games.kinds import GAMES, Game
from engine.games.match import Match
from engine.games.options import Options, complete, house_rules
from engine.session.sitting import PERSON, Player, Sitting
from web.app.pages.play.screen import begin, resume
from web.app.platform import address, loader
from web.app.rules_form import fields, memory
from web.app.rules_form.form import RulesForm
from web.app.rules_form.request import as_pairs
from web.app.store import saves, settings
from web.app.store.form import FORM
from web.app.table.preferences import Preferences
from web.app.text import labels
from web.app.text.i18n import _, format_date
from web.app.text.players import default_names
from web.app.ui import controls, navigation, router, stage
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.portraits import introductions
from web.app.ui.screen import Screen, button, tool

# The fields that start from a setting, with what their values have in front.
REMEMBERED = {"level": ("level", "level="), "name-0": ("name", "")}


def solo_sitting(
    game: Game, chosen: Mapping[str, object], level: Level, seats: Mapping[str, str] = {}
) -> Sitting:
    """A match on this device: one person against bots, unless the form's `seats` say otherwise."""
    options = complete(game, chosen)
    count = rules_of(game, options).players
    players: list[Player] = [PERSON if memory.is_person(seats, n) else level for n in range(count)]
    names = memory.names(seats, count)
    if PERSON not in players or len({name.casefold() for name in names}) < count:
        return solo_sitting(game, chosen, level)  # the table, or a usual name, has changed since
    return Sitting(Match(game, options, None, names), players)


def _going_on(sitting: Sitting) -> Child:
    view = sitting.match.onlooker_view()
    game, number = labels.game_name(view.game), view.deal_number
    kind, day = labels.origin_name(sitting.origin.kind), sitting.origin.day
    return (
        _("Go on with %(game)s, deal %(number)s", game=game, number=number),
        kind and h("small", f"{kind} · {format_date(day, 'medium')}" if day else kind),
    )


def show_form(game: Game = GAMES[0], sent: Options | None = None) -> None:
    """If web/static/form.js has the form on the page already, go on from where it is."""
    setup = Setup(game)
    if sent:
        setup.do_choose(as_pairs(sent))
    if not (early := loader.early_form()):
        return stage.show(setup)
    for name, *arguments in early["noted"]:
        getattr(setup, f"do_{name}")(*arguments)
    stage.take_over(setup, "#app form")
    if early["pressed"]:
        controls.command(*early["pressed"])
    return None


class Setup(RulesForm, Screen):
    heading_tag = "h2"

    def __init__(self, game: Game, given: Mapping[str, int | str] | None = None) -> None:
        super().__init__(game, given)
        self.seats, self.waiting = memory.recall().seats, saves.unfinished()

    def entered(self) -> None:
        # A reload, or a change of language, then comes back to the form.
        address.set_fragment(self.fragment)

    changed = entered

    @property
    def fragment(self) -> str:
        return f"setup={self.game}"

    @property
    def names(self) -> list[str]:
        return memory.names(self.seats, self.rules.players)

    def is_person(self, seat: int) -> bool:
        return memory.is_person(self.seats, seat)

    def render(self) -> Html:
        host = button((icon("people"), _("Play with friends")), "host", id="host")
        problem = self.problem and h("p.notice.bad", self.problem, role="alert")
        deal = h("button.primary", _("Deal the cards"), type="submit", id="start")
        content = (
            self.fields(fields.level(settings.level()), self._seats(), host),
            button((icon("share"), _("Send these rules")), "send-rules"),
            h("div.start", problem, deal),
        )
        waiting = [button(_going_on(each), "resume", slot) for slot, each in self.waiting.items()]
        title = h("h1", _("New match"))
        return h(
            "div.page.stack.setup",
            h("header.row", navigation.home(), title, tool("settings", _("Settings"))),
            h("div.stack.waiting", waiting),
            h("form.stack", content, data_submit="start", novalidate=True),
        )

    def _seats(self) -> Html:
        rows = [self._seat(*each) for each in enumerate(self.names)]
        help_text = h("small.muted", _("Several people can share this device, passing it around."))
        bots = [name for seat, name in enumerate(self.names) if not self.is_person(seat)]
        legend = h("legend", _("At the table"))
        return h("fieldset.seat-rows", legend, rows, help_text, introductions(bots))

    def _seat(self, seat: int, name: str) -> Html:
        kinds = {PERSON: labels.level_name(PERSON), memory.BOT: _("Computer")}
        who = PERSON if self.is_person(seat) else memory.BOT
        entries = (h("option", text, value=key, selected=key == who) for key, text in kinds.items())
        label = _("Who plays as player %(number)s", number=seat + 1)
        command = {"name": f"who-{seat}", "data_change": "who", "data_arg": seat}
        menu = h("select", entries, aria_label=label, **command)
        typed = fields.player(seat, name, _("Name of player %(number)s", number=seat + 1))
        return h("div.seat-row", typed, menu, id=f"seat-row-{seat}")

    def choose_own(self, name: str, value: int | str) -> None:
        settings.change(name, str(value))

    def do_name(self, seat: str, text: str, field: str = "name") -> None:
        self.seats[f"{field}-{seat}"], self.problem = text, ""
        FORM.save(memory.recall()._replace(seats=self.seats))

    def do_who(self, seat: str, who: str) -> None:
        self.do_name(seat, who, "who")

    def do_resume(self, slot: str) -> None:
        if not resume(slot):
            self.waiting = saves.unfinished()

    def do_host(self) -> None:
        address.follow(as_pairs({"host": self.game, **house_rules(self.game, self.options)}))

    def do_send_rules(self) -> None:
        self.agreed()
        router.go(router.ShareRules(as_pairs({"setup": self.game, **self.options})))

    def do_settings(self) -> None:
        stage.open(Preferences())

    def do_start(self, _fields: object = None) -> None:
        seats: list[Player] = [
            PERSON if self.is_person(n) else settings.level() for n in range(self.rules.players)
        ]
        if PERSON not in seats:
            self.problem = _("At least one player must be a person.")
        elif names := self.checked(self.names):
            if seats[0] == PERSON and names[0] != default_names()[0]:
                settings.change("name", "" if names[0] == _("Player") else names[0])
            self.agreed()
            begin(Sitting(Match(self.game, self.options, None, names), seats))
