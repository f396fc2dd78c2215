"""The page's elements, by selector."""

from typing import Any

from web.app.platform.bridge import document, find, js, to_js

_STILL = {"preventScroll": True}


def append(selector: str, markup: str, most: int | None = None) -> None:
    """With `most`, the oldest child makes way."""
    element = find(selector)
    element.insertAdjacentHTML("beforeend", markup)
    if most and element.childElementCount > most:
        element.firstElementChild.remove()


def clear(selector: str) -> None:
    find(selector).replaceChildren()


def morph(selector: str, markup: str) -> bool:
    """Touch only what differs, so that animations survive. True if the focus went with it."""
    root, focused = find(selector), document.activeElement
    inside = root.contains(focused)
    if inside and _leaving(focused, markup):
        focused.blur()  # removing it with the focus would lay out a half-changed page
    js.toa.morph(root, markup)
    if inside and focused.tagName == "H1":
        focused.tabIndex = -1  # `focus` gave it this, which no markup has
    if inside and focused.isConnected and document.activeElement != focused:
        focused.focus(to_js(_STILL))
    return bool(inside and not focused.isConnected)


def _leaving(element: Any, markup: str) -> bool:
    for name in ("id", "data-action", "data-do"):
        if value := element.getAttribute(name):
            return f' {name}="{value}"' not in markup
    return False


def set_state(state: str) -> None:
    document.body.setAttribute("data-state", state)


def set_look(name: str, value: str) -> None:
    document.documentElement.setAttribute(f"data-{name}", value)


def show_dialog(selector: str, kind: str) -> None:
    find(selector).className = kind
    find(selector).showModal()


def close_dialog(selector: str) -> None:
    find(selector).close()
    clear(selector)


def focus(*selectors: str, scroll: bool = False) -> None:
    """The first of these that is there takes the focus."""
    if element := next(filter(None, map(find, selectors)), None):
        if element.tagName == "H1":
            element.tabIndex = -1
        element.focus(to_js({} if scroll else _STILL))


def focus_within(selector: str) -> bool:
    return bool(document.activeElement.closest(selector))


def select(selector: str, line: int | None = None) -> None:
    """Select a field's text, or one line of it, counting from 1."""
    if field := find(selector):
        field.focus()
        field.select()
        if line:
            lines = str(field.value).split("\n")
            units = [len(each.encode("utf-16-le", "replace")) // 2 + 1 for each in lines]
            field.setSelectionRange(sum(units[: line - 1]), sum(units[:line]) - 1)
            field.scrollTop = field.scrollHeight * (line - 1) / len(lines) - field.clientHeight / 2


def reveal(selector: str, block: str = "start") -> None:
    if element := find(selector):
        element.scrollIntoView(to_js({"block": block}))


def top(selector: str) -> float:
    return float(find(selector).getBoundingClientRect().top)


def scroll_by(pixels: float) -> None:
    js.scrollBy(0, pixels)


def scroll_to_top() -> None:
    js.scrollTo(0, 0)


def report(trouble: str) -> None:
    js.console.error(trouble)
