import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import elo_xl
from elo_xl.app.making import make, sources
from tests.benchmarks.measure import report, seconds
from tests.support.app import Visitor
from tests.support.browser import DESKTOP, chromium, opened
from tests.support.leagues import seeded_games, write_log
from tests.support.needs import shared

BARE = """<script type=module>
await (await import("./pyodide.mjs")).loadPyodide();
window.ready = performance.now();
</script>"""
# From the choice of a file to its table, by the page's own clock.
STOPWATCH = """() => {
  window.taken = 0;
  addEventListener("change", (event) => { window.began = event.timeStamp }, true);
  new MutationObserver(() => {
    if (!window.taken && document.querySelector("[aria-busy=false] td"))
      window.taken = performance.now() - (window.began ?? 0);
  }).observe(document, {subtree: true, childList: true, attributes: true});
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def bare_start(browser, port):
    """From our own server on this machine, as Pyodide cannot load its files from a disk."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{port}/bare.html")
        return page.wait_for_function("window.ready").json_value() / 1000


def example_start(browser, app):
    with opened(browser, app, DESKTOP) as page:
        page.evaluate(STOPWATCH)
        page.get_by_role("button", name="Chess club").click()
        return page.wait_for_function("window.taken").json_value() / 1000


def once_started(visitor, log):
    visitor.page.get_by_role("button", name="Close ").first.click()
    visitor.page.evaluate(STOPWATCH)
    visitor.give(log)
    return visitor.page.wait_for_function("window.taken").json_value() / 1000


def run(folder):
    app = folder / "elo.html"
    app.write_bytes(make(print))
    yield report("the app, MB", app.stat().st_size / 1e6, most=20)
    runtime = sources.fetch(folder).pyodide
    (runtime / "bare.html").write_text(BARE)
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=runtime))
    Thread(target=server.serve_forever, daemon=True).start()
    with chromium() as browser:
        turns = [
            (bare_start(browser, server.server_port), example_start(browser, app)) for _ in range(5)
        ]
        server.shutdown()
        bare, ours = map(min, zip(*turns, strict=True))
        yield report("from opening it to the example's table, seconds", ours)
        yield report("  against starting bare Pyodide", ours / bare, most=1.5)
        nfl = shared("data/nfl_games.csv")
        with opened(browser, app, DESKTOP) as page:
            visitor = Visitor(page).press("Chess club")
            time.sleep(1)
            times = [once_started(visitor, nfl) for _ in range(5)]
            native = seconds(lambda: elo_xl.rate(nfl).leaderboard)
            yield report("the NFL log, once started, seconds", min(times))
            yield report("  against elo_xl.rate", min(times) / native, most=4)
            yield report("  the first time, seconds", times[0])
            large = write_log(folder / "large.csv", seeded_games(200_000, 1000))
            yield report("200,000 games, seconds", once_started(visitor, large))
