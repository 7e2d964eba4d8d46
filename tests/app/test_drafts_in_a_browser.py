"""What the browser keeps of unsaved edits, and Save where it can only download."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE, assert_usable
from tests.support.club_visitor import LOG_TEXT, PLAYED, ClubVisitor, results_in
from tests.support.disk import stored_in
from tests.support.leagues import obvious_elo
from tests.support.night import Night

pytestmark = pytest.mark.slow

# Records as version 1 stored them. The file is never regenerated.
VERSION_1 = Path(__file__).parents[1] / "data/browser_records_1.json"
STORE = """async ({ records, files }) => {
    const opening = indexedDB.open("elo_xl");
    await new Promise(done => opening.onsuccess = done);
    const transaction = opening.result.transaction(["records", "files"], "readwrite");
    for (const record of records) transaction.objectStore("records").put(record);
    for (const [id, [name, text]] of Object.entries(files)) {
        const file = { name, data: new TextEncoder().encode(text), kind: "games" };
        transaction.objectStore("files").put([file], id);
    }
    await new Promise(done => transaction.oncomplete = done);
}"""
SWALLOW_NEXT_REQUEST = """() => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = () => { Worker.prototype.postMessage = send; };
}"""
LOG = ("results.csv", LOG_TEXT)
SLOWLY = {"timeout": 60_000}


@pytest.fixture
def new_tab(browser, app):
    """Opens the app in one browser that has no pickers, as Firefox and Safari have none."""
    faults = []
    with browser.new_context(viewport=DESKTOP, offline=True) as context:
        context.add_init_script(
            "delete window.showSaveFilePicker; delete window.showOpenFilePicker"
        )

        def open_tab():
            page = context.new_page()
            page.on("pageerror", faults.append)
            page.goto(app.as_uri())
            return ClubVisitor(page)

        yield open_tab
    assert not faults


def kinds_stored(page):
    return sorted(record["kind"] for record in stored_in(page)[0])


def test_taps_outlive_a_reload_and_a_lost_download(new_tab, tmp_path):
    organiser = new_tab()
    page = organiser.page
    organiser.give(LOG).starts_a_round()
    games = [organiser.board(number) for number in range(3)]
    page.evaluate("for (const side of document.querySelectorAll('.side-0 .wins')) side.click()")
    expect(organiser.bar).to_have_text("4 unsaved changes", **SLOWLY)
    organiser.press(f"Undo: {games[2][0]} beat {games[2][1]}")
    organiser.bar.click()
    assert_usable(page)
    organiser.press(f"Undo {games[0][0]} beat {games[0][1]}")
    assert organiser.winners == [games[1][0]]

    organiser.give(("other.csv", LOG_TEXT))
    expect(organiser.question).to_contain_text("You have 2 unsaved changes")
    page.keyboard.press("Escape")
    dialogs = []
    page.on("dialog", lambda dialog: (dialogs.append(dialog.type), dialog.accept()))
    page.reload()
    assert dialogs == ["beforeunload"]
    assert stored_in(page)[1] == ["results.csv"]
    organiser.press("Go on")
    expect(page.locator(".has-won .who")).to_have_text([games[1][0]], **SLOWLY)

    copy = organiser.catches(organiser.saves, tmp_path)
    assert results_in(copy) == [*PLAYED, games[1]]
    expect(organiser.news).to_contain_text(f"Saved as {copy.name}.")
    assert kinds_stored(page) == ["receipt"]
    assert stored_in(page)[1] == []

    # Until the copy has been seen, the older file is offered its edits.
    organiser.give(LOG)
    expect(organiser.kept).to_contain_text(copy.name)
    expect(organiser.kept).to_contain_text("still has the 2 changes")
    organiser.give(copy)
    expect(organiser.kept).to_have_count(0)
    assert [record["edits"] for record in stored_in(page)[0]] == [[]]
    organiser.give(LOG)
    expect(organiser.kept).to_contain_text(f"as {copy.name}. That is the club's file")


def test_two_tabs_keep_their_own_drafts(new_tab):
    first = new_tab()
    first.give(LOG).starts_a_round()
    second = new_tab()
    second.give(LOG)
    second.press("Go on with them").view("Tonight")
    tapped_in_second = second.taps(1)
    expect(second.bar).to_have_text("2 unsaved changes", **SLOWLY)
    tapped_in_first = first.taps(0)
    expect(first.bar).to_have_text("2 unsaved changes", **SLOWLY)
    records, files = stored_in(first.page)
    assert len(records) == 2
    assert files == ["results.csv", "results.csv"]

    second.page.close()
    first.comes_back()
    first.press("Go on with them")
    expect(first.bar).to_have_text("3 unsaved changes", **SLOWLY)
    assert first.settled().winners == [tapped_in_first[0], tapped_in_second[0]]

    first.press("Close results.csv").answers("Keep for later")
    first.press("Discard").answers("Cancel")
    assert kinds_stored(first.page) == ["draft"]
    first.press("Discard").answers("Discard")
    assert stored_in(first.page) == ([], [])

    first.press("Chess club").starts_a_round()
    expect(first.bar).to_have_text("1 unsaved change")
    assert stored_in(first.page) == ([], [])


def test_records_of_version_1_open_and_a_full_browser_says_so(new_tab):
    organiser = new_tab()
    page = organiser.page
    page.evaluate(STORE, json.loads(VERSION_1.read_text("utf-8")))
    organiser.comes_back()
    expect(organiser.kept).to_have_count(2)  # the record of a later version is not among them
    expect(organiser.kept.last).to_contain_text("Darts 2026-03-31.xlsx")

    page.evaluate("() => { IDBObjectStore.prototype.put = () => { throw new Error('full'); }; }")
    page.get_by_role("button", name="Go on").click()
    expect(page.get_by_text("will not keep unsaved changes").last).to_be_visible()
    # Under the draft's K of 20, and by its edits: Di beat Ann.
    right = obvious_elo([*PLAYED, ("Di", "Ann", 1)], k=20)
    assert organiser.settled().view("Table").ratings == pytest.approx(right, abs=0.051)
    assert kinds_stored(page) == ["draft", "draft", "receipt"]


def test_a_new_club_comes_back_and_a_cancelled_tap_is_not_lost(new_tab):
    organiser = new_tab()
    page = organiser.page
    page.evaluate(STORE, json.loads(VERSION_1.read_text("utf-8")))
    organiser.comes_back()
    page.get_by_text("If the download is lost").click()
    organiser.press("Bring the club back")
    page.locator(".tonight").wait_for()
    organiser.starts_a_round()

    page.evaluate(SWALLOW_NEXT_REQUEST)
    winner, loser, _ = organiser.taps(0)
    organiser.press("Cancel", ".status")
    expect(organiser.news).to_contain_text("Your last change has not been made yet")
    organiser.press("Try again")
    [darts] = [record for record in stored_in(page)[0] if record.get("name") == "Darts"]
    labels = [edit["label"] for edit in darts["edits"]]
    assert labels == ["Started Darts", "Round 1 drawn", f"{winner} beat {loser}"]


def test_a_school_club_loses_no_typing_and_is_led_to_the_right_file(new_tab, tmp_path):
    organiser = new_tab()
    page = organiser.page
    page.set_viewport_size(PHONE)
    children = "Ann Smith\nAnn Stone\nBen Okafor\nCy Young"
    page.get_by_label("The club's name").fill("Rooks")
    page.get_by_label("Its players").fill(children)
    organiser.press("Start the club").press("Undo: Started Rooks")
    expect(page.get_by_label("Its players")).to_have_value(children)
    night = Night(organiser.press("Redo: Started Rooks")).add_newcomer("Zed")
    expect(organiser.bar).to_have_text("2 unsaved changes")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    page.get_by_role("button", name="Go on", exact=True).click()
    expect(page.get_by_role("checkbox", name="Zed")).to_be_checked(**SLOWLY)

    night.next_round().record(1, 1).record(2, 1)
    organiser.view("Share").pick("Short names", "on").view("Players")
    organiser.press("Edit Ann Stone").type("Short name", "Annie")
    expect(page.locator(".listed")).to_contain_text("shown as Annie")
    organiser.press("Edit Cy Young").press("Has left").view("Tonight")
    assert "Cy Young" not in night.next_round().figures and night.title == "Round 2"

    first = organiser.download("Save", tmp_path)
    organiser.view("Workbooks").press("Download the new season")
    organiser.press("Go on with the new season")
    expect(page.locator(".files")).to_contain_text("Rooks next season.xlsx")
    night.visitor.give(first).view("Tonight")
    night.record(1, 1)
    (tmp_path / "later").mkdir()
    organiser.download("Save", tmp_path / "later")
    organiser.give(first)
    expect(page.locator(".kept .main")).to_have_text("Open the newer copy")
    assert_usable(page)
