from tools.compiled import HOT
from web.site.paths import ROOT


def test_every_module_to_compile_exists():
    assert [path for path in HOT if not (ROOT / path).is_file()] == []
