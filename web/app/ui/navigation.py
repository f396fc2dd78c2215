"""Links from a Python page to the home page, and to itself in each language."""

from collections.abc import Mapping

from web.app.text import i18n
from web.app.text.i18n import _
from web.app.ui.icons import icon
from web.app.ui.markup import Html, h


def icon_link(picture: str, address: str, label: str) -> Html:
    return h("a.button.quiet.icon-only", icon(picture), href=address, aria_label=label)


def home() -> Html:
    return icon_link("home", "../", _("Home"))


def language_links(
    languages: Mapping[str, str], page: str, fragment: str = "", style: str = ""
) -> list[Html]:
    return [
        h(
            "a" + (style and f".{style}"),
            name,
            href=f"../../{code}/{page}/" + (fragment and f"#{fragment}"),
            lang=code,
            hreflang=code,
            aria_current="true" if code == i18n.language() else None,
        )
        for code, name in languages.items()
    ]
