"""Someone at the app, in a browser."""

from pathlib import Path


class Visitor:
    def __init__(self, page):
        self.page = page
        page.set_default_timeout(120_000)

    def settled(self):
        self.page.wait_for_function("!document.querySelector('progress')")
        return self

    def give(self, *files, chooser=0, waits=True):
        """Paths, or a name with its text."""
        payloads = [
            {
                "name": name,
                "mimeType": "",
                "buffer": data.encode() if isinstance(data, str) else data,
            }
            for name, data in (
                f if isinstance(f, tuple) else (Path(f).name, Path(f).read_bytes()) for f in files
            )
        ]
        self.page.locator("input[type=file]").nth(chooser).set_input_files(payloads)
        self.page.wait_for_function(
            "[...document.querySelectorAll('[type=file]')].every(i => !i.value)"
        )
        return self.settled() if waits else self

    def press(self, name, within="main"):
        self.page.locator(within).get_by_role("button", name=name, exact=True).click()
        return self.settled()

    def view(self, name):
        """Go to a tab, or to one of the views under More."""
        if name in self.page.locator(".views button").all_text_contents():
            return self.press(name, ".views")
        return self.press("More", ".views").press(name, ".subviews")

    @property
    def views(self):
        """The names of all the views, with those under More. It leaves that tab open."""
        tabs = self.view("More").page.locator(".views button:not([aria-current]), .subviews button")
        return tabs.all_text_contents()

    def pick(self, label, option):
        self.page.get_by_label(label).first.select_option(label=option)
        return self.settled()

    def type(self, label, text):
        box = self.page.get_by_label(label, exact=True).first
        box.fill(text)
        box.press("Enter")
        return self.settled()

    def download(self, name, folder):
        with self.page.expect_download() as caught:
            self.press(name)
            assert not self.alerts
        caught.value.save_as(path := Path(folder) / caught.value.suggested_filename)
        self.press("Close", ".status")
        return path

    @property
    def alerts(self):
        return self.page.get_by_role("alert").all_text_contents()

    @property
    def table(self):
        titles, *rows = self.page.locator(".scrolling tr").evaluate_all(
            "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
        ) or [[]]
        return [dict(zip(titles, row, strict=True)) for row in rows]

    @property
    def ratings(self):
        return {row["Player"]: float(row["Rating"]) for row in self.table}
