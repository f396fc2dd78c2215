"""A game that Töa does not have. It shows that a game needs only its own files and their entries.

Each holds two cards of a small pack, and draws after each trick. The side with more tricks
wins the deal, and the first to win `wins` deals wins the match.
"""

from importlib import import_module

from engine.bots import PLAYERS
from engine.games.cards import CARDS, NAMES, SUIT_OF, deck, names
from engine.games.catalogue import FAMILIES, Family
from engine.games.deal import Deal
from engine.games.kinds import CATALOGUE, Listing, Option
from engine.games.result import Result
from engine.games.rules import Rules
from engine.games.tricks import TrickRules, Tricks
from engine.games.view import View
from toa.records import STORIES

GAME = "duel"
OPTIONS = {"players": Option(2, (2, 3, 4, 6)), "wins": Option(2, (1, 2, 3))}


class DuelRules(Rules):
    def __init__(self, game, options):
        super().__init__(game, options)
        self.order = "AKQJ" if self.players in (2, 4) else "AKQJ76"
        self.deck = deck(self.order)
        self.sides = 3 if self.players == 3 else 2
        self.goal = options["wins"]
        self.stock_size = len(self.deck) - 2 * self.players


class DuelResult(Result):
    most: int = 0  # tricks


class DuelView(View):
    results: tuple[DuelResult, ...]
    leader: int = 0


class DuelDeal(Deal):
    def __init__(self, rules, dealer, hands, stock, earlier):
        super().__init__(rules, dealer, hands, stock)
        tricks = TrickRules(rules.order, (0,) * len(NAMES), SUIT_OF[CARDS[stock[-1]]])
        self.kernel = Tricks(tricks, self.hands, self.first)

    @property
    def phase(self):
        return "done" if self.result else "play"

    @property
    def turn(self):
        return self.kernel.turn

    def legal_actions(self):
        return list(names(self.kernel.legal()))

    def _act(self, action):
        kernel = self.kernel
        card = self._playable(kernel, action)
        self._show(kernel.turn, card)
        if kernel.play(card):
            self._gather(kernel)
        if kernel.over:
            sides = [(seat, *self.rules.partners(seat)) for seat in range(self.players)]
            taken = [sum(kernel.taken[seat] for seat in side) for side in sides]
            scores = tuple(int(each > min(taken)) for each in taken)
            outcome = "played" if any(scores) else "tied"
            self.result = DuelResult(self.dealer, outcome, scores, most=max(taken))

    def _position(self, seat):
        return {"leader": self.trick[0].seat if self.trick else self.turn}


FAMILY = Family(DuelRules, DuelDeal, DuelView, DuelResult)


def normal(view, seed, traits):
    return view.legal[0]


easy = normal


def register(patch):
    patch.setitem(CATALOGUE, GAME, Listing(99, GAME, OPTIONS))
    patch.setitem(FAMILIES, GAME, f"{__name__}:FAMILY")
    patch.setitem(PLAYERS, GAME, __name__)
    patch.setitem(STORIES, GAME, lambda result, names: f"{result.most} tricks")


def register_in_tab():
    """A tab has its own copy of the app. The plain table and wording need nothing added."""
    scene, wording = map(import_module, ("web.app.table.scene", "web.app.coach.wording"))
    scene.SCENES[GAME], wording.WORDINGS[GAME] = scene.Scene, wording.Wording
    import_module("web.app.text.labels").GAME_NAMES[GAME] = "Duel"
