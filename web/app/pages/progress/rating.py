"""The strength in one game: where it stands, where it is going, and its weakest part."""

from collections import Counter
from collections.abc import Mapping, Sequence

from engine.bots import Level
from engine.coach import strength
from engine.coach.strength import FEWEST, FEWEST_IN_PART, Parts, Strength, shown
from engine.formats.coaching import Judged
from engine.games.kinds import ALL_CONTRACTS, Game
from web.app.text import labels
from web.app.text.i18n import N_, _, ngettext
from web.app.text.king import contract_name
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h

# By part, in the order shown: its name, and the lesson that teaches it. King adds its contracts.
_PARTS = {
    "bidding": (N_("Bidding and calling"), "auction"),
    "caller": (N_("As the caller"), "points"),
    "partner": (N_("As the partner"), "partner"),
    "defender": (N_("Against the caller"), "partner"),
    "leading": (N_("Leading to a trick"), "briscola-thrift"),
    "answering": (N_("Taking or leaving a trick"), "briscola-trick"),
    "endgame": (N_("The last three tricks"), "briscola-stock"),
    "choosing": (N_("Choosing the contract"), "contracts"),
}
_CONTRACT_LESSONS = {
    "notrump": "follow",
    "trump": "contracts",
    "misere": "misere",
    "domino": "domino",
}
_OWN_LESSONS = {("chiamata", "bidding"): "ranks"}
PARTS = (*_PARTS, *ALL_CONTRACTS)


def lesson_of(game: Game, part: str) -> str:
    usual = _PARTS[part][1] if part in _PARTS else _CONTRACT_LESSONS.get(part, "finale")
    return _OWN_LESSONS.get((game, part), usual)


def _part_name(part: str) -> str:
    return _(_PARTS[part][0]) if part in _PARTS else contract_name(part)


def report(game: Game, judged: Sequence[Judged], status: Child) -> Child:
    """`status` is what the coach has still to judge."""
    counted = [each for each in judged if each.parts]
    deals = [each.parts for each in counted]
    sizes = Counter([each.players for each in counted[-strength.RECENT :]]).most_common(1)
    bots = strength.bots(game, sizes[0][0] if sizes else 0)
    if not (now := strength.present(deals)):
        return _too_few(game, len(deals), bots), status
    low, high = now.bounds
    basis = ngettext(
        "Between %(low)s and %(high)s, going by your last %(num)d deal.",
        "Between %(low)s and %(high)s, going by your last %(num)d deals.",
        now.deals,
        low=low,
        high=high,
    )
    value = shown(now.value)
    figure = h("b", value, data_strength=value), h("p", _standing(now, bots))
    board = h("div.slate.stack", h("div.verdict", figure), _ladder(bots, now), h("p.muted", basis))
    return board, status, _trend(deals), _parts(game, deals)


def _too_few(game: Game, count: int, bots: Mapping[Level, int]) -> Html:
    text = ngettext(
        "Play %(num)d more deal, and the coach will tell you where you stand.",
        "Play %(num)d more deals, and the coach will tell you where you stand.",
        FEWEST - count,
    )
    steps = [h("i.done" if n < count else "i") for n in range(FEWEST)]
    return h(
        "div.slate.stack",
        h("div.verdict", h("b", "?", aria_hidden=True), h("p", text, data_needed=FEWEST - count)),
        h("span.beads", steps, aria_hidden=True),
        _ladder(bots, None),
        h("a.button.primary", icon("play"), labels.game_name(game), href=f"../play/#setup={game}"),
    )


def _standing(now: Strength, bots: Mapping[Level, int]) -> str:
    """Level with a bot if the interval has it, and it is the nearest."""
    value, (low, high) = shown(now.value), now.bounds
    nearest = min(bots, key=lambda level: abs(bots[level] - value))
    if low <= bots[nearest] <= high or value > max(bots.values()):
        return _("About as strong as the computer at level %(level)s.", level=_quoted(nearest))
    above, below = [each for each in bots if bots[each] > value], [*bots][::-1]
    if not (passed := [each for each in below if bots[each] < value]):
        return _("The next goal is the computer at level %(level)s.", level=_quoted(above[0]))
    return _(
        "Past the computer’s level %(lower)s. The next goal is %(higher)s.",
        lower=_quoted(passed[0]),
        higher=_quoted(above[0]),
    )


