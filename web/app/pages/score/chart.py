"""The running totals as lines. Each has its own mark, dash and name, besides its colour."""

from collections.abc import Sequence

from engine.sheet.sheet import Sheet
from web.app.text import labels
from web.app.text.i18n import _
from web.app.ui import names
from web.app.ui.markup import Html, h

_WIDTH, _HEIGHT = 340, 230
_LEFT, _TOP, _BOTTOM = 38, 12, 204
_LINE = 15
_FONT = 12  # as in score.css
_LABEL_GAP = 22
_WIDEST_LABEL = 9.5  # ems
_MOST_MARKS = 10
_MARKS = (
    "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    "m-3.5-3.5h7v7h-7z",
    "m0-5 4.5 8.5h-9z",
    "m0-5 5 5-5 5-5-5z",
    "m0 5 4.5-8.5h-9z",
    "m-1.5-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z",
)


def sample(seat: int) -> Html:
    """A stretch of a player's line, as a key."""
    parts = h("path.line", d="M0 6h30"), h("path.mark", d=f"M15 6{_MARKS[seat]}")
    return h(f"svg.sheet-sample.series-{seat}", parts, viewBox="0 0 30 12", aria_hidden=True)


def running_totals(sheet: Sheet) -> Html:
    # A penalty counts with the deal that is played again, even before it is.
    by_deal = {row.number: row.totals for row in sheet.rows if row.fault or not row.blank}
    steps = [(0,) * len(sheet.names), *by_deal.values()]
    low, high = min(map(min, steps)), max(1, *map(max, steps))
    last = max(len(steps) - 1, 1)
    shown = [names.shortened(name, _WIDEST_LABEL, sheet.names) for name in sheet.names]
    right = _WIDTH - _LABEL_GAP - round(_FONT * max(map(names.width, shown)))

    def x(deal: int) -> float:
        return round(_LEFT + (right - _LEFT) * deal / last, 1)

    def y(total: int) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * (total - low) / (high - low), 1)

    parts = []
    for total in _ticks(low, high, 6):
        rule = f"M{_LEFT} {y(total)}H{right}"
        parts.append(h("path.rule" if total else "path.rule.zero", d=rule))
        parts.append(
            h("text", labels.signed(total), x=_LEFT - 6, y=y(total) + 4, text_anchor="end")
        )
    marked = _ticks(1, len(steps) - 1, _MOST_MARKS)
    parts += [h("text", deal, x=x(deal), y=_HEIGHT - 5, text_anchor="middle") for deal in marked]
    heights = _spread([y(total) for total in steps[-1]])
    for seat, name in enumerate(shown):
        points = [f"{x(deal)} {y(totals[seat])}" for deal, totals in enumerate(steps)]
        marks = "".join([f"M{points[deal]}{_MARKS[seat]}" for deal in marked])
        parts.append(
            h(
                f"g.series-{seat}",
                h("path.line", d="M" + "L".join(points)),
                h("path.mark", d=f"{marks}M{right + 14} {heights[seat]}{_MARKS[seat]}"),
                h("text.name", name, x=right + _LABEL_GAP, y=heights[seat] + 4, translate="no"),
            )
        )
    label = _("Chart of the totals after each deal. The table has the same numbers.")
    box = f"0 0 {_WIDTH} {_HEIGHT}"
    return h("svg.sheet-chart", parts, viewBox=box, role="img", aria_label=label)


def _ticks(low: int, high: int, most: int) -> list[int]:
    """Round numbers from low to high."""
    strides = (digit * 10**power for power in range(5) for digit in (1, 2, 5))
    stride = next(stride for stride in strides if high - low < stride * most)
    return list(range(low + -low % stride, high + 1, stride))


def _spread(heights: Sequence[float]) -> list[float]:
    """The heights, moved apart until names written at them do not overlap."""
    order = sorted(range(len(heights)), key=heights.__getitem__)
    placed, floor = list(heights), float(_TOP)
    for rank, seat in enumerate(order):
        ceiling = _BOTTOM - _LINE * (len(order) - 1 - rank)
        placed[seat] = round(min(max(heights[seat], floor), ceiling), 1)
        floor = placed[seat] + _LINE
    return placed
