"""Takes the README's picture: three phone screens side by side."""

import base64

from playwright.sync_api import sync_playwright

from strokeofluck.site.assemble import assemble, page_folder
from tests.browser.chromium import PHONE, launch_options
from tests.browser.host import Host
from tests.browser.phone import Phone
from tests.saved import full_table, with_health

SIZE = {"width": 390, "height": 720}


def meddlers(phone):
    phone.tap("Pip")
    phone.tap("Guard")
    phone.roll(4, 4, 3, 1, 3, 4, 2, 1)


def universe(phone):
    phone.go("Universe")
    phone.type("What are you hoping for?", "Is there a boat at the pier?")
    phone.roll(6, 4, 4)


def odds(phone):
    phone.tap("Pip")
    phone.tap("Barn cat")
    phone.go("Odds")


def picture(browser, url, play, scheme):
    page = browser.new_page(**{**PHONE, "viewport": SIZE}, color_scheme=scheme)
    play(Phone(page, url).seed(**with_health(full_table())).open())
    png = base64.b64encode(page.screenshot(animations="disabled")).decode()
    return f'<img width="390" style="border-radius: 18px" src="data:image/png;base64,{png}">'


if __name__ == "__main__":
    with sync_playwright() as playwright, Host(assemble()) as host:
        browser = playwright.chromium.launch(**launch_options(playwright))
        pictures = (
            picture(browser, host.url, meddlers, "dark"),
            picture(browser, host.url, universe, "light"),
            picture(browser, host.url, odds, "dark"),
        )
        page = browser.new_page(viewport={"width": 3 * 390 + 2 * 16, "height": SIZE["height"]})
        page.set_content('<body style="display: flex; gap: 16px; margin: 0">' + "".join(pictures))
        page.screenshot(path=page_folder() / "docs/screens.png", omit_background=True)
