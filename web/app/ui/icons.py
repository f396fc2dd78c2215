"""Line icons on a grid of 24. They are decorative: the control around one carries the label."""

from functools import cache

from web.app.ui.markup import Html, h


def _ring(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0"


_STROKES = {
    "menu": "M4 6h16M4 12h16M4 18h16",
    "undo": "M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
    "close": "M6 6l12 12M18 6 6 18",
    "back": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "up": "M5 15l7-7 7 7",
    "people": _ring(9, 8, 3.5)
    + "M2.5 20a6.5 6.5 0 0 1 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6M21.5 20q0-4-3-5.5",
    "first": "M18 5l-7 7 7 7M6 5v14",
    "last": "M6 5l7 7-7 7M18 5v14",
    "play": "M7 4.5v15L19.5 12z",
    "pause": "M8 5v14M16 5v14",
    "share": _ring(6, 12, 2.5)
    + _ring(18, 5, 2.5)
    + _ring(18, 19, 2.5)
    + "M8.5 10.5l7-4M8.5 13.5l7 4",
    "copy": "M9 9h11v12H9zM5 15H4V3h11v2",
    "download": "M12 3v12M7 10l5 5 5-5M4 17v3h16v-3",
    "upload": "M12 15V3M7 8l5-5 5 5M4 17v3h16v-3",
    "print": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    "book": "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
    "hint": "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
    "table": "M3 4h18v16H3zM3 9h18M3 14.5h18M10 4v16",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0z" + _ring(12, 12, 3),
    "talk": "M4 4h16v12h-9l-4 4v-4H4zM8 8.5h8M8 12h5",
    "settings": "M3 7h10M19 7h2M3 17h2M11 17h10" + _ring(16, 7, 3) + _ring(8, 17, 3),
    "home": "M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10",
    "history": _ring(12, 12, 9) + "M12 7v5l3.5 2",
    "check": "M4 13l5 5L20 6",
    "search": _ring(10.5, 10.5, 6.5) + "M15.5 15.5 21 21",
    "calendar": "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4",
    "learn": "M2 9l10-5 10 5-10 5zM6 11.5V17q6 5 12 0v-5.5M22 9v6",
    "edit": "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
    "trash": "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
    "plus": "M12 5v14M5 12h14",
    "info": _ring(12, 12, 9) + "M12 11v6M12 7.5v.1",
}


@cache
def icon(name: str) -> Html:
    return h("svg.icon", h("path", d=_STROKES[name]), viewBox="0 0 24 24", aria_hidden=True)
