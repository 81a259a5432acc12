import pytest
from playwright.sync_api import sync_playwright

from strokeofluck.site.assemble import assemble
from tests.browser.builds import edited_build
from tests.browser.chromium import PHONE, launch_options
from tests.browser.host import Host
from tests.browser.phone import Phone


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    browser = playwright.chromium.launch(**launch_options(playwright))
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def site():
    return assemble()


@pytest.fixture(scope="session")
def next_site():
    return edited_build()


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def new_phone(browser, host):
    """Makes phones. A test fails on any fault in the app, or any request to another host."""
    contexts, faults = [], []

    def on_console(message):
        if any(sign in message.text for sign in ("Traceback", "Content Security Policy")):
            faults.append(message.text)

    def on_request(request):
        if f":{host.port}/" not in request.url:
            faults.append(request.url)

    def new_phone(*, expect_faults=False, **options):
        context = browser.new_context(**{**PHONE, "service_workers": "block", **options})
        contexts.append(context)
        context.on("request", on_request)
        if not expect_faults:
            context.on("console", on_console)
            context.on("weberror", lambda error: faults.append(error.error))
        return Phone(context.new_page(), host.url)

    yield new_phone
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def phone(new_phone):
    return new_phone()
