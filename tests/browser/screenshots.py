"""Takes the README's picture: three phone screens side by side."""

import base64

from playwright.sync_api import sync_playwright

from strokeofluck.site.assemble import assemble, page_folder
from tests.browser.chromium import PHONE, launch_options
from tests.browser.host import Host
from tests.browser.phone import Phone
from tests.fights import MEDDLERS, SKILLS, add_characters

SIZE = {"width": 390, "height": 720}


WEATHER = "Weather\nPoor or worse: Sleet for {1d4} hours\nNeutral: Cloud\nGood or better: Sun"


def a_fight(phone):
    add_characters(phone, MEDDLERS, "Meddlers")
    for name in ("Fight", "Start", "Next Pip"):
        phone.tap(name)
    phone.roll(4, 4, 3, 1, 3, 4, 2)


def a_table(phone):
    phone.type_tables(f"{WEATHER}\n\nRoads\n2-6 A pedlar\n7-12 Geese\n\nNames:\nAda\nBram")
    phone.tap("Save 3 tables")
    phone.go("Universe")
    phone.choose("Kind", "Tables")
    phone.type("What are you hoping for?", "a dry day for the crossing")
    phone.roll(3, 2, 3, 3)


def the_large_view(phone):
    add_characters(phone, SKILLS, "Skills")
    phone.tap("Fight")
    phone.tap("Start")
    phone.roll(3, 2, 5)
    phone.tap("Large view")


def picture(browser, url, play, scheme):
    page = browser.new_page(**{**PHONE, "viewport": SIZE}, color_scheme=scheme)
    play(Phone(page, url).seed(settings={"mechanic": "stroke"}).open())
    page.wait_for_timeout(300)
    png = base64.b64encode(page.screenshot(animations="disabled")).decode()
    return f'<img width="390" style="border-radius: 18px" src="data:image/png;base64,{png}">'


if __name__ == "__main__":
    with sync_playwright() as playwright, Host(assemble()) as host:
        browser = playwright.chromium.launch(**launch_options(playwright))
        pictures = (
            picture(browser, host.url, a_fight, "dark"),
            picture(browser, host.url, a_table, "light"),
            picture(browser, host.url, the_large_view, "dark"),
        )
        page = browser.new_page(viewport={"width": 3 * 390 + 2 * 16, "height": SIZE["height"]})
        page.set_content('<body style="display: flex; gap: 16px; margin: 0">' + "".join(pictures))
        page.screenshot(path=page_folder() / "docs/screens.png", omit_background=True)
