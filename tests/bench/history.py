"""Launch, a tap, History and the playtest report, with a very long history."""

from functools import partial
from statistics import median

from playwright.sync_api import sync_playwright

from strokeofluck.site.assemble import assemble
from strokeofluck.storage.upgrades.formats import FORMAT
from tests.bench.launching import alternating, launch_ms, launched, profile, seed, warm_up
from tests.bench.report import against, paired_ratio, table
from tests.bench.taps import tap_ms
from tests.browser.host import Host
from tests.browser.phone import RECENT_SIZE
from tests.saved import entry, stored

PAIRS = 7
LAUNCHES = 21
DAY = 86_400_000
SHOW = """async () => {
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    let stall = 0;
    const timed = async (act, isShown, isDone) => {
        const start = performance.now();
        act();
        do await painted(); while (!isShown());
        const shown = performance.now() - start;
        for (let last = performance.now(); !isDone(); last = performance.now()) {
            await painted();
            stall = Math.max(stall, performance.now() - last);
        }
        return shown;
    };
    const text = (id) => document.getElementById(id).textContent;
    const history = await timed(
        () => (location.hash = "#history"),
        () => document.querySelector("#page .log"),
        () => !/Working out|Looking through/.test(text("page")),
    );
    const report = await timed(
        () => {
            document.querySelector("[aria-label='more: History']").click();
            document.querySelector("[data-do$='show_report']").click();
        },
        () => text("sheet"),
        () => !text("sheet").includes("Still working"),
    );
    location.hash = "#meddlers";
    await painted();
    return [history, report, stall];
}"""


def usual(n):
    """A night has 200 of them."""
    return entry(n, start=10**12 + n // 200 * DAY)


def huge(n):
    """Each is a different contest, whose odds take long."""
    ours, theirs = 100 - n % 45, 100 - n // 45
    return entry(
        n, start=10**12, line=f"sum {ours}d100 vs {theirs}d100", faces="1 " * (ours + theirs)
    )


def show_ms(context, url):
    with launched(context, url) as page:
        page.wait_for_timeout(1_500)
        return page.evaluate(SHOW)


def give_history(context, url, entries):
    """Put them in localStorage as much at a time as fits, and let the app move them."""
    entries = list(entries)
    for start in range(0, len(entries), 2_000):
        keys = stored(entries[start : start + 2_000], format=FORMAT)
        seed(context, url, keys)
        with launched(context, url) as page:
            page.wait_for_function(f"() => ({RECENT_SIZE})() <= 300000", timeout=120_000)
    warm_up(context, url)


def compared(what, times, target):
    ratio, medians = paired_ratio(*times), (f"{median(each):,.0f} ms" for each in times)
    return what, *medians, f"{ratio:.2f}×", f"{target}×", against(ratio, target)


def main():
    site = assemble()
    with (
        sync_playwright() as playwright,
        Host(site) as long,
        Host(site) as short,
        Host(site) as none,
        Host(site) as heavy,
        profile(playwright) as context,
    ):
        for host, kind, rolls in (
            (long, usual, 20_000),
            (short, usual, 2_000),
            (none, usual, 0),
            (heavy, huge, 2_000),
        ):
            give_history(context, host.url, map(kind, range(rolls)))

        def side_by_side(pairs, measure, other):
            return alternating(
                pairs, *(partial(measure, context, host.url) for host in (long, other))
            )

        launches = side_by_side(LAUNCHES, launch_ms, none)
        shown = [[*zip(*each, strict=True)] for each in side_by_side(PAIRS, show_ms, short)]
        taps = side_by_side(PAIRS, lambda *where: median(tap_ms(*where)), none)
        stalls = median(shown[0][2]), show_ms(context, heavy.url)[2]
    rows = [
        compared("launch, against no rolls", launches, 1.1),
        compared("tap to verdict, against no rolls", taps, 1.1),
        compared("History opens, against 2,000 rolls", [each[0] for each in shown], 1.5),
        compared("the report opens, against 2,000 rolls", [each[1] for each in shown], 3),
    ]
    table("History", ("what", "20,000 rolls", "the other", "ratio", "target", ""), rows)
    print(
        "\nThe longest frame meanwhile: {:,.0f} ms, or {:,.0f} ms with huge contests.".format(
            *stalls
        )
    )


if __name__ == "__main__":
    main()
