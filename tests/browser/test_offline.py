"""Two real builds, a profile on disk, and a server that really goes away."""

import json
import struct

import pytest
from playwright.sync_api import expect

from strokeofluck.campaign.favourites.favourite import Favourite
from strokeofluck.games.house_rules import without_house_rules
from strokeofluck.games.lines import parse
from tests.browser.chromium import PHONE, launch_options
from tests.browser.phone import Phone
from tests.saved import link_of

WINNING = (4, 1, 1, 1, 1)


@pytest.fixture
def restart(playwright, host, tmp_path):
    """Closes the browser if it is open, and starts it again with an empty HTTP cache."""
    running = []

    def restart():
        if running:
            running.pop().close()
        options = {**launch_options(playwright), **PHONE}
        running.append(playwright.chromium.launch_persistent_context(tmp_path, **options))
        page = running[0].new_page()
        running[0].new_cdp_session(page).send("Network.clearBrowserCache")
        return Phone(page, host.url)

    yield restart
    running.pop().close()


def update_offered(phone):
    expect(phone.page.get_by_role("button", name="Update now")).to_be_visible(timeout=30_000)


def look_for_update(phone):
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_after_one_visit_everything_works_with_the_server_gone(restart, host):
    phone = restart().open().offline_ready()
    expect(phone.page.locator(".welcome")).to_contain_text("Ready for offline use")
    assert [name for name, size in host.sent if size and name.endswith(".wasm")] == [
        next(name for name in host.site if name.endswith(".wasm"))
    ]
    host.stop()
    phone = restart().open("index.html?from=chat#roll=4d6kh3").offline_ready()
    phone.roll(6, 1, 4, 4)
    phone.says("14")
    phone.from_more("Result", "Share")
    expect(phone.dialog.get_by_role("img", name="QR code of the link")).to_be_visible()
    phone.tap("Close")
    phone.go("Odds")
    expect(phone.page.locator("#odds-title")).to_contain_text("12.24")
    for line in (
        "3d4 vs 2d4",
        "sum 3d4, 2d4 vs 4",
        "stroke 6d4",
        "damage 2d4",
        "reaction",
        "luck",
        "check 12 best of 3",
        "destiny",
        "2#dd66",
    ):
        before = len(phone.log())
        phone.page.goto(f"{phone.url}index.html?from=chat#roll={line}")
        expect(phone.page.locator("html")).not_to_have_attribute("data-screen", "odds")
        phone.roll()
        assert without_house_rules(parse(phone.lines()[before])) == without_house_rules(parse(line))
        phone.go("Odds")
    phone.go("Campaign", "History")
    phone.more("History")
    assert b"4d6kh3" in phone.downloaded("Export CSV")
    phone.go("Rules")
    phone.tap("Licences")
    expect(phone.dialog).to_contain_text("Mozilla Public License")


def test_an_update_waits_for_consent_and_fetches_only_our_code(restart, host, next_site):
    restart().open().offline_ready().save_set_up_as("Sneak", "Meddlers")
    phone = restart().open().offline_ready()
    phone.page.evaluate("caches.open('another-site').then(c => c.put('/x', new Response('its')))")
    host.site, host.sent = next_site, []
    look_for_update(phone)
    update_offered(phone)
    assert not [name for name, _ in host.sent if name.startswith(("runtime-", "icons/"))]
    assert sum(size for _, size in host.sent) < 505_000
    phone.roll(*WINNING)
    phone.says("Success")

    host.stop()
    with phone.page.expect_navigation():
        phone.tap("Update now")
    phone.ready().offline_ready().roll(*WINNING)
    phone.says("Triumph")
    assert (phone.names(), len(phone.log())) == (["Sneak"], 2)
    kept = phone.page.evaluate("caches.keys()")
    assert (len(kept), kept[0]) == (2, "another-site")


@pytest.mark.parametrize("how", ["restart", "reload"])
def test_an_update_applies_at_the_next_launch_which_keeps_its_link(restart, host, next_site, how):
    phone = restart().open().offline_ready()
    host.site = next_site
    look_for_update(phone)
    update_offered(phone)
    host.stop()
    if how == "restart":
        phone = restart()
    link = link_of(Favourite("a", "Sneak", "pool 3d4 vs 2d4"))
    phone.page.goto(f"{phone.url}index.html{link}", wait_until="commit")
    phone.page.wait_for_selector("html[data-edited][data-state=ready]", state="attached")
    phone.tap("Set it up")
    phone.roll(*WINNING)
    phone.says("Triumph")


