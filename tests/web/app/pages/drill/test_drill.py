import json
from datetime import date, timedelta
from random import Random

import pytest

from engine.errors import NewerFormat
from engine.formats.progress import MASTERED, Known, dump_drill, load_drill
from tests.checkout import SAMPLE_FOLDER
from tests.web.app.pages.drill.packages import opened
from web.app.coach import schedule
from web.app.glossary.entries import SAID, Term, Wording
from web.app.pages.drill import anki, rounds
from web.app.pages.drill.questions import Round, ask, worth_asking

SAMPLES = SAMPLE_FOLDER
TODAY = date(2026, 12, 26)


def sample(version):
    return (SAMPLES / f"drill-v{version}.json").read_text("utf-8").strip()


def new_round(terms, memory, today=TODAY, seed=0):
    by_key = {term.key: term for term in terms}
    keys = rounds.next_round(memory, list(by_key), today, Random(seed))
    return Round([by_key[key] for key in keys], terms, memory, Random(seed))


def play(terms, memory, miss=(), today=TODAY, seed=0):
    """A round in which the words of `miss` are wrong the first time."""
    round, asked = new_round(terms, memory, today, seed), []
    while round.waiting:
        key = round.question.term.key
        wrong = next(term.key for term in round.question.options if term.key != key)
        memory = round.answer(wrong if key in miss and key not in asked else key, memory, today)
        asked.append(key)
        round.advance()
    return asked, memory


def test_a_missed_word_comes_back_in_this_round_and_opens_the_next(all_terms):
    asked, memory = play(all_terms, {}, miss=["auction"])
    assert asked[:5] == ["trick", "auction", "partner", "suit", "auction"]
    assert len(asked) == rounds.ROUND + 1
    asked, memory = play(all_terms, memory)
    assert asked[0] == "auction"
    assert memory["auction"].level == 1


def test_reviews_are_spaced_over_days_and_cramming_raises_nothing():
    memory, rises = {}, []
    for day in range(70):
        later = schedule.after(memory, "trick", True, TODAY + timedelta(day))
        assert schedule.after(later, "trick", True, TODAY + timedelta(day)) == later
        rises += [day] * (later != memory)
        memory = later
    assert rises == [0, 1, 4, 11, 27, 62] and memory["trick"].level == MASTERED
    assert schedule.after(memory, "trick", False, TODAY) == {"trick": Known(0, TODAY)}


def test_a_word_waits_for_its_day_and_then_comes_before_new_ones(all_terms):
    first, memory = play(all_terms, {})
    assert not set(play(all_terms, memory)[0]) & set(first)
    tomorrow, _ = play(all_terms, memory, today=TODAY + timedelta(1))
    assert [key in first for key in tomorrow] == [True] * 5 + [False] * 3


def test_a_day_written_by_a_wrong_clock_does_not_bury_a_word():
    assert schedule.is_due(Known(1, date(2099, 1, 1)), TODAY)


def test_a_round_a_day_masters_every_word(all_terms):
    memory = {}
    for day in range(120):
        _, memory = play(all_terms, memory, today=TODAY + timedelta(day), seed=day)
    assert [memory[term.key].level for term in all_terms] == [MASTERED] * len(all_terms)


def test_a_second_tap_changes_nothing(all_terms):
    round = new_round(all_terms, {})
    memory = round.answer("trick", {}, TODAY)
    assert round.answer("deal", memory, TODAY) == {"trick": Known(1, TODAY + timedelta(1))}
    round.advance()
    round.advance()
    assert round.question.term.key == "auction"


def test_words_that_are_the_same_in_italian_are_not_asked(all_terms):
    keys = {term.key for term in worth_asking(all_terms, "it")}
    assert "trick" in keys and not keys & {"card", "turn", "briscola"}


@pytest.mark.parametrize(("level", "kind"), [(0, "meaning"), (1, "gap"), (2, "name"), (5, "name")])
def test_every_question_has_four_different_answers(all_terms, all_sayings, level, kind):
    terms = all_terms + all_sayings
    for term in terms:
        question = ask(term, level, terms, Random(term.key))
        assert question.kind == ("name" if level and term.group in SAID else kind)
        assert question.options.count(term) == 1
        assert len({option.group in SAID and option.group for option in question.options}) == 1
        for code in term.wordings:
            assert len({option.wordings[code].word for option in question.options}) == 4


def test_version_1_keeps_its_levels_and_is_due_at_once(all_terms):
    memory = load_drill(sample(1))
    assert json.loads(dump_drill(memory))["levels"] == json.loads(sample(1))["levels"]
    assert all(schedule.is_due(word, TODAY) for word in memory.values())
    asked, _ = play(all_terms, memory)
    assert asked[0] == "auction" and set(asked[1:3]) == {"trick", "partner"}


def test_version_2_is_read_and_written_back():
    assert dump_drill(load_drill(sample(2))) == sample(2)


@pytest.mark.parametrize("fields", ['"levels": {"a": "3"}', '"levels": {"a": 1}, "due": {"a": 5}'])
def test_later_or_damaged_progress_is_refused(fields):
    with pytest.raises(NewerFormat):
        load_drill('{"version": 3}')
    with pytest.raises(ValueError, match=r"out of range|damaged"):
        load_drill(f'{{"version": 2, {fields}}}')


def test_the_package_for_anki_has_its_own_note_type_and_text_stays_text():
    wording = Wording('<b>"a"&', "", "", [], "<img src=x>", "")
    term = Term("odd", "cards", [], {"lij": wording, "en": wording})
    ((guid, kind, tags, fields),), kinds = opened(anki.package([term], "en"))
    assert (guid, tags.split()) == ("toa:en:odd", ["toa::cards", "toa::adapted"])
    assert fields.split("\x1f") == [
        *["&lt;b&gt;&quot;a&quot;&amp;"] * 2,
        "&lt;img src=x&gt;",
        "",
        "",
    ]
    assert (kinds[str(kind)]["type"], len(kinds[str(kind)]["flds"])) == (0, 5)  # 1 is cloze
