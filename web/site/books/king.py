"""The rule book of King with four contracts."""

from typing import cast

from engine.games.cards import NAMES
from engine.games.kinds import CATALOGUE, Game, contract_in
from engine.games.king import domino
from engine.games.king.contracts import CHOICES, CONTRACTS, DOMINO, ORDER, PENALTIES
from engine.games.king.rules import KingRules
from engine.games.king.view import KingView
from engine.games.options import complete
from engine.games.seats import LETTERS
from web.app.text.i18n import _, join_list
from web.app.text.king import contract_name, contract_scoring
from web.app.text.labels import signed
from web.app.ui.deck import FRENCH
from web.app.ui.markup import Child, h
from web.site.books import blocks, examples
from web.site.books.blocks import (
    Block,
    Cover,
    Section,
    caption,
    cited,
    link,
    paragraph,
    picture,
    table,
)
from web.site.books.examples import played, worked_trick

GAME: Game = "king"
# B holds no clubs, so that the same four cards can be played under every contract.
_HELD = ["KC", "4H 2H 3H 5H 6H 7H 8H 9H TH JH QH KH AH", "AC", "QC"]
_TRICK = "KC 4H AC QC"


def cover() -> Cover:
    pitch = _(
        "Each for themselves, with a new aim in every deal: take tricks, avoid them, or go out "
        "at domino."
    )
    return Cover("JC QS KH", _("4 to 6 players, 52 cards"), pitch)


def book() -> list[Section]:
    return [
        Section("aim", _("The idea"), _aim()),
        Section("cards", _("The cards"), _cards()),
        Section("contracts", _("The four contracts"), _contracts()),
        Section("play", _("Playing the tricks"), _play()),
        Section("domino", contract_name(DOMINO), _domino()),
        Section("finale", _("The four closing deals"), _finale()),
        Section("players", _("Five or six players"), _players()),
        Section("score", _("Scoring"), _score()),
        blocks.house_rules(GAME),
        blocks.tips(
            _("A long suit asks for trumps, aces and kings for no trumps, low cards for misère."),
            _("Every contract must be used once. Take misère as soon as your cards allow it."),
            _("With many trumps, lead them first, so that nobody can trump your aces."),
            _("When you want no tricks, play the highest card that still loses."),
            _("In domino, open the suits where you hold far cards, and hold back the others."),
        ),
        _sources(),
        blocks.crib(
            (_("Dealing"), _("Clockwise, all the cards. The ace is high, the two low.")),
            (_("The four contracts"), _("The dealer looks, then picks one not picked before.")),
            _contract_table(),
            (_("Playing the tricks"), _("Follow suit if you can. Trumping is never forced.")),
            (
                contract_name(DOMINO),
                _("Lay a seven, or the next card in a row. The ace is low. Pass only if you must."),
            ),
            _penalty_table(),
            _player_table(),
        ),
    ]


def _rules(players: int | str) -> KingRules:
    return KingRules(GAME, complete(GAME, {"players": players}))


def _aim() -> list[Block]:
    return [
        paragraph(
            "In <king-game>King</king-game> everyone plays for themselves, and the game "
            "changes with every <deal>deal</deal>: now you want <trick>tricks</trick>, now you "
            "avoid them, now you race to be rid of your cards. It is best with four players."
        ),
        paragraph(
            "Three Genoese words to begin with: <lij>massê</lij> is the dealer, "
            "<lij>preisa</lij> is a trick, and <lij>mersa</lij> is a suit."
        ),
    ]


def _cards() -> list[Block]:
    return [
        paragraph(
            "The <deck>deck</deck> has %(cards)d cards, without jokers. In each "
            "<suit>suit</suit> the ace is highest and the two lowest.",
            cards=len(NAMES),
        ),
        picture(examples.hand(rank + "S" for rank in ORDER)),
        paragraph(
            "Everything goes clockwise. The first <dealer>dealer</dealer> is drawn at random "
            "and deals out all the cards. After each deal the turn to deal passes to the left."
        ),
    ]


def _contract_table() -> Block:
    rows = [(contract_name(*contract_in(name)), contract_scoring(name)) for name in CHOICES]
    return table(_("First phase"), [_("Contract"), _("Points")], rows)


def _contracts() -> list[Block]:
    return [
        paragraph(
            "In the first phase everyone deals four times. The dealer looks at their cards, "
            "then picks a <contract>contract</contract> that they have not picked before. "
            "Keep a chart of who has used which. For a shorter match, deal fewer times each."
        ),
        *blocks.points(
            _("<notrump>No trumps</notrump>: take as many tricks as you can."),
            _(
                "<trump>Trumps</trump>: the same, but the dealer names a suit that beats the "
                "others."
            ),
            _("<misere>Misère</misere>: there are no trumps, and you try to take no tricks."),
            _("<domino>Domino</domino>: there are no tricks. Be first to lay all your cards."),
        ),
        _contract_table(),
    ]


