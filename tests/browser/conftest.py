"""A real Chromium. Without one these tests are skipped, unless REQUIRE_BROWSER is set."""

import importlib.util
import os
import shutil
from pathlib import Path

import pytest


def give_up(reason):
    (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(reason)


@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium")
    if program is None or importlib.util.find_spec("playwright") is None:
        give_up("needs Playwright, and chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def node_modules():
    folder = Path(__file__).with_name("node_modules")
    if not folder.is_dir():
        give_up("needs `npm ci --prefix tests/browser`")
    return folder
