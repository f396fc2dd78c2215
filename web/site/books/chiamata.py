"""The rule book of tournament Briscola chiamata."""

from itertools import groupby

from engine.games.calling.rules import CallingRules
from engine.games.calling.settlement import settle, stake
from engine.games.calling.values import PLAYERS
from engine.games.cards import CARDS
from engine.games.kinds import Game
from engine.games.pack import ALL_POINTS
from web.app.text.i18n import _, ngettext
from web.app.text.labels import signed
from web.site.books import blocks, calling, examples, pack
from web.site.books.blocks import (
    Block,
    Cover,
    Section,
    caption,
    cited,
    heading,
    link,
    paragraph,
    points,
)
from web.site.books.examples import first_trick, played, worked_trick

GAME: Game = "chiamata"
_POOR_HAND = "JH 6H 2H 7D 4D 5C 6S 4S"
_BLIND_TRICK = "KD 5C AD KS 4H"


def cover() -> Cover:
    pitch = _(
        "The tournament rules. Bid by rank, then play the first trick blind, before trumps are "
        "named."
    )
    return Cover("? AD QC", _("5 players, 40 cards"), pitch, italian=True)


def book() -> list[Section]:
    rules = calling.usual_rules(GAME)
    return [
        calling.aim(),
        pack.cards(rules, _("The three comes right after the ace. The seven is worth nothing.")),
        calling.dealing(),
        _auction(rules),
        _monte(rules),
        _carichi(rules),
        calling.call(
            _(
                "The auction has fixed the rank of the called card. The caller adds only its "
                "suit, at the end of the first trick."
            )
        ),
        _blind(),
        calling.play(GAME, "bid:A pass pass pass pass trump:S"),
        _talk(),
        calling.score(rules, *_stakes(rules)),
        _real_cards(),
        blocks.house_rules(
            GAME,
            paragraph(
                "The multipliers for the bid, the cappotto and the monte multiply one another."
            ),
        ),
        blocks.tips(
            *calling.tips(),
            _("Bid only ranks that you lack in your suit, or you will be calling yourself."),
            _("In the blind trick any suit may turn out to be trumps. Do not risk a big card."),
        ),
        _sources(),
        _crib(rules),
    ]


def _auction(rules: CallingRules) -> Section:
    content = [
        calling.auction_opening(),
        paragraph(
            "A bid names the <rank>rank</rank> of the card that you would call, without its "
            "suit. Each bid must be a weaker rank than the last, in this order: %(ranks)s. "
            "You may skip ranks.",
            ranks=examples.chips(map(examples.card_rank, rules.order)),
        ),
        paragraph(
            "A bid of a rank promises %(target)d points, so a tie goes to the caller. Most "
            "other tables want one point more, and a house rule allows that.",
            target=rules.target,
        ),
        paragraph(
            "Beyond the two come bids of points, from %(lowest)d to %(all)d, each higher than "
            "the last. They mean “I call the two, for so many points”. You may jump straight "
            "to them.",
            lowest=rules.lowest_points,
            all=ALL_POINTS,
        ),
        *calling.auction_ending(),
        heading(_("Two examples")),
    ]
    for moves in (
        "bid:A bid:3 pass bid:Q pass pass bid:J pass",
        "bid:K pass bid:6 pass pass bid:2 bid:65 bid:72 pass",
    ):
        content += calling.worked_auction(played(GAME, moves))
    return Section("auction", _("The auction"), content)


def _monte(rules: CallingRules) -> Section:
    thrown = played(GAME, "monte:A", [_POOR_HAND]).onlooker_view().events[-1].cards
    content = [
        paragraph(
            "If your cards are worth %(most)d points or fewer, you may throw the deal in: "
            "<monte>a monte</monte>. You may do it at any moment of the auction, even out of "
            "turn or after passing. The deal does not count, and the same player deals again.",
            most=rules.monte,
        ),
        blocks.picture(examples.hand(thrown)),
        caption(
            ngettext(
                "This hand is worth %(num)d point, so it may be thrown in.",
                "This hand is worth %(num)d points, so it may be thrown in.",
                sum(rules.worth[CARDS[card]] for card in thrown),
            )
        ),
    ]
    return Section("monte", _("A monte"), content)


def _carichi(rules: CallingRules) -> Section:
    held = ["AC", "KC", "AH 3H KH QH JH AD 3D KD", "3C", "5C"]
    view = played(GAME, "carichi AC KC AH 3C 5C", held).onlooker_view()
    content = [
        paragraph(
            "On your turn, if you have not passed, you may declare <carichi>a "
            "carichi</carichi>. The auction ends at once. You play alone against four, and "
            "need %(target)d points.",
            target=rules.target,
        ),
        paragraph(
            "There are no trumps and no blind trick. Here, and only here, everyone must "
            "<follow>follow suit</follow>. If you cannot, play any card."
        ),
        *worked_trick(view, _("Only a player with no clubs may play another suit.")),
    ]
    return Section("carichi", _("A carichi"), content)


def _blind() -> Section:
    opening = "pass bid:K pass pass pass"
    covered = first_trick(GAME, opening, _BLIND_TRICK)
    match = played(GAME, f"{opening} {_BLIND_TRICK} trump:S", _BLIND_TRICK.split())
    content = [
        paragraph(
            "The first trick is played <blind>blind</blind>, before trumps are known. Any card "
            "of the called rank goes down <face-down>face down</face-down>. Nobody else sees "
            "its suit, not even the caller."
        ),
        paragraph(
            "After the fifth card the caller names the suit. The covered cards are turned "
            "over, and the trick is judged with that suit as trumps."
        ),
        examples.trick_row(covered, covered.trick),
        caption(_("The called rank is the king. The lead is covered, so the suit led is hidden.")),
        *worked_trick(
            match.onlooker_view(),
            _("The caller names spades, and the <KS> gives the partner away at once."),
        ),
        paragraph(
            "The caller may also name a card of their own and turn out to be alone. With a "
            "house rule there is no blind trick: the suit is named before the first lead."
        ),
    ]
    return Section("blind", _("The blind trick"), content)


