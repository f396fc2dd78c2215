"""Where a command goes: to the dialog, else to the screen, else to one of the screen's parts."""

from collections.abc import Callable

from web.app.platform import address, files
from web.app.store import storage
from web.app.ui import router, stage

_COMMON: dict[str, Callable[[], None]] = {
    "close": stage.close,
    "dismiss": stage.dismiss,
    "print": files.print_page,
    "redraw": stage.refresh,
    "reload": address.reload,
    "unsaved": lambda: router.go(router.Unsaved()),
}


def command(name: str, *arguments: object) -> None:
    if name == "move":
        stage.close()  # a move can be made from a dialog
    elif name in ("stored-elsewhere", "seen-again"):
        storage.retry()  # another tab may have made room
    owners = stage.dialog, stage.screen, *stage.screen.parts
    methods = (getattr(owner, "do_" + name.replace("-", "_"), None) for owner in owners)
    if found := next(filter(None, methods), _COMMON.get(name)):
        stage.run(found, *arguments)
