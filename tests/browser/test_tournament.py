"""A whole evening, as its organiser and one table's phone go through it."""

import csv
import random
import re
from collections import Counter
from pathlib import Path

from playwright.sync_api import expect

from engine.formats import saved_tournament
from engine.formats.link import sheets
from engine.formats.link.envelope import RESULT
from tests.browser.test_score import choose, fits, press
from tests.engine.tournament.evenings import evening, filled, people, played

# A camera that sees this picture of a QR code, and nothing else.
CAMERA = """async (picture) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(picture)]));
    const canvas = Object.assign(document.createElement("canvas"), {width: 640, height: 480});
    setInterval(() => canvas.getContext("2d").drawImage(image, 100, 20, 440, 440), 100);
    navigator.mediaDevices.getUserMedia = async () => (window.filming = canvas.captureStream());
}"""


def at_table(page, table, command):
    page.locator(f'[data-table="{table}"] [data-do={command}]').press("Enter")


def ticket(page, table):
    at_table(page, table, "ticket")
    link = page.locator("#link").input_value()
    press(page, "Close")
    return link


def take_in(page, *tables):
    for table in tables:
        sheet = filled(sheets.from_link(ticket(page, table)), random.Random(table))
        page.evaluate("link => location.hash = link", sheets.to_link(sheet, RESULT))
        expect(page.locator("#dialog")).to_contain_text("The result is recorded.")
        page.keyboard.press("Escape")


def type_totals(page, table, *totals):
    at_table(page, table, "totals")
    for seat, total in enumerate(totals):
        page.locator(f"#total-{seat}").fill(str(total))
    press(page, "Save")


def seated(page):
    names = "table => [...table.querySelectorAll('[data-player]')].map(p => p.dataset.player)"
    return page.locator("[data-table]").evaluate_all(f"all => all.map({names})")


def pages_printed(page):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format="A4", margin={"top": "2cm"})))


def test_23_players_play_two_rounds_and_a_final(page, new_page, axe):
    page.goto("en/")
    page.get_by_role("link", name="Tournament").click()
    numbered = [f"{number}.\t{name} " for number, name in enumerate(people(23), 1)]
    page.locator("textarea[name=roster]").fill("Torneo di San Rocco\n\n" + "\n".join(numbered))
    expect(page.locator("#understood")).to_contain_text("23 names found")
    page.get_by_label("Deals at a table of five").select_option(label="1")
    page.locator("[data-do=draw]").click()
    expect(page.locator("[data-table]")).to_have_count(4)
    first = seated(page)
    assert sorted(map(len, first)) == [5, 6, 6, 6] and fits(page)
    assert sorted(name for table in first for name in table) == sorted(people(23))
    press(page, "Rules")
    assert pages_printed(page) == 1
    press(page, "Round 1")

    player = new_page(painted=True)
    player.goto(ticket(page, 1))
    press(player, first[0][1])
    choose(player, "partner=3")
    press(player, "Won")
    press(player, "Give the result")
    page.evaluate(CAMERA, list(player.locator(".qr").screenshot()))
    player.close()
    press(page, "Take in a result")
    press(page, "Scan its QR code")
    expect(page.locator("#dialog td")).to_have_text(["−1", "+2", "−1", "+1", "−1"])
    press(page, "Next result")
    page.keyboard.press("Escape")
    page.wait_for_function("() => !filming.active")

    page.context.set_offline(True)
    take_in(page, 2, 3)
    type_totals(page, 4, 9, 3, 0, -2, -4, -5)
    expect(page.locator("#dialog [role=alert]")).to_contain_text("they add up to 1")
    page.locator("#total-5").fill("-6")
    press(page, "Save")
    press(page, "Draw round 2")
    take_in(page, 1, 2, 3, 4)
    second = seated(page)

    press(page, "Round 1")
    type_totals(page, 4, -6, 3, 0, -2, -4, 9)
    expect(page.locator("#dialog .changed")).to_have_count(2)
    press(page, "Replace the result")
    expect(page.locator('[data-table="4"] li').last).to_contain_text("+9")
    press(page, "Round 2")
    assert seated(page) == second
    axe(page)

    press(page, "Standings")
    leaders = page.locator(".tournament-standings bdi").all_inner_texts()[:5]
    press(page, "Draw the final")
    (final,) = seated(page)
    assert sorted(final) == sorted(leaders)
    type_totals(page, 1, -7, 1, 8, 2, -4)
    expect(page.locator(".tournament-podium bdi")).to_have_text([final[2], final[3], final[1]])
    assert fits(page)
    with page.expect_download() as download:
        press(page, "Spreadsheet (CSV)")
    _head, *rows = csv.reader(Path(download.value.path()).read_text("utf-8-sig").splitlines())
    assert rows[0][:2] == ["1", final[2]] and len(rows) == 23
    assert abs(sum(float(row[2]) for row in rows) - 2 * (15 + 3 * 18)) < 0.1


# The names that leave the screen, wrap, or are too small to read across a room
UNREADABLE = """names => names.filter(name => {
    const box = name.getBoundingClientRect(), size = parseFloat(getComputedStyle(name).fontSize);
    const cut = name.scrollWidth > name.clientWidth + 1 || box.bottom > innerHeight;
    return cut || box.height > 2 * size || size < innerHeight / 32;
}).map(name => name.textContent)"""


