"""Two devices play, correct, undo, delete, share, back up and restore, in any order.

The test keeps its own account of every copy: what it holds, and each change that led to it.
"""

import asyncio
import os
import random
from collections import Counter
from importlib import import_module
from itertools import count
from typing import NamedTuple

import pytest

from engine.formats import history, saved_sheet, saved_sitting
from engine.formats.link import sheets
from engine.sheet.entries import Call
from engine.sheet.sheet import Sheet
from tests.engine.session.sittings import sitting
from tests.engine.sheet.evenings import blank

SEEDS = range(int(os.environ.get("TOA_SEEDS", 3)))
STEPS = 70


class Copy(NamedTuple):
    which: str  # of the sheets or matches that were ever started
    holds: tuple
    past: frozenset = frozenset()  # of changes, each as (what it then held, when)
    last: frozenset = frozenset()  # its last change, or those of equal copies that have met

    def changed(self, holds, when):
        return Copy(self.which, holds, self.past | {(holds, when)}, frozenset({(holds, when)}))

    def stands_for(self, other):
        """It has the other's last change, or has by itself come to the same and gone on."""
        own = {holds for holds, _when in self.past - other.past}
        return self.which == other.which and (bool(other.last & self.past) or other.holds in own)


class Device:
    def __init__(self, phone, chance, clock):
        self.phone, self.chance, self.clock = phone, chance, clock
        self.tab = phone.open("en/history/")
        self.copies = {}  # by key
        self.deleted = set()

    def run(self, module, job):
        done = []

        async def work():
            result = job(import_module(f"web.app.store.{module}"))
            done.append(await result if asyncio.iscoroutine(result) else result)

        self.tab.run(lambda: done.append(asyncio.ensure_future(work())), 2)
        done[0].result()
        return done[1]

    def stored(self):
        """By key: which sheet or match it is, and what it holds."""
        found = {}
        for key, text in self.run("history", lambda stored: stored.texts()).items():
            ending = history.loads(key, text)
            found[key] = ending.id, moves(ending.content().match)
        for key, text in self.phone.local.items():
            if key.startswith("toa.sheet."):
                sheet = saved_sheet.loads(text)
                found[key] = sheet.names[0], sheet.entries
            elif key.startswith("toa.match.") and not (made := saved_sitting.loads(text)).finished:
                found[key] = made.id, moves(made.match)
        return found

    def pick(self, prefix):
        keys = [key for key in self.copies if key.startswith(prefix)]
        keys.sort(key=lambda key: repr(self.copies[key][:2]))
        return keys and self.chance.choice(keys)

    def forget(self, key):
        self.deleted.add(self.copies.pop(key).which)

    def start_sheet(self):
        which = f"Sheet {next(self.clock)}"
        heading = blank("biscambiggia", deals=50).heading._replace(names=[which, *"BCDE"])
        key = self.run("kinds", lambda kinds: kinds.SHEETS.add(Sheet(heading)))
        self.copies[key] = Copy(which, ()).changed((), next(self.clock))

    def write(self):
        """A row is added, corrected or removed. With so few kinds of row, old states return."""
        if key := self.pick("toa.sheet."):
            old = saved_sheet.loads(self.phone.local[key])
            row, at = Call(0, 1, 61, self.chance.choice([50, 70, 90])), len(old.entries)
            ways = [old.inserted(at, row)] * 2
            if at:
                ways += [old.corrected(self.chance.randrange(at), row), old.removed(at - 1)]
            if (new := self.chance.choice(ways)).entries != old.entries:
                shelf = self.run("kinds", lambda kinds: kinds.SHEETS)
                self.run("documents", lambda documents: documents.Document(shelf, key).save(new))
                self.copies[key] = self.copies[key].changed(new.entries, next(self.clock))

    def delete_sheet(self):
        if key := self.pick("toa.sheet."):
            self.run("kinds", lambda kinds: kinds.SHEETS.delete(key))
            self.forget(key)

    def start_match(self):
        made, key = sitting("biscambiggia", "bid:120 call:7H", deals=1), "toa.match.biscambiggia"
        made.id = f"match-{next(self.clock)}"
        self.run("saves", lambda saves: saves.Save("biscambiggia").write(made))
        if key in self.copies:
            self.forget(key)
        self.copies[key] = Copy(made.id, ()).changed(moves(made.match), 0)

    def at_table(self, change):
        slots = self.run("saves", lambda saves: saves.slots())
        if not slots:
            return
        slot = self.chance.choice(slots)
        made, key = self.phone.saved(slot), f"toa.match.{slot}"
        save = self.run("saves", lambda saves: saves.Save(slot))

        def written():
            self.run("saves", lambda _: save.write(made))
            return self.run("unfiled", lambda u: u.hold(made)) if made.finished else key

        copy = self.copies.pop(written())
        for _ in change(made):
            copy = copy.changed(moves(made.match), made.undos)
        self.copies[written()] = copy

    def play(self):
        def some_moves(made):
            for _ in range(self.chance.choice([1, 6, 40])):
                if legal := made.match.legal_actions():
                    yield made.match.apply(self.chance.choice(legal))

        self.at_table(some_moves)

    def undo(self):
        self.at_table(lambda made: [None] * (len(moves(made.match)) > 2 and made.undo()))

    def delete_match(self):
        if key := self.pick("match-"):
            ending = history.loads(key, self.run("history", lambda a: a.texts())[key])
            self.run("history", lambda stored: stored.delete(ending))
            self.forget(key)

    def back_up(self):
        """How another device takes it in and what that is told, and the copies that it holds."""
        backup = self.run("backup", lambda stored: stored.gather())

        def restore(device):
            outcome = device.run("backup", lambda stored: stored.restore(backup))
            return {
                name for name in ("doubled", "crowded", "once_deleted") if getattr(outcome, name)
            }

        return restore, [*self.copies.values()]

    def share(self):
        """The same, for a link to one sheet."""
        if not (key := self.pick("toa.sheet.")):
            return self.back_up()
        revision = self.run("kinds", lambda kinds: kinds.SHEETS.copy(key).revision)
        link = sheets.to_link(saved_sheet.loads(self.phone.local[key]), revision=revision)

        def keep(device):
            _key, kept = device.run("kinds", lambda s: s.SHEETS.keep_copy(*sheets.read(link)))
            return {"doubled"} if kept == "beside" else set()

        return keep, [self.copies[key]]

    def receive(self, take_in, theirs):
        ours = [*self.copies.values()]
        told, known, after = take_in(self), ours + theirs, {}
        for key, (which, holds) in self.stored().items():
            same = [copy for copy in known if copy[:2] == (which, holds)]
            assert same, "something came from nowhere"
            latest = [
                c for c in same if not any(c.past < o.past for o in known if o.which == which)
            ]
            assert latest or self.copies.get(key) in same, "a correction was reversed"
            if which.startswith("match"):  # equal copies do not pool their pasts: one of them stays
                same.sort(key=lambda copy: copy != self.copies.get(key))
                same = [max(same, key=lambda copy: max(undos for _holds, undos in copy.past))]
            past = frozenset().union(*[copy.past for copy in same])
            last = [c.last for c in same if not any(c.past < other.past for other in same)]
            after[key] = Copy(which, holds, past, frozenset().union(*last))
        safe = {*after.values()}
        while more := {c for c in known if any(kept.stands_for(c) for kept in safe)} - safe:
            safe |= more
        for copy in set(known) - safe:
            left_out = copy.which in self.deleted and "once_deleted" in told
            assert copy not in ours and (left_out or "crowded" in told), "lost"
        news = [copy for copy in theirs if copy[:2] not in {each[:2] for each in ours}]
        for copy in ours:
            newer = any(other.which == copy.which and other.past > copy.past for other in news)
            assert not newer or "crowded" in told or copy not in after.values(), "stale"
        before = Counter(copy[:2] for copy in ours)
        for same, times in Counter(copy[:2] for copy in after.values()).items():
            assert times <= max(1, before[same]), "doubled"
        had = Counter(copy.which for copy in ours)
        if any(n > max(1, had[w]) for w, n in Counter(c.which for c in after.values()).items()):
            assert "doubled" in told
        gone = [copy for copy in known if copy[:2] not in {kept[:2] for kept in after.values()}]
        self.copies = {
            key: kept._replace(past=kept.past.union(*[c.past for c in gone if kept.stands_for(c)]))
            for key, kept in after.items()
        }
        once = self.stored(), dict(self.phone.local)
        take_in(self)
        assert (self.stored(), self.phone.local) == once, "the second restore changed something"


def moves(match):
    return tuple(move for deal in match.deals for move in deal.moves)


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_lost_doubled_or_reversed(new_phone, seed):
    chance, clock, sent = random.Random(seed), count(1), []
    devices = [Device(new_phone(), chance, clock) for _ in "AB"]
    devices[0].start_sheet()
    devices[0].start_match()
    steps = {"write": 9, "play": 5, "undo": 3, "receive": 9, "send": 3}
    steps |= dict.fromkeys(["start_sheet", "start_match", "delete_sheet", "delete_match"], 0.5)
    for step in chance.choices([*steps], [*steps.values()], k=STEPS):
        device, other = chance.sample(devices, 2)
        if step in ("send", "receive"):
            sent.append(chance.choice([other.back_up, other.back_up, other.share])())
        if step == "receive":
            device.receive(*chance.choice([sent[-1], chance.choice(sent)]))
        elif step != "send":
            getattr(device, step)()
    for device in devices:
        assert device.stored() == {key: copy[:2] for key, copy in device.copies.items()}
