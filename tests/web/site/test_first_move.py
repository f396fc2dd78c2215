"""What the table starts with, and what it puts off."""

import ast
import re

from web.site import catalogs, first_move
from web.site.pages import app
from web.site.paths import STATIC

NOT_ON_SCREEN = re.compile(r"/\*.*?\*/|@media print \{\n.*?\n\}", re.S)


def test_the_expert_and_the_other_pages_are_put_off_and_the_quick_bots_are_not():
    first = first_move.sources()
    assert {
        "engine/bots/king/player.py",
        "engine/games/king/deal.py",
        "web/app/ui/italian.py",
    } <= first
    assert {path.split("/")[3] for path in first if "/pages/" in path} == {"__init__.py", "play"}
    assert not [path for path in first if "/search/" in path or "expert" in path]
    messages = catalogs.export("it", tuple(first))["messages"]
    assert "Undo" in messages and "All lessons" not in messages


def test_no_style_sheet_that_is_put_off_has_a_rule_for_the_first_move():
    words = {
        word
        for path in first_move.sources()
        for node in ast.walk(ast.parse(first_move.app_sources()[path]))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        for word in re.findall(r"\.([a-z][\w-]*)", node.value)
    }
    later = [STATIC / name for name in next(app.pages()).context["later_styles"]]
    assert {"score.css", "learn.css"} <= {sheet.name for sheet in later}
    misplaced = [
        f"{sheet.name}: {selector.strip()}"
        for sheet in later
        for selector in re.findall(r"([^{}]*)\{", NOT_ON_SCREEN.sub("", sheet.read_text()))
        if (classes := set(re.findall(r"[.#]([a-z][\w-]*)", selector))) and classes <= words
    ]
    assert not misplaced, "\n".join(misplaced)
