"""The page: the site's size and start in Chromium, and how fast `referee serve` answers."""

from __future__ import annotations

import gzip
import http.client
import json
import shutil
import statistics
import time
from collections.abc import Iterator
from importlib.util import find_spec
from urllib.parse import urlsplit

import yaml

from scripts.benchmark.bench import ROOT, Bench, Row
from tests.serving import hosting, serving

_TABLES = [yaml.safe_load(path.read_bytes()) for path in sorted(ROOT.glob("examples/*.yaml"))]
_QUESTIONS = ("Can my partner block for me?", "Does Kangasaurus Rex hit both opponents?")
_REQUESTS = [
    *({"call": "rule", "table": table} for table in _TABLES),
    *({"call": "ask", "text": text} for text in _QUESTIONS),
]
# These run in the page, and give its own clock: milliseconds since the visit began.
_UNTIL = """const until = async (selector) => {
  while (!document.querySelector(selector)) await new Promise((go) => setTimeout(go, 5));
  return document.querySelector(selector);
};"""
_BUILD = f"""{_UNTIL} window.timed = (async () => {{
  (await until(".seat .add")).click();
  (await until("dialog .row")).click();
  await until(".creature");
  return performance.now();
}})();"""
_RULING = f"{_UNTIL} window.timed = until('.verdict').then(() => performance.now());"
_EXAMPLE = f"""async (place) => {{ {_UNTIL}
  document.querySelector("header > :last-child").click();
  document.querySelectorAll("dialog .row")[1].click();
  const started = performance.now();
  document.querySelectorAll("dialog .row")[place].click();
  await until("main:not([data-pending]) .verdict");
  return performance.now() - started;
}}"""


def page(bench: Bench) -> Iterator[Row]:
    yield _within("`referee serve` answers, the slowest of 12 requests", _served(), 0.1)
    chromium = shutil.which("chromium")
    if not (chromium and shutil.which("npm") and find_spec("playwright")):
        yield Row("The site", "not measured: it needs npm, Playwright and chromium", "", False)
        return
    folder = bench.folder / "site"
    bench.run(["referee", "site", "-o", str(folder)])
    files = (path.read_bytes() for path in folder.rglob("*") if path.is_file())
    size = sum(len(gzip.compress(content, 6)) for content in files) / 1e6
    yield Row("The site, compressed", f"{size:.1f} MB", "at most 9 MB", size <= 9)
    with hosting(folder) as address:
        built, first, later = map(
            min, zip(*(_visits(chromium, address) for _ in range(3)), strict=True)
        )
    yield _within("The site: a table begun on a first visit", built, 1)
    yield _within("The site: the first ruling from a warm cache", first, 4)
    yield _within("The site: later rulings, the slowest of 10", later, 0.3)


def _within(measure: str, seconds: float, limit: float) -> Row:
    return Row(measure, f"{seconds:.2f} s", f"at most {limit} s", seconds <= limit)


def _served() -> float:
    with serving("--no-open") as (_, address, _):
        connection = http.client.HTTPConnection(urlsplit(address).netloc)

        def seconds(request: object) -> float:
            started = time.perf_counter()
            connection.request(
                "POST", "/api", json.dumps(request), {"Content-Type": "application/json"}
            )
            answer = json.load(connection.getresponse())
            assert "ruling" in answer, answer
            return time.perf_counter() - started

        return max(statistics.median(seconds(one) for _ in range(5)) for one in _REQUESTS)


def _visits(chromium: str, address: str) -> tuple[float, float, float]:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        context = browser.new_context(viewport={"width": 360, "height": 740}, locale="en")
        tab = context.new_page()
        tab.add_init_script(_BUILD)
        tab.goto(address)
        built = tab.evaluate("timed")
        tab.wait_for_function("() => navigator.serviceWorker.controller", timeout=120_000)
        later = max(tab.evaluate(_EXAMPLE, place) for place in range(len(_TABLES)))
        link = tab.url
        tab.close()
        tab = context.new_page()
        tab.add_init_script(_RULING)
        tab.goto(link)
        return built / 1000, tab.evaluate("timed") / 1000, later / 1000
