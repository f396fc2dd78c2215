from importlib import import_module
from pkgutil import iter_modules

from web.app import store
from web.app.store import deleted, kinds
from web.app.store.documents import Shelf
from web.app.store.storage import PREFIX, Value


def test_a_restore_knows_every_kind_that_a_backup_holds():
    modules = [import_module(f"web.app.store.{each.name}") for each in iter_modules(store.__path__)]
    found = [each for module in modules for each in vars(module).values()]
    found += [part for each in found if isinstance(each, dict) for part in each.values()]
    shelves = {each for each in found if isinstance(each, Shelf) and each.prefix.startswith(PREFIX)}
    values = {each for each in found if isinstance(each, Value) and each.key.startswith(PREFIX)}
    assert shelves == {*kinds.SHELVES}
    assert values - {deleted.DELETED} == {*kinds.VALUES}  # each device has its own deletions
