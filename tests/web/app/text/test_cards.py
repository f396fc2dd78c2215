import re

import pytest

from web.app.text.cards import FRENCH, ITALIAN
from web.site import catalogs


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("it", ["l’asso di cuori", "l’otto di fiori", "la donna di picche", "il cavallo di spade"]),
        ("lij", ["l’asso de coppe", "l’eutto de scioî", "a dònna de spoæ", "o cavallo de spoæ"]),
    ],
)
def test_a_card_takes_the_article_of_its_rank(code, said):
    with catalogs.speaking(code):
        assert [*map(FRENCH.the_card, ["AH", "8C", "QS"]), ITALIAN.the_card("QS")] == said


def texts(code):
    domains = catalogs.domains(code).values()
    return [form for each in domains for message in each for form in catalogs.forms(message.string)]


@pytest.mark.parametrize(("code", "merging"), [("it", "a|di|da|in|su"), ("lij", "à|de|da|con|pe")])
def test_no_card_follows_a_preposition_that_would_merge_with_its_article(code, merging):
    assert not [text for text in texts(code) if re.search(rf"\b({merging}) %\((card|rank)\)", text)]


def test_nobody_makes_an_offer_in_italian():
    assert not [text for text in texts("it") if re.search(r"\boff(r|ert|eren)", text, re.I)]
