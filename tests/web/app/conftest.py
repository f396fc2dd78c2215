import pytest

from web.app.glossary import entries, lookup
from web.site.pages import glossary


@pytest.fixture(scope="session")
def all_terms():
    """The terms as the browser gets them."""
    return entries.parse(glossary.assets()[entries.FILE].decode())


@pytest.fixture(scope="session")
def all_sayings():
    return entries.parse(glossary.assets()[entries.SAYINGS].decode())


@pytest.fixture
def loaded(all_terms, monkeypatch):
    monkeypatch.setattr(lookup, "known", {term.key: term for term in all_terms})
