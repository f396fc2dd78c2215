from collections import defaultdict

import pytest
from babel.messages import Catalog

from tools import messages
from web.site import catalogs
from web.site.catalogs import forms, key
from web.site.paths import LOCALES


def faults(template, catalog):
    """What is wrong with a catalog, given the messages that the source holds."""
    wanted = {key(each): each for each in template if each.id}
    present = {key(each): each for each in catalog if each.id}
    found = [f"stale: {name}" for name in present.keys() - wanted.keys()]
    for name, source in wanted.items():
        message = present.get(name)
        if message is None or not all(forms(message.string)):
            found.append(f"missing: {name}")
        elif message.fuzzy:
            found.append(f"fuzzy: {name}")
        elif forms(message.id) != forms(source.id) or files(message) != files(source):
            # The build ships a message to the browser by the files that use it.
            found.append(f"stale: {name}")
        elif not catalogs.marks_agree(source, forms(message.string)):
            found.append(f"placeholders: {name}")
    return found


def files(message):
    return {path for path, _ in message.locations}


@pytest.mark.parametrize("domain", messages.DOMAINS)
def test_every_catalog_matches_the_source(domain):
    template = messages.extract(domain)
    found = [
        f"{code}: {fault}"
        for code in catalogs.codes()
        for fault in faults(template, catalogs.domains(code).get(domain, ()))
    ]
    assert not found, "Run `python3 build.py messages`, then translate:\n" + "\n".join(found)
    if len(template):
        assert set(map(key, catalogs.read(LOCALES / f"{domain}.pot"))) == set(map(key, template))


def test_a_message_has_one_translation_across_domains(language):
    translations = defaultdict(set)
    for catalog in catalogs.domains(language).values():
        for message in filter(key, catalog):
            translations[key(message)].add(tuple(forms(message.string)))
    assert not {name: texts for name, texts in translations.items() if len(texts) > 1}
    assert len({each.plural_forms for each in catalogs.domains(language).values()}) == 1
    assert catalogs.domains(language).keys() <= messages.DOMAINS.keys()


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ({"string": "Presa di %(name)s"}, None),
        ({"string": ""}, "missing"),
        ({"string": "Presa di %(name)s", "flags": ["fuzzy"]}, "fuzzy"),
        ({"string": "Presa di %(name)s", "locations": [("moved.py", 0)]}, "stale"),
        ({"string": "Presa di %(nome)s"}, "placeholders"),
        ({"string": "Presa di %(name)d"}, "placeholders"),
        ({"string": "Presa"}, "placeholders"),
        ({"string": "100% di %(name)s"}, "placeholders"),
        ({"string": "Presa di <b>%(name)s</b>"}, "placeholders"),
    ],
)
def test_the_check_finds_each_kind_of_fault(entry, fault):
    template, catalog = Catalog(), Catalog("it")
    template.add("Trick to %(name)s")
    catalog.add("Trick to %(name)s", **entry)
    assert faults(template, catalog) == ([f"{fault}: Trick to %(name)s"] if fault else [])


def test_the_check_finds_a_message_that_left_the_source():
    catalog = Catalog("it")
    catalog.add("Gone", "Andato")
    assert faults(Catalog(), catalog) == ["stale: Gone"]
