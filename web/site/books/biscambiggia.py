"""The rule book of Biscambiggia ciammâ."""

from engine.games.kinds import Game
from engine.games.pack import ALL_POINTS
from web.app.text.i18n import _
from web.site.books import blocks, calling, pack
from web.site.books.blocks import Cover, Section, heading, link, text
from web.site.books.examples import played

GAME: Game = "biscambiggia"
_AUCTION = "bid:61 bid:62 pass bid:65 pass bid:66 bid:70 pass pass"


def cover() -> Cover:
    pitch = _(
        "Liguria’s own. Bid for points and call a card: whoever holds it is your secret partner."
    )
    return Cover("AH 7H KH", _("5 players, 40 cards"), pitch)


def book() -> list[Section]:
    rules = calling.usual_rules(GAME)
    bids = _(
        "A bid is the number of points that you promise to take with your partner: from "
        "%(lowest)d to %(all)d, and always more than the last bid.",
        lowest=rules.lowest_points,
        all=ALL_POINTS,
    )
    auction = [
        calling.auction_opening(),
        text(bids),
        *calling.auction_ending(),
        heading(_("An example")),
        *calling.worked_auction(played(GAME, _AUCTION)),
    ]
    second = _(
        "Mind the seven: by Ligurian tradition it comes right after the ace. Most tables today "
        "put the three in its place, and a house rule lets you do the same."
    )
    return [
        calling.aim(),
        pack.cards(rules, second),
        calling.dealing(),
        Section("auction", _("The auction"), auction),
        calling.call(_("The caller names any one card, such as the seven of hearts, <7H>.")),
        calling.play(GAME, "bid:61 pass pass pass pass call:AS"),
        calling.score(rules),
        blocks.house_rules(GAME),
        blocks.tips(
            *calling.tips(),
            _(
                "Do not fear high numbers. With the best trumps on its side, the caller’s team "
                "usually takes far more than half the points."
            ),
        ),
        blocks.sources(
            _(
                "Every rule not listed below comes from the Genoese description of the game at "
                "%(site)s, and so do the Genoese terms and the example auction. That example has "
                "four players; we added a fifth, who passes.",
                site=link("sbiro.eu"),
            ),
            [
                _(
                    "The order and the values of the cards, with the seven second: from the same "
                    "page in Italian, %(site)s.",
                    site=link("sbiro.eu/ita/biscambiggia-chiamata.html"),
                )
            ],
            calling.auction_rulings(),
        ),
        blocks.crib(
            *calling.crib_opening(rules),
            (_("The auction"), bids),
            calling.crib_call(),
            pack.crib_play(),
            calling.token_table(rules),
        ),
    ]
