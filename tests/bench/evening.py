"""Launch, tap-to-verdict and memory, with ten times the usual data and with none."""

from statistics import median

from playwright.sync_api import sync_playwright

from strokeofluck.site.assemble import assemble
from tests.bench.launching import alternating, heap, launch_ms, launched, profile, warm_up
from tests.bench.report import against, paired_ratio, table
from tests.bench.taps import tap_ms
from tests.browser.host import Host
from tests.browser.phone import Phone, python
from tests.saved import character, entry, favourite

PAIRS = 21
TAP_ROUNDS = 5

ROLL_ON = """async (rolls) => {
    for (let n = 0; n < rolls; n++) {
        document.getElementById("roll").click();
        if (n % 10 === 9) await new Promise(requestAnimationFrame);
    }
    await new Promise((resolve) => setTimeout(resolve, 500));
}"""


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
        Phone(context.new_page(), full.url).seed(
            favourites=[favourite(f"Favourite {n}") for n in range(500)],
            characters=[character(f"Monster {n}", luck="luck") for n in range(100)],
            history=[entry(n, start=10**12) for n in range(2_000)],
            reminded=8 * 10**12,
        ).page.close()  # an open tab could keep a process warm for one side alone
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
