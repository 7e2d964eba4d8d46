"""WebKit, Safari's engine, driven through plain WebDriver on a screen of its own."""

import http.client
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support.needs import missing

PATIENCE = 180  # seconds; the app is slow to start on a busy machine
HOST = "127.0.0.1"


class WebKit:
    """One window of the browser."""

    def __init__(self, port):
        self._port = port
        self._path = "/session"
        session = self._post("", capabilities={})
        self._path = f"/session/{session['sessionId']}"

    def _post(self, command, **arguments):
        connection = http.client.HTTPConnection(HOST, self._port, timeout=PATIENCE)
        try:
            connection.request("POST", self._path + command, json.dumps(arguments))
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        assert response.status == 200, value
        return value

    def _element(self, xpath):
        found = self._post("/element", using="xpath", value=xpath)
        [identity] = found.values()
        return f"/element/{identity}"

    def open(self, path):
        self._post("/url", url=Path(path).resolve().as_uri())

    def run(self, script):
        """Give what the body of a function returns in the page. A promise is waited for."""
        return self._post("/execute/sync", script=script, args=[])

    def wait_for(self, expression):
        wait_until(lambda: self.run(f"return Boolean({expression})"), expression)

    def resize(self, size):
        self._post("/window/rect", **size)

    def click(self, xpath):
        self._post(f"{self._element(xpath)}/click")

    def type(self, xpath, text):
        self._post(f"{self._element(xpath)}/value", text=text)

    def choose_file(self, path):
        chooser = self._element("//input[@type='file']")
        self._post(f"{chooser}/value", text=str(path))


def wait_until(is_so, what):
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)


def _free_port():
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


@contextmanager
def webkit(home):
    """Give a window. The browser keeps its files in the folder `home`."""
    if not all(map(shutil.which, ["WebKitWebDriver", "xvfb-run", "xauth"])):
        missing("WebKit is absent (Debian: webkit2gtk-driver, xvfb and xauth)")
    port = _free_port()
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24"]
    command = [*screen, "WebKitWebDriver", f"--port={port}"]
    environment = {**os.environ, "HOME": str(home), "TMPDIR": str(home)}
    # In a process group of its own, so that the screen and the browser end with the driver.
    with subprocess.Popen(command, env=environment, start_new_session=True) as driver:
        try:
            wait_until(lambda: driver.poll() is not None or _is_listening(port), "the driver")
            assert driver.poll() is None, "WebKitWebDriver did not start"
            yield WebKit(port)
        finally:
            if driver.poll() is None:
                os.killpg(driver.pid, signal.SIGTERM)
