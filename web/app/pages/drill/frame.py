"""What the drill's screens share."""

from collections.abc import Iterable

from web.app.glossary import lookup
from web.app.glossary.entries import GENOESE, SAID, Term
from web.app.text.i18n import _
from web.app.ui.markup import Child, Html, h
from web.app.ui.navigation import home, icon_link


def frame(*content: Child, back: str | None = None, style: str = "") -> Html:
    """`back` is a fragment of this page. Without one, the way back is to the home page."""
    leading = home() if back is None else icon_link("back", f"#{back}", _("Back to the words"))
    glossary = icon_link("book", "../glossary/", _("Glossary"))
    header = h("header.no-print", leading, h("h1", _("Words of the game")), glossary)
    return h(f"div.drill.stack.{style}", header, content)


def unavailable() -> Html:
    text = _("The words could not be downloaded. Check your connection and reload the page.")
    return h("p.notice.bad", text, role="alert")


def word_list(terms: Iterable[Term], linked: bool = True) -> Html:
    second = lookup.second_language()

    def row(term: Term) -> Html:
        anchor = f"group-{term.group}" if term.group in SAID else f"term-{term.key}"
        address = f"../glossary/#{anchor}" if linked else None
        genoese = h("a", term.genoese.word, href=address, lang=GENOESE)
        return h("li", genoese, h("span", term.wordings[second].word, lang=second))

    return h("ul.word-list", map(row, terms))
