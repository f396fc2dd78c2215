"""QR codes: uqr works out the modules, and they are drawn here as one path."""

import re
from collections.abc import Sequence

from web.app.platform import device
from web.app.text.i18n import _
from web.app.ui.markup import Html, h

# The standard allows more, but its modules would be too fine to scan from a phone's screen.
LONGEST = 1700
_QUIET_ZONE = 4
_PRINTED = 0.6  # millimetres for each module, so a denser code prints larger


async def code(text: str) -> Html:
    return drawn(await device.qr_modules(text, _QUIET_ZONE))


def drawn(modules: Sequence[Sequence[bool]]) -> Html:
    path = "".join(
        f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z"
        for y, row in enumerate(modules)
        for run in re.finditer(b"\1+", bytes(row))
    )
    box = f"0 0 {len(modules)} {len(modules)}"
    width = f"{len(modules) * _PRINTED:.1f}mm"  # a stylesheet sets another for the screen
    return h(
        "svg.qr", h("path", d=path), viewBox=box, width=width, role="img", aria_label=_("QR code")
    )
