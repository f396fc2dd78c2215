import pytest

from tests.pseudo import bypassing, unshielded
from web.site.catalogs import PSEUDO

# The people and firms that About credits.
CREDITED = ["Haberland Maillard Lusito", "Google", "David Bellot", "Huub de Beer"]


def test_no_static_page_has_text_outside_the_catalogs(dist):
    pages = sorted((dist / PSEUDO).rglob("*.html"))
    assert len(pages) >= len(list((dist / "en").rglob("*.html")))
    found = {
        (path.parent.relative_to(dist).as_posix(), text)
        for path in pages
        for text in bypassing(path.read_text("utf-8"), CREDITED)
    }
    assert not found


@pytest.mark.parametrize(
    ("html", "found"),
    [
        ("<p>⟦Pláý⟧</p><p>Play</p>", {"Play"}),
        ("<p>⟦Trúmpš: hearts⟧</p>", {"⟦Trúmpš: hearts⟧"}),
        ('<button aria-label="Close"><svg><path/></svg></button>', {"Close"}),
        ('<p><i lang="lij">cæga <b>preisa</b></i><br>left over</p>', {"left over"}),
        ("<p>⟦Tó Anna⟧ 12 E</p>", set()),
    ],
)
def test_the_search_finds_what_it_should(html, found):
    assert bypassing(html, ["Anna"]) == found


def test_the_search_finds_a_name_that_a_browser_would_translate():
    html = '<p>To Rosa</p><p title="Rosa">For <bdi translate="no">Rosa</bdi></p>'
    assert unshielded(html, ["Rosa"]) == {"To Rosa"}
