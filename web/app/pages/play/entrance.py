"""What the fragments `new=`, `setup=` and `resume=` open, and no fragment at all."""

from engine.errors import Refusal
from engine.games.kinds import GAMES, member
from web.app.pages.play.screen import begin, resume
from web.app.pages.play.setup import show_form, solo_sitting
from web.app.platform import loader
from web.app.rules_form import memory
from web.app.rules_form.request import requested_match
from web.app.store import saves, settings
from web.app.text import rulings
from web.app.ui import stage

_LAST_SEATS = "seats=last"


def open_at(verb: str, rest: str) -> None:
    if verb == "new":
        _new(rest)
    elif verb == "setup" and "&" in rest:
        _offer(rest)
    elif not verb:
        # The match that was last on the table, else any unfinished one, else the form.
        if not (resume(settings.get("table")) or any(map(resume, saves.unfinished()))):
            show_form()
    elif verb == "setup" or not resume(rest):
        show_form(member(rest, GAMES) or GAMES[0])


def _offer(rest: str) -> None:
    """The form, with rules that somebody has sent."""
    try:
        game, options, level = requested_match(rest)
    except Refusal as refusal:
        _refuse(rest, refusal)
        return
    if level != settings.level():
        settings.change("level", level)
    show_form(game, options)


def _new(rest: str) -> None:
    pairs = rest.split("&")
    asked = "&".join(pair for pair in pairs if pair != _LAST_SEATS)
    try:
        game, options, level = requested_match(asked, *loader.chosen_while_loading())
        seats = memory.last_seats(game) if _LAST_SEATS in pairs else {}
        sitting = solo_sitting(game, options, level, seats)
    except Refusal as refusal:
        _refuse(rest, refusal)
        return
    begin(sitting)


def _refuse(rest: str, refusal: Refusal) -> None:
    show_form(member(rest.partition("&")[0], GAMES) or GAMES[0])
    stage.notify(rulings.explain(refusal))
