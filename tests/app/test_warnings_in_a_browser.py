"""Save shows the warnings about a log before it writes that log's games."""

import pytest
from playwright.sync_api import expect

from tests.support.any_league import log, written
from tests.support.browser import PHONE, assert_usable, opened
from tests.support.club_visitor import LOG_TEXT, ClubVisitor
from tests.support.disk import stand_in_for_the_disk

pytestmark = pytest.mark.slow


def test_a_logs_warning_is_shown_before_its_games_are_saved(browser, app, tmp_path):
    league, _ = written([log(LOG_TEXT)])
    book = tmp_path / "club.xlsx"
    book.write_bytes(league.content)
    doubtful = tmp_path / "week.csv"
    doubtful.write_text("Winner,Loser\nÉmile,Zed\nEmile,Zed\n", encoding="utf-8")
    with opened(browser, app, PHONE) as page:
        stand_in_for_the_disk(page.context, tmp_path)
        page.reload()
        organiser = ClubVisitor(page).drops(book)
        page.locator("input[type=file]").last.set_input_files(doubtful)
        page.locator(".files").get_by_text("week.csv").first.wait_for()
        organiser.settled().saves()
        expect(organiser.question).to_contain_text("were rated apart")
        assert_usable(page)
        organiser.answers("Check it under Table")
        expect(page.get_by_role("heading", name="How it was read")).to_be_visible()
        assert book.read_bytes() == league.content

        organiser.saves().answers("Save anyway")
        expect(page.get_by_text("Saved as club.xlsx.")).to_be_visible()
        assert book.read_bytes() != league.content