def test_long_names_fit_the_wall_and_the_paper(page):
    names = [f"Maria Giuseppina {name}" for name in people(42)]
    now = played(evening(0, penalty=True).joined(names)).drawn()
    page.goto("en/")
    page.evaluate("text => localStorage['toa.tournament.1'] = text", saved_tournament.dumps(now))
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto("en/tournament/#id=1&show=wall")
    press(page, "Pause")
    seen = set()
    for heading in ("Round 2 1/2", "Round 2 2/2", "Standings so far 1/5"):
        expect(page.locator("h2")).to_have_text(heading)
        assert not page.locator(".wall-page bdi").evaluate_all(UNREADABLE)
        seen |= {*page.locator("[data-player]").all_inner_texts()}
        press(page, "Next page")
    assert seen == {*names}

    page.evaluate("location.hash = 'id=1&show=sheets&round=2'")
    expect(page.locator(".qr")).to_have_count(8)
    assert pages_printed(page) == 8
    page.emulate_media(media="print")
    module = "qr => qr.getBoundingClientRect().width / qr.viewBox.baseVal.width * 25.4 / 96"
    assert min(page.locator(".qr").evaluate_all(f"all => all.map({module})")) > 0.59  # mm


def standings(page):
    rows = page.locator(".tournament-standings tbody tr:has(bdi)")
    cells = "row => [row.querySelector('bdi'), row.querySelector('b')].map(x => x.textContent)"
    return dict(rows.evaluate_all(f"rows => rows.map({cells})"))


def test_two_untidy_evenings_make_a_season(page, axe):
    page.goto("en/tournament/")
    replies = [f"[20:1{n}, 12/03/2027] {name}: Ci sono 👍" for n, name in enumerate(people(10))]
    page.locator("#roster").fill("\n".join([*replies, "[21:00, 12/03/2027] Gino: Bravi tutti"]))
    page.get_by_label("Gino plays").uncheck()
    page.locator("#found [data-input]").first.fill("Ana Parodi")
    page.get_by_label("Date").fill("2027-03-12")
    page.locator("select[name=rounds]").select_option(label="1")
    page.reload()
    expect(page.locator("#count")).to_have_text("10 names found")
    press(page, "Draw the tables")
    expect(page.locator("[data-table]")).to_have_count(2)
    one, two = seated(page)
    in_play = filled(sheets.from_link(ticket(page, 1)), random.Random(1))

    press(page, "Players")
    press(page, "Add players")
    page.locator("#roster").fill("Zeno 333 1234567")
    press(page, "Save")
    axe(page)
    press(page, "On a sixth chair at table 2")
    press(page, "Round 1")
    page.evaluate("link => location.hash = link", sheets.to_link(in_play, RESULT))
    expect(page.locator("#dialog")).to_contain_text("The result is recorded.")
    page.keyboard.press("Escape")
    no_show = next(name for name in two if name != "Ana Parodi")
    press(page, no_show)
    page.get_by_label("A newcomer takes the chair").fill("Ugo")
    page.keyboard.press("Enter")
    expect(page.locator('[data-table="2"] [data-player=Ugo]')).to_be_visible()
    type_totals(page, 2, 50, 40, -10, -20, -25, -35)
    press(page, "Draw the final")
    press(page, "Round 1")
    type_totals(page, 2, -35, 40, -10, -20, -25, 50)
    expect(page.locator("#dialog")).to_contain_text("Into the final: Zeno")
    press(page, "Change the final")
    press(page, "Final")
    type_totals(page, 1, 4, 2, 0, -2, -4)
    press(page, "Standings")
    expect(page.locator("#part-standings")).to_contain_text("Came into the final")
    first = [*standings(page)]
    assert no_show not in first and {*one, "Zeno", "Ugo"} < {*first}

    press(page, "Next evening")
    page.get_by_label("Name of the club or the season").fill("Circolo di Sori")
    press(page, "Save")
    for name in ("Ana Parodi", no_show, "Zeno"):
        page.get_by_label(name, exact=True).check()
    page.locator("#roster").fill("Pia e Hugo")
    page.get_by_label("Date").fill("2027-03-19")
    page.get_by_label("Then a final of the first five").uncheck()
    press(page, "Draw the tables")
    press(page, "Players")
    press(page, "Change the name of Ana Parodi")
    page.locator("#dialog input").fill("Anna Parodi")
    press(page, "Save")
    press(page, "Round 1")
    (second,) = seated(page)
    type_totals(page, 1, 4, 2, 0, -2, -4)
    press(page, "Season")
    press(page, "Hugo")
    page.get_by_label("Is the same person as").select_option(label="Ugo")
    press(page, "Save")

    due, same = Counter(), {"Ana Parodi": "Anna Parodi", "Hugo": "Ugo"}
    for order in (first, second):
        due.update({same.get(name, name): len(order) - at for at, name in enumerate(order)})
    assert standings(page) == {name: str(points) for name, points in due.items()} and fits(page)
    axe(page)
    press(page, "Club link")
    page.goto(page.locator("#link").input_value())
    expect(page.get_by_role("link", name="Practise")).to_be_visible()
    assert standings(page) == {name: str(points) for name, points in due.items()}
