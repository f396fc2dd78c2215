"""The history: keeping matches, backup and restore, and storage that fails."""

import json
from pathlib import Path

from playwright.sync_api import expect

from engine.formats import backup
from tests.browser import table
from tests.checkout import SAMPLE_FOLDER
from tests.engine.formats.finished import sitting, stored, summarised

SAMPLE = SAMPLE_FOLDER / "backup-v1.json"
PLANT = """(values) => new Promise((done) => {
    const request = indexedDB.open("toa");
    request.onsuccess = () => {
        const work = request.result.transaction("matches", "readwrite");
        for (const key in values) work.objectStore("matches").put(values[key], key);
        work.oncomplete = () => done(request.result.close());
    };
})"""
BLOCK = """const refuse = () => { throw new DOMException("", "SecurityError"); };
Object.defineProperty(window, "localStorage", {get: refuse});
indexedDB.open = refuse;"""
GRANT_AND_SHARE = """let granted = false;
navigator.storage.persist = async () => (granted = true);
navigator.storage.persisted = async () => granted;
navigator.canShare = ({files}) => files[0] instanceof File;
navigator.share = async ({files}) => { window.sent = files[0]; };"""


def open_history(page):
    page.goto("en/history/")
    page.wait_for_selector("body[data-state=history]")


def restore(page, data):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    page.get_by_label("Restore a backup").set_input_files(file)
    return page.locator("#backup [role=status]")


def download(page, command):
    with page.expect_download() as started:
        page.locator(f"[data-do={command}]").press("Enter")
    return Path(started.value.path()).read_bytes()


def nearly_over(seed):
    made = sitting("biscambiggia", seed, deals=1)
    made.match = made.match.rewound(-1, len(made.match.deals[-1].moves) - 10)
    return made


def test_matches_from_two_tabs_are_kept_backed_up_and_merged(page, new_page, axe):
    table.sit(page, nearly_over(1))
    other = page.context.new_page()
    table.sit(other, sitting("king", 2, hints=2, rounds=1))
    table.play_match(page)
    table.press(page, "[data-do=undo]")
    table.play_match(page)
    other.close()
    open_history(page)
    rows = page.locator(".history-list li")
    expect(rows).to_have_count(2)
    expect(rows.filter(has_text="Biscambiggia")).to_contain_text("1 undo")
    expect(rows.filter(has_text="King")).to_contain_text("2 hints")
    axe(page)
    saved = download(page, "backup")

    device = new_page()
    open_history(device)
    expect(restore(device, saved[:-50])).to_contain_text("cut short")
    expect(restore(device, SAMPLE.read_bytes())).to_contain_text("3 finished matches added")
    expect(restore(device, saved)).to_contain_text("2 finished matches added")
    expect(restore(device, saved)).to_contain_text("2 were already here")
    both = backup.loads(download(device, "backup"))
    first, second = backup.loads(SAMPLE.read_bytes()), backup.loads(saved)
    assert both.matches == first.matches | second.matches
    assert both.storage["toa.match.chiamata"] == first.storage["toa.match.chiamata"]
    assert json.loads(both.storage["toa.settings"])["pace"] == "instant"
    device.locator("[data-do=delete]").first.press("Enter")
    device.locator("[data-do=yes]").press("Enter")
    expect(device.locator(".history-list li")).to_have_count(4)
    device.locator(".history-list a").first.press("Enter")
    expect(device.locator("body")).to_have_attribute("data-state", "replay")


def test_a_match_left_on_its_last_trick_is_kept(page):
    made = nearly_over(1)
    while len(made.match.view(0).hand) > 1 or made.match.to_move != 0:
        made.match.apply(made.match.legal_actions()[0])
    table.sit(page, made, pace="slow")
    page.locator(".hand button").press("Enter")
    page.wait_for_function("() => document.querySelector('.winning') && (location.hash = 'open')")
    page.wait_for_selector("body[data-state=open]")
    other = page.context.new_page()
    open_history(other)
    expect(other.locator(".history-list li")).to_have_count(1)


def test_damage_is_kept_aside_and_a_backup_mends_it(page, axe):
    good = stored(summarised("king", 1, rounds=1), summarised("chiamata", 1))
    key, text = next(iter(good.items()))
    open_history(page)
    page.evaluate(PLANT, good | {key: text[:99], "later": '{"version": 99}'})
    page.evaluate("localStorage['toa.sheet.1'] = '{oops'")
    page.goto("en/score/")
    expect(page.locator("#notices")).to_contain_text("damaged")
    open_history(page)
    expect(page.locator(".history-list li")).to_have_count(1)
    expect(page.get_by_role("alert")).to_contain_text("newer Töa")
    axe(page)
    mended = restore(page, backup.dumps(backup.Backup(good, {}, {})).encode())
    expect(mended).to_contain_text("1 finished match added")
    aside = backup.loads(download(page, "export"))
    assert [*aside.damaged.values(), *aside.storage.values()] == [text[:99], "{oops"]
    assert "later" in backup.loads(download(page, "backup")).matches


def test_play_goes_on_when_storage_is_full(page, site):
    limit = {"origin": "/".join(site.split("/")[:3]), "quotaSize": 1}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", limit)
    assert table.sit(page, sitting("king", 1, rounds=1)) == "match-over"
    expect(page.locator("body")).to_contain_text("storage is full")


def test_blocked_storage_is_explained(page):
    page.add_init_script(BLOCK)
    open_history(page)
    expect(page.get_by_role("alert")).to_contain_text("does not let Töa use the history")
    expect(restore(page, SAMPLE.read_bytes())).to_contain_text(
        "keep the backup file: Settings, lessons or words"
    )


def test_the_browsers_own_parts_of_keeping_a_backup(page):
    page.add_init_script(GRANT_AND_SHARE)
    open_history(page)
    expect(page.locator("#lasting")).to_contain_text("may erase")
    deep = '{"version": 1, "x": ' + "[" * 5000 + "]" * 5000 + "}"
    contents = backup.loads(SAMPLE.read_bytes())
    contents.storage["toa.lessons"] = deep
    expect(restore(page, backup.dumps(contents).encode())).to_contain_text("kept aside")
    expect(page.locator("#lasting")).to_contain_text("agreed not to erase")
    saved = download(page, "backup")
    page.locator("[data-do=send-file]").press("Enter")
    assert page.evaluate("sent.text()").encode() == saved
    assert page.evaluate("sent.name").endswith(".txt")

    page.evaluate("""() => {
        dispatchEvent(new PageTransitionEvent("pagehide", {persisted: true}));
        dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true}));
    }""")
    expect(page.locator("#report")).to_contain_text("kept aside")
    page.evaluate("""() => {
        localStorage.clear();
        dispatchEvent(new PageTransitionEvent("pageshow", {persisted: true}));
    }""")
    expect(page.locator("#report")).to_be_empty()
    expect(page.locator("#damaged")).to_have_count(0)
