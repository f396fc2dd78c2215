"""The rule book of plain briscola."""

from typing import cast

from engine.games.briscola.rules import ENOUGH, HAND_SIZE, BriscolaRules
from engine.games.catalogue import rules_of
from engine.games.kinds import CATALOGUE, Game
from engine.games.options import complete
from engine.games.pack import ALL_POINTS
from web.app.text import labels
from web.app.text.i18n import _
from web.app.ui.markup import Child, h
from web.site.books import blocks, pack
from web.site.books.blocks import Block, Cover, Section, caption, link, paragraph, picture, table
from web.site.books.examples import DECK, chips, face, first_trick, worked_trick

GAME: Game = "briscola"


def cover() -> Cover:
    pitch = _("The game that everyone knows: three cards each, and no auction. Start here.")
    return Cover("AD 3D ?", _("2, 3, 4 or 6 players, 40 cards"), pitch, italian=True)


def _rules(**options: int | str) -> BriscolaRules:
    return cast(BriscolaRules, rules_of(GAME, complete(GAME, options)))


def book() -> list[Section]:
    second = _(
        "Mind the three: it comes right after the ace. The old Ligurian way puts the seven in "
        "its place, and a house rule lets you do the same."
    )
    return [
        _aim(),
        pack.cards(_rules(), second),
        _dealing(),
        _play(),
        _drawing(),
        _score(),
        _more_players(),
        blocks.house_rules(GAME),
        blocks.tips(
            _("When you lead, play a card that is worth nothing."),
            _("Keep your trumps for tricks that hold points."),
            _("When you play last and can win in the suit led, do it with an ace or a three."),
            _("When a friend is sure to take the trick, give it points. Give an opponent nothing."),
            _("If the turned card is a good one, it may pay to lose the trick before it is drawn."),
        ),
        _sources(),
        _crib(),
    ]


def _aim() -> Section:
    parts = [
        paragraph(
            "Everyone holds three <card>cards</card>, plays one to each <trick>trick</trick>, "
            "and draws another. One suit, <trump>trumps</trump>, beats the others. Whoever takes "
            "most points wins the deal."
        ),
        paragraph(
            "In Genoese this game is plain <lij>biscambiggia</lij>, for two, three, four or six. "
            "It has no <auction>auction</auction> and no secret partner: those belong to "
            "<lij>biscambiggia ciammâ</lij>, another game, for five."
        ),
    ]
    return Section("aim", _("The idea"), parts)


def _dealing() -> Section:
    turned = "KS"
    parts = [
        paragraph(
            "The first <dealer>dealer</dealer> is drawn at random; after each <deal>deal</deal> "
            "the turn to deal passes to the right. The dealer <shuffle>shuffles</shuffle>, "
            "an opponent <cut>cuts</cut>, and everyone gets three cards, one at a time."
        ),
        paragraph(
            "The next card is the <turned-card>turned card</turned-card>. It lies face up, half "
            "under the rest of the deck, which is the <stock>stock</stock>. Its suit is trumps "
            "for the whole deal. It cannot be exchanged for another card."
        ),
        picture(h("div.spread", face(turned), DECK.get().back())),
        caption(_("Here the trumps are %(suit)s.", suit=DECK.get().suit_name(turned[1]))),
    ]
    return Section("deal", _("Dealing"), parts)


def _play() -> Section:
    def example(cards: str, lesson: str) -> list[Block]:
        return worked_trick(first_trick(GAME, "", cards), lesson)

    parts = [
        paragraph(
            "The player after the dealer <lead>leads</lead>, and then each in turn plays one "
            "card. You may play any card, always. You need not follow suit, and you need not trump."
        ),
        paragraph(
            "The highest trump takes the trick. With no trump in it, the highest card of the "
            "<suit-led>suit led</suit-led> does. The winner puts the cards face down in a "
            "<pile>pile</pile> and leads to the next trick."
        ),
        *example("KH 3H", _("Both cards are of the suit led, and the three beats the king.")),
        *example("4C AD", _("The ace is of another suit and is not a trump, so it cannot win.")),
        *example("AD 2S", _("Even the smallest trump beats the ace of the suit led.")),
    ]
    return Section("play", _("Playing the tricks"), parts)


def _drawing() -> Section:
    parts = [
        paragraph(
            "After each trick everyone <draw>draws</draw> one card from the stock, without "
            "showing it: first the winner, then the others in the order of play."
        ),
        paragraph(
            "The turned card is the last to be drawn, so everyone knows who has it. Then the "
            "last three tricks are played with the cards in hand."
        ),
    ]
    return Section("draw", _("Drawing"), parts)


def _score() -> Section:
    parts = [
        paragraph(
            "After the last trick, count the points in your pile. Whoever has most wins the "
            "deal, so %(enough)d are always enough. If the most is shared, as at %(half)d each, "
            "the deal is <void>void</void> and the next player deals.",
            enough=ENOUGH,
            half=ALL_POINTS // 2,
        ),
        paragraph(
            "The <match>match</match> goes to the first to win two deals. Three players usually "
            "play to three, and any table may agree on more."
        ),
    ]
    return Section("score", _("Scoring"), parts)


def _tables() -> Block:
    def row(rules: BriscolaRules) -> list[Child]:
        sides = "–".join([str(len(team)) for team in rules.teams])
        aside = chips(map(DECK.get().spoken_chip, rules.aside)) or "–"
        return [rules.players, sides, aside, len(rules.deck) // rules.players]

    return table(
        _("By number of players"),
        [labels.option_name("players"), _("Sides"), _("Set aside"), _("Tricks")],
        [row(_rules(players=players)) for players in CATALOGUE[GAME].options["players"].values],
    )


def _more_players() -> Section:
    parts = [
        paragraph(
            "Play goes counter-clockwise. Three play each for themselves, and set aside the <2S>."
        ),
        paragraph(
            "Four play in two <pair>pairs</pair>, and <companion>teammates</companion> sit "
            "opposite each other. Six make two <side>sides</side> of three, seated alternately, "
            "and set aside all four twos. A side adds its points together."
        ),
        paragraph("Teammates may not tell each other what they hold or what to play."),
        _tables(),
    ]
    return Section("players", _("For three, four and six"), parts)


def _sources() -> Section:
    return blocks.sources(
        _(
            "Every rule not listed below comes from the description of plain biscambiggia at "
            "%(site)s, in Genoese, Italian and English. So do the Genoese terms.",
            site=link("sbiro.eu"),
        ),
        [],
        [
            _(
                "The three comes second. The source has the seven, and says that nearly everyone "
                "now uses the three."
            ),
            _("After a void deal the next player deals."),
            _(
                "Four and six also play until one side has won the agreed deals. The source has "
                "them play an even number of deals."
            ),
        ],
        shared_wins=False,
    )


def _crib() -> Section:
    return blocks.crib(
        (
            _("Dealing"),
            _("%(count)d cards each. The turned card sets trumps.", count=HAND_SIZE),
        ),
        *pack.crib_cards(_rules()),
        pack.crib_play(),
        (_("Drawing"), _("After each trick draw one card, the winner first.")),
        (
            _("Scoring"),
            _("The most points win the deal: %(enough)d are enough.", enough=ENOUGH),
        ),
        _tables(),
    )
