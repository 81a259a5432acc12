"""Launching a page in a browser profile on disk, and timing it from inside."""

import tempfile
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from strokeofluck.site.assemble import assemble
from tests.browser.chromium import PHONE, launch_options
from tests.browser.host import Host
from tests.saved import full_table, stored

ROLLS_OF_PLAY = 40
PROBE = """
window.readyAt = new Promise((resolve, reject) => new MutationObserver(() => {
  const { state } = document.documentElement.dataset;
  if (state === "ready") resolve(performance.now());
  if (state === "failed") reject(new Error(document.getElementById("failure").textContent));
}).observe(document, { attributeFilter: ["data-state"], subtree: true }));
window.picturedAt = new Promise((resolve) => {
  // A timer set in a frame's callback runs once that frame has been painted.
  const look = () => document.querySelector("#result .verdict")?.checkVisibility()
    ? setTimeout(() => resolve(performance.now()))
    : document.documentElement?.dataset.state === "ready" || requestAnimationFrame(look);
  requestAnimationFrame(look);
});
for (const name of ["instantiate", "instantiateStreaming"]) {
  const real = WebAssembly[name];
  WebAssembly[name] = async (source, imports) => {
    const made = await real(source, imports);
    window.wasmMemory ??= imports?.env?.memory ?? (made.instance ?? made).exports.memory;
    return made;
  };
}
"""


@contextmanager
def profile(playwright):
    """On disk, because a private window's cache will not hold the wasm."""
    with tempfile.TemporaryDirectory() as folder:
        options = {**launch_options(playwright), **PHONE}
        context = playwright.chromium.launch_persistent_context(folder, **options)
        context.add_init_script(PROBE)
        yield context
        context.close()


@contextmanager
def launched(context, url):
    page = context.new_page()
    page.wait_for_timeout(500)  # opening a tab keeps both cores busy, and is not the launch
    page.goto(url, wait_until="commit")
    page.evaluate("readyAt")
    yield page
    page.close()


@contextmanager
def the_app():
    with (
        sync_playwright() as playwright,
        Host(assemble()) as host,
        profile(playwright) as context,
        launched(context, host.url) as page,
    ):
        yield page


def heap(page):
    return page.evaluate("wasmMemory.buffer.byteLength")


def warm_up(context, url):
    """The browser keeps compiled code only for a page that stays open for a while."""
    for _ in range(3):
        with launched(context, url) as page:
            page.wait_for_timeout(4_000)


def seed(context, url, keys):
    with context.new_page() as page:
        page.goto(url + "licences.txt")
        page.evaluate("keys => Object.assign(localStorage, keys)", keys)


def start_a_fight(context, url):
    """With the full table, as release 1 stores it: Pip attacks the Guard, twice."""
    seed(context, url, stored(**full_table()))
    with launched(context, url) as page:
        for name in ("Pip", "Guard", "Roll", "Roll"):
            page.get_by_role("button", name=name, exact=True).click()
            page.wait_for_timeout(400)
        page.wait_for_selector("html[data-offline=ready]", state="attached")


def play(context, url):
    """Chromium keeps compiled wasm only once enough of it has run hot, which takes some rolls."""
    with launched(context, url) as page:
        for _ in range(ROLLS_OF_PLAY):
            page.locator("#roll").click()
            page.wait_for_timeout(250)
        page.wait_for_timeout(4_000)


def launch_ms(context, url, until="readyAt"):
    with launched(context, url) as page:
        page.wait_for_timeout(400)  # so that work left over does not slow the next launch
        return page.evaluate(until)


def alternating(pairs, *measures):
    """Each measure's results, taken in turn and in changing order, after one round to warm up."""
    results = [[] for _ in measures]
    for turn in range(pairs + 1):
        for place in range(len(measures))[:: 1 if turn % 2 else -1]:
            results[place].append(measures[place]())
    return [each[1:] for each in results]
