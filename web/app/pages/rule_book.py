"""The rule book over the table, open at what is happening now."""

import re

from engine.games.view import View
from web.app.glossary import subtitles
from web.app.glossary.entries import GENOESE
from web.app.platform import address, dom, files
from web.app.table.scene import scene_of
from web.app.text import house_rules
from web.app.text.i18n import _, language
from web.app.ui import stage
from web.app.ui.deck import FRENCH
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Dialog, button

_ARTICLE = re.compile(r'<article class="book">.*</article>', re.S)
_TITLE = re.compile(r'<section id="rules-([\w-]+)".*?<span[^>]*>(.*?)</span>', re.S)


def embedded(page: str, root: str) -> Html:
    """The book alone. Its ids keep clear of the table’s, and its links spare the match."""
    found = _ARTICLE.search(page)
    book = found[0] if found else ""
    book = book.replace('<section id="', '<section id="rules-')
    book = book.replace('href="../../../', f'href="{root}')
    return Html(book.replace(' href="', ' target="_blank" href="'))


class RulesDialog(Dialog):
    kind = "rule-book"

    def __init__(self, view: View) -> None:
        self.view = view
        # With subtitles, the edition that has that language beside the Genoese.
        self.beside = subtitles.wanted() if language() == GENOESE else ""
        self.route = f"{language()}/rules/{view.game}/" + (self.beside and f"{self.beside}/")
        self.section = self.first = scene_of(view, FRENCH).book_section()
        self.book: Html | None = None  # None while it loads, and empty if that failed
        self.title = _("Rules")

    def entered(self) -> None:
        stage.spawn(self.do_fetch_book())

    async def do_fetch_book(self) -> None:
        self.book = embedded(await files.fetch(address.site_url(self.route)), address.site_url())
        if stage.dialog is self:
            stage.refresh()
            self.do_section(self.section)

    def do_section(self, section: str) -> None:
        self.section = section
        dom.reveal(f"#rules-{section}")

    def body(self) -> Child:
        if self.book is None:
            return h("p", _("Loading the rules…"), role="status")
        if not self.book:
            return (
                h("p", _("The rules could not be loaded. Check your connection."), role="alert"),
                button(_("Try again"), "fetch-book"),
            )
        opening = f'<section id="rules-{self.first}"'
        before, _found, after = self.book.partition(opening)
        book = Html(before + opening + after.replace("</h2>", f"</h2>{self._house_rules()}", 1))
        return h("div.beside", book) if self.beside else book

    def footer(self) -> Child:
        if not self.book:
            return None
        sections = [
            h("option", Html(title), value=key, selected=key == self.section)
            for key, title in _TITLE.findall(self.book)
        ]
        label = _("Open the rule book in a new tab")
        link = f"../../{self.route}#{self.section}"
        return (
            h("select", sections, data_change="section", aria_label=_("Contents")),
            h(
                "a.button.icon-only",
                icon("book"),
                href=link,
                target="_blank",
                aria_label=label,
                title=label,
            ),
        )

    def _house_rules(self) -> str:
        """The book tells the usual rules, so it says where this match departs from them."""
        unusual = house_rules.unusual(self.view.game, self.view.options)
        if not unusual:
            return ""
        return h(
            "p.notice",
            h("strong", _("House rules in this match")),
            [(h("br"), rule) for rule in unusual],
        )
