"""A form's house rules: the presets and "our rules", and behind them each single rule."""

from collections.abc import Mapping

from engine.errors import Refusal
from engine.games.kinds import Game
from engine.games.options import OPTIONS, Options, from_text
from engine.games.presets import LENGTH, PRESETS, PresetName, preset_options
from web.app.store import settings
from web.app.text.i18n import N_, _
from web.app.ui.markup import Child, Html, h
from web.app.ui.option_field import option_field
from web.app.ui.screen import button

NAMES: dict[PresetName, str] = {
    "tournament": N_("Tournament rules"),
    "bar": N_("At the bar"),
    "points": N_("By points"),
}
_OURS = "rules-"  # the setting's name ends with the game's


def pairs(game: Game, chosen: Mapping[str, object]) -> str:
    """The rules as a form's choices, and as an address has them: "target=61&blind=no"."""
    return "&".join(f"{name}={value}" for name, value in preset_options(game, chosen).items())


def remember(game: Game, options: Options) -> None:
    """Rules that are neither the usual ones nor a preset become "our rules" for that game."""
    if not _is_preset(game, options) and pairs(game, options) != pairs(game, {}):
        settings.change(_OURS + game, pairs(game, options))


def _is_preset(game: Game, options: Options) -> bool:
    named = [pairs(game, preset.changed) for preset in PRESETS.values() if preset.game == game]
    return pairs(game, options) in named


def _ours(game: Game) -> str:
    """Nothing if none are stored, or if they are damaged or of a later release."""
    stored = [pair.partition("=") for pair in settings.get(_OURS + game).split("&")]
    try:
        return pairs(game, {name: from_text(value) for name, _equals, value in stored})
    except Refusal:
        return ""


def length(game: Game, options: Options) -> Child:
    """The field that no preset settles."""
    return [option_field(game, name, options[name]) for name in LENGTH if name in OPTIONS[game]]


def fields(game: Game, options: Options, on_screen: bool = False, same_game: bool = False) -> Child:
    """Each calls do_choose("name=value&…"). Cards `on_screen` take a preset's suits too."""
    single = [option_field(game, *each) for each in preset_options(game, options).items()]
    unfold = not _is_preset(game, options)
    fold = h(
        "details.single-rules",
        h("summary", _("The rules, one by one")),
        h("div.stack", single),
        id=f"rules-{game}",  # so that another game starts afresh
        open=unfold,
        data_unfold=unfold,
    )
    return _buttons(game, options, on_screen, same_game), fold


def _buttons(game: Game, options: Options, on_screen: bool, same_game: bool) -> Html:
    current = f"game={game}&{pairs(game, options)}"

    def offer(label: str, rules: str, suits: str = "", **more: object) -> Html:
        choice = rules + (f"&suits={suits}" if suits and on_screen else "")
        pressed = rules == current
        return button(label, "choose", choice, "", aria_pressed=pressed, **more)

    named = [
        offer(_(NAMES[name]), f"game={each.game}&{pairs(*each[:2])}", each.suits)
        for name, each in PRESETS.items()
        if game in ([each.game] if same_game else [preset.game for preset in PRESETS.values()])
    ]
    ours = _ours(game)
    more = {"aria_disabled": not ours or None, "data_setting": _OURS + game}
    own = offer(_("Our rules"), f"game={game}&{ours}", "", **more)
    return h("div.row.presets", named, own, role="group", aria_label=_("Sets of rules"))
