"""A season's standings: as a table, a spreadsheet, and the page that a club link opens."""

from collections.abc import Callable, Sequence

from engine.formats.link.club import to_link
from engine.formats.spreadsheet import Cell
from engine.tournament.club import Bulletin
from engine.tournament.plan import Plan
from web.app.pages.tournament import regulation
from web.app.rules_form.request import as_pairs
from web.app.share.downloads import Downloads
from web.app.share.scores import csv_text, ways_out
from web.app.share.send import SendDialog
from web.app.text import house_rules, labels, tournament
from web.app.text.i18n import _, format_date, ngettext
from web.app.ui import stage
from web.app.ui.frame import framed, masthead
from web.app.ui.icons import icon
from web.app.ui.markup import Child, Html, h
from web.app.ui.screen import Screen


def heading(bulletin: Bulletin) -> Html:
    day = _("As of %(day)s", day=format_date(bulletin.day))
    return masthead(bulletin.name, labels.game_name(bulletin.game), day)


def _columns() -> list[str]:
    return [_("Points"), _("Evenings"), _("Wins"), _("Tokens")]


def standings(bulletin: Bulletin, name: Callable[[int], Child] | None = None) -> Child:
    """`name` gives a control in place of the name on a line."""
    title = h("h2", _("Season standings"))
    if not bulletin.lines:
        return [title, h("p.muted", _("An evening counts once it is over."))]
    heads = [
        h("th", h("span.visually-hidden", _("Place")), scope="col"),
        h("th", _("Player"), scope="col"),
        [h("th.number", text, scope="col") for text in _columns()],
    ]
    rows = [
        h(
            "tr",
            h("td", place),
            h("th", name(at) if name else h("bdi", line.name), scope="row"),
            h("td.number", h("b", line.points)),
            [h("td.number", each) for each in (line.came, line.won, labels.signed(line.tokens))],
        )
        for at, (place, line) in enumerate(zip(bulletin.places, bulletin.lines, strict=True))
    ]
    style = "table.tournament-standings.season-standings"
    table = h(style, h("thead", h("tr", heads)), h("tbody", rows))
    after = ngettext("After %(num)d evening", "After %(num)d evenings", bulletin.evenings)
    return [title, h("p.muted", after), h("div.slate", table), h("small.muted", _method(bulletin))]


def _method(bulletin: Bulletin) -> Child:
    best = ngettext(
        "Only each player’s best evening counts.",
        "Only each player’s best %(num)d evenings count.",
        bulletin.best,
    )
    sentences = [
        _("An evening gives 1 point for coming, and 1 for each player who finished below."),
        *[best] * bool(bulletin.best),
        _("Ties go by evenings won, then by tokens."),
    ]
    return [h("span", sentence, " ") for sentence in sentences]


class WithBulletin(Screen, Downloads):
    """A screen from which a season's standings can leave."""

    state = "season"

    def bulletin(self) -> Bulletin:
        raise NotImplementedError

    def more_columns(self) -> Sequence[Sequence[Cell]]:
        """For the spreadsheet: each a heading, then a cell for every line."""
        return ()

    def do_share(self) -> None:
        note = _(
            "The link holds the club’s name, its house rules and the standings as they are now. "
            "With it, a member can practise under those rules."
        )
        stage.open(SendDialog(_("Club link"), to_link(self.bulletin()), note))

    def do_csv(self) -> None:
        bulletin, more = self.bulletin(), self.more_columns()
        rows: list[list[Cell]] = [[_("Place"), _("Player"), *_columns()]]
        rows += [[at, *line] for at, line in zip(bulletin.places, bulletin.lines, strict=True)]
        whole = [[*row, *[column[at] for column in more]] for at, row in enumerate(rows)]
        self.download(f"toa-season-{bulletin.day}.csv", csv_text(whole), "text/csv")


class ClubPage(WithBulletin):
    """What a member sees."""

    def __init__(self, bulletin: Bulletin, fragment: str) -> None:
        self.shared, self.fragment = bulletin, fragment

    def bulletin(self) -> Bulletin:
        return self.shared

    def render(self) -> Html:
        club = self.shared
        table = f"../play/#new={club.game}&{as_pairs(club.options)}"
        practice = h(
            "section.sheet-next.felt.no-print",
            h("p", _("Play with the club’s house rules, against the computer.")),
            h("div.row", h("a.button.primary", icon("play"), _("Practise"), href=table)),
            id="next",
        )
        rules = [
            *house_rules.sentences(club.options),
            *regulation.scoring(Plan(club.game, club.options)),
            *[tournament.penalty_rule()] * club.penalty,
        ]
        body = h(
            "section.stack.tournament-part",
            standings(club),
            h("h2", _("House rules")),
            h("ul.tournament-rules", [h("li", rule) for rule in dict.fromkeys(rules)]),
            h("p.no-print", h("a", _("Read all the rules"), href=f"../rules/{club.game}/")),
            ways_out(),
            self.other_ways(),
        )
        return framed("tournament", heading(club), practice, body, fragment=self.fragment)
