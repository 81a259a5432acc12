"""What is in view with a full table, judged by what a finger would hit and with no scrolling."""

import pytest
from playwright.sync_api import expect

from tests.fights import MEDDLERS, SKILLS, add_characters
from tests.saved import character, entry, full_table, with_health

PHONES = [(360, 640), (390, 664)]
# Near each edge as well as in the middle, so that a sliver does not count.
HIDDEN = """(elements) => elements.filter((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const spots = [[0.5, 0.5], [0.5, 0.1], [0.5, 0.9], [0.15, 0.5], [0.85, 0.5]];
    return !spots.every(([across, down]) =>
        element.contains(document.elementFromPoint(left + across * width, top + down * height)));
}).map((element) => element.textContent)"""
CUES = "[data-more=below], [data-more=above], [data-more=right]"


def sized(new_phone, size, **table):
    viewport = dict(zip(("width", "height"), size, strict=True))
    return new_phone(viewport=viewport, reduced_motion="reduce").seed(**full_table() | table).open()


def in_view(phone, counts):
    for selector, count in counts.items():
        elements = phone.page.locator(selector).filter(visible=True)
        assert (selector, elements.count(), elements.evaluate_all(HIDDEN)) == (selector, count, [])


def whole_screen_in_view(phone, dice, more):
    always = {".verdict": 1, ".before": 1, ".favourites [data-keys] button": 3, "#roll": 1}
    in_view(phone, {**always, ".die": dice, **more})
    expect(phone.page.locator(".before")).to_contain_text("Before: ")
    expect(phone.page.locator(CUES).filter(visible=True)).to_have_count(0)


@pytest.mark.parametrize("size", PHONES)
def test_a_full_table_fits_every_play_screen(new_phone, size):
    table = with_health(full_table()) | {"other_campaigns": [{"id": "b", "name": "Friday"}]}
    pip, *_, cat = table["characters"]
    pip["pools"][0]["count"] = cat["pools"][1]["count"] = 6
    gm = sized(new_phone, size, **table)
    gm.tap("Pip")
    gm.tap("Barn cat")
    gm.roll()
    gm.roll(4, 4, 1, 2, 3, 1, 3, 4, 4, 2, 2, 1, 3, 3)
    gm.says("Ties go to the aggressor")
    sides = {".cast button": 10, ".pools button": 6, ".step": 2, ".rest": 1}
    whole_screen_in_view(gm, 14, sides | {".cast small": 10, ".campaign": 1})
    gm.more("Acting")
    for name in ("Bramble", "Thistle", "Moss", "Sneak all", "Guard"):
        gm.tap(name)
    gm.roll(4, 4, 1, 1, 1, 2, *[1] * 12)
    whole_screen_in_view(gm, 18, {".each .said": 4, ".cast button": 10})

    gm.go("Universe")
    gm.type("What are you hoping for?", "Is there a boat at the pier, and is anyone watching it?")
    gm.roll(2, 5, 1)
    gm.tap("Check at −3")
    whole_screen_in_view(
        gm, 3, {".clocks li": 4, ".carried": 1, ".favourites [data-keys] button": 1}
    )
    gm.go("Universe")
    universe = {
        ".clocks li": 4,
        ".carried": 1,
        "header .toggle": 1,
        ".favourites [data-keys] button": 2,
    }
    whole_screen_in_view(gm, 3, universe)
    gm.tap("Use Luck")
    gm.tap("Pip Luck ready")
    whole_screen_in_view(gm, 9, universe)

    gm.go("Dice")
    gm.type("Roll line", "20d6")
    gm.roll()
    whole_screen_in_view(gm, 20, {".keypad button": 21, ".rest": 1})
    gm.save_as("Storm")
    expect(gm.notices).to_contain_text("Saved Storm")
    in_view(gm, {".verdict": 1})