def test_the_icons_come_from_the_cache_without_waking_the_worker(restart, host):
    phone = restart().open().offline_ready()
    host.stop()
    sources = phone.reload().page.evaluate("""async () => {
        const paths = ["icons/any-192.png", document.querySelector("link[rel=icon]").href];
        for (const path of paths) await (await fetch(path)).blob();
        await new Promise((drawn) => requestAnimationFrame(drawn));
        const entries = performance.getEntriesByType("resource");
        const source = (path) => entries.findLast(({ name }) => name.endsWith(path));
        return paths.map((path) => source(path).workerFinalSourceType);
    }""")
    assert sources == ["cache", "cache"]


def test_a_roll_tapped_in_the_launch_that_applies_an_update_is_made_once(restart, host, next_site):
    phone = restart().open().offline_ready()
    host.site = next_site
    look_for_update(phone)
    update_offered(phone)
    phone.page.add_init_script("""addEventListener("load", () => {
        if (!document.querySelector("[data-edited]")) document.getElementById("roll").click();
    })""")
    phone.page.reload(wait_until="commit")
    phone.page.wait_for_selector("html[data-edited][data-state=ready]", state="attached")
    assert len(phone.log()) == len(phone.reload().log()) == 1


def test_an_update_that_is_held_says_so_and_never_reloads_later(restart, host, next_site):
    phone = restart().open().offline_ready()
    host.site = next_site
    look_for_update(phone)
    update_offered(phone)
    phone.page.evaluate("""() => {
        const post = ServiceWorker.prototype.postMessage;
        ServiceWorker.prototype.postMessage = function (text) {
            window.late = () => post.call(this, text);
        };
    }""")
    phone.tap("Update now")
    expect(phone.notices).to_contain_text("Updating…")
    expect(phone.notices).to_contain_text("The update has to wait", timeout=10_000)
    phone.page.evaluate("""new Promise((changed) => {
        navigator.serviceWorker.addEventListener("controllerchange", changed);
        late();
    }).then(() => null)""")
    phone.roll(*WINNING)
    phone.says("Success")
    with phone.page.expect_navigation():
        phone.tap("Update now")
    phone.ready().roll(*WINNING)
    phone.says("Triumph")


def test_a_launch_in_another_tab_does_not_update_under_a_game(restart, host, next_site):
    phone = restart().open().offline_ready()
    host.site = next_site
    look_for_update(phone)
    update_offered(phone)
    phone.roll(*WINNING)
    second = Phone(phone.page.context.new_page(), host.url).open().offline_ready()
    update_offered(second)
    with second.page.expect_navigation():
        second.tap("Update now")
    second.ready()
    phone.says("Success")
    phone.go("Odds")
    expect(phone.page.locator("#odds-title")).to_contain_text("77.3%")


def test_an_update_cut_off_halfway_leaves_the_old_version_working(restart, host, next_site):
    phone = restart().open().offline_ready()
    host.site, host.cut_off = next_site, ".bundle"
    state = phone.page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing;
        if (!worker) return "redundant";
        return new Promise((resolve) => (worker.onstatechange = () => resolve(worker.state)));
    }""")
    assert state == "redundant"
    host.stop()
    phone = restart().open().offline_ready()
    phone.roll(*WINNING)
    phone.says("Success")

    host.cut_off = None
    host.start()
    look_for_update(phone)
    update_offered(phone)


def test_a_cache_that_another_site_emptied_is_filled_again(restart, host):
    phone = restart().open().offline_ready()
    phone.page.evaluate(
        "caches.keys().then(names => Promise.all(names.map(n => caches.delete(n))))"
    )
    phone.reload().offline_ready()
    host.stop()
    phone = restart().open()
    phone.roll(*WINNING)
    phone.says("Success")


def test_it_can_be_installed(restart, host):
    phone = restart().open("#settings").offline_ready()
    browser = phone.page.context.new_cdp_session(phone.page)
    assert browser.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    manifest = json.loads(host.site["manifest.webmanifest"])
    icons = manifest["icons"]
    assert len(manifest["short_name"]) <= 12
    for icon in [*icons, {"src": "icons/apple-touch-180.png", "sizes": "180x180"}]:
        assert "{}x{}".format(*struct.unpack(">II", host.site[icon["src"]][16:24])) == icon["sizes"]
    phone.page.evaluate("""dispatchEvent(Object.assign(
        new Event("beforeinstallprompt"), { prompt: () => (window.prompted = true) }))""")
    phone.tap("Install the app")
    assert phone.page.evaluate("window.prompted")
