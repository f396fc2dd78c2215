"""The auction, the hidden partner, table talk, and what the caller wins or pays."""

from collections.abc import Mapping

from engine.errors import Refusal
from engine.games.calling.settlement import stake
from engine.games.calling.view import CallingView
from engine.games.view import Event, Trick
from web.app.glossary import subtitles
from web.app.glossary.lookup import mark_terms
from web.app.table.calling.moves import Bidding
from web.app.table.moments import Moment
from web.app.table.scene import Glide, Scene, fact, said
from web.app.text import labels, rulings
from web.app.text.calling import bid_label, phrase
from web.app.text.i18n import G_, N_, _, join_list, pgettext
from web.app.text.players import about
from web.app.ui import names
from web.app.ui.deck import Deck
from web.app.ui.dialogs import Note
from web.app.ui.markup import Child, Html, h
from web.app.ui.portraits import Mood

_BIDS_IN_SIGHT = 6
_PROMPTS = {
    "auction": N_("Your turn: bid or pass."),
    "call": N_("Call a card. Its suit will be trumps."),
    "suit": N_("Name the suit. It will be trumps."),
}
_STAKES = {
    1: N_("A bid of %(bid)s: %(tokens)s for the caller."),
    2: N_("A bid of %(bid)s counts double: %(tokens)s for the caller."),
}
_HIGH_STAKES = N_("A bid of %(bid)s counts %(stake)s times: %(tokens)s for the caller.")


