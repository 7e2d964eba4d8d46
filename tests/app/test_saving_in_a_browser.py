"""Save, where the browser gives a handle: on real files that other programs change too."""

import io
from zipfile import ZipFile

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.support.any_league import log, written
from tests.support.any_league import stored_in as stored_in_league
from tests.support.browser import PHONE, assert_usable, opened
from tests.support.club_visitor import LOG_TEXT, PLAYED, ClubVisitor, results_in
from tests.support.disk import choose_in_next_picker, stand_in_for_the_disk, stored_in

pytestmark = pytest.mark.slow

KEEP_LIVE = "Have it update as I type, without home advantage"


@pytest.fixture
def organiser(browser, app, tmp_path):
    with opened(browser, app, PHONE) as page:
        stand_in_for_the_disk(page.context, tmp_path)
        page.reload()
        yield ClubVisitor(page)


@pytest.fixture
def book(tmp_path):
    league, _ = written([log(LOG_TEXT)])
    path = tmp_path / "club.xlsx"
    path.write_bytes(league.content)
    return path


def type_into(book, change):
    """Change the sheet Games as another program would."""
    workbook = openpyxl.load_workbook(book)
    change(workbook["Games"])
    workbook.save(book)


def given_macros(book):
    link = b'<Relationship Id="m" Target="vbaProject.bin" Type="http://a/vbaProject"/>'
    stream = io.BytesIO()
    with ZipFile(book) as old, ZipFile(stream, "w") as new:
        for name in old.namelist():
            part = old.read(name)
            if name == "xl/_rels/workbook.xml.rels":
                part = part.replace(b"</Relationships>", link + b"</Relationships>")
            new.writestr(name, part)
        new.writestr("xl/vbaProject.bin", b"code")
    return stream.getvalue()


def row_of(sheet, game):
    return [row for row in sheet.iter_rows() if (row[1].value, row[2].value) == game[:2]][-1]


def test_a_league_is_saved_in_place_and_never_over_what_others_typed(organiser, book):
    page = organiser.page
    untouched = book.read_bytes()
    organiser.drops(book).starts_a_round()
    first = organiser.taps(0)
    expect(organiser.bar).to_have_text("2 unsaved changes")

    page.evaluate("disk.answer = 'denied'")
    organiser.saves()
    expect(organiser.question).to_contain_text("was not allowed to change it")
    page.evaluate("disk.answer = 'granted'; disk.fault = 'InvalidStateError'")
    organiser.answers("Try again")
    expect(organiser.question).to_contain_text("may be open in Excel")
    assert_usable(page)
    organiser.answers("Not now")
    assert book.read_bytes() == untouched
    expect(organiser.bar).to_have_text("2 unsaved changes")

    # Someone saves the file at the last moment, and a result is tapped while the save is held up.
    page.evaluate("""() => {
        disk.fault = "";
        disk.onWrite = () => new Promise(goOn => disk.goOn = goOn);
    }""")
    page.get_by_role("button", name="Save", exact=True).click()
    page.wait_for_function("Boolean(disk.goOn)")
    type_into(book, lambda games: setattr(row_of(games, PLAYED[0])[3], "value", 0))
    page.evaluate("disk.goOn(); disk.goOn = null")
    page.wait_for_function("Boolean(disk.goOn)")
    second = organiser.taps(1)
    page.evaluate("disk.onWrite = async () => {}; disk.goOn()")
    organiser.settled()
    assert results_in(book) == [("Ann", "Ben", 0), *PLAYED[1:], first]
    expect(organiser.news).to_contain_text("changed outside this page")
    expect(organiser.bar).to_have_text("1 unsaved change")
    assert organiser.winners == [first[0], second[0]]
    organiser.press("Close", ".status")

    # That game is typed in as a draw, so the tap no longer fits.
    type_into(book, lambda games: setattr(row_of(games, second)[3], "value", 0.5))
    organiser.comes_back()
    expect(organiser.bar).to_have_text("1 unsaved change, 1 not fitting", timeout=60_000)
    assert_usable(page)
    organiser.saves()
    assert results_in(book)[-1] == (*second[:2], 0.5)
    expect(organiser.news).to_contain_text("is not in it")
    organiser.press("Close", ".status")
    page.locator(".saving .undo").click()
    expect(organiser.bar).to_have_text("Saved as club.xlsx", timeout=60_000)
    assert stored_in(page)[1] == []

    page.reload()
    organiser.press("Open club.xlsx")
    expect(page.locator(".has-won .who")).to_have_text([first[0]], timeout=60_000)
    expect(organiser.kept).to_have_count(0)


def test_a_plain_log_and_a_book_with_macros_stay_as_they_are(organiser, book, tmp_path):
    page = organiser.page
    plain = tmp_path / "results.xlsx"
    workbook = openpyxl.Workbook()
    for row in [("Player", "Opponent", "Score"), *PLAYED]:
        workbook.active.append(row)
    workbook.save(plain)
    untouched = plain.read_bytes()

    choose_in_next_picker(page, plain)
    page.get_by_text("Choose a file").click()
    page.locator(".files").wait_for()
    organiser.settled().view("Rules")
    page.locator("details", has_text="Home advantage").first.locator("summary").click()
    organiser.type("Home advantage", "50").view("Workbooks").press("Download a league")
    expect(organiser.question).to_contain_text("will be values")
    live = organiser.catches(lambda: organiser.answers(KEEP_LIVE), tmp_path)
    assert stored_in_league(str(live)).is_live
    organiser.starts_a_round()
    game = organiser.taps(0)
    organiser.saves()
    expect(organiser.question).to_contain_text("values")
    organiser.answers(KEEP_LIVE).answers("Choose a place")
    expect(organiser.question).to_contain_text("results.xlsx is your own file")
    assert plain.read_bytes() == untouched

    league = tmp_path / "league.xlsx"
    choose_in_next_picker(page, league)
    organiser.answers("Choose a place")
    expect(organiser.news).to_contain_text("Saved as league.xlsx. That is now the club's file")
    assert results_in(league) == [*PLAYED, game]
    assert stored_in_league(str(league)).is_live
    assert plain.read_bytes() == untouched

    with_macros = tmp_path / "macros.xlsm"
    with_macros.write_bytes(given_macros(book))
    untouched = with_macros.read_bytes()
    organiser.drops(with_macros).saves()
    expect(organiser.question).to_contain_text("macros")
    copy = organiser.catches(lambda: organiser.answers("Download a copy"), tmp_path)
    assert results_in(copy) == PLAYED
    assert with_macros.read_bytes() == untouched
