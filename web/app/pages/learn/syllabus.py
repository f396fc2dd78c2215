"""The list of lessons. The fragment names a lesson to open, or a game to scroll to."""

from engine.games.kinds import GAMES, Game
from web.app.pages.learn.classroom import Classroom
from web.app.pages.learn.course import LESSONS
from web.app.pages.learn.lesson import Lesson
from web.app.platform import dom
from web.app.store import progress
from web.app.text import i18n, labels
from web.app.text.i18n import _
from web.app.ui import navigation, stage
from web.app.ui.icons import icon
from web.app.ui.markup import Html, h
from web.app.ui.screen import Screen


def open_at(name: str) -> None:
    if name in LESSONS:
        stage.show(Classroom(LESSONS[name]))
        return
    stage.show(Syllabus(progress.finished(), "" if name in GAMES else name))
    if name in GAMES:
        dom.reveal(f"#{name}")


class Syllabus(Screen):
    state = "lessons"

    def __init__(self, done: list[str], unknown: str = "") -> None:
        self.done, self.unknown = done, unknown

    def render(self) -> Html:
        others = {code: name for code, name in i18n.languages().items() if code != i18n.language()}
        languages = navigation.language_links(others, "learn")
        missing = _("There is no lesson called “%(name)s”.", name=self.unknown[:40])
        return h(
            "div.page.wide.syllabus",
            h(
                "header",
                navigation.home(),
                h("h1", _("Lessons")),
                h("nav", languages, aria_label=_("Language")),
            ),
            self.unknown and h("p.notice", missing, role="alert"),
            h("p.lede", _("A few minutes each, at the table. Mistakes cost nothing.")),
            self._next(),
            h(
                "div.courses",
                map(self._course, dict.fromkeys(each.game for each in LESSONS.values())),
            ),
        )

    def _next(self) -> Html:
        """The first lesson still to do, in the game that was last studied if it has one."""
        last = [LESSONS[name].game for name in self.done if name in LESSONS][-1:]
        waiting = [lesson for lesson in LESSONS.values() if lesson.id not in self.done]
        if not waiting:
            return h("p.notice.good", _("You have finished every lesson."))
        lesson = min(waiting, key=lambda each: each.game not in last)
        if last:
            label = _("Next lesson: %(title)s", title=_(lesson.title))
        else:
            label = _("Start with the first lesson")
        return h("p", h("a.button.primary", icon("play"), label, href=f"#{lesson.id}"))

    def _course(self, game: Game) -> Html:
        lessons = [lesson for lesson in LESSONS.values() if lesson.game == game]
        count = sum(lesson.id in self.done for lesson in lessons)
        standing = _("Done: %(count)d of %(total)d", count=count, total=len(lessons))
        return h(
            "section.panel",
            h("h2", labels.game_name(game)),
            h("label.field", h("small", standing), h("progress", value=count, max=len(lessons))),
            h("ol", [self._entry(number, lesson) for number, lesson in enumerate(lessons, 1)]),
            h(
                "div.row",
                h("a.button", icon("book"), _("Rules"), href=f"../rules/{game}/"),
                h("a.button", icon("play"), _("Play"), href=f"../play/#new={game}&level=easy"),
            ),
            id=game,
        )

    def _entry(self, number: int, lesson: Lesson) -> Html:
        mark = h("b", number, aria_hidden=True)
        if lesson.id in self.done:
            mark = h("b.done", icon("check"), role="img", aria_label=_("Lesson finished"))
        return h("li", h("a", mark, h("span", _(lesson.title)), href=f"#{lesson.id}"))
