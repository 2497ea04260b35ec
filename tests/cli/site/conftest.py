"""Both sample sites, served to a real browser."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from tests.support import PROJECT, run, unpack_samples

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
# Each test has a window of its own, and Chromium would load the window's toolbar as web pages,
# which takes longer than most tests. This list replaces Playwright's, so it begins with that.
FEATURES_OFF = """
    AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay
    MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch
    SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning

    InitialWebUI PreloadTopChromeWebUI SpareRendererForSitePerProcess WebUIOmniboxAimPopup
    WebUIOmniboxFullPopup WebUIOmniboxPopup WebUIReloadButton
"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    """The samples are in `campaigns/`, and their sites in `mandate/` and `underhive/`."""
    home = unpack_samples(tmp_path_factory.mktemp("sites"))
    run("mandate", "site", home / "campaigns/dow", "--out", home / "mandate")
    club = home / "campaigns/underhive"
    run("underhive", "site", club, "--out", home / "underhive", "--lang", "ru")
    return home


@pytest.fixture(scope="session")
def address(home):
    """Where `home` is served, with any site that a test adds to it."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=home))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}"
    server.shutdown()


@pytest.fixture(scope="session")
def runtime():
    if not (PROJECT / "build/pyodide/pyodide.mjs").exists():
        pytest.skip("no Pyodide in build/pyodide")
    return PROJECT / "build/pyodide"


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("no Chromium on the PATH")
    args = ["--disable-gpu", f"--disable-features={','.join(FEATURES_OFF.split())}"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=args)


def watched(browser, address, width):
    """A page that fails its test on any error, and on any request to another site."""
    page = browser.new_page(viewport={"width": width, "height": 800}, has_touch=True)
    faults, own = [], (address, f"blob:{address}", "file:")
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", lambda error: faults.append(error))
    page.on("response", lambda response: response.status >= 400 and faults.append(response.url))
    page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
    yield page
    page.close()
    assert faults == []


@pytest.fixture(params=[360, 1280], ids=["phone", "desktop"])
def page(request, browser, address):
    yield from watched(browser, address, request.param)


@pytest.fixture
def phone(browser, address):
    yield from watched(browser, address, 360)
