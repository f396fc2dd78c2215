"""The one form for a game and its options. A screen or a dialog inherits it, and adds fields."""

from collections.abc import Iterable, Mapping, Sequence

from engine.errors import Refusal
from engine.games.catalogue import rules_of
from engine.games.kinds import CATALOGUE, GAMES, Game
from engine.games.options import Options, checked_game, complete
from engine.games.presets import LENGTH, customary_length, preset_options
from engine.games.rules import Rules
from engine.games.seats import checked_name
from web.app.rules_form import fields, memory, presets
from web.app.rules_form.request import as_options
from web.app.store.form import FORM
from web.app.text import labels, rulings
from web.app.text.i18n import _
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import choices

_MOST_BUTTONS = 4


class RulesForm:
    games: Sequence[Game] = GAMES  # with fewer than two, the game is not asked for
    length: Sequence[str] = LENGTH  # a page that has its own fields for it has none
    heading_tag = "h3"
    problem = ""

    def __init__(self, game: Game, given: Mapping[str, int | str] | None = None) -> None:
        """Options that are `given`, by a link or a document, win over the remembered ones."""
        self.game, self._chosen = game, memory.recall().options
        if given is not None:
            self._chosen[game] = dict(given)

    @property
    def options(self) -> Options:
        known, chosen = CATALOGUE[self.game].options, self._chosen.get(self.game, {})
        fitting = [name for name in known if chosen.get(name) in known[name].values]
        return complete(self.game, {name: chosen[name] for name in fitting})

    @property
    def rules(self) -> Rules:
        return rules_of(self.game, self.options)

    def do_choose(self, pairs: str) -> None:
        """One choice such as "deals=2", or several joined by "&"."""
        made = as_options(pairs)
        self.game = checked_game(made.pop("game", self.game))
        if rules := {name: made.pop(name) for name in self.options if name in made}:
            self._chosen.setdefault(self.game, {}).update(self._length_for(rules) | rules)
            stored = memory.recall()
            stored.options.setdefault(self.game, {}).update(self._chosen[self.game])
            FORM.save(stored)
        for name, value in made.items():
            self.choose_own(name, value)
        self.problem = ""
        self.changed()

    def _length_for(self, chosen: Mapping[str, int | str]) -> dict[str, int | str]:
        """A customary length follows the number of players. Any other was chosen, and stays."""
        now = self.options
        old, new = (customary_length(self.game, each.get("players")) for each in (now, chosen))
        return new if "players" in chosen and old != new and old.items() <= now.items() else {}

    def choose_own(self, name: str, value: int | str) -> None:
        """Called with a choice in one of the page's own fields."""

    def changed(self) -> None:
        """Called after every choice."""

    def agreed(self) -> None:
        """Call it when the rules are put to use."""
        presets.remember(self.game, self.options)

    def checked(self, typed: Iterable[str]) -> list[str]:
        """The players' names. There are none, and a `problem` says why, if they will not do."""
        try:
            names = [checked_name(name) for name in typed]
        except Refusal as refusal:
            self.problem = rulings.explain(refusal)
            return []
        folded = [name.casefold() for name in names]
        if twice := [name for name in names if folded.count(name.casefold()) > 1]:
            self.problem = _("Two players are called %(name)s. Change one name.", name=twice[0])
        return [] if twice else names

    def fields(self, *own: Child) -> Child:
        """The page's `own` fields come after the game and the number of players."""
        game, options = self.game, self.options
        games = {each: labels.game_name(each) for each in self.games}
        single = h("div.stack", map(self._option, preset_options(game, options)))
        unfold = not presets.is_preset(game, options)
        summary = h("summary", _("The rules, one by one"))
        fold = {"id": f"rules-{game}", "open": unfold, "data_unfold": unfold}  # afresh for a game
        return (
            len(games) > 1 and choices("game", _("Game"), games, game),
            h("div", self.how_many(), id="how-many"),
            own,
            [self._option(name) for name in self.length if name in options],
            h(self.heading_tag, _("House rules"), id="house-rules"),
            presets.buttons(game, options),
            h("details.single-rules", summary, single, **fold),
        )

    def how_many(self) -> Child:
        return "players" in self.options and self._option("players")

    def _option(self, name: str) -> Html:
        texts = {
            str(each): labels.option_value(each)
            for each in CATALOGUE[self.game].options[name].values
        }
        field = choices if len(texts) <= _MOST_BUTTONS else fields.menu
        chosen = str(self.options[name])
        return field(
            name, labels.option_name(name), texts, chosen, labels.option_help(self.game, name)
        )