def _quoted(level: Level) -> Html:
    return h("strong", labels.level_name(level))


def _ladder(bots: Mapping[Level, int], now: Strength | None) -> Html:
    """The three levels and the player, strongest first."""
    rungs = [(place, "li", labels.level_name(level), _bar(place)) for level, place in bots.items()]
    if now:
        low, high = now.bounds
        doubt = h("rect.doubt", x=f"{low}%", width=f"{high - low}%", height="100%")
        rungs.append((shown(now.value), "li.you", _("You"), _bar(shown(now.value), doubt)))
    rungs.sort(key=lambda rung: rung[0])
    rows = [h(tag, h("span", name), bar, h("b", place)) for place, tag, name, bar in rungs[::-1]]
    return h("ol.ladder", rows)


def _bar(value: int, behind: Child = None) -> Html:
    return h("svg.meter", behind, h("rect", width=f"{value}%", height="100%"), aria_hidden=True)


def _trend(deals: Sequence[Parts]) -> Child:
    if not (trend := strength.trend(deals)):
        text = ngettext(
            "In %(num)d more deal you will see whether you are improving.",
            "In %(num)d more deals you will see whether you are improving.",
            2 * FEWEST - len(deals),
        )
        return h("p", text, id="trend-text")
    facts = {"change": abs(trend.change), "count": trend.deals}
    if trend.change > 0:
        text = _("Up by %(change)s: your last %(count)s deals beat those before.", **facts)
    elif trend.change < 0:
        text = _(
            "Down by %(change)s: your last %(count)s deals fall short of those before.", **facts
        )
    else:
        text = _("No clear change in your last %(count)s deals.", count=trend.deals)
    return h(
        "div", h("h3", _("Trend")), h("p", text, id="trend-text"), _line(strength.course(deals))
    )


def _line(values: Sequence[int]) -> Html:
    low, high = max(0, min(values) // 10 * 10 - 10), min(100, max(values) // 10 * 10 + 20)
    points = " ".join(
        [
            f"{100 * n / (len(values) - 1):.1f},{100 * (high - value) / (high - low):.1f}"
            for n, value in enumerate(values)
        ]
    )
    shapes = h("polygon", points=f"{points} 100,100 0,100"), h("polyline", points=points)
    line = h("svg", shapes, viewBox="0 0 100 100", preserveAspectRatio="none")
    scale = h("g.scale", h("text", high, x=-10, y="0%"), h("text", low, x=-10, y="100%"))
    return h("div.graph", h("svg", scale, line, aria_hidden=True))


def _parts(game: Game, deals: Sequence[Parts]) -> Html:
    found = strength.by_part(deals)
    found = {part: found[part] for part in PARTS if part in found}
    weakest = strength.weakest(found)

    def row(part: str) -> Html:
        value, count = found[part]
        known = count >= FEWEST_IN_PART
        name = _part_name(part), h("small", ngettext("%(num)d deal", "%(num)d deals", count))
        figure = (_bar(value), h("b", value)) if known else h("small", _("Too few deals"))
        return h("li" + ".weakest" * (part == weakest), h("span", name), h("span", figure))

    advice = weakest and h(
        "div.notice",
        h("p", _("Your weakest part: %(part)s.", part=h("strong", _part_name(weakest)))),
        h(
            "a.button",
            icon("learn"),
            _("Go over the lesson"),
            href=f"../learn/#{lesson_of(game, weakest)}",
        ),
        id="weakest",
    )
    return h("div.stack", h("h3", _("Part by part")), h("ul.by-part", map(row, found)), advice)


def method(untold: int) -> Html:
    """`untold` is how many matches of the history cannot be judged."""
    left_out = ngettext(
        "%(num)d older match is left out: it does not say which moves were all your own.",
        "%(num)d older matches are left out: they do not say which moves were all your own.",
        untold,
    )
    texts = (
        _(
            "After each deal the coach goes over your choices, knowing only what you knew. "
            "Your choices count, and not your luck."
        ),
        _("100 is choosing as well as the coach. 0 is choosing at random."),
        _(
            "These do not count: a hinted move, the rest of a deal after an undo, "
            "cards seen before, and matches with several people on one device."
        ),
        *[left_out] * bool(untold),
    )
    return h("details", h("summary", _("How is it measured?")), [h("p", text) for text in texts])
