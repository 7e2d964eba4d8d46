"""The app's main path in WebKit, Safari's engine."""

import io

import openpyxl
import pytest

from tests.support.leagues import obvious_elo, write_log
from tests.support.webkit import webkit

pytestmark = pytest.mark.slow

# Everyone beats one player and loses to one, so a fit rates them all alike.
GAMES = [("Ann", "Ben", 1), ("Ben", "Cy", 1), ("Cy", "Di", 1), ("Di", "Ann", 1)]
IS_SETTLED = "document.querySelector('.views') && !document.querySelector('progress')"
READ_ALERTS = "return [...document.querySelectorAll('[role=alert]')].map(each => each.textContent)"
READ_TABLE = """
    const rows = [...document.querySelectorAll('.scrolling tr')];
    return rows.map(row => [...row.cells].map(cell => cell.textContent));
"""
# The browser would ask where to save the file, in a dialog that WebDriver cannot answer.
CATCH_DOWNLOADS = """
    const addressOf = URL.createObjectURL;
    URL.createObjectURL = blob => addressOf(window.caughtBlob = blob);
    HTMLAnchorElement.prototype.click = function () { window.caughtName = this.download; };
"""
READ_DOWNLOAD = """
    const described = data => [caughtName, caughtBlob.type, [...new Uint8Array(data)]];
    return caughtBlob.arrayBuffer().then(described);
"""


def settle(window):
    window.wait_for(IS_SETTLED)
    assert window.run(READ_ALERTS) == []


def shown_table(window):
    settle(window)
    titles, *rows = window.run(READ_TABLE)
    return [dict(zip(titles, row, strict=True)) for row in rows]


def shown_ratings(window):
    return {row["Player"]: float(row["Rating"]) for row in shown_table(window)}


def downloaded(window, label):
    """Press a button, and give the name, the MIME type and the bytes of its download."""
    window.press(label)
    settle(window)
    name, mime_type, data = window.run(READ_DOWNLOAD)
    window.press("Close")
    return name, mime_type, bytes(data)


def test_a_log_is_rated_paired_fitted_and_downloaded(app, tmp_path):
    rows = [(f"2025-03-0{day}", *game) for day, game in enumerate(GAMES, 1)]
    log = write_log(tmp_path / "club.csv", rows)
    right = obvious_elo(GAMES)
    with webkit(tmp_path) as window:
        window.open(app)
        window.choose_file(log)
        assert shown_ratings(window) == pytest.approx(right, abs=0.051)

        window.press("Tonight")
        settle(window)
        window.press("Pair without recording")
        boards = {frozenset([row["Player"], row["Opponent"]]) for row in shown_table(window)}
        assert boards == {frozenset(["Ann", "Cy"]), frozenset(["Ben", "Di"])}  # they have not met

        window.press("More")
        window.press("Fit")
        assert shown_ratings(window) == dict.fromkeys(right, 1500)

        window.run(CATCH_DOWNLOADS)
        window.press("Share")
        settle(window)
        assert downloaded(window, "Download the page")[:2] == ("standings.html", "text/html")
        assert downloaded(window, "Download CSV")[:2] == ("standings.csv", "text/csv")
        name, mime_type, data = downloaded(window, "Download the report")

        window.press("Games")
        settle(window)
        window.type("//input[@aria-label='Player']", "Eve")
        window.type("//input[@aria-label='Opponent']", "Flo")
        window.type("//label[span='Or points']/input", "7-11")
        window.press("Add the game")
        settle(window)
        window.press("Table")
        with_the_game = {**right, "Eve": 1484, "Flo": 1516}
        assert shown_ratings(window) == pytest.approx(with_the_game, abs=0.051)

    assert name == "standings.xlsx"
    assert mime_type == "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
    sheet = openpyxl.load_workbook(io.BytesIO(data))["Leaderboard"]
    assert {row[1]: row[2] for row in sheet.iter_rows(5, values_only=True)} == pytest.approx(right)
