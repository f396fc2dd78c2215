"""The controls that a season's dialogs share."""

from engine.games.seats import LONGEST_NAME
from web.app.ui.dialogs import Form
from web.app.ui.markup import Html, h


def name_field(label: str, name: str, do: str = "name", **more: object) -> Html:
    box = h("input", value=name, maxlength=LONGEST_NAME, autocomplete="off", data_input=do, **more)
    return h("label.field", label, box)


def select(do: str, arg: object, texts: dict[str, str], chosen: str) -> Html:
    options = [
        h("option", text, value=key, selected=key == chosen, translate="no" if key else None)
        for key, text in texts.items()
    ]
    return h("select", options, data_change=do, data_arg=arg)


class Named(Form):
    kind, name = "tournament-dialog", ""

    def do_name(self, name: str) -> None:
        self.name, self.problem = name, ""
