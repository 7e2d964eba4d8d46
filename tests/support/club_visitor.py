"""Someone who taps results into the app and saves them, and what their workbook then holds."""

import io
from pathlib import Path

import openpyxl

from tests.support.app import Visitor
from tests.support.disk import drop

PLAYED = [
    ("Ann", "Ben", 1),
    ("Cy", "Di", 0),
    ("Ed", "Flo", 1),
    ("Ann", "Cy", 0.5),
    ("Ben", "Ed", 1),
    ("Di", "Flo", 0),
]
LOG_TEXT = "Date,Player,Opponent,Score\n" + "".join(
    f"2025-03-04,{player},{opponent},{score}\n" for player, opponent, score in PLAYED
)


def results_in(book):
    """Give the games of a workbook that have a result, as a reader of Excel files sees them."""
    # A workbook that is only read would leave its file open.
    data = io.BytesIO(book.read_bytes()) if isinstance(book, Path) else book
    sheet = openpyxl.load_workbook(data, read_only=True)["Games"]
    rows = sheet.iter_rows(min_col=2, max_col=4, values_only=True)
    return [row for row in rows if isinstance(row[2], int | float)]


class ClubVisitor(Visitor):
    def drops(self, path):
        drop(self.page, path)
        self.page.locator(".files").get_by_text(Path(path).name).first.wait_for()
        return self.settled()

    def starts_a_round(self):
        return self.view("Tonight").press("Tick all").press("Start round 1")

    def board(self, number):
        """Give the game of a board, as it is once its first side has won."""
        names = self.page.locator(".board").nth(number).locator(".who").all_text_contents()
        return (*names, 1)

    def taps(self, number):
        """Tap the first side of a board as its winner, without waiting. Give that game."""
        game = self.board(number)
        self.page.locator(".board").nth(number).locator(".side-0").click()
        return game

    def answers(self, label):
        return self.press(label, "dialog")

    def saves(self):
        return self.press("Save", ".saving")

    def catches(self, act, folder):
        """Do something that starts a download, and give the file."""
        with self.page.expect_download() as caught:
            act()
        path = Path(folder) / caught.value.suggested_filename
        caught.value.save_as(path)
        self.settled()
        return path

    def comes_back(self):
        self.page.evaluate("dispatchEvent(new Event('focus'))")

    @property
    def winners(self):
        return self.page.locator(".has-won .who").all_text_contents()

    @property
    def bar(self):
        return self.page.locator(".saving > p, .saving summary")

    @property
    def question(self):
        return self.page.locator("dialog")

    @property
    def news(self):
        return self.page.locator(".status")

    @property
    def kept(self):
        return self.page.locator(".kept")
