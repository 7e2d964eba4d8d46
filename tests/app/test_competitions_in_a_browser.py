"""In Chromium, at a phone's width: one competition of each system, from entry to final table."""

from collections import Counter
from datetime import datetime
from itertools import combinations

import pytest

from tests.support.browser import PHONE, assert_usable, opened
from tests.support.club_visitor import ClubVisitor
from tests.support.leagues import obvious_elo
from tests.support.night import Night

pytestmark = pytest.mark.slow

RATINGS = {"Ann": 1900, "Ben": 1800, "Cy": 1700, "Di": 1600, "Ed": 1500, "Flo": 1400}
PLAYERS = "Name,Rating\n" + "".join(f"{name},{rating}\n" for name, rating in RATINGS.items())
READ_STANDING = """rows => rows.map(row => ['.of-rank', 'bdi', '.of-points'].map(
    part => row.querySelector(part).textContent))"""


@pytest.fixture(scope="module")
def phone(browser, app):
    """One page for all these tests, since Python takes seconds to start in it."""
    with opened(browser, app, PHONE) as page:
        page.evaluate("delete window.showSaveFilePicker")  # so that Save downloads the book
        page.clock.set_fixed_time(datetime(2026, 3, 3, 19))
        yield ClubVisitor(page)


@pytest.fixture
def night(phone):
    phone.give(("players.csv", PLAYERS))
    if phone.question.count():
        phone.answers("Discard")
    return Night(phone)


def fill_in_the_form(night, name, system, entrants):
    night.press("Start a competition").tick_only(*entrants)
    night.page.get_by_label("Its name").fill(name)
    night.page.get_by_role("radio", name=system).check()


def pairs_on(night):
    return [(first, second) for [first], [second] in night.boards]


def let_the_stronger_win(night):
    """Tap the side with the higher starting rating on each board, and give those games."""
    games = [(a, b, int(RATINGS[a] > RATINGS[b])) for a, b in pairs_on(night)]
    for board, (_, _, score) in enumerate(games, 1):
        night.record(board, score)
    return games


def standing(night):
    """Give the rank, the name and the points in each row of the table."""
    rows = night.page.locator(".standing tbody tr").evaluate_all(READ_STANDING)
    return [(int(rank), name, float(points)) for rank, name, points in rows]


def winner(night):
    return night.page.locator(".winner h2").text_content()


def assert_usable_light_and_dark(page):
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        assert_usable(page)


def test_a_swiss_goes_on_after_a_save_and_an_ordinary_night(night, tmp_path):
    visitor, page = night.visitor, night.page
    assert not page.locator(".occasions").count()
    fill_in_the_form(night, "Spring  open", "Swiss", ["Ann", "Ben", "Cy", "Di", "Ed"])
    page.get_by_label("How many rounds").fill("3")
    assert_usable(page)
    night.press("Make the draw")
    assert page.evaluate("document.activeElement.textContent") == "Round 1"
    assert night.byes == ["Ed"]
    byes = night.byes
    games = let_the_stronger_win(night)
    assert_usable(page)
    book = visitor.catches(visitor.saves, tmp_path)

    page.clock.set_fixed_time(datetime(2026, 3, 10, 19))
    visitor.give(book)
    friendly = let_the_stronger_win(night.tick_only("Ann", "Flo").next_round())
    rated = games + friendly
    night.press("Spring open")
    for title in ("Round 2", "Round 3"):
        page.locator(".next-round").dblclick()
        visitor.settled()
        assert night.title == title and not visitor.alerts
        byes += night.byes
        played = let_the_stronger_win(night)
        games += played
        rated += played
    assert len({frozenset(game[:2]) for game in games}) == 6

    night.press("See the final table")
    points = Counter([a if score else b for a, b, score in games] + byes)
    assert Counter({name: total for _, name, total in standing(night)}) == points
    assert winner(night) == "Winner Ann"
    assert_usable_light_and_dark(page)
    shared = visitor.download("Download as a page", tmp_path).read_text("utf-8")
    assert "Spring open" in shared and "Flo" not in shared
    right = obvious_elo(rated, starting=RATINGS)
    assert visitor.view("Table").ratings == pytest.approx(right, abs=0.051)


