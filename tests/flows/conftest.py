import pytest

from tests.flows.party import Party
from tests.flows.phone import Phone


@pytest.fixture
def new_phone():
    phones = []
    yield lambda **settings: phones.append(Phone(**settings)) or phones[-1]
    for tab in [tab for phone in phones for tab in phone.tabs]:
        tab.close()


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def party(new_phone):
    return Party(new_phone)
