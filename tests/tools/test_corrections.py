import json
import shutil

import pytest
from babel.messages import Catalog, Message
from selectolax.lexbor import LexborHTMLParser

from tests.checkout import SAMPLE_FOLDER
from toa.errors import CommandError
from tools import corrections
from web.site import catalogs, correcting
from web.site.glossary.entry import HEAD

SAMPLE = SAMPLE_FOLDER / "corrections-v1.txt"
HEADING = '{"format": "toa-corrections", "version": 1}'
WAS = "A <trick>preisa</trick> de %(name)s."


def line(english, was, text, form=0, context=None):
    reference = catalogs.reference(Message(english, context=context))
    return json.dumps({"reference": reference, "form": form, "was": was, "text": text})


def applied(*lines):
    """The texts of a small catalog afterwards, and the refusals."""
    catalog = Catalog("lij")
    catalog.add("The <trick>trick</trick> of %(name)s.", WAS)
    catalog.add(("%(num)d deal", "%(num)d deals"), ("%(num)d man", "%(num)d man"))
    catalog.add("suit; suits; -", "mersa; merse; f", context=HEAD)
    catalog.add("Pass", "Passo")
    _, refusals = corrections.apply("\n".join([HEADING, *lines]), [catalog])
    return [message.string for message in catalog if message.id], refusals


def trick(text, was=WAS):
    return line("The <trick>trick</trick> of %(name)s.", was, text)


def test_a_correction_takes_the_typography_of_the_catalogs():
    typed = ' De  %(name)s\nl\'e\u0301 a "<trick>preisa</trick>" '
    texts, refusals = applied(trick(typed), line("%(num)d deal", "%(num)d man", "%(num)d moen", 1))
    assert texts[:2] == [
        "De %(name)s l’é a «<trick>preisa</trick>»",
        ("%(num)d man", "%(num)d moen"),
    ]
    assert not refusals


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (trick("A <trick>preisa</trick> de %(nomme)s."), "Keep these signs"),
        (trick("A preisa de %(name)s."), "Keep these signs"),
        (trick(WAS + "<b>!</b>"), "Keep these signs"),
        (trick("A </trick>preisa<trick> de %(name)s."), "open and close"),
        (trick(WAS + " <img src=x"), "sign < cannot"),
        (line("Pass", "Passo", "Passo a-o 100%"), "sign % cannot"),
        (line("Pass", "Passo", 'Mi "passo'), "quotation mark is not closed"),
        (line("Pass", "Passo", "Passo >"), "sign > cannot"),
        (line("Pass", "Passo", "<b>Passo</b>"), "sign < cannot"),
        (line("Pass", "Passo", "%(name)s"), "sign % cannot"),
        (line("%(num)d deal", "%(num)d man", "de moen", 1), "Keep these signs"),
        (line("Pass", "Passo", " "), "is empty"),
        (line("Pass", "Passo", "Pas\x00so"), "invisible"),
        (line("Pass", "Passo", "o" * 1001), "at most 1000"),
        (line("Pass", "Passo", "Passi", form=-1), "no message has"),
        (line("Gone", "Anæto", "Anæta"), "no message has"),
        (line("suit; suits; -", "mersa; merse; f", "mersa", context=HEAD), "Keep the semicolons"),
        (trick(WAS + "!", was="Unn’atra"), "has since become"),
        ('{"reference": "', "damaged"),
        ("[" * 5000, "damaged"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_refused_line_is_named_and_the_others_are_applied(bad, cause):
    texts, (refusal,) = applied("", bad, line("Pass", "Passo", "Mi passo"))
    assert refusal.startswith("Line 3: ") and cause in refusal
    assert texts == [*applied()[0][:-1], "Mi passo"]


@pytest.mark.parametrize(
    ("text", "cause"), [("", "not a file from"), (HEADING.replace("1", "2"), "newer")]
)
def test_another_file_is_refused_whole(text, cause):
    with pytest.raises(CommandError, match=cause):
        corrections.apply(text, [])


def test_the_command_changes_every_domain_and_nothing_else(tmp_path, monkeypatch, capsys):
    def texts():
        return [each.string for path in files for each in catalogs.read(path) if each.id]

    catalogs.domains("lij")
    shutil.copytree(catalogs.LOCALES / "lij", tmp_path / "lij")
    monkeypatch.setattr(catalogs, "LOCALES", tmp_path)
    files = sorted(tmp_path.rglob("*.po"))
    before, file = texts(), tmp_path / "saved-on-windows.txt"
    file.write_bytes(b"\xef\xbb\xbf" + SAMPLE.read_bytes().replace(b"\n", b"\r\n"))
    assert corrections.main(file) == corrections.main(file) == 0
    assert capsys.readouterr().out == "Applied 1, refused 0.\nApplied 0, refused 0.\n"
    changes = [pair for pair in zip(before, texts(), strict=True) if pair[0] != pair[1]]
    assert len(changes) > 1 and set(changes) == {("Passo", "Mi passo")}


def test_the_page_has_every_message_once_and_the_table_first(dist):
    page = LexborHTMLParser((dist / "en" / "proofreading" / "index.html").read_text("utf-8"))
    rows = page.css(".messages > li")
    keys = {catalogs.key(each) for c in catalogs.domains("lij").values() for each in c if each.id}
    assert len({row.attributes["data-reference"] for row in rows}) == len(rows) == len(keys)
    english = [row.css_first("p[lang=en]").text() for row in rows]
    assert english.index("Your turn: bid or pass.") < 40 < english.index("Licence text")
    row = next(row for row in rows if "corner index of the king" in row.text())
    assert [each.text() for each in row.css("p")] == ["Ò", "R", "K"] and page.css(".messages mark")


def test_every_genoese_text_passes_the_checks_of_its_correction():
    faults = [
        (text, fault)
        for catalog in catalogs.domains("lij").values()
        for message in catalog
        for form, text in enumerate(catalogs.forms(message.string))
        if message.id and (fault := correcting.explain(text, correcting.checks(message, form)))
    ]
    assert faults == []


def test_a_singular_may_spell_its_number_and_tags_may_nest_but_not_cross():
    assert applied(line("%(num)d deal", "%(num)d man", "unna man"))[1] == []
    checks = [*correcting.checks(Message("<a>x</a> <b>y</b>", "<a>x</a> <b>y</b>"), 0)]
    assert not correcting.explain("<b>y <a>x</a></b>", checks)
    assert "open and close" in correcting.explain("<b>y <a>x</b></a>", checks)
