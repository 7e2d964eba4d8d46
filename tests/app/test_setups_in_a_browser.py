"""Set-ups, starting points and the page's own controls, in Chromium."""

import json

import pytest

from tests.support.app import Visitor
from tests.support.browser import PHONE, assert_usable, opened
from tests.support.needs import DATA

pytestmark = pytest.mark.slow
CLUB = "Date,White,Black,Result\n2025-03-01,Ann,Ben,1-0\n2025-03-02,Cy,Di,0-1\n"
CUP = "Date,White,Black,Result\n2025-05-01,Ann,Cy,1-0\n2025-05-02,Ben,Di,0-1\n"
K = "K, the pace of change"
# The labels of the closed menus that are wider than the room for them.
CUT_LABELS = """() => [...document.querySelectorAll("select")].flatMap((menu) => {
    const pen = document.createElement("canvas").getContext("2d");
    const style = getComputedStyle(menu);
    pen.font = `${style.fontSize} ${style.fontFamily}`;
    const room = menu.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    const labels = menu.checkVisibility() ? [...menu.options].map(({ text }) => text) : [];
    return labels.filter((label) => pen.measureText(label).width > room - 12);
})"""


@pytest.fixture(scope="module")
def phone_page(browser, app):
    with opened(browser, app, PHONE) as page:
        yield page


@pytest.fixture
def phone(phone_page):
    """A visitor with nothing stored. They share a page, so that Python starts only once."""
    phone_page.evaluate("localStorage.clear()")
    return Visitor(phone_page)


def stored(visitor):
    items = visitor.page.evaluate("Object.entries(localStorage)")
    setups = [json.loads(text) for key, text in items if key.startswith("elo_xl setup")]
    return {setup["name"]: setup["rules"] for setup in setups}


def test_what_the_release_stored_is_still_offered(phone):
    """The fixture was written by the Python and the storage.js of commit 7d57b23."""
    released = json.loads((DATA / "released_local_storage.json").read_text())
    phone.page.evaluate("items => Object.assign(localStorage, items)", released)
    assert phone.give(("club.csv", CLUB)).ratings["Ann"] == 1505
    assert "Using the set-up “Rooks”" in phone.page.inner_text("main")
    assert phone.give(("other.csv", CLUB.replace("White,Black", "A,B"))).ratings["Ann"] == 1516
    assert phone.press("Use “Rooks”").press("This is its log").ratings["Ann"] == 1505
    assert stored(phone) == {"Rooks": {"k": "10", "title": "Rooks"}}
    assert "Eva S." in phone.give(("new.csv", "Home,Away,Score\nEva Stone,Flo Marsh,2-1")).ratings
    phone.page.get_by_text("All set-ups (2)").click()
    assert not phone.press("Forget them all").page.evaluate("localStorage.length")


def test_two_tabs_keep_a_setup_each_and_one_is_renamed(phone):
    second = Visitor(phone.page.context.new_page())
    second.page.goto(phone.page.url)
    phone.give(("club.csv", CLUB)).view("Rules")
    second.give(("cup.csv", CUP)).view("Rules")
    phone.type(K, "10")
    second.type(K, "50").page.close()
    phone.page.get_by_text("All set-ups (2)").click()
    phone.type("Name of the set-up club", "Tuesdays").type(K, "12")
    assert stored(phone) == {"Tuesdays": {"k": "12"}, "cup": {"k": "50"}}
    assert_usable(phone.page)
    assert phone.press("Use cup").ratings["Ann"] == 1525


def test_a_starting_point_replaces_only_another_and_plain_elo_is_plain(phone):
    rules = "rule,value\nhome advantage,50\nrounding,0\nmin games,1\nstart rating,1200\n"
    phone.give(("club.csv", CLUB), ("rules.csv", rules)).view("Rules")
    own = stored(phone)["club"]
    phone.press("Chess club").press("Game night")
    assert stored(phone)["club"] == own | {"k": "40", "show": "average place"}
    assert phone.press("Plain Elo").ratings["Ann"] == 1516
    assert stored(phone)["club"] == {"min games": "1"}


def test_a_message_has_the_menu_that_ends_it_and_no_label_is_cut(phone):
    phone.give(("log.csv", "Player,Opponent,Result\nAnn,Ben,won\nCy,Di,thrashed\nEd,Flo,lost\n"))
    assert phone.page.evaluate(CUT_LABELS) == []
    phone.page.get_by_role("alert").get_by_label("thrashed").select_option(label="First side won")
    assert phone.settled().ratings["Cy"] == 1516
    log = "Winner 1,Winner 2,Loser 1,Other\nAnn,Ben,Cy,Di\nDi,Cy,Ben,Ann\nAnn,Di,Cy,Ben\n"
    phone.give(("doubles.csv", log))
    phone.page.locator(".outcome .warning").get_by_label("Other").select_option(label="Loser")
    assert stored(phone.settled())["doubles"]["loser column"] == "Loser 1;Other"
    assert phone.view("Rules").page.evaluate(CUT_LABELS) == []


# At once, the bar of progress would cover the button. Later, the new set-up would move it.
@pytest.mark.parametrize("milliseconds", [0, 500])
def test_a_click_right_after_typing_downloads(phone, milliseconds):
    phone.give(("club.csv", CLUB)).view("Rules").page.get_by_label(K).fill("20")
    button = phone.page.get_by_role("button", name="Download the standings page")
    button.evaluate("button => button.scrollIntoView({ block: 'end' })")
    box = button.bounding_box()
    with phone.page.expect_download(timeout=20_000) as caught:
        phone.page.mouse.click(box["x"] + 60, box["y"] + 12, delay=milliseconds)
    assert "1510.0" in caught.value.path().read_text("utf-8")


def test_a_refused_paste_can_be_corrected(phone):
    phone.give(("club.csv", CLUB)).press("Close club.csv")
    box = phone.page.get_by_label("Cells from a spreadsheet")
    box.fill(cells := "Winner\tLoser\nAnn\tAnn\n")
    assert phone.press("Rate them").alerts and box.input_value() == cells
    assert phone.press("Close pasted cells") and box.input_value() == cells
    phone.press("Rate them")
    box.fill("Winner\tLoser\nAnn\tBen\n")
    assert phone.press("Rate them again").ratings == {"Ann": 1516, "Ben": 1484}


def test_try_again_is_in_sight_and_makes_the_cancelled_download(phone):
    phone.give(("club.csv", CLUB)).view("Workbooks")
    phone.page.get_by_role("button", name="Download the calculator").scroll_into_view_if_needed()
    # Both clicks are in one turn of the page, so that the work cannot finish between them.
    phone.page.evaluate("""async () => {
        const named = (name) => [...document.querySelectorAll("button")].find(
            (button) => button.textContent === name);
        named("Download the calculator").click();
        named("Cancel").click();
    }""")
    box = phone.page.get_by_role("button", name="Try again").bounding_box()
    assert 0 < box["y"] < PHONE["height"] - box["height"]
    with phone.page.expect_download() as caught:
        phone.press("Try again")
    assert caught.value.suggested_filename == "elo_template.xlsx"
