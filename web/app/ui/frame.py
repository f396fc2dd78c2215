"""What the score sheet, the tournament and the history have around them."""

from web.app.text.i18n import _, in_turn, languages
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h, join
from web.app.ui.navigation import language_links
from web.app.ui.screen import Screen


def framed(page: str, *content: Child, fragment: str = "") -> Html:
    others = language_links(languages(), page, fragment)
    home = h("a.frame-home", icon("home"), "Töa", href="../")
    bar = h("div.frame.wood.trimmed.no-print", home, h("nav", others, aria_label=_("Language")))
    return join(bar, h(f"div.page.wide.stack.{page}-page", *content))


def masthead(title: str, *about: str) -> Html:
    return h("header.sheet-title", h("h1", title), h("p.muted", in_turn(*about, between=" · ")))


class DeadEnd(Screen):
    """Why a link leads nowhere on this page, and the `ways` on from there."""

    state = "error"

    def __init__(self, page: str, title: str, reason: str, ways: Child, fragment: str = "") -> None:
        notice = h("p.notice.bad", reason, role="alert")
        self._markup = framed(page, h("h1", title), notice, h("div.row", ways), fragment=fragment)

    def render(self) -> Html:
        return self._markup
