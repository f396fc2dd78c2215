"""What a restore does to the device, and what there is to tell about it."""

from collections.abc import Mapping

from web.app.platform.database import Unavailable


class Outcome:
    """The maps start as the device has them. The lists hold matches and documents."""

    def __init__(
        self, storage: Mapping[str, str], matches: Mapping[str, str], deleted: Mapping[str, int]
    ) -> None:
        self.storage, self.matches, self.deleted = dict(storage), dict(matches), deleted
        self.finished_added = self.finished_known = self.finished_damaged = 0
        self.added: list[object] = []
        self.updated: list[object] = []
        self.doubled: list[object] = []  # in two versions, of which neither is the later
        self.once_deleted: list[object] = []  # and so left in the file
        self.progress = False  # settings, lessons or words were added
        self.tables = 0  # live ones that were added
        self.set_aside = False
        # What stays in the file. A text in these lists is the key of a value that was not read.
        self.crowded: list[object] = []  # it found no free place
        self.too_large: list[object] = []
        self.outranked: list[object] = []  # the device has its own, and there is only one
        self.unsaved: list[object] = []  # localStorage did not take it
        self.trouble: Unavailable | None = None  # the history took nothing
