"""Drafts and Save in WebKit, Safari's engine, which can only download."""

import pytest

from tests.app.test_in_webkit import CATCH_DOWNLOADS, downloaded, settle
from tests.support.club_visitor import LOG_TEXT, PLAYED, results_in
from tests.support.webkit import webkit

pytestmark = pytest.mark.slow

READ_FIRST_BOARD = """
    const names = document.querySelector('.board').querySelectorAll('.who');
    return [...names].map(name => name.textContent);
"""


def wait_for_text(window, selector, text):
    window.wait_for(f"document.querySelector({selector!r})?.textContent.includes({text!r})")


def test_a_tap_outlives_a_reload_and_is_downloaded(app, tmp_path):
    log = tmp_path / "club.csv"
    log.write_text(LOG_TEXT)
    with webkit(tmp_path) as window:
        window.open(app)
        window.choose_file(log)
        settle(window)
        for label in ("Tonight", "Tick all", "Start round 1"):
            window.press(label)
            settle(window)
        winner, loser = window.run(READ_FIRST_BOARD)
        window.run("document.querySelector('.side-0 .wins').click()")
        wait_for_text(window, ".saving", "2 unsaved changes")
        settle(window)

        window.open(app)
        wait_for_text(window, ".kept", f"{winner} beat {loser}")
        window.press("Go on")
        wait_for_text(window, ".has-won", winner)
        window.run(CATCH_DOWNLOADS)
        name, _, data = downloaded(window, "Save")
        wait_for_text(window, ".saving", f"Saved as {name}")

    copy = tmp_path / name
    copy.write_bytes(data)
    assert results_in(copy) == [*PLAYED, (winner, loser, 1)]
