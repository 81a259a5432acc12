"""From a tap on Roll to the verdict on a slowed phone, with a full table, beside release 2."""

from statistics import median

from playwright.sync_api import sync_playwright

from strokeofluck.site.assemble import assemble
from tests.bench.launching import alternating, launched, profile, start_a_fight, warm_up
from tests.bench.report import against, p95, paired_ratio, table
from tests.browser.host import Host
from tests.releases import site_of_release, unless_missing

LAUNCHES = 9
TAPS = 40
SLOWDOWN = 4

# From the click until the frame that shows the verdict has been painted.
TAP = """async (taps) => {
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const times = [];
    for (let n = 0; n < taps; n++) {
        await pause(250);
        await new Promise(requestAnimationFrame);
        await pause((n * 7) % 17);
        // Asked for before the click, so that it ends ahead of the app's own work after the paint.
        const painted = new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        const start = performance.now();
        document.getElementById("roll").click();
        await painted;
        times.push(performance.now() - start);
    }
    return times;
}"""


def tap_ms(context, url, slowdown=1):
    with launched(context, url) as page:
        page.wait_for_timeout(1_500)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        return page.evaluate(TAP, TAPS)


def main():
    with (
        sync_playwright() as playwright,
        Host(assemble()) as ours,
        Host(site_of_release(2)) as old,
        profile(playwright) as context,
    ):
        urls = (ours.url, old.url)
        for url in urls:
            start_a_fight(context, url)
            warm_up(context, url)
        both = alternating(
            LAUNCHES, *(lambda url=url: tap_ms(context, url, SLOWDOWN) for url in urls)
        )
    usual = [list(map(median, launches)) for launches in both]
    first = [median(taps[0] / median(taps) for taps in launches) for launches in both]
    slow = [p95([ms for taps in launches for ms in taps]) for launches in both]
    ratio, (now, then) = paired_ratio(*usual), map(median, usual)
    rows = [
        ("median", f"{now:.0f} ms, {ratio:.2f}×", f"{then:.0f} ms", "1.05×", against(ratio, 1.05)),
        (
            "the first after launch, against a usual one",
            *(f"{each:.1f}×" for each in first),
            "2×",
            against(first[0], 2),
        ),
        ("95th percentile", *(f"{ms:.0f} ms" for ms in slow), "100 ms", against(slow[0], 100)),
    ]
    table("Tap to verdict", ("tap", "ours", "release 2", "target", ""), rows)


if __name__ == "__main__":
    unless_missing(main)
