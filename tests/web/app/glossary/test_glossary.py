import re

import pytest
from selectolax.lexbor import LexborHTMLParser

from engine.games.cards import CARDS
from web.app.glossary import entries, lookup
from web.app.text.king import contract_name
from web.app.ui.deck import FRENCH
from web.app.ui.italian import ITALIAN
from web.app.ui.markup import Html, h
from web.site.glossary.entry import Entry


def test_every_term_is_complete_in_every_language(all_terms, language):
    for term in [*all_terms, *(each.with_deck(ITALIAN) for each in all_terms)]:
        wording = term.wordings[language]
        assert wording.word and wording.definition, term.key
        assert wording.gender in ("m", "f", ""), term.key
        assert len(entries.split_example(wording)) == 3, f"{term.key}: not in its example"
        if language in ("it", "lij") and wording.plural:
            assert wording.gender, term.key


def test_no_form_belongs_to_two_genoese_terms(all_terms):
    forms = [form for term in all_terms for form in term.forms("lij")]
    assert sorted(forms) == sorted(set(forms))


def test_pictures_hold_real_cards_once_each(all_terms):
    for term in all_terms:
        faces = [name for name in term.cards if name != "?"]
        assert len(set(faces) & CARDS.keys()) == len(faces), term.key


def test_no_term_names_a_french_card_to_a_player_of_the_italian_deck(all_terms, all_sayings):
    french = {
        "en": r"heart|diamond|club|spade|queen|lozenge|trefoil|spearhead",
        "it": r"cuor|quadri|fiori|picche|donna",
        "lij": r"scioî|dònna",
    }
    for term in (each.with_deck(ITALIAN) for each in [*all_terms, *all_sayings]):
        only_king = term.group == "king" or any(card[0] in "89T" for card in term.cards)
        assert term.italian != only_king, term.key
        assert ("italian" in entries.scene(term)) == (term.italian and bool({*term.cards} - {"?"}))
        for code, words in french.items():
            assert only_king or not re.search(words, str(term.wordings[code]), re.I), term.key


@pytest.mark.parametrize("deck", [FRENCH, ITALIAN])
def test_the_glossary_and_the_table_use_the_same_words(all_terms, language, deck):
    said = {term.key: term.with_deck(deck).wordings[language].word for term in all_terms}
    for suit, key in zip("CDHS", ("clubs", "diamonds", "hearts", "spades"), strict=True):
        assert deck.suit_name(suit) == said[key]
    for rank, key in zip("AKQJ", ("ace", "king", "queen", "jack"), strict=True):
        assert deck.rank_name(rank) == said[key]
    for contract in ("notrump", "misere", "domino"):
        assert contract_name(contract).lower() == said[contract]


def test_every_link_to_a_term_finds_it(dist, all_terms):
    pages = (path.read_text("utf-8") for path in (dist / "lij").rglob("index.html"))
    linked = {key for page in pages for key in re.findall(r"glossary/#term-([\w-]+)", page)}
    assert linked and linked <= {term.key for term in all_terms}


@pytest.mark.parametrize(
    ("head", "word", "note"),
    [
        ("cæga; cæghe; f", "cæga", "f., pl. cæghe"),
        ("massê; massê; m", "massê", "m., pl. massê"),
        ("-; coppe; f", "coppe", "f., pl."),
        ("callâ; -; -; calla, callou", "callâ", ""),
        ("töa", "töa", ""),
    ],
)
def test_a_head_reads_as_in_a_dictionary(head, word, note):
    wording = Entry("key", head, "", "").wording(FRENCH)
    shown = entries.grammar(entries.Term("key", "", [], {"lij": wording}), "lij")
    assert (wording.word, re.sub("<.*?>", "", shown).strip()) == (word, note)


def marked(text):
    return re.findall(r'data-arg="([^"]*)"[^>]*>([^<]*)</button>', lookup.mark_terms(text))


@pytest.mark.usefixtures("loaded")
class TestOnTheTable:
    def test_terms_become_buttons_once_each_and_the_longest_wins(self, speak):
        speak("lij")
        assert marked("Preisa de l’asso: a mersa d’attacco, doe preise, un cartello.") == [
            ("trick", "Preisa"),
            ("ace", "asso"),
            ("suit-led", "mersa d’attacco"),
        ]

    def test_a_term_keeps_its_article_and_its_stop_on_its_line(self, speak):
        speak("lij")
        html = lookup.mark_terms("Calla l’asso.")
        assert re.search('<span class="unbroken">l’<button[^>]*>asso</button>[.]</span>$', html)

    def test_names_labels_and_buttons_are_left_alone(self, speak):
        speak("lij")
        text = Html(h("bdi", "Sbiro") + h("button", "passo") + h("span", "x", title="cæga"))
        assert lookup.mark_terms(text) == text

    def test_plain_text_stays_text(self, speak):
        speak("lij")
        assert lookup.mark_terms("<img> & cæga").startswith("&lt;img&gt; &amp; <button")

    def test_other_languages_get_no_buttons(self, speak):
        speak("it")
        assert lookup.mark_terms("carta <b>") == "carta &lt;b&gt;"

    @pytest.mark.parametrize(("second", "word"), [("it", "asta"), ("en", "auction")])
    def test_a_meaning_is_in_the_second_language(self, speak, second, word):
        speak("lij")
        assert f'<span lang="{second}">{word}</span>' in lookup.meaning(
            lookup.known["auction"], second
        )


def test_every_term_and_phrase_says_whether_it_is_attested(dist, all_terms, all_sayings):
    adapted = {term.genoese.word for term in all_terms if term.adapted}
    ours = {"taggiâ", "carrego", "anâ liscio", "a-o scuo", "cappòtto", "pòsta", "contræto"}
    assert ours | {"traverson"} <= adapted and not adapted & {"cæga", "traitô", "preisa"}
    assert all(term.evidence for term in all_sayings if term.group == "phrases")
    page = LexborHTMLParser((dist / "en" / "glossary" / "index.html").read_text("utf-8"))
    for term in all_terms:
        standing = page.css_first(f"#term-{term.key} .standing")
        assert standing.text().startswith("Adapted by us" if term.adapted else "Attested in")
        assert bool(standing.css("a")) != term.adapted


def test_the_words_that_attest_a_term_hold_it(all_terms):
    for term in [each for each in all_terms if each.evidence]:
        published = term.evidence.words.replace("stæta ", "")
        assert entries.finder(term.genoese.forms).search(published.replace("-", " ")), term.key
