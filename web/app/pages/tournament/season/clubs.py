"""The seasons on this device, each with its tournaments."""

from collections.abc import Callable

from engine.errors import Refusal
from engine.tournament.club import Club
from engine.tournament.season import Season
from engine.tournament.tournament import Tournament
from web.app.pages.tournament import wording
from web.app.store.kinds import SEASONS, TOURNAMENTS
from web.app.text.i18n import _, ngettext
from web.app.ui.documents import OpenDocument


def tournaments() -> dict[str, Tournament]:
    """By key, in the order of their last change: of two versions, a club counts the later."""
    copies = sorted(TOURNAMENTS.copies().items(), key=lambda each: (each[1].changed, each[1][0]))
    return {key: TOURNAMENTS.loads(copy.contents) for key, copy in copies}


def season_of(tournament: Tournament) -> str | None:
    """The key of the newest season that has it."""
    return next((key for key, each in SEASONS.all().items() if tournament.seed in each.seeds), None)


def describe(season: Season) -> list[str]:
    return [season.name.text, ngettext("%(num)d evening", "%(num)d evenings", len(season.seeds))]


class OpenSeason(OpenDocument[Season]):
    def __init__(self, key: str) -> None:
        super().__init__(SEASONS, key)
        self._gather()

    def _gather(self) -> None:
        self.tournaments = tournaments()
        self.club = Club(self.now, self.tournaments.values())

    def change(self, step: Callable[[Club], Season]) -> str:
        """Take the step on the stored season, and save it. If not, returns the reason."""
        if self.catch_up():
            self._gather()
        try:
            self.save(step(self.club))
        except Refusal as refusal:
            return wording.explain(refusal)
        except KeyError:  # the member has been joined to another
            return _("The season was changed in another tab. Check it, then try again.")
        self.club = Club(self.now, self.tournaments.values())
        return ""

    def do_stored_elsewhere(self, key: str) -> None:
        if key == self.key or key.startswith(TOURNAMENTS.prefix):
            self.do_seen_again()

    def do_seen_again(self) -> None:
        self.catch_up()
        self._gather()
