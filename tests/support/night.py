"""An organiser who takes a club night in the app's tab Tonight."""

import io

from pypdf import PdfReader

READ_BOARDS = """cards => cards.map(card => [...card.querySelectorAll('.side')].map(
    side => [...side.querySelectorAll('bdi')].map(name => name.textContent)))"""
READ_SEATS = """seats => seats.map(seat =>
    ['.who', '.now', '.change'].map(part => seat.querySelector(part).textContent))"""
READ_PLACES = """cards => cards.map(card => {
    const {top, left, height} = card.getBoundingClientRect();
    return [top, left, height];
})"""


class Night:
    """Each step waits until the app has done it, and gives the night back. Boards count from 1."""

    def __init__(self, visitor):
        self.visitor = visitor.view("Tonight")
        self.page = visitor.page

    def press(self, name):
        self.visitor.press(name)
        return self

    def _unfold_ticks(self):
        if not self.page.get_by_label("A newcomer's name").is_visible():
            self.page.locator("summary", has_text="Who is here").click()

    def tick(self, *names, is_here=True):
        self._unfold_ticks()
        for name in names:
            label = self.page.locator(".ticks.big label").filter(
                has=self.page.get_by_text(name, exact=True)
            )
            label.locator("input").set_checked(is_here)
        self.visitor.settled()
        return self

    def tick_only(self, *names):
        self._unfold_ticks()
        return self.press("Tick none").tick(*names)

    def add_newcomer(self, name):
        self._unfold_ticks()
        self.visitor.type("A newcomer's name", name)
        return self

    def next_round(self):
        """Start the first round, or the next."""
        self.page.locator(".next-round").click()
        self.visitor.settled()
        return self

    def card(self, board):
        return self.page.locator(".round .board").nth(board - 1)

    def record(self, board, score):
        """Tap the first side for 1, Draw for 0.5 and the second side for 0, or type points."""
        if isinstance(score, str):
            self.card(board).locator(".points").fill(score)
            self.card(board).locator(".points").press("Enter")
        else:
            self.card(board).locator({1: ".side-0", 0.5: ".drawn", 0: ".side-1"}[score]).click()
        self.visitor.settled()
        return self

    def swap(self, player, other):
        return self.press("Swap or drop").press(player).press(other).press("Done")

    def print(self, path):
        """Press Print, and give the text of each page of the PDF that is then made at `path`."""
        self.page.evaluate("() => { window.prints = 0; window.print = () => { prints += 1 } }")
        self.press("Print")
        assert self.page.evaluate("prints") == 1
        pdf = PdfReader(io.BytesIO(self.page.pdf(path=path)))
        return [page.extract_text() for page in pdf.pages]

    @property
    def title(self):
        return self.page.locator(".round h2").text_content()

    @property
    def ticks(self):
        """Whether each name is ticked."""
        read = "all => all.map(box => [box.nextSibling.textContent, box.checked])"
        return dict(self.page.locator(".ticks.big input").evaluate_all(read))

    @property
    def boards(self):
        """The names of each board's two sides."""
        return self.page.locator(".round .board").evaluate_all(READ_BOARDS)

    @property
    def byes(self):
        return self.page.locator(".byes bdi").all_text_contents()

    @property
    def figures(self):
        """Each seated player's rating and its change, as they are shown."""
        seats = self.page.locator(".round .seat").evaluate_all(READ_SEATS)
        return {name: (rating, change) for name, rating, change in seats}

    @property
    def places(self):
        """Where each board is in the window, and how high it is."""
        return self.page.locator(".board").evaluate_all(READ_PLACES)

    def pressed(self, board):
        """Give the names of a board's buttons that show as taken."""
        read = "all => all.map(each => each.ariaLabel ?? each.textContent)"
        return self.card(board).locator("[aria-pressed=true]").evaluate_all(read)
