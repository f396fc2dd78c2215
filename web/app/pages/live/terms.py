"""The rules of one table: in words for everyone, and as a form for the host."""

from collections.abc import Callable
from functools import reduce

from engine.bots import LEVELS
from engine.games.kinds import GAMES, member
from engine.games.options import checked_game, complete, from_text
from engine.games.presets import SIZE
from engine.live.messages import PACES, Terms
from web.app.store import settings
from web.app.table import preferences, presets
from web.app.text import labels
from web.app.text.i18n import _
from web.app.ui.markup import Child, Html, h
from web.app.ui.option_field import option_field
from web.app.ui.screen import Dialog, button, choices


def in_words(terms: Terms, hosting: bool) -> Html:
    """Without what the host has in `host_choices`."""

    def allowed(yes: bool) -> str:
        return _("Yes") if yes else _("No")

    rows = [
        *[
            (labels.option_name(name), labels.option_value(value))
            for name, value in terms.options.items()
        ],
        (_("Pace"), preferences.pace_names()[terms.pace]),
    ]
    if not hosting:
        rows += [
            (_("Computer players"), labels.level_name(terms.level)),
            (_("Hints"), allowed(terms.hints)),
            (_("Taking back a move"), allowed(terms.undo)),
        ]
    return h("dl.terms", (h("div", h("dt", name), h("dd", value)) for name, value in rows))


def host_choices(terms: Terms) -> Child:
    levels = {level: labels.level_name(level) for level in LEVELS}
    aids = {"hints": (_("Hints"), terms.hints), "undo": (_("Taking back a move"), terms.undo)}
    boxes = (
        h(
            "label.check",
            h("input", type="checkbox", checked=on, data_change="allow", data_arg=aid),
            text,
        )
        for aid, (text, on) in aids.items()
    )
    return (
        button(_("Change the game or the rules"), "terms"),
        choices("level", _("Computer players"), levels, terms.level),
        h(
            "fieldset",
            h("legend", _("Allow at this table")),
            boxes,
            h("small.muted", _("Everyone sees when one is used.")),
        ),
    )


def chosen(terms: Terms, pairs: str) -> Terms:
    """The terms after a choice such as "level=easy", or several that a preset joins with "&"."""
    return reduce(_chosen, pairs.split("&"), terms)


def _chosen(terms: Terms, pair: str) -> Terms:
    name, _equals, value = pair.partition("=")
    if name == "game":
        game = checked_game(value)
        return (
            terms if game == terms.game else terms._replace(game=game, options=complete(game, {}))
        )
    if name == "level":
        settings.change(name, value)
        return terms._replace(level=member(value, LEVELS) or terms.level)
    if name == "suits":  # each player has their own
        settings.change(name, value)
        return terms
    if name == "pace":
        return terms._replace(pace=member(value, PACES) or terms.pace)
    return terms._replace(options=complete(terms.game, {**terms.options, name: from_text(value)}))


class RulesForm(Dialog):
    """Its choices go to the screen."""

    def __init__(self, terms: Callable[[], Terms]) -> None:
        self.terms = terms

    def title(self) -> str:
        return _("The rules of this table")

    def body(self) -> Child:
        game, options, _level, pace, *_aids = self.terms()
        return h(
            "div.stack",
            choices("game", _("Game"), {each: labels.game_name(each) for each in GAMES}, game),
            [option_field(game, name, options[name]) for name in SIZE if name in options],
            choices("pace", _("Pace"), preferences.pace_names(), pace),
            h("h3", _("House rules")),
            presets.fields(game, options, on_screen=True),
        )

    def footer(self) -> Child:
        return button(_("Close"), "close", style="primary")