class Calling(Scene):
    view: CallingView
    decision = Bidding
    told = ("call", "carichi", "partner")

    def __init__(self, view: CallingView, deck: Deck) -> None:
        super().__init__(view, deck)
        self.early, self.interjection = view.phase == "auction", view.monte
        self.talks = view.rules.talk and view.caller is not None and view.seat >= 0

    def facts(self) -> Child:
        view, deck = self.view, self.deck
        doubled = view.doubled and h(
            "div.doubled", h("dt", mark_terms(_("After a monte"))), h("dd", "×2")
        )
        if view.caller is None:
            word = view.bidder is not None and view.bids[view.bidder]
            return (
                self.game_fact(mark_terms(_("Auction"))),
                word and fact(_("Bid"), bid_label(deck.words, word)),
                doubled,
            )
        if view.carichi:
            call = [fact(_("A carichi"), pgettext("briscola", "No trumps"))]
        elif view.called:
            call = [fact(_("Called card"), deck.spoken_chip(view.called)), self.trumps()]
        else:
            rank = deck.rank_name(view.called_rank) if view.called_rank else "?"
            call = [fact(_("Called card"), rank), fact(self.trumps_name(), "?")]
        made = view.side_points is not None and not self.hides_points()
        bid = fact(pgettext("the points that were bid", "Bid"), view.bid)
        return bid, made and fact(_("Made"), view.side_points), call, doubled

    def middle(self) -> Html | None:
        view = self.view
        if view.phase not in _PROMPTS or view.trick:
            return None
        bids = [event for event in view.events if event.kind == "bid"][-_BIDS_IN_SIGHT:]
        if not bids:
            return h("div.auction", h("p", _("No bids yet")))
        *earlier, last = [bid_label(self.deck.words, event.value) for event in bids]
        highest = h("strong", last, id=f"highest-{bids[-1].value}")
        return h(
            "div.auction",
            earlier and h("ol", [h("li", bid) for bid in earlier], aria_label=_("Earlier bids")),
            h("p", highest, names.label(view.names[bids[-1].seat], view.names)),
        )

    def glide(self, event: Event) -> Glide | None:
        return super().glide(event._replace(kind="card") if event.kind == "covered" else event)

    def book_section(self) -> str:
        view = self.view
        if view.phase in ("auction", "call"):
            return view.phase
        if view.phase in ("suit", "play"):
            usual = "call" if view.phase == "suit" else "play"
            blind = view.rules.blind and not view.tricks
            return "carichi" if view.carichi else "blind" if blind else usual
        ending = view.results[-1].outcome if view.phase == "done" else ""
        return {"monte": "monte", "passed": "auction"}.get(ending) or super().book_section()

    def is_out(self, seat: int) -> bool:
        return self.view.phase == "auction" and self.view.bids[seat] == "pass"

    def word(self, seat: int) -> Child:
        view, name = self.view, self.view.names[seat]
        if view.phase == "auction":
            return self._bid(view.bids[seat])
        if seat == view.caller:
            role = about(name, G_("Alone") if view.partner == seat else G_("Caller"))
            return h("span.role.caller", role), self._speech(seat)
        return seat == view.partner and self.partner(seat), self._speech(seat)

    def _bid(self, word: str) -> Child:
        if word in ("", "pass"):
            return word and h("span.bubble.passed", subtitles.call(_("Pass")))
        if len(word) > 1:
            times = stake(int(word)) if self.view.rules.rising else 1
            raised = times > 1 and h("small", f" ×{times}")
            return h("span.bubble.bid", word, raised, subtitles.number(int(word)), id=f"bid-{word}")
        return h("span.bubble.bid", subtitles.call(self.deck.rank_name(word)), id=f"bid-{word}")

    def _speech(self, seat: int) -> Child:
        """A seat's words stay up until the trick after them has begun."""
        later_cards = 0
        for event in reversed(self.view.events):
            if event.kind == "say" and event.seat == seat:
                return h("span.bubble.talk", subtitles.call(phrase(event.value)))
            later_cards += event.kind == "card"
            if later_cards and event.kind == "trick":
                break
        return None

    def moods(self, just_taken: Trick | None = None) -> list[Mood]:
        view, looks = self.view, super().moods(just_taken)
        for play in just_taken.plays if just_taken else view.trick:
            if view.unmasked and play.card == view.called:
                looks[play.seat] = "caught"
        return looks

    def prompt(self) -> str:
        if self.view.phase == "auction" and self.view.monte:
            return _("Your turn. With so few points you may also throw the deal in.")
        return _(_PROMPTS[self.view.phase]) if self.view.phase in _PROMPTS else super().prompt()

    def window_question(self) -> str:
        if self.view.monte:
            return _("With so few points you may throw the deal in.")
        return _("Look at your cards before the auction ends.")

    def talk(self) -> Note:
        view = self.view
        sayings = [action for action in view.interjections if action.startswith("say:")]
        phrases = [
            h(
                "button",
                h("span", subtitles.call(phrase(action.split(":")[2]))),
                type="button",
                data_action=action,
            )
            for action in sayings
        ]
        reason = (
            rulings.explain(Refusal(view.silence)) if view.silence else _("Everyone hears you.")
        )
        exception = (
            view.silence
            and phrases
            and h("p", _("As the caller, you may ask for the called card."))
        )
        return Note(_("Table talk"), (said(reason), exception, h("div.menu", phrases)))

    def sentence(self, event: Event) -> str:
        name, value, deck = self.view.names[event.seat], event.value, self.deck
        match event.kind:
            case "dealt" if self.view.doubled:
                return about(name, G_("%(name)s deals. After a monte, this deal is worth double."))
            case "bid" if len(value) == 1:
                return about(name, G_("%(name)s bids %(rank)s."), rank=deck.words.the_rank(value))
            case "bid":
                return about(name, G_("%(name)s bids %(bid)s."), bid=labels.points(int(value)))
            case "monte":
                text = G_("%(name)s throws the deal in, holding: %(cards)s.")
                return about(name, text, cards=join_list(map(deck.card_name, event.cards)))
            case "carichi":
                return about(name, G_("%(name)s plays a carichi: alone, with no trumps."))
            case "caller":
                return about(name, G_("%(name)s wins the auction."))
            case "call":
                return about(name, G_("%(name)s calls %(card)s."), card=deck.the_card(value))
            case "covered":
                return super().sentence(event._replace(value=value[0] + "?"))
            case "turned":
                text = N_("The covered card of %(name)s was %(card)s.")
                return about(name, text, card=deck.the_card(value))
            case "partner" if event.seat == self.view.caller:
                return about(name, G_("%(name)s had the called card, and plays alone!"))
            case "partner":
                return about(name, G_("The partner is %(name)s!"))
            case "say":
                return _("%(name)s: “%(phrase)s”", name=name, phrase=phrase(value))
            case _:
                return super().sentence(event)

    def own_moments(self, latest: Mapping[str, Event]) -> list[Moment]:
        view, found = self.view, []
        if event := latest.get("carichi"):
            found.append(Moment("news", event.seat, self.sentence(event)))
        if event := latest.get("call"):
            found.append(Moment("call", event.seat, self.sentence(event), (event.value,)))
        if event := latest.get("turned"):
            found.append(Moment("turn", event.seat))
        if event := latest.get("partner"):
            found.append(Moment("unmasking", event.seat, self.sentence(event), (view.called,)))
        ended = "trick" in latest and view.phase == "done"
        if ended and view.results[-1].points in (0, view.rules.card_points):
            found.append(Moment("cappotto", view.points.index(max(view.points)), _("Cappotto!")))
        return found

    def headline(self) -> str:
        view, result = self.view, self.view.results[-1]
        if result.outcome == "passed":
            return _("Everyone passed")
        if result.outcome == "monte":
            return about(view.names[view.events[-1].seat], G_("%(name)s throws the deal in"))
        assert result.caller is not None
        if result.outcome == "made":
            message = G_("The caller wins: %(points)s on a bid of %(bid)s")
        else:
            message = G_("The caller loses: %(points)s on a bid of %(bid)s")
        return about(view.names[result.caller], message, points=result.points, bid=result.bid)

    verdict = headline

    def explanation(self) -> Child:
        view, result = self.view, self.view.results[-1]
        doubles = result.doubles_next and said(_("The next deal that counts is worth double."))
        if result.outcome == "passed":
            return super().explanation(), doubles
        if result.outcome == "monte":
            thrown = view.events[-1].cards
            label = join_list(map(self.deck.card_name, thrown))
            hand = h("div.spread", map(self.deck.card, thrown), role="img", aria_label=label)
            return hand, said(_("The deal does not count. The same player deals again.")), doubles
        assert result.caller is not None and result.partner is not None
        caller, partner = view.names[result.caller], view.names[result.partner]
        if result.caller == result.partner:
            return said(about(caller, G_("%(name)s alone, against the other four.")))
        text = N_("%(caller)s with %(partner)s, against the other three, who took %(points)s.")
        theirs = labels.points(view.rules.card_points - result.points)
        return said(_(text, caller=caller, partner=partner, points=theirs))

    def roles(self) -> dict[int, str]:
        caller, partner = self.view.results[-1].caller, self.view.results[-1].partner
        assert caller is not None and partner is not None
        return {caller: G_("Caller")} | ({} if partner == caller else {partner: G_("Partner")})

    def arithmetic(self) -> list[str]:
        rules, result = self.view.rules, self.view.results[-1]
        assert result.caller is not None
        steps = {
            _STAKES.get(result.stake, _HIGH_STAKES): rules.rising and result.stake,
            N_("Doubled for the cappotto: %(tokens)s for the caller."): result.cappotto and 2,
            N_("Doubled after a monte: %(tokens)s for the caller."): result.doubled and 2,
        }
        paid, lines = rules.caller_share(result) * (1 if result.outcome == "made" else -1), []
        for text, times in steps.items():
            if times:
                paid *= times
                lines.append(_(text, bid=result.bid, stake=times, tokens=labels.tokens(paid)))
        return lines

    def played(self, deal: int) -> Child:
        result = self.view.results[deal]
        call = self.deck.spoken_chip(result.called) if result.called else _("A carichi")
        marks = result.doubled and _("After a monte"), result.cappotto and _("Cappotto")
        return (
            call,
            " ",
            result.bid,
            [h("span.doubling", " ", mark, " ×2") for mark in marks if mark],
        )

    def part(self, deal: int, seat: int) -> Child:
        result = self.view.results[deal]
        return {result.partner: _("Partner"), result.caller: _("Caller")}.get(seat, _("Defender"))
