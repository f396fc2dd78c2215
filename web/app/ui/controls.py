"""Where a command goes: to the dialog, else to the screen, else to one of the screen's parts."""

from web.app.ui import stage

_COMMON = {"close": stage.close, "dismiss": stage.dismiss, "redraw": stage.refresh}


def command(name: str, *arguments: object) -> None:
    if name == "move":
        stage.close()  # a move can be made from a dialog
    owners = stage.dialog, stage.screen, *stage.screen.parts
    methods = (getattr(owner, "do_" + name.replace("-", "_"), None) for owner in owners)
    if found := next(filter(None, methods), _COMMON.get(name)):
        stage.run(found, *arguments)
