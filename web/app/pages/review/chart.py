"""The expected result, move by move, as a line."""

from collections.abc import Mapping, Sequence
from math import ceil, floor

from web.app.text import labels
from web.app.text.i18n import _, format_number
from web.app.ui.markup import Child, Html, h

_MOST_COLUMNS = 150  # table talk can make a deal of any length


def signed(value: float) -> str:
    return format_number(value, 1, signed=True).replace("-", "−")


def chance(value: float) -> str:
    return _("%(number)s%%", number=round(100 * value))


class Chart:
    """It stretches to any box: marks are placed in percent, and the line in a drawing 100 wide."""

    def __init__(
        self, curve: Mapping[int, float], steps: int, flagged: Sequence[int], chances: bool = False
    ) -> None:
        """With `chances`, the values are those of winning the deal, and not scores."""
        self.written = chance if chances else signed
        self._level = chance if chances else lambda whole: labels.signed(int(whole))
        self.curve, self.steps, self.flagged = curve, max(steps, 1), flagged
        self.high = ceil(round(max(curve.values(), default=0), 1))
        self.low = floor(round(min(curve.values(), default=0), 1))
        if self.high == self.low:
            self.high, self.low = self.high + 1, self.low - 1
        self.base: float = max(self.low, min(0, self.high))  # zero, or the edge nearest to it
        if chances:
            self.low, self.base, self.high = 0, 0.5, 1

    def at(self, step: int) -> float | None:
        """The latest value up to this move."""
        return next((value for at, value in reversed([*self.curve.items()]) if at <= step), None)

    def whole(self) -> Html:
        crowded = not 15 < self._y(self.base) < 85
        levels = [self.high, self.low] + [self.base] * (not crowded)
        scale = [h("text", self._level(n), x=-10, y=f"{self._y(n)}%") for n in levels]
        marks = [
            h("svg.mark", h("circle", r=11), h("text", number), **self._place(step))
            for number, step in enumerate(self.flagged, 1)
        ]
        values = [*self.curve.values()] or [0]
        label = _(
            "The expected result starts at %(first)s and ends at %(last)s.",
            first=self.written(values[0]),
            last=self.written(values[-1]),
        )
        drawing = h("g.scale", scale), self._line(), marks, self._columns()
        return h("div.graph", h("svg", drawing, role="img", aria_label=label))

    def small(self, step: int) -> Html:
        x = f"{self._x(step)}%"
        marks = [h("svg.mark", h("circle", r=4), **self._place(each)) for each in self.flagged]
        cursor = h("line.cursor", x1=x, x2=x, y1="0%", y2="100%")
        return h(
            "div.graph.small",
            h("svg", self._line(), cursor, marks, self._columns(), aria_hidden=True),
        )

    def _line(self) -> Html:
        points = [f"{self._x(step)},{self._y(value)}" for step, value in self.curve.items()]
        base = self._y(self.base)
        ends = [f"{self._x(step)},{base}" for step in [*self.curve][-1:] + [*self.curve][:1]]
        return h(
            "svg",
            h("polygon", points=" ".join(points + ends)),
            h("line", x1=0, x2=100, y1=base, y2=base),
            h("polyline", points=" ".join(points)),
            viewBox="0 0 100 100",
            preserveAspectRatio="none",
        )

    def _columns(self) -> Child:
        """A tap goes to that move. Keyboards have the slider."""
        stride = ceil(self.steps / _MOST_COLUMNS)
        width = f"{100 * stride / self.steps:.2f}%"
        return [
            h(
                "rect",
                x=f"{self._x(step - stride / 2)}%",
                width=width,
                height="100%",
                data_do="jump",
                data_arg=step,
            )
            for step in range(0, self.steps + 1, stride)
        ]

    def _place(self, step: int) -> dict[str, object]:
        value = self.at(step)
        return {"x": f"{self._x(step)}%", "y": f"{self._y(self.base if value is None else value)}%"}

    def _x(self, step: float) -> float:
        return round(100 * step / self.steps, 1)

    def _y(self, value: float) -> float:
        return round(100 * (self.high - value) / (self.high - self.low), 1)
