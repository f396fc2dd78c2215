"""A game's sets of rules: its presets, and "our rules"."""

from collections.abc import Mapping

from engine.errors import Refusal
from engine.games.kinds import Game
from engine.games.presets import PRESETS, preset_options
from web.app.rules_form.request import as_options, as_pairs
from web.app.store import settings
from web.app.text import house_rules
from web.app.text.i18n import N_, _, in_turn
from web.app.ui.markup import Html, h
from web.app.ui.screen import button

NAMES = {"tournament": N_("Tournament rules"), "bar": N_("At the bar"), "points": N_("By points")}


def is_preset(game: Game, options: Mapping[str, object]) -> bool:
    named = [preset_options(game, each) for each in PRESETS.get(game, {}).values()]
    return preset_options(game, options) in named


def contents(game: Game, changed: Mapping[str, int | str]) -> str:
    """What a set changes. One that changes nothing says how it differs from the other presets."""
    usual = preset_options(game, {})
    contested = {name: usual[name] for each in PRESETS.get(game, {}).values() for name in each}
    return in_turn(*house_rules.unusual(game, changed) or house_rules.sentences(contested))


def remember(game: Game, options: Mapping[str, object]) -> None:
    """Rules that are neither the usual ones nor a preset become "our rules" for that game."""
    rules = preset_options(game, options)
    if not is_preset(game, rules) and rules != preset_options(game, {}):
        settings.change(f"rules-{game}", as_pairs(rules))


def buttons(game: Game, options: Mapping[str, object]) -> Html:
    def offer(key: str, name: str, changed: Mapping[str, int | str], **more: object) -> Html:
        rules, note = preset_options(game, changed), f"preset-{key}"
        pressed = rules == preset_options(game, options) and not more.get("hidden")
        state = {"aria_pressed": pressed, "aria_describedby": note}
        said = h("small.muted", contents(game, changed), id=note)
        return h("div", button(name, "choose", as_pairs(rules), "", **state), said, **more)

    sets = [offer(key, _(NAMES[key]), each) for key, each in PRESETS.get(game, {}).items()]
    try:
        ours = preset_options(game, as_options(settings.get(f"rules-{game}")))
    except Refusal:  # damaged, or of a later release
        ours = {}
    hidden = not house_rules.unusual(game, ours)  # web/static/form.js may fill it in
    sets.append(offer("ours", _("Our rules"), ours, hidden=hidden, data_setting=f"rules-{game}"))
    return h("div.presets", sets, role="group", aria_label=_("Sets of rules"))
