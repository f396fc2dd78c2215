"""Eight scripted opponents. The expert is trained on four, and measured on the other four."""

from tools.opponents.bookkeeper import Bookkeeper
from tools.opponents.bully import Bully
from tools.opponents.counter import Counter
from tools.opponents.fox import Fox
from tools.opponents.gambler import Gambler
from tools.opponents.miser import Miser
from tools.opponents.opponent import ScriptedOpponent
from tools.opponents.plodder import Plodder
from tools.opponents.schoolmaster import Schoolmaster

TRAINING: dict[str, ScriptedOpponent] = {
    "counter": Counter(),
    "bully": Bully(),
    "miser": Miser(),
    "gambler": Gambler(),
}
# No weight or constant of the expert may be fitted to these.
HELD_OUT: dict[str, ScriptedOpponent] = {
    "bookkeeper": Bookkeeper(),
    "schoolmaster": Schoolmaster(),
    "fox": Fox(),
    "plodder": Plodder(),
}
