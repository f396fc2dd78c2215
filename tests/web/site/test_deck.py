import re
from xml.etree import ElementTree

import pytest

from web.app.ui.deck import FRENCH, SIGNS
from web.site import deck_art, italian
from web.site.paths import NODE_MODULES, STATIC


@pytest.fixture(scope="module")
def pictures():
    return deck_art.files(NODE_MODULES)


@pytest.mark.parametrize(("code", "letters"), [("lij", "SDÒ"), ("it", "FDR"), ("en", "JQK")])
def test_courts_are_indexed_in_the_readers_language(speak, code, letters):
    speak(code)
    assert "".join(map(FRENCH.index, "JQK")) == letters
    assert FRENCH.card("KH").count(f"<b>{letters[2]}<svg") == 2


def test_a_back_tells_only_the_rank_it_is_given():
    assert FRENCH.back() == '<span class="card back" translate="no" aria-hidden="true"></span>'
    assert "<b>10</b>" in FRENCH.back("T")


def test_a_chip_is_either_named_or_hidden():
    assert 'role="img" aria-label="seven"' in FRENCH.chip("7H", "seven")
    assert 'aria-hidden="true"' in FRENCH.chip("7H").split(">")[0]


def test_the_style_sheet_asks_for_exactly_the_pictures_that_are_made(pictures):
    css = (STATIC / "cards.css").read_text("utf-8")
    assert set(re.findall(r'url\("(deck/.*?)"\)', css)) == pictures.keys()


@pytest.mark.parametrize("suit", SIGNS)
def test_each_face_has_its_number_of_pips(pictures, suit):
    places = re.findall(r"translate\((\d+)", pictures[f"deck/pips-{suit}.svg"])
    faces = [int(x) // 100 for x in places]
    assert [faces.count(face) for face in range(10)] == list(range(1, 11))


def test_courts_are_twelve_figures_in_genoese_green_with_their_credit(pictures):
    courts = {text for name, text in pictures.items() if "pips" not in name}
    assert len(courts) == 12
    for text in courts:
        assert len(ElementTree.fromstring(text).findall(".//{*}use")) == 2
        assert "#1B7A4B" in text and "#1C1585" not in text and "David Bellot" in text


def _times_drawn(picture, sign):
    parts = {part.get("id"): part for part in picture[0]}

    def count(element):
        used = [use.get("href")[1:] for use in element.iterfind(".//{*}use")]
        return sum(name == sign or count(parts[name]) for name in used)

    return count(picture[1])


@pytest.mark.parametrize(
    ("suit", "sign"),
    {"C": "baton", "D": "blank-coin", "H": "cup", "S": "hilt"}.items(),
)
def test_each_italian_card_shows_its_own_sign_as_often_as_it_should(suit, sign):
    pictures = italian.files()
    assert len(set(pictures.values())) == 40
    assert set(re.findall(r'url\("(.*?)"\)', italian.faces())) == pictures.keys()
    drawn = [ElementTree.fromstring(pictures[f"deck/italian/{r}{suit}.svg"]) for r in "234567JQK"]
    assert [_times_drawn(picture, sign) for picture in drawn] == [2, 3, 4, 5, 6, 7, 2, 2, 2]