def _play() -> list[Block]:
    def example(contract: str, lesson: str) -> list[Block]:
        view = played(GAME, f"contract:{contract} {_TRICK}", _HELD).onlooker_view()
        return worked_trick(view, lesson)

    return [
        paragraph(
            "The player on the dealer’s left <lead>leads</lead> any card. The others must "
            "<follow>follow suit</follow> if they can. Whoever cannot may play anything: "
            "<ruff>trumping</ruff> is allowed then, but never forced."
        ),
        paragraph(
            "The highest trump takes the trick. With no trump in it, the highest card of the "
            "<suit-led>suit led</suit-led> does. The winner leads to the next trick."
        ),
        *example("notrump", _("With no trumps, the <4H> is only a <discard>discard</discard>.")),
        *example("trump:H", _("The same cards with hearts as trumps: now the <4H> beats the ace.")),
    ]


def _domino() -> list[Block]:
    held = ["7H 9H 5H", "8H 6S", "6H 8S 4H TH 5S 7D JC AC 2C 3C QD KD 2S", "7S"]
    view = cast(KingView, played(GAME, "contract:domino 7H 8H 6H 7S 9H 6S", held).view(2))
    rows = [h("div", map(examples.face, row)) for row in view.layout if row]
    left = [0, 2, 1, 4]
    return [
        paragraph(
            "The player on the dealer’s left starts. On your turn lay one card: a seven, which "
            "opens the <row>row</row> of its suit, or the next card up or down in an open row. "
            "Lower cards go to the left of the seven, higher ones to the right."
        ),
        paragraph(
            "If you can lay a card, you must. Pass only when you cannot. Here the ace is low, "
            "below the two; a house rule puts it above the king."
        ),
        picture(h("div.rows", rows), examples.hand(view.hand)),
        caption(
            _(
                "With these two rows on the table and this hand, you may lay %(fitting)s.",
                fitting=join_list(map(FRENCH.spoken_chip, view.legal), "or"),
            )
        ),
        paragraph("The deal ends as soon as one player is <out>out</out> of cards."),
        table(
            _("An example"),
            [_("Player"), _("Cards left"), _("Points")],
            zip(LETTERS, left, map(signed, domino.scores(left)), strict=False),
        ),
    ]


def _penalty_table() -> Block:
    rows = [
        (
            contract_name(*contract_in(name)),
            signed(penalty.each),
            signed(sum(CONTRACTS[name].worth)),
        )
        for name, penalty in PENALTIES.items()
    ]
    return table(_("Second phase"), [_("Deal"), _("Each card"), _("In all")], rows)


def _finale() -> list[Block]:
    match = played(GAME, "", rounds=1)
    while cast(KingView, match.view(0)).contract != "queens":
        if match.to_move is None:
            match.deal(examples.filled(match, _rotated(_HELD, match.next_dealer + 1)))
        else:
            match.apply(match.legal_actions()[0])
    for card in _TRICK.split():
        match.apply(card)
    return [
        paragraph(
            "The <finale>second phase</finale> has four more deals, with no choice and no "
            "trumps. The turn to deal still goes round. Each deal has its own "
            "<penalty>penalty</penalty> cards, in this order, and you lose points for those "
            "in your tricks."
        ),
        _penalty_table(),
        *worked_trick(match.onlooker_view(), _("In the deal of the queens, the <QC> is costly.")),
        paragraph(
            "Such a deal ends with the trick in which its last penalty card falls. With a "
            "house rule, all four penalties count together in each of the four deals."
        ),
    ]


def _rotated(held: list[str], first: int) -> list[str]:
    return [held[(seat - first) % len(held)] for seat in range(len(held))]


def _player_table() -> Block:
    def row(rules: KingRules) -> list[Child]:
        aside = examples.chips(map(FRENCH.spoken_chip, rules.aside)) or "–"
        return [rules.players, aside, len(rules.deck) // rules.players, rules.deal_count]

    return table(
        _("By number of players"),
        [_("Players"), _("Set aside"), _("Cards each"), _("Deals")],
        [row(_rules(players)) for players in CATALOGUE[GAME].options["players"].values],
    )


def _players() -> list[Block]:
    return [
        paragraph("Some twos are set aside, so that everyone gets the same number of cards."),
        _player_table(),
        paragraph(
            "When the dealer picks domino, those twos come back. They are handed out face up, "
            "one each, starting on the dealer’s left, in the order %(suits)s.",
            suits=examples.chips(FRENCH.spoken_chip(two[1]) for two in _rules(6).aside),
        ),
    ]


def _score() -> list[Block]:
    return [
        paragraph(
            "After each deal, add everyone’s points to their <score>score</score>. Nobody pays "
            "anybody, so the scores need not add up to zero."
        ),
        paragraph(
            "After the last deal the highest total wins the match. Equal totals share the win."
        ),
    ]


def _sources() -> Section:
    return blocks.sources(
        _(
            "Every rule not listed below comes from an unsigned Italian description. It gives the "
            "game no name; we call it King because it belongs to the family of King and %(barbu)s.",
            barbu=cited("Barbu"),
        ),
        [
            _(
                "In domino the ace is low and the deal ends with the first player out: from "
                "%(first)s and %(second)s.",
                first=link("it.wikipedia.org/wiki/Domino_a_carte"),
                second=link("comesigioca.net"),
            )
        ],
        [
            _("A closing deal ends when its last penalty card has been taken."),
            _(
                "Each closing deal has one penalty. The text can also be read as all four in "
                "every deal, which we offer as a house rule."
            ),
            _("Which twos five players set aside, and how the twos come back for domino."),
        ],
    )
