"""Finds text that has bypassed the catalogs, in a page of the test language en-XA.

Catalog text there has an accent on every letter that can take one, so a word with a bare vowel
came from somewhere else, even if it stands inside a translated sentence.
"""

import re
from html.parser import HTMLParser

from web.site import catalogs

_SPOKEN = {
    "alt",
    "title",
    "placeholder",
    "label",
    "aria-label",
    "aria-description",
    "aria-valuetext",
}
_NOT_PROSE = {"script", "mpy-config", "code", "textarea", "cite"}
_VOID = {"br", "col", "hr", "img", "input", "link", "meta", "wbr"}
_BARE = re.compile(r"[^\W\d_]*[aeiouyAEIOU][^\W\d_]*")

# Months, weekdays and the words that join a list come from CLDR, which has no test language.
_ENGLISH = catalogs.locale(catalogs.PSEUDO)
_MONTHS = (name for width in _ENGLISH.months["format"].values() for name in width.values())
_EXPECTED = {"Töa", "and", "or", *_MONTHS, *_ENGLISH.days["stand-alone"]["abbreviated"].values()}


class _Texts(HTMLParser):
    """All that is shown or spoken, except what declares a language of its own."""

    def __init__(self):
        super().__init__()
        self.found, self.written, self.exempt = [], [], [False]

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        exempt = given["lang"] != catalogs.PSEUDO if "lang" in given else self.exempt[-1]
        # A record's keywords are the same in every language.
        sample_record = (given.get("placeholder") or "").startswith("toa 1")
        exempt = exempt or sample_record or given.get("translate") == "no"
        if not exempt:
            self.found += [given[name] or "" for name in _SPOKEN & given.keys()]
            if given.get("name") == "description":
                self.found.append(given["content"])
        if tag not in _VOID:
            self.exempt.append(exempt or tag in _NOT_PROSE)

    def handle_endtag(self, tag):
        if tag not in _VOID:
            self.exempt.pop()

    def handle_data(self, data):
        if not self.exempt[-1]:
            self.found.append(data.replace(catalogs.PSEUDO, ""))  # its code is its only name
            self.written.append(data)


def bypassing(html, names=()):
    """Each text of the page that has a plain word. Single letters are seats, not words."""
    texts = _Texts()
    texts.feed(html)
    allowed = _EXPECTED | {word for name in names for word in re.findall(r"\w+", name)}
    return {
        text.strip()
        for text in texts.found
        if any(len(word) > 1 and word not in allowed for word in _BARE.findall(text))
    }


def unshielded(html, names):
    """Each text that would hand one of these names to a browser's translator."""
    texts = _Texts()
    texts.feed(html)
    return {
        text for text in texts.written if {*re.findall(r"\w\w+", text)} & {*" ".join(names).split()}
    }