@pytest.mark.parametrize(
    ("text", "screen"), [(MEDDLERS, "Meddlers"), (SKILLS, "Skills")], ids=["meddlers", "3d6"]
)
def test_ten_in_a_fight_stay_in_view_with_roll_and_the_verdict(new_phone, text, screen):
    gm = add_characters(sized(new_phone, PHONES[0], characters=[]), text, screen)
    gm.tap("Fight")
    gm.tap("Start")
    always = {".cast button": 10, ".place": 2, ".round": 1, ".turn": 1, "#roll": 1, ".verdict": 1}
    for _ in range(3):
        roll = gm.page.locator("#roll").bounding_box()
        gm.roll(*[2] * 6)
        steps = gm.page.locator(".step").count()
        in_view(gm, always | {".step": steps})
        gm.page.locator(".step.primary").first.click()
        in_view(gm, always | {".reason": 1, ".step": 2})
        expect(gm.page.locator(CUES).filter(visible=True)).to_have_count(0)
        gm.tap_starting("Next")
        assert gm.page.locator("#roll").bounding_box() == roll
    assert [each["verdict"].split()[0] for each in gm.log()].count("Took") == 3


@pytest.mark.parametrize(("size", "text"), [((320, 568), 100), ((640, 360), 100), (PHONES[0], 200)])
def test_what_does_not_fit_scrolls_and_says_so(new_phone, size, text):
    gm = sized(new_phone, size)
    gm.page.evaluate("size => (document.documentElement.style.fontSize = `${size}%`)", text)
    controls, card = gm.page.locator("#controls"), gm.page.locator("#telling")
    expect(controls).to_have_attribute("data-more", "below")
    assert controls.evaluate("box => getComputedStyle(box, '::after').content") == '"More below"'
    gm.choose("Opposing dice", 5)
    controls.evaluate("box => box.scrollTo(0, box.scrollHeight)")
    expect(controls).to_have_attribute("data-more", "above")
    gm.go("Dice")
    gm.type("Roll line", "100d6")
    gm.roll()
    expect(card).to_have_attribute("data-more", "below")
    in_view(gm, {".verdict": 1, "#roll": 1})


def test_long_names_keep_their_ends_and_more_than_ten_characters_have_a_cue(new_phone):
    goblins = [character("Goblin Skirmisher") | {"id": f"g{n}"} for n in (2, 3)]
    goblins = [one | {"name": f"{one['name']} {one['id'][1]}"} for one in goblins]
    gm = sized(new_phone, PHONES[0], characters=goblins + full_table()["characters"])
    last_letter_shows = """(button) => {
        const text = button.querySelector("bdi > :last-child").lastChild, range = new Range();
        range.setStart(text, text.length - 1);
        range.setEnd(text, text.length);
        const right = (of) => of.getBoundingClientRect().right;
        return right(range) <= right(button) && `${range}`;
    }"""
    assert [gm.button(one["name"]).evaluate(last_letter_shows) for one in goblins] == ["2", "3"]
    expect(gm.page.locator(".cast")).to_have_attribute("data-more", "right")
    gm.tap("Barn cat")
    gm.roll()
    assert gm.last("who") == ["Barn cat"]


def test_history_shows_six_rolls_and_back_returns_to_its_place(new_phone):
    gm = sized(new_phone, PHONES[0], history=[entry(n, start=10**12) for n in range(80)])
    gm.go("Campaign", "History")
    rolls = gm.page.locator("#page .log > li")
    assert rolls.count() - len(rolls.evaluate_all(HIDDEN)) >= 6
    gm.tap("Show more")
    again = gm.page.locator(f"[id='{rolls.nth(50).get_attribute('id')}'] > button")
    again.scroll_into_view_if_needed()
    place = again.bounding_box()["y"]
    gm.page.wait_for_timeout(400)
    again.click()
    expect(gm.page.locator("html")).to_have_attribute("data-screen", "meddlers")
    gm.page.go_back()
    expect(rolls).to_have_count(81)
    assert again.bounding_box()["y"] == pytest.approx(place, abs=1)
