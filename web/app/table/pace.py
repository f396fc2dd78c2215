"""The pace at which this device shows play."""

from engine.games.kinds import member
from engine.session.pace import PACES, Pace
from web.app.platform import device
from web.app.store import settings
from web.app.ui import stage


def pace() -> Pace:
    """A live table has one pace for all. Elsewhere it is the player's own."""
    chosen = PACES[member(stage.screen.pace or settings.get("pace"), PACES) or "normal"]
    if chosen.glide and (
        settings.get("motion") == "reduced" or device.matches("(prefers-reduced-motion: reduce)")
    ):
        return chosen._replace(glide=0)
    return chosen
