"""Launch and a tap with 500 tables saved, and how reading tables grows with the text."""

import json
from functools import partial
from statistics import median
from timeit import timeit

from playwright.sync_api import sync_playwright

from strokeofluck.site.assemble import assemble
from strokeofluck.storage.upgrades.formats import FORMAT
from tests.bench.history import compared
from tests.bench.launching import alternating, launch_ms, profile, seed, warm_up
from tests.bench.report import against, paired_ratio, table
from tests.bench.taps import tap_ms
from tests.browser.host import Host
from tests.saved import stored
from tests.table_text import read_tables

LAUNCHES = 21
TAP_ROUNDS = 5
ROWS = [
    (n, f"A pedlar’s cart, number {n}, with {{1d4}} geese and a broken wheel") for n in range(1, 21)
]
TEXTS = {
    "numbered rows": lambda count: (
        ("Roads\n" + "".join(f"{n} {text}\n" for n, text in ROWS) + "\n") * count
    ),
    "Markdown": lambda count: (
        ("|d20|Roads|\n|-|-|\n" + "".join(f"|{n}|{text}|\n" for n, text in ROWS) + "\n") * count
    ),
    "CSV": lambda count: (
        "Roll,Roads\n" + "".join(f'{n},"{ROWS[0][1]}"\n' for n in range(1, 2 * count))
    ),
    "unnumbered lines": lambda count: "Roads\n" + "A pedlar and a cart\n" * (2 * count),
    "Foundry": lambda count: json.dumps(
        [{"name": "Roads", "results": [{"range": [n, n], "text": text} for n, text in ROWS]}]
        * count
    ),
}


def growth(small, large):
    reads = [partial(read_tables, text) for text in (large, small)]
    return paired_ratio(*alternating(7, *(partial(timeit, each, number=1) for each in reads)))


def main():
    site, lines = assemble(), "".join(f"{n} {text}\n" for n, text in ROWS)
    tables = [
        {"id": f"t{n}", "name": f"Roads {n}", "line": "1d20", "row_lines": lines}
        for n in range(500)
    ]
    with (
        sync_playwright() as playwright,
        Host(site) as full,
        Host(site) as none,
        profile(playwright) as context,
    ):
        urls = [f"{host.url}#universe" for host in (full, none)]
        for host, saved in ((full, tables), (none, [])):
            seed(context, host.url, stored(tables=saved, format=FORMAT, reminded=8 * 10**12))
            warm_up(context, host.url)
        launches = alternating(LAUNCHES, *(partial(launch_ms, context, url) for url in urls))
        taps = alternating(
            TAP_ROUNDS, *(lambda url=url: median(tap_ms(context, url)) for url in urls)
        )
    rows = [compared("launch", launches, 1.1), compared("tap to verdict", taps, 1.1)]
    for name, text in TEXTS.items():
        ratio = growth(text(40), text(400))
        rows.append((f"ten times the {name}", "", "", f"{ratio:.1f}×", "12×", against(ratio, 12)))
    size = sum(len(each["row_lines"]) for each in tables)
    table(
        f"500 tables, of {size:,} characters", ("what", "ours", "none", "ratio", "target", ""), rows
    )


if __name__ == "__main__":
    main()
