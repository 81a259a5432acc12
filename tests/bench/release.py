"""This build's launch beside release 1's, with nothing saved and with a full table."""

import json
from statistics import median

from playwright.sync_api import sync_playwright

from strokeofluck.site.assemble import assemble
from tests.bench.launching import alternating, launch_ms, profile, warm_up
from tests.bench.report import against, median_interval, table
from tests.browser.host import Host
from tests.checkout import CHECKOUT
from tests.releases import NotInHistoryError, site_of_release_1
from tests.saved import stored

PAIRS = 31


def full_table():
    """As release 1 stores it, which every later build must read."""
    backup = json.loads((CHECKOUT / "tests/full-table.json").read_bytes())
    return stored(**{part: backup[part] for part in ("settings", "favourites", "characters")})


def settle_in(context, url, keys):
    with context.new_page() as page:
        page.goto(url + "licences.txt")
        page.evaluate("keys => Object.assign(localStorage, keys)", keys)
    warm_up(context, url)


def row(playwright, what, keys):
    with Host(assemble()) as ours, Host(site_of_release_1()) as old, profile(playwright) as context:
        for host in (ours, old):
            settle_in(context, host.url, keys)
        times = alternating(
            PAIRS, lambda: launch_ms(context, ours.url), lambda: launch_ms(context, old.url)
        )
    ratios = [now / then for now, then in zip(*times, strict=True)]
    medians = (f"{median(each):,.0f} ms" for each in times)
    interval = "{:.2f}× to {:.2f}×".format(*median_interval(ratios))
    return what, *medians, f"{median(ratios):.3f}×", interval, "1×", against(median(ratios), 1)


def main():
    try:
        site_of_release_1()
    except NotInHistoryError as error:
        print(f"\n{error} The comparison with it is skipped.")
        return
    with sync_playwright() as playwright:
        rows = [row(playwright, "nothing saved", {}), row(playwright, "a full table", full_table())]
    headings = ("launch with", "ours", "release 1", "ratio", "95% interval", "target", "")
    table("Beside release 1", headings, rows)


if __name__ == "__main__":
    main()
