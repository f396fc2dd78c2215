"""A screen that the browser's Back leaves for the screen that opened it."""

from collections.abc import Callable
from typing import ClassVar

from web.app.platform import address
from web.app.ui import stage
from web.app.ui.screen import Screen

_MARK = "/+"  # in a fragment, it comes between the address proper and the name of a subscreen


class Subscreen(Screen):
    name: ClassVar[str]

    def __init__(self, back: Callable[[], object]) -> None:
        self.back = back
        self.origin = ""
        self._leaving = False

    def entered(self) -> None:
        """A subscreen that takes the place of another of its kind takes its history entry too."""
        here, suffix = address.fragment(), _MARK + self.name
        self.origin, self._leaving = here.removesuffix(suffix), False
        if self.origin == here:
            address.push_fragment(here + suffix)

    def do_leave(self) -> None:
        if address.fragment() == self.origin:
            self.back()
        elif not self._leaving:  # a second tap would go back twice
            self._leaving = True
            address.back()


def returned() -> bool:
    """Leave a subscreen if the address is again the one it set out from. Else forget any in it."""
    fragment, screen = address.fragment(), stage.screen
    if isinstance(screen, Subscreen) and fragment == screen.origin:
        screen.back()
        return True
    if _MARK in fragment:
        address.set_fragment(fragment.partition(_MARK)[0])
    return False
