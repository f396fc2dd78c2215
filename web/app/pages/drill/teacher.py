"""Where a teacher picks words, and takes them away as a link, flashcards or a file for Anki."""

from collections.abc import Sequence

from engine.games.kinds import member
from web.app.glossary import lookup
from web.app.glossary.entries import GENOESE, TOPICS, Term, Topic
from web.app.pages.drill import anki, vocabulary
from web.app.pages.drill.frame import frame
from web.app.platform import address, files
from web.app.share.send import SendDialog
from web.app.text.i18n import _, language, ngettext
from web.app.ui import stage
from web.app.ui.icons import icon
from web.app.ui.markup import Html, h
from web.app.ui.screen import Screen, button, choices


class Teacher(Screen):
    def __init__(self, chosen: Sequence[Term]) -> None:
        self.chosen = {term.key for term in chosen}
        self.topic: Topic = chosen[0].group if chosen else "cards"  # whose words are in sight

    @property
    def terms(self) -> list[Term]:
        return [term for term in vocabulary.known.values() if term.key in self.chosen]

    def render(self) -> Html:
        shown = vocabulary.of_topic(self.topic)
        whole = all(term.key in self.chosen for term in shown)
        return frame(
            h("h2", _("For a teacher")),
            h("p", _("Choose a whole topic, or single words from any of them.")),
            lookup.language_choice() if language() == GENOESE else None,
            choices("topic", _("Topic"), {t: _(name) for t, name in TOPICS.items()}, self.topic),
            button(_("The whole topic"), "whole", aria_pressed=whole),
            h("div.picks", map(self._pick, shown), data_arrows=True),
            self._ways_out(),
            back="",
        )

    def _pick(self, term: Term) -> Html:
        second = lookup.second_language()
        face = (
            h("b", term.genoese.word, lang=GENOESE),
            h("small", term.wordings[second].word, lang=second),
        )
        return button(face, "pick", term.key, aria_pressed=term.key in self.chosen)

    def _ways_out(self) -> Html:
        count, none = len(self.chosen), not self.chosen
        return h(
            "div.ways-out",
            h("p", ngettext("%(num)d word chosen", "%(num)d words chosen", count), role="status"),
            button((icon("share"), _("Link")), "link", disabled=none),
            button((icon("print"), _("Flashcards")), "flashcards", disabled=none),
            button((icon("download"), _("File for Anki")), "anki", disabled=none),
        )

    def _keep(self) -> None:
        """In the address, so that a reload or Back loses nothing."""
        address.set_fragment(f"teach&{vocabulary.fragment(self.terms)}".rstrip("&"))

    def do_choose(self, choice: str) -> None:
        if topic := member(choice.removeprefix("topic="), TOPICS):
            self.topic = topic
        else:
            lookup.choose_language(choice)

    def do_pick(self, key: str) -> None:
        self.chosen ^= {key}
        self._keep()

    def do_whole(self) -> None:
        keys = {term.key for term in vocabulary.of_topic(self.topic)}
        self.chosen = self.chosen - keys if keys <= self.chosen else self.chosen | keys
        self._keep()

    def do_link(self) -> None:
        note = _("The link opens the drill on these words alone.")
        dialog = SendDialog(_("A list of words"), "", note)
        dialog.address = address.site_url(f"{language()}/drill/#{vocabulary.fragment(self.terms)}")
        stage.open(dialog)

    def do_flashcards(self) -> None:
        address.follow(f"flashcards&{vocabulary.fragment(self.terms)}")

    def do_anki(self) -> None:
        package = anki.package(self.terms, lookup.second_language())
        files.download(anki.FILE, package, "application/octet-stream")
