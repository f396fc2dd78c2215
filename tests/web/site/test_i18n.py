from datetime import date

import pytest
from babel import dates, lists, numbers

from web.app.text import i18n
from web.app.text.i18n import _, format_date, format_number, join_list, ngettext, pgettext
from web.app.ui.markup import Html, h
from web.site import catalogs


@pytest.mark.parametrize("length", range(6))
def test_lists_read_as_babel_writes_them(language, length):
    names = ["Anna", "100%", "{0}", "Dario", "Elsa"][:length]
    for conjunction, style in (("and", "standard"), ("or", "or")):
        assert join_list(names, conjunction) == lists.format_list(names, style, language)


@pytest.mark.parametrize("length", ["long", "medium", "short"])
def test_dates_read_as_babel_writes_them(language, length):
    for month in range(1, 13):
        day = date(2004, month, 2 * month)
        assert format_date(day, length) == dates.format_date(day, length, language)


def test_numbers_read_as_babel_writes_them(language):
    assert format_number(1234567.25, 2) == numbers.format_decimal(1234567.25, locale=language)


def test_signs():
    shown = [format_number(each, 1, signed=True) for each in (2, -2, -0.01)]
    assert shown == ["+2.0", "−2.0", "0.0"]


def test_languages_are_named_in_themselves(language):
    assert i18n.language() == language
    assert i18n.languages().items() >= {"lij": "Zeneise", "it": "Italiano", "en": "English"}.items()


@pytest.fixture
def italian():
    own = {"%(num)d trick": ["una presa", "%(num)d prese"], "verb\x04Pass": ["Passo"]}
    with i18n.using({**catalogs.export("it"), "messages": own}):
        yield


def test_plurals_and_contexts(italian):
    shown = [ngettext("%(num)d trick", "%(num)d tricks", n) for n in (0, 1, -1, 201)]
    assert shown == ["0 prese", "una presa", "una presa", "201 prese"]
    assert (pgettext("verb", "Pass"), _("Pass")) == ("Passo", "Pass")
    assert ngettext("%(num)d deal", "%(num)d deals", 2) == "2 deals"


def test_markup_in_a_sentence_escapes_everything_else():
    text = _("%(text)s & %(card)s", text="<i>", card=h("b", "7"))
    assert isinstance(text, Html) and text == "&lt;i&gt; &amp; <b>7</b>"
    assert join_list([h("b", "7"), "<", ">"]) == "<b>7</b>, &lt;, and &gt;"
    plain = _("%(text)s wins", text="<i>")
    assert not isinstance(plain, Html) and h("p", plain) == "<p>&lt;i&gt; wins</p>"


def test_the_browser_gets_only_the_messages_of_the_app():
    assert "Reload the page" in catalogs.export("it")["messages"]
    assert "Setting the table…" not in catalogs.export("it", "web/app/")["messages"]


def test_a_name_in_a_sentence_is_marked_in_a_page_and_plain_anywhere_else():
    name = '<b>"Rosa" 5%'
    text = i18n.in_turn(i18n._("%(name)s deals.", name=name), "1 < 2")
    assert text == f"{name} deals. 1 < 2"
    escaped = "&lt;b&gt;&quot;Rosa&quot; 5%"
    assert h("p", text, title=text) == (
        f'<p title="{escaped} deals. 1 &lt; 2">'
        f'<span><span><bdi translate="no">{escaped}</bdi> deals.</span> 1 &lt; 2</span></p>'
    )
