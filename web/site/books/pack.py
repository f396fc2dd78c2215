"""What the books of the games with the briscola pack have in common."""

from engine.games.cards import CARDS
from engine.games.rules import Rules
from web.app.text.i18n import _
from web.app.ui.markup import Child
from web.site.books.blocks import Block, Section, paragraph, picture, text
from web.site.books.examples import card_row


def card_values(rules: Rules) -> Block:
    cards = [rank + "H" for rank in rules.order]
    return picture(card_row(cards, [rules.worth[CARDS[name]] for name in cards]))


def cards(rules: Rules, second: str) -> Section:
    blocks = [
        paragraph(
            "The <deck>deck</deck> has %(cards)d cards in four <suit>suits</suit>: hearts <H>, "
            "diamonds <D>, clubs <C> and spades <S>. There are no eights, nines or tens. Here "
            "is one suit, from the strongest card to the weakest, with the points of each.",
            cards=len(rules.deck),
        ),
        card_values(rules),
        text(second),
        paragraph(
            "The whole deck is worth %(all)d <point>points</point>. The two top cards of a "
            "suit are its <load>big cards</load>: most of the points are in them.",
            all=sum(rules.worth[card] for card in rules.deck),
        ),
    ]
    return Section("cards", _("The cards"), blocks)


def crib_cards(rules: Rules) -> list[tuple[str, Child] | Block]:
    order = _("From high to low, with their points: %(all)d in all.", all=rules.card_points)
    return [(_("The cards"), order), card_values(rules)]


def crib_play() -> tuple[str, Child]:
    return (
        _("Playing the tricks"),
        _("Play any card. The highest trump wins, or else the highest card of the suit led."),
    )
