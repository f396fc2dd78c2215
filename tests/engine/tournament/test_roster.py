import pytest

from engine.tournament import roster
from engine.tournament.refusals import BadStep
from tests.engine.tournament.evenings import people

SHORT = ["Anna", "Beppe", "Nicolò", "Dario", "Gian Maria", "Elsa"]
FULL = [*people(5), "Ugo D’Aste"]


def names(text, layout=None):
    return roster.names_of(roster.read(text, layout))


def lines(pattern, listed, before=""):
    parts = [(name, *name.partition(" ")[::2]) for name in listed]
    rows = [pattern.format(name, a=a, b=b, n=n) for n, (name, a, b) in enumerate(parts, 1)]
    return before + "\n".join(rows)


@pytest.mark.parametrize("listed", [SHORT, FULL], ids=["short", "full"])
@pytest.mark.parametrize(
    "pattern",
    [
        *("{}", "  {}\xa0\r", "{}\n", "\u200e{}\u200b", '"{}"', "{},", "{};;", "\t{}\t\t", "*{}*"),
        *("{n}. {}", "{n}){}", "{n} - {}", "{n}\t{}", "{n},{}", "#{n} {}", "{n}\ufe0f\u20e3 {}"),
        *("- {}", "-{}", "• \u2060{}", "✅ {}", "{}\t333 123456{n}", "{} +39 333 123456{n}"),
        *("{};x{n}@example.org", "{}\tpagato", "[26/12/26, 20:1{n}] Gino: {}"),
        "26/12/26, 20:1{n} - Gino: {}",
    ],
)
def test_one_name_a_line(listed, pattern):
    for title in ("", "\ufeffTorneo di San Rocco 2026\n\n", "Chi viene:\n", "Nome\n"):
        assert names(lines(pattern, listed, title)) == listed


@pytest.mark.parametrize("listed", [SHORT, FULL], ids=["short", "full"])
def test_several_names_a_line(listed):
    for separator in (", ", ";", "\t", " | "):
        assert names(separator.join(listed)) == listed
        assert names(separator.join(listed[:4]) + "\n" + separator.join(listed[4:])) == listed
    assert names(f"Iscritti: {', '.join(listed[:-1])} e {listed[-1]}.") == listed
    assert names(" ".join(f"{n}. {name}" for n, name in enumerate(listed, 1))) == listed


@pytest.mark.parametrize(
    ("before", "pattern"),
    [
        ("", "{a}\t{b}"),
        ("", "{n},{a},{b}"),
        ("", "{}\tBorgo{n}"),
        ("Sagra del pesce\n", "{a}\t{b}"),
        ("Sagra del pesce\n", "{n}. {}"),
        ("Sagra del pesce\n\n", "{}"),
        ("Sagra;;;\n;;;\nN.;Nome;Cognome;Paese\n", "{n};{a};{b};Sori"),
        ("Town,First name,Last name,Paid\n", '"Sori, GE",{a},{b},yes'),
        ("Nome,Note\n", '{},"paga dopo;\r\nporta le carte"'),
        ("Tessera\tGiocatore\tNote\n", "A{n}\t{}\tarriva tardi"),
    ],
)
def test_a_spreadsheet(before, pattern):
    assert names(lines(pattern, FULL, before) + "\n\nTotale\t6") == FULL


def test_a_stray_separator_does_not_move_a_row_out_of_its_columns():
    table = lines("{n},{},Sori", FULL, "N,Nome,Paese\n").replace("Sori", "Sori; Recco", 1)
    assert names(table) == FULL


def test_a_guess_is_shown_and_can_be_overruled():
    pairs = lines("{a}, {b}", people(5), "Lista\n")
    reading = roster.read(pairs)
    assert reading.layout == "joined" and reading.found[0] == (1, "Lista", False)
    assert roster.names_of(reading, reading.found[:2]) == ["Lista", *people(5)[1:]]
    assert names(pairs, "first")[0] == "Anna" and len(names(pairs, "each")) == 10
    assert roster.read("\n".join(SHORT)).layout is None


def test_odd_names_are_names():
    odd = ["=1+1", "<b>Gio</b>", "Totò", "O’ Baciccia", "李明", "Player 7", "P8", "@rita", "-Ugo"]
    assert names("\n".join(odd)) == odd
    assert names("\n".join(odd[::-1])) == odd[::-1]
    assert len(names("\n".join(f"Player {letter}" for letter in "AEBCD"))) == 5
    assert names("A\nB\nC\nD\nE") == list("ABCDE")


def test_equal_names_wait_for_an_answer():
    listed = ["Nicolò", "Anna", "nicolo", "Anna (2)", "ANNA"]
    assert roster.twins(listed) == ["Nicolò", "Anna"]
    assert roster.told_apart(listed, {"Nicolò": "one"}) == ["Nicolò", "Anna", "Anna (2)", "ANNA"]
    assert roster.told_apart(listed, {"Anna": "two"})[-1] == "ANNA (3)"
    assert len(roster.told_apart(["x" * 40] * 2, {"x" * 40: "two"})[1]) == 40


def test_limits():
    with pytest.raises(BadStep, match="line 2 has over 40"):
        names("Anna\n" + "x" * 41)
    with pytest.raises(BadStep, match="roster-too-large"):
        roster.read("x" * 100_001)
    with pytest.raises(BadStep, match="takes 200 players, and there are 5000"):
        roster.read("Anna\n" * 5000)
    for text in ("", " \n\t", '"', "1\n2", "\0", ",,,", "Nome\tCognome", "\ud800"):
        assert names(text) == []
