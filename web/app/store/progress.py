"""Which lessons have been finished on this device, and how well each word is known."""

from engine.formats import progress
from engine.formats.progress import Memory
from web.app.store.storage import Value


def _better_known(ours: Memory, theirs: Memory) -> Memory:
    return theirs | {
        key: word._replace(level=max(word.level, theirs.get(key, word).level))
        for key, word in ours.items()
    }


LESSONS = Value(
    "toa.lessons",
    progress.load_lessons,
    progress.dump_lessons,
    lambda ours, theirs: [*dict.fromkeys(ours + theirs)],
)
DRILL = Value("toa.drill", progress.load_drill, progress.dump_drill, _better_known)


def finished() -> list[str]:
    return LESSONS.load() or []


def finish(lesson: str) -> None:
    if lesson not in (done := finished()):
        LESSONS.save([*done, lesson])


def word_memory() -> Memory:
    return DRILL.load() or {}


def keep_word_memory(memory: Memory) -> None:
    DRILL.save(memory)
