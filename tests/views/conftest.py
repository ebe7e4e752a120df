import pytest

from tests.support.serving import CHROMIUM, PAST_THE_WARNING, Served


@pytest.fixture
def serve():
    running = []

    def start(source, **options):
        running.append(Served(source, **options))
        return running[-1]

    yield start
    for served in running:
        served.close()


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("needs Chromium")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=PAST_THE_WARNING)


@pytest.fixture
def visit(browser):
    """Opens a link on a device of its own, and fails the test if a script there does."""
    tabs, errors = [], []

    def start(link, width=1280, height=800, **options):
        tab = browser.new_page(viewport={"width": width, "height": height}, **options)
        tabs.append(tab)
        tab.on("pageerror", lambda error: errors.append(error))
        tab.goto(link)
        tab.wait_for_selector("#view > *, main.card", state="attached")
        return tab

    yield start
    for tab in tabs:
        tab.close()
    assert errors == []
