"""What the books of the two five-player games have in common."""

from typing import cast

from engine.games.calling.rules import CallingRules
from engine.games.calling.settlement import settle
from engine.games.calling.values import PLAYERS
from engine.games.calling.view import CallingView
from engine.games.catalogue import rules_of
from engine.games.kinds import Game
from engine.games.match import Match
from engine.games.options import complete
from engine.games.pack import ALL_POINTS
from engine.games.seats import LETTERS
from engine.games.view import Event
from web.app.text.calling import bid_label
from web.app.text.i18n import _
from web.app.text.labels import signed
from web.app.ui.markup import Child, h
from web.site.books import pack
from web.site.books.blocks import Block, Section, caption, paragraph, picture, table, text
from web.site.books.examples import DECK, first_trick, worked_trick


def usual_rules(game: Game) -> CallingRules:
    return cast(CallingRules, rules_of(game, complete(game, {})))


def worked_auction(match: Match) -> list[Block]:
    view = cast(CallingView, match.onlooker_view())

    def word(event: Event) -> Child:
        if event.kind == "pass":
            return _("I pass")
        return bid_label(DECK.get().words, event.value)

    said = [
        h(f"li.{event.kind}", h("b", LETTERS[event.seat], translate="no"), word(event))
        for event in view.events
        if event.kind in ("bid", "pass")
    ]
    assert view.caller is not None
    outcome = _(
        "Player %(seat)s is the caller, and needs at least %(bid)d points.",
        seat=LETTERS[view.caller],
        bid=view.bid,
    )
    return [picture(h("ol.said", said)), caption(outcome)]


def aim() -> Section:
    blocks = [
        paragraph(
            "Five players make two <side>sides</side>, but at first nobody knows who is with "
            "whom. The winner of the <auction>auction</auction> calls a card, and whoever "
            "holds it is the secret <partner>partner</partner>. Those two must take the "
            "points that were promised. The other three try to stop them."
        ),
        paragraph(
            "Three Genoese words to begin with: <lij>cæga</lij> is the auction, "
            "<lij>preisa</lij> is a trick, and <lij>traitô</lij> is the secret partner."
        ),
    ]
    return Section("aim", _("The idea"), blocks)


def dealing() -> Section:
    blocks = [
        paragraph(
            "A <match>match</match> has an agreed number of <deal>deals</deal>. Everything "
            "goes counter-clockwise. The first <dealer>dealer</dealer> is drawn at random; "
            "after each deal the turn to deal passes to the right."
        ),
        paragraph(
            "The dealer <shuffle>shuffles</shuffle>, and the player on the left "
            "<cut>cuts</cut>. Everyone gets eight cards, four at a time."
        ),
    ]
    return Section("deal", _("Dealing"), blocks)


def auction_opening() -> Block:
    return paragraph(
        "The player on the dealer’s right speaks first. In turn, each makes a "
        "<bid>bid</bid> or <pass>passes</pass>. Whoever has passed cannot bid again."
    )


def auction_ending() -> list[Block]:
    return [
        paragraph(
            "The auction ends when only one bidder is left, or at once on a bid of %(all)d. "
            "Its winner is the <caller>caller</caller>.",
            all=ALL_POINTS,
        ),
        paragraph(
            "The first player may pass too. If four pass without a bid, the fifth may still "
            "bid. If all five pass, the deal does not count and the next player deals."
        ),
    ]


def call(naming: str) -> Section:
    blocks = [
        text(naming),
        paragraph(
            "The suit of the <called-card>called card</called-card> is <trump>trumps</trump>. "
            "Whoever holds that card is the <partner>partner</partner>, and keeps quiet: the "
            "others find out for certain only when it is played."
        ),
        paragraph(
            "A caller who calls a card of their own plays <alone>alone</alone> against four. "
            "Nobody else can know it until that card falls."
        ),
    ]
    return Section("call", _("The call"), blocks)


def play(game: Game, opening: str) -> Section:
    """`opening` is the moves that make spades trumps."""
    second = usual_rules(game).order[1]

    def example(cards: str, lesson: str) -> list[Block]:
        options = {"blind": "no"} if usual_rules(game).blind else {}
        return worked_trick(first_trick(game, opening, cards, **options), lesson)

    blocks = [
        paragraph(
            "The player on the dealer’s right <lead>leads</lead>. Then each in turn plays one "
            "card: those five cards are a <trick>trick</trick>. You may play any card, always. "
            "You need not follow suit, and you need not trump."
        ),
        paragraph(
            "The highest trump takes the trick. With no trump in it, the highest card of the "
            "<suit-led>suit led</suit-led> does. The winner puts the cards face down in a "
            "<pile>pile</pile> and leads to the next trick. A deal has eight tricks."
        ),
        *example(
            f"KH 5H AC {second}H JD",
            _("No trump was played, so only hearts count. The <AC> is of another suit."),
        ),
        *example(
            f"AD 4C 2S {second}D QC",
            _("Even the smallest trump beats the ace of the suit led."),
        ),
        *example("6C JS AH KS 5S", _("Among several trumps, the highest wins.")),
    ]
    return Section("play", _("Playing the tricks"), blocks)


def token_table(rules: CallingRules) -> Block:
    def row(label: str, partner: int, taken: int) -> list[Child]:
        scores = settle(rules, PLAYERS - 1, 0, partner, rules.target, taken).scores
        return [label, signed(scores[0]), signed(scores[1]) if partner else "–", signed(scores[2])]

    made, failed = rules.target, rules.target - 1
    return table(
        _("Tokens for one deal"),
        [_("Outcome"), _("Caller"), _("Partner"), _("Each opponent")],
        [
            row(_("Deal won"), 1, made),
            row(_("Deal lost"), 1, failed),
            row(_("Won alone"), 0, made),
            row(_("Lost alone"), 0, failed),
        ],
    )


def score(rules: CallingRules, *more: Block) -> Section:
    blocks = [
        paragraph(
            "After the last trick, the caller and the partner add up the points in their "
            "piles. They win if they have at least the points bid. Then "
            "<token>tokens</token> change hands: hazelnuts, pine nuts or numbers on paper."
        ),
        token_table(rules),
        *more,
        paragraph(
            "After the last deal the highest total wins the match. Equal totals share the win."
        ),
    ]
    return Section("score", _("Scoring"), blocks)


def tips() -> list[str]:
    return [
        _("Bid on a long suit with high cards in it, and call the best trump that you lack."),
        _("When a friend is sure to take the trick, give it points. Give an opponent nothing."),
        _("Keep your trumps for tricks that hold points."),
        _("Watch who gives points to the caller: that is probably the partner."),
        _("The last to play sees everything. Try to put the caller on lead."),
    ]


def crib_opening(rules: CallingRules) -> list[tuple[str, Child] | Block]:
    return [
        (_("Dealing"), _("Five players, eight cards each, counter-clockwise.")),
        *pack.crib_cards(rules),
    ]


def crib_call() -> tuple[str, Child]:
    return (
        _("The call"),
        _("The called card sets trumps. Whoever holds it is the secret partner."),
    )


def auction_rulings() -> list[str]:
    return [
        _("A bid of %(all)d ends the auction at once.", all=ALL_POINTS),
        _(
            "The first player may pass, and the fifth may bid after four passes. After five "
            "passes the next player deals."
        ),
    ]
