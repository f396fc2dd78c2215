import pytest

from engine.games.kinds import CATALOGUE
from web.app.text.house_rules import sentence, unusual
from web.site import catalogs


def said(code):
    rules = {(n, v) for _, _, game in CATALOGUE.values() for n in game for v in game[n].values}
    with catalogs.speaking(code):
        return {rule: str(sentence(*rule)) for rule in rules}


@pytest.mark.parametrize("code", catalogs.codes())
def test_every_option_and_value_has_a_sentence_of_its_own(code):
    texts = said(code).values()
    assert len(set(texts)) == len(texts)
    assert all(text[0].isupper() and text.endswith(".") for text in texts)
    assert code == "en" or set(texts).isdisjoint(said("en").values())


def test_a_match_departs_from_the_book_in_all_but_its_number_of_deals():
    assert unusual("king", {"players": 4, "rounds": 1}) == ["Each player chooses 1 contract."]
    assert unusual("chiamata", {"deals": 9, "talk": "yes"}) == []
