"""Files at and past the limits of a record and a backup: the time and memory to read or refuse one.

Each is read in a process of its own. Its peak memory includes Python's and the file's bytes.
"""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from engine.formats import backup, record

ROOT = Path(__file__).parents[2]
HEAD = "toa 1\ngame: biscambiggia\n"
RECORD = (ROOT / "tests/samples/record-v1-biscambiggia.toa").read_text("utf-8")
EMPTY = backup.dumps(backup.Backup({}, {}, {}))


def padded(unit, megabytes=48):
    """An empty backup, with one more field."""
    return f'{EMPTY[:-1]}, "more": [{unit * (megabytes * 10**6 // len(unit))}0]}}'


def largest_backup():
    entry = (ROOT / "tests/samples/sitting-v1.json").read_text("utf-8")[:2000]
    return backup.dumps(backup.Backup({str(number): entry for number in range(20_000)}, {}, {}))


FILES = {
    "record: an ordinary one": lambda: RECORD,
    "record: 60,000 stacked accents": lambda: RECORD.replace("Anna", "a" + "\u0301\u0323" * 30_000),
    "record: an unclosed quote, 4.5 MB": lambda: HEAD + 'names: "' + "a, " * 1_500_000,
    "record: blank lines, 4.5 MB": lambda: HEAD + "\n" * 4_500_000,
    "record: empty deals, 4.5 MB": lambda: HEAD + "deal\n" * 900_000,
    "record: a line of moves, 4.5 MB": lambda: RECORD + "7H " * 1_500_000,
    "record: a line of suit signs, 4.5 MB": lambda: RECORD + "7♥" * 1_100_000,
    "record: lines of moves, 4.5 MB": lambda: RECORD + "7H\n" * 1_500_000,
    "record: comments, 4.5 MB": lambda: RECORD + f"# {'a note ' * 10}\n" * 60_000,
    "backup: 20,000 matches": largest_backup,
    "backup: [], repeated, 48 MB": lambda: padded("[],"),
    "backup: lists 17 deep, 48 MB": lambda: padded("[" * 17 + "]" * 17 + ","),
    'backup: "", repeated, 48 MB': lambda: padded('"",'),
}


def read(kind, path):
    data, start = Path(path).read_bytes(), time.process_time()
    try:
        {"record": record, "backup": backup}[kind].loads(data)
        outcome = "read"
    except ValueError as error:
        outcome = f"refused: {getattr(error, 'rule', type(error).__name__)}"
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(
        f"{seconds:5.2f} s {peak / (1e6 if sys.platform == 'darwin' else 1e3):5.0f} MB  {outcome}"
    )


def write(name, path):
    Path(path).write_text(FILES[name](), "utf-8")


def main(argv):
    with tempfile.TemporaryDirectory() as folder:
        for name in FILES:
            print(f"{name:40}", end="", flush=True)
            # A process inherits its parent's peak, so this one does not even make the file.
            for step in (("write", name), ("read", name.partition(":")[0])):
                command = [sys.executable, "-m", __name__, *step, f"{folder}/file"]
                subprocess.run(command, cwd=ROOT, check=True)


if __name__ == "__main__":
    {"read": read, "write": write}[sys.argv[1]](*sys.argv[2:])
