"""How long the order page takes in Chromium: `python -m tests.benchmarks.order_page`."""

import shutil
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

from tests.support import PROJECT, run, unpack_samples
from turnkeeper.mandate import load
from turnkeeper.mandate.preview import preview
from turnkeeper.mandate.words.entries import entries_of
from turnkeeper.mandate.words.meanings import plain_draft
from turnkeeper.mandate.words.printer import printed
from turnkeeper.store.schema.documents import read_document

BUDGET = 0.3  # seconds, for each check after the first
RUNTIME = PROJECT / "build/pyodide"
TIMED = """async ([empire, text]) => {
  const start = performance.now();
  const { receipt } = await checks.engine.check(empire, text);
  return [(performance.now() - start) / 1000, receipt];
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


def drafts(root):
    """Each empire's whole orders for the sample's open turn, in Russian words."""
    state = load(root).state
    for id_, outlook in preview(state).items():
        path = root / f"turns/{state.turn:03}/orders/{id_}.yaml"
        data = read_document(path.read_text(encoding="utf-8"), path.name, "mandate/orders").data
        own = {key: value for key, value in data.items() if key in ("designs", "orders")}
        yield id_, "\n".join(printed(entries_of(own), plain_draft(outlook, "ru")))


def main():
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), "")
    if not chromium or not RUNTIME.exists():
        sys.exit("It needs Chromium, and the Pyodide that `make test` puts in build/pyodide.")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        home = unpack_samples(Path(folder))
        root, site = home / "campaigns/dow", home / "site"
        run("mandate", "site", root, "--out", site, "--runtime", RUNTIME, "--lang", "ru")
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=site))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 360, "height": 800})
        posts = dict(drafts(root))
        first = next(iter(posts))
        page.goto(f"http://127.0.0.1:{server.server_port}/orders.html?empire={first}")
        start = perf_counter()
        page.fill("#draft", posts[first])
        page.click("#check")
        page.wait_for_selector("#receipt", timeout=120_000)
        print(f"the first check, with loading: {perf_counter() - start:.1f} s")
        slowest = 0
        for id_, text in posts.items():
            # Each round has a line more, as when a player types.
            rounds = [page.evaluate(TIMED, [id_, text + "\nспасибо" * n]) for n in range(5)]
            assert all("5. " in receipt for _, receipt in rounds), rounds[0][1]
            seconds = median(seconds for seconds, _ in rounds)
            slowest = max(slowest, seconds)
            print(f"{id_}, {len(text.splitlines())} lines: {seconds:.3f} s")
        server.shutdown()
    sys.exit(f"Over the budget of {BUDGET} s." if slowest > BUDGET else 0)


if __name__ == "__main__":
    main()
