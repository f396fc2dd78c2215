"""How a deal ended: who was with whom, the points, and what was paid."""

from collections.abc import Mapping, Sequence

from engine.games.cards import RANKS, SUITS
from engine.games.result import Result
from engine.games.rules import Penalty
from engine.games.view import View
from web.app.glossary import subtitles
from web.app.table.moods import moods
from web.app.table.scores import amount
from web.app.text import labels
from web.app.text.i18n import G_, _, join_list
from web.app.text.players import about
from web.app.ui import names, portraits
from web.app.ui.deck import Deck
from web.app.ui.markup import Child, Html, h, join


def headline(view: View) -> str:
    result = view.results[-1]
    if result.outcome == "passed":
        return _("Everyone passed")
    if result.outcome == "monte":
        return about(view.names[view.events[-1].seat], G_("%(name)s throws the deal in"))
    if result.contract:
        return labels.contract_name(result.contract, result.trump)
    assert result.caller is not None
    if result.outcome == "made":
        message = G_("The caller wins: %(points)s on a bid of %(bid)s")
    else:
        message = G_("The caller loses: %(points)s on a bid of %(bid)s")
    return about(view.names[result.caller], message, points=result.points, bid=result.bid)


def spoken(view: View) -> str:
    """The deal's end for a screen reader."""
    result = view.results[-1]
    if result.void:
        return headline(view)
    paid = join_list(
        labels.score_of(name, score) for name, score in zip(view.names, result.scores, strict=True)
    )
    return _("%(headline)s. This deal: %(scores)s.", headline=headline(view), scores=paid)


def summary(view: View, deck: Deck, chosen: Mapping[int, str] | None = None) -> Html:
    """`chosen` are the portraits that people have picked, by seat."""
    result = view.results[-1]
    title = h("h2", subtitles.line(headline(view)), id="cover-title")
    doubles = result.doubles_next and _said(_("The next deal that counts is worth double."))
    if result.outcome == "passed":
        return join(title, _said(_("The deal does not count. The next player deals.")), doubles)
    if result.outcome == "monte":
        thrown = view.events[-1].cards
        label = join_list(map(deck.card_name, thrown))
        return join(
            title,
            h("div.spread", map(deck.card, thrown), role="img", aria_label=label),
            _said(_("The deal does not count. The same player deals again.")),
            doubles,
        )
    table = _table(view, deck, result, portraits.faces(view.names, chosen or {}, moods(view)))
    if result.contract:
        return join(title, _said(labels.contract_scoring(result.contract)), table)
    return join(title, _said(_sides(view, result)), table, _arithmetic(view, result))


def _said(text: str) -> Html:
    return h("p", text, subtitles.under(text))


def _sides(view: View, result: Result) -> str:
    assert result.caller is not None and result.partner is not None
    caller, partner = view.names[result.caller], view.names[result.partner]
    if result.caller == result.partner:
        return about(caller, G_("%(name)s alone, against the other four."))
    return _(
        "%(caller)s with %(partner)s, against the other three, who took %(points)s.",
        caller=caller,
        partner=partner,
        points=labels.points(view.rules.card_points - result.points),
    )


def _counted(view: View, deck: Deck, result: Result) -> list[tuple[Child, Sequence[int]]]:
    """What the score comes from: each column's heading, and its count for each seat."""
    if not result.contract:
        return [(_("Points"), view.points)]
    penalties = view.rules.penalties(result.contract)
    if not penalties:
        return [(_("Cards") if view.layout else _("Tricks"), result.counts)]
    taken = [view.penalty_cards(seat) for seat in range(view.players)]
    return [
        (_penalty(deck, each), [sum(map(each.hits, cards)) for cards in taken])
        for each in penalties
    ]


def _penalty(deck: Deck, penalty: Penalty) -> Html:
    if penalty.suits != SUITS:
        return deck.spoken_chip(penalty.ranks * (penalty.ranks != RANKS) + penalty.suits)
    label = join_list(map(deck.rank_name, penalty.ranks))
    return h("span.chip.suit-S", *map(deck.index, penalty.ranks), role="img", aria_label=label)


def _table(view: View, deck: Deck, result: Result, faces: Sequence[Html]) -> Html:
    side = (result.caller, result.partner)
    columns = _counted(view, deck, result)
    seats = sorted(range(view.players), key=lambda seat: [*side, seat].index(seat))
    rows = (
        h(
            "tr" + ".mine" * (seat == view.seat) + ".calling" * (seat in side),
            h("th", h("div", faces[seat], _who(view, result, seat)), scope="row"),
            [h("td.count", counts[seat]) for _head, counts in columns],
            h("td.number.paid", amount(view, result.scores[seat])),
            h("td.number", labels.signed(view.scores[seat])),
        )
        for seat in seats
    )
    heads = (
        [h("th.count", head, scope="col") for head, _counts in columns],
        [h("th.number", title, scope="col") for title in (_("Deal"), _("Total"))],
    )
    # Shown, this heading would double the name of someone who is still called Player.
    corner = h("th", h("span.visually-hidden", _("Player")), scope="col")
    return h("table.tally", h("thead", h("tr", corner, heads)), h("tbody", rows))


def _who(view: View, result: Result, seat: int) -> Html:
    name = view.names[seat]
    role = G_("Caller") if seat == result.caller else seat == result.partner and G_("Partner")
    return h("span", names.label(name, view.names), role and h("small", about(name, role)))


def _arithmetic(view: View, result: Result) -> Child:
    if result.caller is None:
        return None
    share, paid = view.rules.caller_share(result), result.scores[result.caller]
    values = {
        "share": share if result.outcome == "made" else labels.signed(-share),
        "stake": result.stake,
        "bid": result.bid,
        "tokens": labels.tokens(paid // 2 if result.doubled else paid),
    }
    steps = []
    if view.rules.rising and result.cappotto:
        steps.append(
            _(
                "Caller: %(share)s × %(stake)s (bid of %(bid)s) × 2 (cappotto) = %(tokens)s.",
                **values,
            )
        )
    elif view.rules.rising:
        steps.append(_("Caller: %(share)s × %(stake)s (bid of %(bid)s) = %(tokens)s.", **values))
    elif result.cappotto:
        steps.append(_("Caller: %(share)s × 2 (cappotto) = %(tokens)s.", **values))
    if result.doubled:
        steps.append(
            _("Doubled after a monte: %(tokens)s for the caller.", tokens=labels.tokens(paid))
        )
    return [h("p.arithmetic", text, subtitles.under(text)) for text in steps]
