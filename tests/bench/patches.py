"""What each patch that only saves time does save: the full build against one without it."""

import sys
from contextlib import ExitStack
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from strokeofluck.site.assemble import assemble
from tests.bench.launching import launch_ms, launched, play, profile
from tests.bench.left_out import EDITS, site_without
from tests.bench.report import against, median_interval, table
from tests.browser.host import Host

WORTH_KEEPING = 0.03
FEWEST_ROUNDS = 15
MOST_ROUNDS = 120
FULL = "the full build"


def savings(times, patch):
    """Each round's saving, as a share of the launch without the patch."""
    return [1 - full / without for full, without in zip(times[FULL], times[patch], strict=False)]


def is_settled(shares):
    if len(shares) < FEWEST_ROUNDS:
        return False
    low, high = median_interval(shares)
    return not low < WORTH_KEEPING < high


def settle_in(context, url):
    """After play, so that no build gains from Chromium keeping its wasm sooner than another's."""
    with launched(context, url) as page:
        page.wait_for_selector("html[data-offline=ready]", state="attached")
    play(context, url)
    launch_ms(context, url)


def round_robin(context, urls):
    """A patch sits out once its interval is clear of the line, which leaves time for close ones."""
    times, shuffled = {name: [] for name in urls}, Random(1).sample
    running = [name for name in urls if name != FULL]
    while running and len(times[FULL]) < MOST_ROUNDS:
        for name in shuffled([FULL, *running], len(running) + 1):
            times[name].append(launch_ms(context, urls[name]))
        if len(times[FULL]) % 5 == 0:
            running = [patch for patch in running if not is_settled(savings(times, patch))]
            print(f"After {len(times[FULL])} rounds, undecided: {running}", file=sys.stderr)
    return times


def row(times, patch):
    shares = savings(times, patch)
    saved_ms = median(share * ms for share, ms in zip(shares, times[patch], strict=True))
    interval = "{:.1%} to {:.1%}".format(*median_interval(shares))
    verdict = against(median(shares), WORTH_KEEPING, at_least=True)
    return patch, f"{saved_ms:.0f} ms", f"{median(shares):.1%}", interval, len(shares), verdict


def main():
    sites = {FULL: assemble()} | {patch: site_without(patch) for patch in EDITS}
    with sync_playwright() as playwright, profile(playwright) as context, ExitStack() as hosts:
        urls = {name: hosts.enter_context(Host(site)).url for name, site in sites.items()}
        for url in urls.values():
            settle_in(context, url)
        times = round_robin(context, urls)
    table(
        f"Patches, where the full build launches in {median(times[FULL]):,.0f} ms",
        ("patch", "saves", "of the launch", "95% interval", "rounds", "3% or more"),
        [row(times, patch) for patch in EDITS],
    )


if __name__ == "__main__":
    main()