def _talk() -> Section:
    content = points(
        _("Nobody may <talk>talk</talk> in the first trick, nor until the called card is played."),
        _("After that you may say what you like, but aloud, so that everyone hears."),
        _("When one plays against four, nobody may talk for the whole deal."),
        _("Showing cards and making secret signs are always forbidden."),
        _(
            "One exception: once the suit is named, the caller may at any time tell the partner "
            "to play the called card. A caller who is alone cannot say it, and Töa never shows "
            "the others whether the caller could."
        ),
    )
    return Section("talk", _("Talking at the table"), content)


def _stake_table(rules: CallingRules) -> Block:
    bands = [(by, [*bids]) for by, bids in groupby(range(rules.target, ALL_POINTS + 1), stake)]
    rows = [(f"{bids[0]}–{bids[-1]}", f"×{by}") for by, bids in bands]
    return blocks.table(_("Rising stakes"), [_("Points bid"), _("Tokens")], rows)


def _stakes(rules: CallingRules) -> list[Block]:
    result = settle(rules, PLAYERS - 1, 0, 1, 75, ALL_POINTS)
    caller, partner, opponent = map(signed, result.scores[:3])
    return [
        paragraph(
            "A carichi is paid like a deal played alone. High bids multiply the tokens, for "
            "winners and losers alike: these are the rising <stakes>stakes</stakes>."
        ),
        _stake_table(rules),
        paragraph(
            "If either side takes all %(all)d points, it is a <cappotto>cappotto</cappotto> "
            "and the tokens are doubled. With flat stakes, a house rule, the bid multiplies "
            "nothing, and a cappotto doubles only if you agree that it always does.",
            all=ALL_POINTS,
        ),
        caption(
            _(
                "Example: a bid of %(bid)d, won with a cappotto. The caller gets %(caller)s, the "
                "partner %(partner)s and each opponent %(opponent)s.",
                bid=result.bid,
                caller=caller,
                partner=partner,
                opponent=opponent,
            )
        ),
    ]


def _real_cards() -> Section:
    content = points(
        _(
            "A deal is void if something beyond the players’ control stops it before the eighth "
            "trick is over."
        ),
        _(
            "It is also void if the dealer exposes cards and someone objects at once. Dropping "
            "your own cards does not void it."
        ),
        _("A completed deal is never void."),
        _(
            "A dispute is settled by a majority of the onlookers; failing that, by a majority of "
            "the players; failing that, by the owner of the cards."
        ),
        _("In a tournament, everyone accepts the rules before it starts."),
    )
    return Section("real-cards", _("With real cards"), content)


def _crib(rules: CallingRules) -> Section:
    return blocks.crib(
        *calling.crib_opening(rules),
        (
            _("The auction"),
            _(
                "Bid ever weaker ranks, for %(target)d points. After the two, bid points.",
                target=rules.target,
            ),
        ),
        (
            _("A monte"),
            _("During the auction, with %(most)d points or fewer in hand.", most=rules.monte),
        ),
        (_("A carichi"), _("Alone, with no trumps. Everyone must follow suit.")),
        (
            _("The blind trick"),
            _("Cards of the called rank go face down. Then the caller names the suit."),
        ),
        calling.crib_call(),
        pack.crib_play(),
        (
            _("Talking at the table"),
            _("Only after the first trick and the called card. Never when one plays alone."),
        ),
        calling.token_table(rules),
        _stake_table(rules),
        (_("Cappotto"), _("All the points to one side: the tokens are doubled.")),
        (
            _("House rules"),
            _("Agree first on the monte and its redeal, the carichi, talk and the cappotto."),
        ),
    )


def _sources() -> Section:
    return blocks.sources(
        _(
            "Every rule not listed below comes from an unsigned Italian tournament regulation, "
            "last changed on 29 October 2001. It lacks its auction and its score table. Where it "
            "is silent, we play as in Biscambiggia ciammâ, described at %(site)s.",
            site=link("sbiro.eu"),
        ),
        [
            _("The order and the values of the cards: from common briscola."),
            _(
                "The auction by rank: from %(site)s.",
                site=link("it.wikipedia.org/wiki/Varianti_della_briscola"),
            ),
            _(
                "What happens after a monte: from the online game %(game)s and the tournament of "
                "%(club)s.",
                game=cited("Brisk"),
                club=cited("La Scighera"),
            ),
            _(
                "The tokens, the rising stakes and the cappotto: from %(game)s.",
                game=cited("Brisk"),
            ),
            _(
                "A monte with 4 points, and the double deal after it: from %(club)s. With 5 "
                "points: from the regulation at %(site)s.",
                club=cited("La Scighera"),
                site=link("it.doczz.net/doc/328260"),
            ),
        ],
        [
            *calling.auction_rulings(),
            _("A carichi needs as many points as a bid of a rank, and is paid like playing alone."),
            _("The caller may ask for the called card only once the suit has been named."),
            _(
                "Several montes in a row double only once, and the doubling outlasts a deal that "
                "all pass. The three sets of rules are ours too."
            ),
        ],
    )
