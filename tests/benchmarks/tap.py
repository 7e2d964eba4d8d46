"""From a tap on a board to its new ratings, in a league of 2,000 games, in Chromium."""

import io

from elo_xl.app.making import make
from elo_xl.jobs.job import Job
from elo_xl.workbook.league.writing import Wishes, write_league
from tests.benchmarks.app import once_started
from tests.benchmarks.measure import report
from tests.support.app import Visitor
from tests.support.browser import DESKTOP, chromium, opened
from tests.support.leagues import seeded_games, write_log
from tests.support.night import Night

GAMES = 2_000
PLAYERS = 40
TURNS = 8
# From the click to the frame that shows a change of rating, by the page's own clock.
TAP = """card => new Promise(done => {
  const began = performance.now();
  new MutationObserver(() => {
    if (card.querySelector(".change").textContent)
      requestAnimationFrame(() => done(performance.now() - began));
  }).observe(card, {subtree: true, childList: true, characterData: true});
  card.querySelector(".side-0 .wins").click();
})"""


def tap(night, board):
    taken = night.card(board).evaluate(TAP) / 1000
    night.visitor.settled()
    return taken


def run(folder):
    app = folder / "elo.html"
    app.write_bytes(make(print))
    log = write_log(folder / "games.csv", seeded_games(GAMES, PLAYERS))
    league = io.BytesIO()
    write_league(Job(log), Wishes(), league)
    with (
        chromium() as browser,
        opened(browser, app, DESKTOP) as log_page,
        opened(browser, app, DESKTOP) as club_page,
    ):
        analyst = Visitor(log_page).press("Chess club")
        night = Night(Visitor(club_page).give(("club.xlsx", league.getvalue()))).next_round()
        turns = [(once_started(analyst, log), tap(night, turn + 1)) for turn in range(TURNS)]
    ratings, taps = zip(*turns, strict=True)
    yield report("a tap in a league of 2,000 games, seconds", min(taps), most=0.3)
    yield report("  the slowest of them, seconds", max(taps))
    yield report("  against rating those games from CSV", min(taps) / min(ratings), most=1.5)