def test_an_all_play_all_says_what_broke_a_tie_and_can_be_renamed_and_deleted(night):
    page = night.page
    entrants = ["Ann", "Ben", "Cy", "Di"]
    fill_in_the_form(night, "League", "All-play-all", entrants)
    night.press("Make the draw")
    # Ann and Ben each win twice, and Cy and Di once. Ben beat Ann, and Di beat Cy.
    wins = [
        ("Ben", "Ann"),
        ("Ann", "Cy"),
        ("Ann", "Di"),
        ("Ben", "Di"),
        ("Cy", "Ben"),
        ("Di", "Cy"),
    ]
    met = []
    for number in (1, 2, 3):
        for board, pair in enumerate(pairs_on(night), 1):
            night.record(board, int(pair in wins))
            met.append(tuple(sorted(pair)))
        assert night.title == f"Round {number}"  # the last result leaves its round on the screen
        night.next_round()
    assert sorted(met) == list(combinations(entrants, 2))
    assert standing(night) == [(1, "Ben", 2), (2, "Ann", 2), (3, "Di", 1), (4, "Cy", 1)]
    assert "head to head" in page.locator(".standing tbody .of-player").first.text_content().lower()

    night.press("Rename or change").visitor.type("Its name", "Winter league")
    assert page.locator(".occasions [aria-current]").text_content() == "Winter league"
    assert winner(night) == "Winner Ben"
    night.press("Delete Winter league")
    night.visitor.question.locator(".main").click()
    night.visitor.settled()
    assert page.locator(".occasions button").all_text_contents() == ["Club night", "Competitions"]


def test_a_cup_is_followed_through_its_bracket(night, tmp_path):
    page = night.page
    fill_in_the_form(night, "Shield", "Cup", ["Ann", "Ben", "Cy", "Di"])
    night.press("Make the draw")
    assert [set(pair) for pair in pairs_on(night)] == [{"Ann", "Di"}, {"Ben", "Cy"}]
    night.press("Swap").press("Di").press("Cy").press("Done")
    assert [set(pair) for pair in pairs_on(night)] == [{"Ann", "Cy"}, {"Ben", "Di"}]
    [sheet] = night.print(tmp_path / "round.pdf")
    assert all(name in sheet for name in ("Shield", "Ann", "Di"))
    chances = [float(row["Wins final"].rstrip("%")) for row in night.visitor.table]
    assert sum(chances) == pytest.approx(100, abs=2)
    assert_usable_light_and_dark(page)

    night.press("2, Final, unfinished")
    assert night.boards == [[["Winner of game 1"], ["Winner of game 2"]]]
    assert not page.locator(".wins").count()
    night.next_round().press("Cy won").press("Ben won").press("Go to final")
    assert set(*pairs_on(night)) == {"Ben", "Cy"}
    night.press("Cy won").press("See the winner")
    assert winner(night) == "Winner Cy"
    assert page.locator(".goes-on bdi").all_text_contents() == ["Cy", "Ben", "Cy"]
    night.press("See or correct the rounds").press("Ben won").press("See the winner")
    assert winner(night) == "Winner Ben"


def test_a_swiss_round_is_drawn_again_for_those_who_are_there(night):
    fill_in_the_form(night, "Blitz", "Swiss", ["Ann", "Ben", "Cy", "Di"])
    night.press("Make the draw").press("Swap or drop").press("Drop round")
    assert night.boards == []
    night.page.get_by_text("Someone came or left?").click()
    night.press("Withdraw Ben").visitor.type("A latecomer's name", "Ed")
    night.visitor.type("A latecomer's name", "Flo")
    night.page.get_by_text("Anyone missing round 1?").click()
    night.page.get_by_role("checkbox", name="Cy").check()
    night.press("Start round 1")
    assert {name for pair in pairs_on(night) for name in pair} == {"Ann", "Di", "Ed", "Flo"}
