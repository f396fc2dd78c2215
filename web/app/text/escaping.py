"""Text that is safe in a page."""

from functools import lru_cache


class Html(str):
    """Markup that is already safe."""

    __slots__ = ()

    def __html__(self) -> str:
        """Jinja2 looks for this before it escapes."""
        return self


class Named(str):
    """Plain text with people's names in it, which a browser's translator must leave alone.

    As an element's content it becomes its `markup`. In an attribute, a file or a link it is text.
    """

    markup: str


def named(text: str, markup: str) -> Named:
    made = Named(text)
    made.markup = markup
    return made


@lru_cache
def person(name: str) -> Named:
    return named(name, f'<bdi translate="no">{escape(str(name))}</bdi>')


def escape(text: str) -> str:
    if isinstance(text, Named):
        return text.markup
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return text.replace('"', "&quot;")
