"""The engine's refusals, in the reader's language."""

from engine.errors import Refusal
from engine.games.cards import CARDS
from engine.games.kinds import contract_in
from web.app.text.cards import FRENCH, CardWords
from web.app.text.i18n import N_, _

MESSAGES = {
    "unknown-game": N_("There is no game called “%(game)s”."),
    "unknown-option": N_("This game has no option “%(option)s”."),
    "bad-option": N_("The option “%(option)s” cannot be “%(value)s”. It can be: %(allowed)s."),
    "bad-seat": N_("There is no seat “%(seat)s” at this table."),
    "name-count": N_("The table has %(players)s seats, and each needs one name."),
    "bad-name": N_("A name must be one line of 1 to %(longest)s characters."),
    "deal-in-progress": N_("This deal must end before the next one starts."),
    "hand-count": N_("Each of the %(players)s seats needs its cards."),
    "hand-size": N_("Seat %(seat)s must have %(size)s cards, but has %(count)s."),
    "stock-size": N_("The stock must have %(size)s cards, but has %(count)s."),
    "no-stock": N_("This game has no stock."),
    "not-in-deck": N_("This card is not in the game’s deck: %(card)s."),
    "doubled-card": N_("This card is dealt twice: %(card)s."),
    "match-over": N_("The match is over."),
    "stale-move": N_("The game has moved on. Look at the table and try again."),
    "not-your-move": N_("Wait: it is not your turn."),
    "nothing-to-undo": N_("There is no move to take back."),
    "no-deal": N_("The cards must be dealt first."),
    "unknown-action": N_("“%(action)s” is not a move in this game."),
    "must-bid": N_("The auction is still open: bid or pass."),
    "must-call": N_("First the caller must call a card."),
    "must-name-suit": N_("First the caller must name the suit."),
    "must-choose": N_("First the dealer must choose a contract."),
    "must-play": N_("A card must be played now."),
    "not-in-hand": N_("The player on turn does not hold this card: %(card)s."),
    "follow-suit": N_("The suit led is %(suit)s, and you have one: you must play it."),
    "bid-too-low": N_("The bid must be at least %(lowest)s points."),
    "bid-too-high": N_("No bid can be over 120 points."),
    "rank-not-lower": N_("You must bid a card that is lower than %(rank)s."),
    "monte-too-late": N_("A deal can be thrown in only during the auction."),
    "monte-too-rich": N_("To throw the deal in you must hold %(most)s points or fewer."),
    "monte-not-played": N_("At this table no deal is thrown in."),
    "carichi-not-played": N_("At this table nobody plays a carichi."),
    "talk-not-played": N_("At this table there is no talk."),
    "talk-first-trick": N_("No talk until the first trick is over."),
    "talk-before-called": N_("No talk until the called card has been played."),
    "talk-alone": N_("No talk when one plays against four."),
    "play-it-not-allowed": N_("Only a caller with a hidden partner may ask for the called card."),
    "contract-used": N_("A dealer chooses each contract only once. Already chosen: %(contract)s."),
    "domino-no-fit": N_("Lay a seven, or a card next to one that is on the table."),
    "domino-must-play": N_("You cannot pass: you have a card to lay."),
}


def explain(refusal: Refusal, words: CardWords = FRENCH) -> str:
    details = {name: str(value) for name, value in refusal.details.items()}
    if suit := details.get("suit"):
        details["suit"] = words.suit_name(suit)
    if rank := details.get("rank"):
        details["rank"] = words.the_rank(rank)
    if contract := details.get("contract"):
        from web.app.text.king import contract_name

        details["contract"] = contract_name(*contract_in(contract))
    if details.get("card") in CARDS:
        details["card"] = words.card_name(details["card"])
    return _(MESSAGES[refusal.rule], **details)
