"""Which page an address or a route opens. Each is imported only then, so that it costs no other."""

from engine.formats.history import contest
from engine.formats.link.envelope import CLUB, INVITATION, LONGEST, RESULT, SHEET, STANDINGS, opened
from engine.formats.link.kinds import Answer, Challenge, Content, Puzzle, Replay, read
from engine.formats.record import RecordError
from web.app.platform import address, loader
from web.app.ui import second_bundle, stage, subscreen
from web.app.ui.router import Play, Review, Route, RuleBook, Share, ShareRules, Unsaved, Words

_OTHER_PAGES = {SHEET: "score", RESULT: "tournament", STANDINGS: "tournament", CLUB: "tournament"}


@second_bundle.when_here
def open_address() -> None:
    if subscreen.returned():
        return
    fragment = address.fragment()
    match loader.page():
        case "play":
            _open_at_table(fragment)
        case "learn":
            from web.app.pages.learn import syllabus

            syllabus.open_at(fragment)
        case "score":
            from web.app.pages.score import entrance

            entrance.open_at(fragment)
        case "tournament":
            from web.app.pages.tournament.entrance import open_at

            open_at(fragment)
        case "history":
            from web.app.pages.history.page import HistoryPage

            stage.show(HistoryPage())
        case "progress":
            from web.app.pages.progress.page import ProgressPage

            stage.show(ProgressPage())
        case "drill":
            from web.app.pages.drill.screens import Fetching

            stage.show(Fetching())
        case unknown:
            raise LookupError(unknown)


@second_bundle.when_here
def go(route: Route) -> None:
    match route:
        case str():
            address.set_fragment(route)
            open_address()
        case Play(sitting, "table"):
            from web.app.pages.play.screen import play

            play(sitting)
        case Play(sitting) if sitting.origin.day:
            go(contest(sitting))
        case Play(sitting):
            from web.app.pages.challenge import compare

            compare(sitting)
        case Replay():
            # It gets an address of its own, so that a reload keeps it and Back leaves it.
            fragment = route.fragment()
            if len(fragment) <= LONGEST:
                address.push_fragment(fragment)
            elif not address.fragment().startswith("filed="):
                address.push_fragment("open")
            _open_content(route)
        case Review():
            from web.app.pages.review.screen import ReviewScreen

            stage.show(ReviewScreen(*route))
        case RuleBook(view):
            from web.app.pages.rule_book import RulesDialog

            stage.open(RulesDialog(view))
        case Words(view):
            from web.app.pages.drill.minute import Minute

            stage.open(Minute(view))
        case ShareRules(fragment):
            from web.app.share.send import rules_dialog

            stage.open(rules_dialog(fragment))
        case Unsaved(overtaken):
            from web.app.pages.history import backup

            backup.merge_overtaken() if overtaken else stage.open(backup.NotSaved())
        case Share(sitting) if sitting.origin.day:
            from web.app.share.contests import send_daily

            stage.spawn(send_daily(sitting))
        case Share():
            from web.app.share.offers import share

            stage.open(share(*route))


def _open_at_table(fragment: str) -> None:
    verb, _equals, rest = fragment.partition("=")
    if not fragment or verb in ("new", "setup", "resume"):
        from web.app.pages.play import entrance

        entrance.open_at(verb, rest)
    elif verb == "host":
        from web.app.pages.live.entrance import open_table

        open_table(rest)
    elif verb == "table":
        from web.app.pages.live.entrance import open_known

        open_known(rest)
    elif verb == "daily":
        from web.app.pages.daily import open_daily

        open_daily(rest)
    elif verb == "filed":
        from web.app.pages.opening import open_filed

        stage.spawn(open_filed(rest))
    elif fragment == "open":
        from web.app.pages.opening import OpenRecord

        stage.show(OpenRecord())
    else:
        _open_link(fragment)


def _open_link(fragment: str) -> None:
    try:
        if page := _OTHER_PAGES.get(opened(fragment).kind):
            return address.redirect(f"../{page}/#{fragment}")
        if opened(fragment).kind == INVITATION:
            from web.app.pages.live.entrance import open_invitation

            return open_invitation(fragment)
        content = read(fragment)
        if not content.match.deals:
            raise RecordError("nothing-dealt")
    except RecordError as error:
        from web.app.pages.opening import refuse

        return refuse(error)
    return _open_content(content)


def _open_content(content: Content) -> None:
    match content:
        case Replay():
            from web.app.pages.replay import ReplayScreen

            stage.show(ReplayScreen(content))
        case Puzzle():
            from web.app.pages.puzzle import PuzzleScreen

            stage.show(PuzzleScreen(content))
        case Answer(puzzle):
            from web.app.pages.puzzle import PuzzleScreen

            stage.show(PuzzleScreen(puzzle, content))
        case Challenge():
            from web.app.pages.challenge import open_challenge

            open_challenge(content)
