"""The new-match form. The build draws it too, so that it is there before Python is."""

from collections.abc import Mapping

from engine.bots import LEVELS, Level
from engine.errors import Refusal
from engine.games.catalogue import rules_of
from engine.games.kinds import GAMES, Game
from engine.games.match import Match
from engine.games.options import OPTIONS, Options, checked_game, complete, from_text, house_rules
from engine.games.seats import LONGEST_NAME
from engine.session.sitting import PERSON, Player, Sitting
from web.app.pages.play.screen import begin, resume
from web.app.platform import address, loader
from web.app.store import form, saves, settings
from web.app.store.players import default_names
from web.app.table import presets
from web.app.table.preferences import Preferences
from web.app.text import labels, rulings
from web.app.text.i18n import _
from web.app.ui import controls, navigation, router, stage
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.option_field import option_field
from web.app.ui.portraits import introductions
from web.app.ui.screen import Screen, button, choices, tool

# The fields that start from a setting, with what their values have in front.
REMEMBERED = {"level": ("level", "level="), "name-0": ("name", "")}


def solo_sitting(game: Game, chosen: Mapping[str, object], level: Level) -> Sitting:
    """One person against bots."""
    options = complete(game, chosen)
    players = rules_of(game, options).players
    match = Match(game, options, None, default_names()[:players])
    return Sitting.solo(match, 0, level)


def _going_on(sitting: Sitting) -> Child:
    view = sitting.match.onlooker_view()
    game, number = labels.game_name(view.game), view.deal_number
    kind = labels.origin_name(sitting.origin.kind)
    return (
        _("Go on with %(game)s, deal %(number)s", game=game, number=number),
        kind and h("small", kind),
    )


def show_form(game: Game = GAMES[0], rules: str = "") -> None:
    """If web/static/form.js has the form on the page already, go on from where it is."""
    setup = Setup(game)
    if rules:
        setup.do_choose(rules)
    if not (early := loader.early_form()):
        return stage.show(setup)
    for name, *arguments in early["noted"]:
        getattr(setup, f"do_{name}")(*arguments)
    stage.take_over(setup, "#app form")
    if early["pressed"]:
        controls.command(*early["pressed"])
    return None


class Setup(Screen):
    def __init__(self, game: Game = GAMES[0]) -> None:
        self.game = game
        self.names, self.people, self.chosen = form.recall()  # `chosen` has every game's options
        self.problem = ""
        self.waiting = saves.unfinished()

    def entered(self) -> None:
        # A reload, or a change of language, then comes back to the form.
        address.set_fragment(self.fragment)

    @property
    def fragment(self) -> str:
        return f"setup={self.game}"

    @property
    def options(self) -> Options:
        own = OPTIONS[self.game].items()
        fitting = [name for name, option in own if self.chosen.get(name) in option.values]
        return complete(self.game, {name: self.chosen[name] for name in fitting})

    @property
    def players(self) -> int:
        return rules_of(self.game, self.options).players

    def render(self) -> Html:
        games = {game: labels.game_name(game) for game in GAMES}
        levels = {level: labels.level_name(level) for level in LEVELS}
        fields = h(
            "form.stack",
            choices("game", _("Game"), games, self.game),
            choices("level", _("Computer players"), levels, settings.get("level")),
            "players" in OPTIONS[self.game] and self._option("players"),
            self._seats(),
            button((icon("people"), _("Play with friends")), "host", id="host"),
            presets.length(self.game, self.options),
            h("h2", _("House rules")),
            presets.fields(self.game, self.options, on_screen=True),
            button((icon("share"), _("Send these rules")), "send-rules"),
            h(
                "div.start",
                self.problem and h("p.notice.bad", self.problem, role="alert"),
                h("button.primary", _("Deal the cards"), type="submit", id="start"),
            ),
            data_submit="start",
            novalidate=True,
        )
        bar = h(
            "header.row",
            navigation.home(),
            h("h1", _("New match")),
            tool("settings", _("Settings")),
        )
        return h("div.page.stack.setup", bar, self._waiting(), fields)

    def _waiting(self) -> Child:
        buttons = [button(_going_on(each), "resume", slot) for slot, each in self.waiting.items()]
        return h("div.stack.waiting", buttons)

    def _option(self, name: str) -> Html:
        return option_field(self.game, name, self.options[name])

    def _seats(self) -> Html:
        rows = (
            h(
                "div.seat-row",
                h(
                    "input",
                    name=f"name-{seat}",
                    value=self.names[seat],
                    aria_label=_("Name of player %(number)s", number=seat + 1),
                    autocomplete="off",
                    maxlength=LONGEST_NAME,
                    data_input="name",
                    data_arg=seat,
                ),
                h(
                    "select",
                    h(
                        "option",
                        labels.level_name(PERSON),
                        value=PERSON,
                        selected=seat in self.people,
                    ),
                    h("option", _("Computer"), value=form.BOT, selected=seat not in self.people),
                    name=f"who-{seat}",
                    aria_label=_("Who plays as player %(number)s", number=seat + 1),
                    data_change="who",
                    data_arg=seat,
                ),
                id=f"seat-row-{seat}",
            )
            for seat in range(self.players)
        )
        help_text = h("small.muted", _("Several people can share this device, passing it around."))
        bots = [self.names[seat] for seat in range(self.players) if seat not in self.people]
        legend = h("legend", _("At the table"))
        return h("fieldset.seat-rows", legend, rows, help_text, introductions(bots))

    def pick(self, pair: str) -> None:
        name, _equals, value = pair.partition("=")
        if name == "game":
            self.game = checked_game(value)
        elif name in ("level", "suits"):
            settings.change(name, value)
        else:
            self.chosen[name] = from_text(value)

    def do_choose(self, pairs: str) -> None:
        for pair in pairs.split("&"):
            self.pick(pair)
        if pairs.startswith("game="):
            self.entered()
        self._changed()

    def do_name(self, seat: str, name: str) -> None:
        self.names[int(seat)] = name
        self._changed()

    def do_who(self, seat: str, who: str) -> None:
        (self.people.add if who == PERSON else self.people.discard)(int(seat))
        self._changed()

    def _changed(self) -> None:
        self.problem = ""
        form.keep(form.Draft(self.names, self.people, self.chosen))

    def do_resume(self, slot: str) -> None:
        if not resume(slot):
            self.waiting = saves.unfinished()

    def do_host(self) -> None:
        rules = [f"&{name}={value}" for name, value in house_rules(self.game, self.options).items()]
        address.follow(f"host={self.game}{''.join(rules)}")

    def do_send_rules(self) -> None:
        presets.remember(self.game, self.options)
        router.go(router.ShareRules(f"{self.fragment}&{presets.pairs(self.game, self.options)}"))

    def do_settings(self) -> None:
        stage.open(Preferences())

    def do_start(self, _fields: object = None) -> None:
        count = self.players
        seats: list[Player] = [
            PERSON if seat in self.people else settings.level() for seat in range(count)
        ]
        try:
            match = Match(self.game, self.options, None, self.names[:count])
        except Refusal as refusal:
            self.problem = rulings.explain(refusal)
            return
        if PERSON not in seats:
            self.problem = _("At least one player must be a person.")
        elif len({name.casefold() for name in match.names}) < count:
            self.problem = _("Two players have the same name. Change one.")
        else:
            if seats[0] == PERSON and match.names[0] != default_names()[0]:
                settings.change("name", "" if match.names[0] == _("Player") else match.names[0])
                self._changed()
            presets.remember(self.game, self.options)
            begin(Sitting(match, seats))
