"""Someone at the app in Chromium or WebKit, who does the same in both."""

from contextlib import contextmanager

from tests.support.webkit import wait_until

IS_SETTLED = "document.querySelector('.views') && !document.querySelector('progress')"
# WebKit would ask where to save a file, in a dialog that WebDriver cannot answer.
CATCH_DOWNLOADS = """
    const addressOf = URL.createObjectURL;
    URL.createObjectURL = blob => addressOf(window.lastBlob = blob);
    HTMLAnchorElement.prototype.click = function () { window.caught = [this.download, lastBlob]; };
"""
READ_DOWNLOAD = """
    const [name, blob] = caught;
    window.caught = undefined;
    const inHex = byte => byte.toString(16).padStart(2, '0');
    const described = data => [name, blob.type, Array.from(new Uint8Array(data), inHex).join('')];
    return blob.arrayBuffer().then(described);
"""
SET_CLOCK = """
    window.RealDate ??= Date;
    window.Date = class extends RealDate {
        constructor(...given) { super(...(given.length ? given : ['%sT19:30'])); }
    };
"""


class Chromium:
    """A page of Chromium, with the methods of a window of WebKit."""

    def __init__(self, page):
        self._page = page

    def open(self, path):
        self._page.goto(path.as_uri())

    def run(self, script):
        return self._page.evaluate(f"() => {{ {script} }}")

    def wait_for(self, expression):
        wait_until(lambda: self.run(f"return Boolean({expression})"), expression)

    def resize(self, size):
        self._page.set_viewport_size(size)

    def click(self, xpath):
        self._page.locator(f"xpath={xpath}").first.click()

    def type(self, xpath, text):
        self._page.locator(f"xpath={xpath}").first.press_sequentially(text)

    def choose_file(self, path):
        self._page.locator("input[type=file]").first.set_input_files(path)


@contextmanager
def chromium_window(browser):
    """Give a window that has no pickers, so that it downloads what it saves, as WebKit does."""
    faults = []
    with browser.new_context(offline=True) as context:
        context.add_init_script("delete window.showSaveFilePicker")
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("dialog", lambda dialog: dialog.accept())
        yield Chromium(page)
    assert not faults


class User:
    """Each step waits until the app has done it, fails on a red box, and is counted."""

    def __init__(self, window):
        self.window = window
        self.steps = 0

    def loads(self, app, day):
        self.window.open(app)
        self.window.run(CATCH_DOWNLOADS)
        self.comes_on(day)

    def comes_on(self, day):
        self.window.run(SET_CLOCK % day)

    def _finish_step(self):
        self.steps += 1
        self.window.wait_for(IS_SETTLED)
        assert self.texts("[role=alert]") == []
        assert self.window.run("return document.documentElement.scrollWidth <= innerWidth")

    def opens(self, path):
        self.window.choose_file(path)
        self.window.wait_for("[...document.querySelectorAll('[type=file]')].every(i => !i.value)")
        self.waits_for(".files", path.name)
        self._finish_step()

    def clicks(self, xpath):
        # WebDriver would scroll it only as far as the edge, which is under the bar with Save.
        found = f"document.evaluate({xpath!r}, document).iterateNext()"
        self.window.wait_for(found)
        self.window.run(f"{found}.scrollIntoView({{block: 'center'}})")
        self.window.click(xpath)
        self._finish_step()

    def presses(self, label):
        self.clicks(f"//button[normalize-space()='{label}' or @aria-label='{label}']")

    def types(self, xpath, text):
        self.window.type(xpath, text)
        self._finish_step()

    def downloads(self, label, folder):
        """Press a button, and give the file that it downloads and its MIME type."""
        self.presses(label)
        self.window.wait_for("window.caught")
        name, mime_type, data = self.window.run(READ_DOWNLOAD)
        path = folder / name
        path.write_bytes(bytes.fromhex(data))
        return path, mime_type

    def waits_for(self, selector, text):
        self.window.wait_for(
            f"document.querySelector({selector!r})?.textContent.includes({text!r})"
        )

    def texts(self, selector):
        found = f"[...document.querySelectorAll({selector!r})]"
        return self.window.run(f"return {found}.map(each => each.textContent)")

    @property
    def ratings(self):
        names = self.texts(".scrolling td.of-player")
        return dict(zip(names, map(float, self.texts(".scrolling td.of-rating")), strict=True))
