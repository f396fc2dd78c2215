"""The player's own cards."""

from collections.abc import Mapping

from web.app.table.scene import Scene
from web.app.text.i18n import _
from web.app.ui.deck import Deck
from web.app.ui.markup import Html, h, kept

_ONE_ROW = 8


def hand(scene: Scene, can_move: bool, marks: Mapping[str, str]) -> Html:
    """`marks` are further classes, by action. The classes `n1`… tell the fan its size."""
    view, deck, long = scene.view, scene.deck, scene.long_hand
    legal = view.legal if can_move else ()
    playing = can_move and view.phase in scene.playing_phases
    cards = scene.hand()
    first = next((name for name in cards if name in legal), None)
    buttons = [
        _held(
            deck,
            name,
            ".barred" * (playing and name not in legal)
            + marks.get(name, "")
            + ".trump" * (name[1] == view.trump),
            data_focus=name == (first or cards[0]) and (playing or not can_move),
            data_drag=playing,
            data_to=name in legal and scene.landing(name),
            aria_disabled=name not in legal,
        )
        for name in cards
    ]
    split = (len(buttons) + 1) // 2 if len(buttons) >= _ONE_ROW and long else len(buttons)
    return h(
        f"div.hand.n{len(buttons)}" + ".long" * long,
        [h(f"div.n{len(row)}", row) for row in (buttons[:split], buttons[split:]) if row],
        id="hand",
        role="group",
        aria_label=_("Your cards"),
        data_arrows=True,
    )


@kept
def _held(deck: Deck, name: str, style: str, **states: bool | str) -> Html:
    return h(
        "button.held" + style,
        h("span.fanned", deck.card(name)),
        h("span.visually-hidden", deck.card_name(name)),
        type="button",
        id=f"hand-{name}",
        data_action=name,
        **states,
    )
