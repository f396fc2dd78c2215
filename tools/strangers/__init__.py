"""Eight opponents with ideas of their own. The expert learns from half and is measured on half."""

from tools.strangers.bookkeeper import Bookkeeper
from tools.strangers.bully import Bully
from tools.strangers.counter import Counter
from tools.strangers.fox import Fox
from tools.strangers.gambler import Gambler
from tools.strangers.miser import Miser
from tools.strangers.plodder import Plodder
from tools.strangers.schoolmaster import Schoolmaster
from tools.strangers.stranger import Stranger

SPARRING: dict[str, Stranger] = {
    "counter": Counter(),
    "bully": Bully(),
    "miser": Miser(),
    "gambler": Gambler(),
}
# No weight or constant of the expert may be fitted to these.
HELD_OUT: dict[str, Stranger] = {
    "bookkeeper": Bookkeeper(),
    "schoolmaster": Schoolmaster(),
    "fox": Fox(),
    "plodder": Plodder(),
}
