"""Keeps the table's markup, which web/static/early-table.js shows on the next visit."""

import asyncio
import json

from web.app.match.local import LocalSource
from web.app.match.screen import MatchScreen
from web.app.platform import address, local
from web.app.store import saves, settings
from web.app.text.i18n import language
from web.app.ui import stage

KEY = "toa-early-table"  # not under `storage.PREFIX`: no backup may carry markup, in or out
_LAG = 0.3  # seconds, so that keeping it never slows a move


class Keeper:
    def __init__(self, screen: MatchScreen, source: LocalSource) -> None:
        self.screen, self.source = screen, source
        self._state = self._markup = ""
        self._due: asyncio.Handle | None = None

    def note(self, markup: str) -> None:
        """Call it whenever the table has been drawn."""
        state = self.screen.state
        come_to_rest = state not in (self._state, "waiting")
        self._state, self._markup = state, markup
        if come_to_rest:
            self._keep()
        elif not self._due:
            self._due = asyncio.get_running_loop().call_later(_LAG, self._keep)

    def _keep(self) -> None:
        """It holds for as long as the release, the settings and the save stay as they are."""
        self._due = None
        screen, save = self.screen, self.source.save
        key = saves.PREFIX + save.slot
        if stage.screen is not screen:
            return None
        if len(self.source.people) > 1:
            return forget()
        behind = screen.shown != self.source.session.move_number or screen.table.moment
        if behind or self._state == "elsewhere" or local.read(key) != save.text:
            return None
        kept = {
            "assets": address.asset_url(""),
            "language": language(),
            "addresses": ["", f"#resume={save.slot}"],
            "stored": {key: save.text, settings.KEY: local.read(settings.KEY)},
            "markup": self._markup,
        }
        # Past `storage`: it is only a convenience, and nobody need be told if there is no room.
        local.write(KEY, json.dumps(kept, ensure_ascii=False))
        return None


def forget() -> None:
    if local.read(KEY) is not None:
        local.remove(KEY)
