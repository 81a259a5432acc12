"""How soon History and the playtest report show, and the longest that the page then stalls."""

from statistics import median

from playwright.sync_api import sync_playwright

from strokeofluck.site.assemble import assemble
from tests.bench.launching import alternating, launched, profile, seed, warm_up
from tests.bench.report import against, paired_ratio, table
from tests.browser.host import Host
from tests.saved import entry, stored

PAIRS = 5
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
        () => !text("page").includes("Working out"),
    );
    const report = await timed(
        () => document.querySelector("[aria-label='Playtest report']").click(),
        () => text("sheet"),
        () => !text("sheet").includes("Still working"),
    );
    location.hash = "#meddlers";
    await painted();
    return [history, report, stall];
}"""


def usual(n):
    return entry(n, start=10**12)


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


def rows(playwright, kind, pairs):
    site = assemble()
    with Host(site) as long, Host(site) as short, profile(playwright) as context:
        for host, rolls in ((long, 2_000), (short, 200)):
            seed(context, host.url, stored(map(kind, range(rolls))))
            warm_up(context, host.url)
        times = alternating(
            pairs, lambda: show_ms(context, long.url), lambda: show_ms(context, short.url)
        )
    many, few = ([*zip(*each, strict=True)] for each in times)
    for place, what in enumerate(("History", "the report")):
        ratio = paired_ratio(many[place], few[place])
        medians = (f"{median(each[place]):,.0f} ms" for each in (many, few))
        yield (
            f"{what}, {kind.__name__} contests",
            *medians,
            f"{ratio:.2f}×",
            "3×",
            against(ratio, 3),
        )
    yield (
        f"longest stall, {kind.__name__} contests",
        *(f"{median(each[2]):,.0f} ms" for each in (many, few)),
        "",
        "",
        "",
    )


def main():
    with sync_playwright() as playwright:
        found = [*rows(playwright, usual, PAIRS), *rows(playwright, huge, 1)]
    table("History", ("what", "2,000 rolls", "200 rolls", "ratio", "target", ""), found)


if __name__ == "__main__":
    main()
