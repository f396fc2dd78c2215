import json

import pytest

from engine.formats import backup, versions
from engine.formats.versions import MOST_VALUES, TooManyValues
from tests.bench.limits import EMPTY


@pytest.mark.parametrize("unit", ["[],", "[" * 17 + "]" * 17 + ",", '"",', "0,", '{"":""},'])
def test_a_backup_of_too_many_values_is_refused_unparsed(unit, monkeypatch):
    monkeypatch.setattr(json, "loads", None)
    with pytest.raises(TooManyValues):
        backup.loads(f'{EMPTY[:-1]}, "more": [{unit * MOST_VALUES}0]}}'.encode())


def test_what_stands_in_a_string_is_no_value():
    whole = backup.Backup({"a": '\\"[{,' * 4 * MOST_VALUES, "b": "\\"}, {}, {})
    assert backup.loads(backup.dumps(whole).encode()) == whole


def test_twenty_levels_are_the_most():
    deep = '[{"a":' * 10 + "0" + "}]" * 10
    assert versions.parsed(deep)
    with pytest.raises(ValueError, match="too deep"):
        versions.parsed(f"[[],{deep}]")
