"""A challenge: the invitation, and both results side by side."""

from engine import bots
from engine.errors import Refusal
from engine.formats.history import contest as contest_of
from engine.formats.link import sittings
from engine.formats.link.kinds import Attempt, Challenge, Replay
from engine.games.seats import LONGEST_NAME, checked_name
from engine.session.sitting import Sitting
from web.app.platform import address, database
from web.app.share import contests, linked
from web.app.share.offers import helped, warning
from web.app.share.send import SendDialog
from web.app.store import history, saves, settings
from web.app.table.scene import scene_of
from web.app.table.scores import amount, figure
from web.app.text import house_rules, labels, rulings
from web.app.text.i18n import _, join_list, ngettext
from web.app.ui import router, saving, stage
from web.app.ui.deck import FRENCH
from web.app.ui.icons import icon
from web.app.ui.markup import Html, h
from web.app.ui.screen import button


def open_challenge(challenge: Challenge) -> None:
    if challenge.reply:
        stage.show(Comparison(challenge, challenge.reply))
        stage.spawn(_keep(challenge))
    else:
        stage.spawn(_invite(challenge))


async def _keep(replied: Challenge) -> None:
    try:
        await history.keep_reply(replied)
    except database.Unavailable as trouble:
        stage.notify(saving.explain(trouble))


async def _invite(challenge: Challenge) -> None:
    """Unless it has been played, or begun. The first finished try is the result."""
    taken_up = sittings.accepted(challenge, _("Player"))
    filed = await history.result_of(contest_of(taken_up))
    if filed and (played := filed.challenge()) and played.reply:
        _show(played)
    elif not (begun := saves.tried(taken_up)):
        stage.show(Invitation(challenge))
    elif begun[0].finished:
        compare(begun[0])
    else:
        router.go(router.Play(begun[0]))


def compare(sitting: Sitting) -> None:
    _show(sittings.answered(sitting))


def _show(played: Challenge) -> None:
    assert played.reply
    address.set_fragment(played.fragment())
    stage.show(Comparison(played, played.reply))


def _changed_bots() -> Html:
    text = _(
        "The computer players have changed between the two games. After a different move, "
        "they may play differently."
    )
    return h("p.notice", text)


class Invitation(linked.PlainPage):
    state = "challenge"

    def __init__(self, challenge: Challenge) -> None:
        self.challenge = challenge
        self.name = settings.get("name")
        self.problem = ""

    def render(self) -> Html:
        challenge, match = self.challenge, self.challenge.match
        deals = sum(not result.void for result in match.results[challenge.first :])
        text = ngettext(
            "Play %(num)d deal with the cards that %(name)s had, from the same seat and against "
            "the same computer players. Then compare your results.",
            "Play %(num)d deals with the cards that %(name)s had, from the same seat and against "
            "the same computer players. Then compare your results.",
            deals,
            name=h("bdi", match.names[challenge.seat]),
        )
        levels = join_list(map(labels.level_name, dict.fromkeys(challenge.levels)))
        facts = [(_("Game"), labels.game_name(match.game)), (_("Computer players"), levels)]
        unusual = house_rules.unusual(match.game, match.options)
        name = h(
            "input", name="name", value=self.name, maxlength=LONGEST_NAME, autocomplete="nickname"
        )
        form = h(
            "form.stack",
            h("label.field", _("Your name"), name),
            self.problem and h("p.notice.bad", self.problem, role="alert"),
            h("button.primary", _("Take up the challenge"), type="submit"),
            data_submit="accept",
        )
        return self.page(
            _("Challenge"),
            h("p.lede", text),
            h("dl.terms", (h("div", h("dt", term), h("dd", value)) for term, value in facts)),
            unusual and h("ul.house-rules", [h("li", rule) for rule in unusual]),
            challenge.sent.bots != bots.VERSION and _changed_bots(),
            form,
            h("p.muted", _("A match that you have in progress stays as it is.")),
        )

    def do_accept(self, fields: dict[str, str]) -> None:
        self.name, self.problem = fields["name"].strip(), ""
        try:
            name = checked_name(self.name or _("Player"))
        except Refusal as refusal:
            self.problem = rulings.explain(refusal)
            return
        if self.name:
            settings.change("name", name)
        linked.take_up(sittings.accepted(self.challenge, name))


class Comparison(linked.PlainPage):
    state = "result"

    def __init__(self, challenge: Challenge, reply: Attempt) -> None:
        self.challenge = challenge
        self.attempts = challenge.sent, reply
        self.names = [each.match.names[challenge.seat] for each in self.attempts]
        self.totals = [challenge.score(each) for each in self.attempts]

    def render(self) -> Html:
        sent, reply = self.attempts
        moves = [[deal.moves for deal in each.match.deals] for each in self.attempts]
        return self.page(
            _("Challenge"),
            h("h2", contests.verdict(self.challenge, reply)),
            self._table(),
            sent.bots != reply.bots and moves[0] != moves[1] and _changed_bots(),
            h(
                "div.row",
                button((icon("share"), _("Send the result")), "send-back", style="primary"),
                linked.to_table(),
            ),
        )

    def _table(self) -> Html:
        challenge = self.challenge
        view = challenge.match.onlooker_view()
        heads = self._head(0, _("Challenge")), self._head(1, _("Reply"))
        deals = enumerate(range(challenge.first, len(challenge.match.deals)), 1)
        rows = (
            h("tr", h("th", number, scope="row"), [self._cell(n, deal, number) for n in (0, 1)])
            for number, deal in deals
        )
        totals = (h("td", amount(view, total)) for total in self.totals)
        return h(
            "table.compared",
            h("caption", labels.game_name(view.game)),
            h("thead", h("tr", h("th", _("Deal"), scope="col"), heads)),
            h("tbody", rows),
            h("tfoot", h("tr", h("th", _("Total"), scope="row"), totals)),
        )

    def _head(self, side: int, role: str) -> Html:
        aided = self.attempts[side].helped and h("small", helped())
        return h("th", h("bdi", self.names[side]), h("small", role), aided, scope="col")

    def _cell(self, side: int, deal: int, number: int) -> Html:
        match, seat = self.attempts[side].match, self.challenge.seat
        if deal >= len(match.results):
            return h("td", "–")
        result = match.results[deal]
        scene = scene_of(match.onlooker_view(), FRENCH)
        what = _("Void deal") if result.void else scene.part(deal, seat)
        label = _("Replay deal %(number)s of %(name)s", number=number, name=self.names[side])
        watch = button(icon("play"), "watch", f"{side} {deal}", "quiet.icon-only", aria_label=label)
        score = h("span", h("b", figure(scene.view, result.scores[seat])), h("small", what))
        return h("td", h("div", score, watch))

    def do_watch(self, place: str) -> None:
        side, deal = map(int, place.split())
        router.go(Replay(self.attempts[side].match, self.challenge.seat, deal))

    def do_send_back(self) -> None:
        stage.open(SendDialog(_("Send the result"), self.challenge.fragment(), warning()))
