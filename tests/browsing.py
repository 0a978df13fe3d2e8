"""A page in Chromium, on which any error, dialog or request off the disk fails the test."""

import shutil
from contextlib import contextmanager

import pytest


@contextmanager
def open_page():
    playwright = pytest.importorskip("playwright.sync_api")
    found = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not found:
        pytest.skip("Chromium is not on the path")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=found, args=["--disable-gpu", "--disable-quic"])
        page, problems = browser.new_page(), []
        page.on("console", lambda message: problems.append(message.text))
        page.on("pageerror", problems.append)
        page.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))
        page.on("requestfailed", lambda r: "ABORTED" in r.failure or problems.append(r.url))
        page.on("request", lambda request: request.url.startswith("file://") or problems.append(request.url))
        yield page, playwright.expect
        browser.close()
    assert problems == []


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
