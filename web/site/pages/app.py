"""The pages that Python draws in the browser. web/app/routes.py reads their `data-page`."""

from collections.abc import Iterator

from web.app.text.i18n import _
from web.site import early_form, first_move, while_loading
from web.site.pages import Page
from web.site.paths import STATIC


def pages() -> Iterator[Page]:
    titles = {
        "play": _("Card table"),
        "learn": _("Lessons"),
        "score": _("Score sheet"),
        "tournament": _("Tournament"),
        "history": _("Your matches"),
        "progress": _("Your progress"),
        "drill": _("Words of the game"),
    }
    sheets = (
        "app",
        "table",
        "table-pieces",
        "briscola",
        "play",
        "live",
        "learn",
        "share",
        "score",
        "tournament",
        "history",
        "progress",
        "coach",
        "terms",
        "drill",
        "rules",
        "loader",
    )
    styles = [f"{name}.css" for name in sheets if (STATIC / f"{name}.css").exists()]
    for name, title in titles.items():
        context = {"name": name, "title": f"{title} · Töa", "python": True}
        scripts = ["morphdom.js", "taps.js", "loader.js"]
        if name == "play":
            context |= {"templates": early_form.templates(), "live": True}
            context["while_loading"] = while_loading.sections()
            scripts = ["early-table.js", "morphdom.js", "form.js", "taps.js", "loader.js"]
        later = [sheet for sheet in styles if name == "play" and first_move.can_wait(sheet)]
        now = [sheet for sheet in styles if sheet not in later]
        context["later_styles"] = later
        yield Page(f"{name}/", "app.html", context, now, scripts, whole_app=name != "play")


def assets() -> dict[str, str]:
    """The two scripts that the loader gives to PyScript. Some hosts refuse to serve .py."""
    script = (
        "import gc, os, sitecustomize\n"
        "for name in os.listdir('/'):\n"
        "    if name.endswith('.zip'): sitecustomize.unpack('/' + name)\n"
        "{}\ngc.freeze()\ngc.enable()\n"
    )
    return {
        "page.txt": script.format("from web.app import main\nmain.start()"),
        "worker.txt": script.format(
            "from web.app.coach.worker import *\nfrom web.app.coach.worker import __export__"
        ),
    }
