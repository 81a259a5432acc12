"""The preview of a large .gcs file against a launch, and how reading grows with the text.

python -m tests.bench.pasting [FILE]; with no file, our own sheet is grown to 160 KB.
"""

import json
import sys
from functools import partial
from pathlib import Path
from statistics import median
from timeit import timeit

from playwright.sync_api import sync_playwright

from strokeofluck.exchange.characters import read_all
from strokeofluck.exchange.characters.entering import NO_ANSWERS
from strokeofluck.site.assemble import assemble
from tests.bench.launching import alternating, launched, profile, warm_up
from tests.bench.report import against, paired_ratio, table
from tests.browser.host import Host
from tests.samples import BLOCKS, SHEET

LAUNCHES = 11
SHAPES = {
    "a typed line of many pieces": lambda count: "Pip: Attack 4d4" + ", shy of geese" * count,
    "a list of traits": lambda count: "Al\nST 9, DX 9\nTraits: " + "Night Vision 5; " * count,
    "a wrapped note": lambda count: "Al\nST 9, DX 9\n" + "and so it goes on for 3 days\n" * count,
}
OPEN = """async (text) => {
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const chooser = document.getElementById("files"), chosen = new DataTransfer();
    chosen.items.add(new File([text], "large.gcs"));
    chooser.files = chosen.files;
    const start = performance.now();
    chooser.dispatchEvent(new Event("change", { bubbles: true }));
    do await painted(); while (!document.querySelector("#preview .block"));
    return [performance.now() - start, await readyAt];
}"""


def sheet_of(size):
    sheet = json.loads(SHEET)
    rope = {"description": "Rope", "quantity": 2, "calc": {"extended_weight": "0 lb"}}
    sheet["skills"] += [{"name": f"Lore {n}", "calc": {"level": 10}} for n in range(60)]
    sheet["equipment"] += [rope] * ((size - len(json.dumps(sheet))) // len(json.dumps(rope)))
    return json.dumps(sheet)


def preview_and_launch_ms(context, url, text):
    with launched(context, url + "#characters") as page:
        page.get_by_role("button", name="Type or paste").click()
        page.wait_for_timeout(1_000)
        return page.evaluate(OPEN, text)


def growth(small, large):
    reads = [partial(read_all, text, NO_ANSWERS, "file") for text in (large, small)]
    return paired_ratio(*alternating(9, *(partial(timeit, each, number=3) for each in reads)))


def main():
    text = Path(sys.argv[1]).read_text() if sys.argv[1:] else sheet_of(160_000)
    with sync_playwright() as playwright, Host(assemble()) as host, profile(playwright) as context:
        warm_up(context, host.url)
        times = [preview_and_launch_ms(context, host.url, text) for _ in range(LAUNCHES)]
    previews, launches = zip(*times, strict=True)
    ratio = paired_ratio(previews, launches)
    said = f"{median(previews):.0f} ms, {ratio:.2f}× a launch"
    rows = [(f"the first preview, of {len(text) // 1000} KB", said, "0.5×", against(ratio, 0.5))]
    sizes = {name: (f"{each}\n" * 15, f"{each}\n" * 150) for name, each in BLOCKS.items()}
    sizes |= {name: (shape(300), shape(3_000)) for name, shape in SHAPES.items()}
    for name, pair in (sizes | {".gcs": (sheet_of(160_000), sheet_of(1_600_000))}).items():
        ratio = growth(*pair)
        rows.append((f"ten times {name}", f"{ratio:.1f}×", "12×", against(ratio, 12)))
    table("Pasting characters", ("what", "ours", "target", ""), rows)


if __name__ == "__main__":
    main()
