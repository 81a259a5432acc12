"""Launch, tap-to-verdict and memory, with ten times the usual data and with none."""

from statistics import median

from playwright.sync_api import sync_playwright

from strokeofluck.site.assemble import assemble
from tests.bench.launching import alternating, heap, launch_ms, launched, profile, seed, warm_up
from tests.bench.report import against, paired_ratio, table
from tests.bench.taps import tap_ms
from tests.browser.host import Host
from tests.browser.phone import python
from tests.saved import character, entry, favourite, stored

PAIRS = 21
TAP_ROUNDS = 5

ROLL_ON = """async (rolls) => {
    for (let n = 0; n < rolls; n++) {
        document.getElementById("roll").click();
        if (n % 10 === 9) await new Promise(requestAnimationFrame);
    }
    await new Promise((resolve) => setTimeout(resolve, 500));
}"""


def ten_campaigns():
    """500 favourites, 100 characters and 2,000 rolls in all."""
    health = [{"name": "Health", "value": 9, "full": 9}]
    each = {
        "favourites": [favourite(f"Favourite {n}") for n in range(50)],
        "characters": [character(f"Monster {n}", luck="luck", counters=health) for n in range(10)],
    }
    history = [entry(n, start=10**12) for n in range(200)]
    others = [{"id": f"c{n}", "name": f"Campaign {n}", **each} for n in range(9)]
    keys = stored(history, **each, other_campaigns=others, format=2, reminded=8 * 10**12)
    rolls = stored(history).items()
    for other in others:
        keys |= {
            key.replace(":roll:", f":roll-{other['id']}:"): text
            for key, text in rolls
            if ":roll:" in key
        }
    return keys


def memory(context, url):
    with launched(context, url) as page:
        browser, rows, made = context.new_cdp_session(page), [], 0
        for rolls in (200, 1_000, 1_000):
            page.evaluate(ROLL_ON, rolls)
            made += rolls
            browser.send("HeapProfiler.collectGarbage")
            script = browser.send("Runtime.getHeapUsage")["usedSize"]
            nodes = browser.send("Memory.getDOMCounters")["nodes"]
            objects = python(page, "import gc; gc.collect(); len(gc.get_objects())")
            sizes = (f"{size / 1e6:.1f} MB" for size in (heap(page), script))
            rows.append((f"{made:,}", *sizes, f"{objects:,}", f"{nodes:,}"))
        return rows


def main():
    site = assemble()
    with (
        sync_playwright() as playwright,
        Host(site) as full,
        Host(site) as empty,
        profile(playwright) as context,
    ):
        seed(context, full.url, ten_campaigns())
        urls = (full.url, empty.url)
        for url in urls:
            warm_up(context, url)
        launches = alternating(PAIRS, *(lambda url=url: launch_ms(context, url) for url in urls))
        taps = alternating(
            TAP_ROUNDS, *(lambda url=url: median(tap_ms(context, url)) for url in urls)
        )
        rows = memory(context, full.url)

    def compared(what, times):
        ratio = paired_ratio(*times)
        medians = (f"{median(each):,.0f} ms" for each in times)
        return what, *medians, f"{ratio:.2f}×", "1.2×", against(ratio, 1.2)

    table(
        "With much data",
        ("what", "much data", "none", "ratio", "target", ""),
        [
            compared("launch to ready", launches),
            compared("tap to verdict, median", taps),
        ],
    )
    table(
        "Memory",
        ("rolls", "wasm heap", "JavaScript heap", "Python objects made since launch", "DOM nodes"),
        rows,
    )


if __name__ == "__main__":
    main()
