import pytest

from web.app.glossary import numbers
from web.app.store import settings
from web.app.text import labels, players
from web.app.text.i18n import _, in_turn, join_list, retell
from web.app.ui.deck import FRENCH
from web.app.ui.markup import Html, h
from web.site import catalogs


def in_english(text):
    return retell(text, catalogs.export("en"))


def test_messages_inside_a_message_are_retold_with_it(speak):
    speak("lij")
    cards = join_list(map(FRENCH.card_name, ["AH", "7S", "JD"]))
    text = in_turn(_("Set aside: %(cards)s", cards=cards), labels.points(-2))
    assert text == "Da levâ da-o masso: asso de coppe, sette de spoæ e sbiro de dinæ −2 ponti"
    assert in_english(text) == (
        "Set aside: ace of hearts, seven of spades, and jack of diamonds −2 points"
    )
    assert _("Pass") == "Passo"


def test_a_name_stays_text_and_is_not_translated(speak):
    speak("lij")
    text = in_english(_("%(name)s plays %(card)s.", name="<Passo>", card=h("b", "7")))
    assert isinstance(text, Html)
    assert text == '<span><bdi translate="no">&lt;Passo&gt;</bdi> plays <b>7</b>.</span>'


@pytest.mark.parametrize(
    ("name", "gender", "sentence"),
    [
        ("Nina", "masculine", "Nina a l’à guägno a cæga."),
        ("Beppe", "feminine", "Beppe o l’à guägno a cæga."),
        ("Andrea", "feminine", "Andrea a l’à guägno a cæga."),
        ("Andrea", "masculine", "Andrea o l’à guägno a cæga."),
        ("Andrea", "neutral", "A cæga a va à Andrea."),
        ("Kim", "feminine", "A cæga a va à Kim."),
    ],
)
def test_a_sentence_agrees_with_the_person(speak, monkeypatch, name, gender, sentence):
    monkeypatch.setattr(settings, "get", {"name": "Andrea", "gender": gender}.get)
    speak("lij")
    assert players.about(name, "%(name)s wins the auction.") == sentence


# As ZenaMT spells them: one or more for each turn of the rule.
PUBLISHED = """17 dïsette, 18 dixeutto, 21 vintun, 22 vintidoî, 28 vinteutto, 31 trentun,
    35 trenteçinque, 49 quaranteneuve, 52 çinquantedoî, 60 sciuscianta, 68 sciuscianteutto,
    76 settantesëi, 81 ottantun, 93 novantetrei, 100 çento, 101 çentoun, 120 çentovinti"""


def test_the_rule_for_numbers_gives_the_published_forms():
    for number, word in map(str.split, PUBLISHED.split(",")):
        assert numbers.word(int(number)) == word
    assert len({numbers.word(number) for number in range(121)}) == 121


def test_a_chip_stays_on_one_line_with_its_article_in_each_language(speak):
    speak("it")
    text = _("Play %(card)s.", card=FRENCH.the_chip("AH"))
    assert '<span class="unbroken">l’<span class="chip' in text
    assert '<span class="unbroken">the <span class="chip' in in_english(text)
