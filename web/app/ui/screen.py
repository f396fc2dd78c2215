"""What the stage shows: one screen, and perhaps a dialog over it.

Both turn their state into markup, and the markup names their methods:

    data-do="skip" data-arg="2"    a click calls do_skip("2"); the argument may be left out
    data-change="name"             a changed field calls do_name(value), or with an Upload
    data-input="name"              the same, on every keystroke or drag
    data-submit="start"            a form calls do_start(fields), a dict of strings
    data-action="7H"               a click calls do_move("7H")
    data-key="ArrowLeft"           that key clicks this button
    data-arrows                    the arrow keys move among the buttons inside
    data-focus                     takes the focus when the focused element goes away

A field's data-arg comes before its value. A method may be async.
The stage renders again after each; a dialog's method comes before its screen's.
The browser calls do_seen_again() when the page is back in sight, and do_stored_elsewhere(key) when
another tab writes.
Give an `id` to whatever must keep its element, and so its focus, among changing siblings.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from web.app.text.i18n import _
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h, join


class Screen:
    state = "setup"  # <body data-state>
    frozen = False  # a move has just been drawn, and the page keeps that markup for a frame
    held = False  # the page keeps its markup until the state is no longer "waiting"
    pace = ""  # a live table's, which then holds in place of the player's own
    parts: tuple[object, ...] = ()  # components, such as the table, with commands of their own

    def render(self) -> Html:
        raise NotImplementedError

    def notice(self) -> Child:
        """Shown over the screen, or in its dialog, for as long as there is one."""
        return None

    def drawn(self, markup: Html) -> None:
        """Called whenever the page has been brought up to date with this markup."""

    def entered(self) -> None:
        """Called once the screen is on the page. Tasks spawned from now on end when it leaves."""


class Dialog:
    title: str
    kind = ""  # a class for the <dialog>

    def body(self) -> Child:
        raise NotImplementedError

    def footer(self) -> Child:
        return None

    def entered(self) -> None:
        """Called once the dialog is on the page."""

    def render(self) -> Html:
        footer = self.footer()
        return join(
            h("header", h("h2", self.title, id="dialog-title"), tool("close", _("Close"))),
            h("div.dialog-body", self.body(), tabindex=0, role="group", aria_label=self.title),
            h("footer", footer) if footer else None,
        )


def button(label: Child, do: str, arg: object = None, style: str = "", **more: object) -> Html:
    return h(f"button.{style}", label, type="button", data_do=do, data_arg=arg, **more)


@lru_cache(32, typed=True)
def tool(do: str, label: str, picture: str = "", **more: object) -> Html:
    """A button that shows only an icon, by default the one named like its command."""
    face = icon(picture or do)
    return button(face, do, None, "quiet.icon-only", aria_label=label, title=label, **more)


def alert(problem: str) -> Html:
    """It is always there, so that a screen reader says the problem when one appears."""
    return h("div", problem and h("p.notice.bad", problem), role="alert")


def choices(
    name: str, legend: str, labels: Mapping[Any, str], chosen: object, help_text: str = ""
) -> Html:
    """A row of radio buttons. Changing it calls do_choose("name=value")."""
    radios = (
        h(
            "label",
            h(
                "input",
                type="radio",
                name=name,
                value=f"{name}={value}",
                checked=value == str(chosen),
                data_change="choose",
            ),
            h("span", label),
        )
        for value, label in labels.items()
    )
    return h("fieldset.choices", h("legend", legend), radios, help_text and h("small", help_text))
