from playwright.sync_api import expect

from tests import cases
from tests.browser.phone import python
from tests.saved import full_table


def test_every_case_passes_on_the_real_runtime(phone):
    everything = cases.load("rolls", "plain-rolls", "typed", "odds")
    program = f"""
from strokeofluck import RollError, odds, roll

def answer(case, keywords):
    if "same_as" in case:
        return roll(case["line"]).line == roll(case["same_as"]).line
    try:
        if "dice" in case:
            found = roll(case["line"], dice=case["dice"], **keywords)
            return all(getattr(found, key) == value for key, value in case["expect"].items())
        found = odds(case["line"])
    except RollError:
        return "refused" in case
    shown = {{
        "success": str(found.success),
        "mean": str(found.mean),
        "bands": {{band: str(chance) for band, chance in (found.bands or {{}}).items()}},
        "values": {{v: str(found.values.get(int(v), 0)) for v in case["expect"].get("values", ())}},
    }}
    return all(shown[key] == value for key, value in case["expect"].items())

" ".join(str(answer(*each)) for each in {[(case, cases.keywords(case)) for case in everything]!a})
"""
    assert python(phone.open().page, program).split() == ["True"] * len(everything)


def test_the_chance_describes_roll_and_a_result_moves_nothing(phone):
    phone.open()
    phone.choose("Acting dice", 6)
    phone.choose("Opposing dice", 5)
    roll = phone.page.get_by_role("button", name="Roll", exact=True)
    expect(roll).to_have_accessible_description("86% to succeed")
    places = [each.bounding_box() for each in (roll, phone.page.locator("#meddlers-form"))]
    phone.roll(1, 2, 3, 4, 1, 1, 4, 1, 1, 1, 1)
    assert phone.result.inner_text().split("\n\n") == [
        "Success 4 vs 4",
        "Whoever acts wins a tie.",
    ]
    phone.roll(*[1] * 6, *[2] * 5)
    phone.says("Failure 1 vs 2")
    assert [each.bounding_box() for each in (roll, phone.page.locator("#meddlers-form"))] == places


def test_the_keypad_and_the_reading_of_a_line(phone):
    phone.open("#dice")
    for key in ("d6", "d6", "d8", "Plus", "1", "2", "Erase"):
        phone.tap(key)
    line = phone.page.get_by_role("textbox", name="Roll line")
    expect(line).to_have_value("2d6+1d8+1")
    expect(line).to_have_accessible_description("two 6-sided dice + one 8-sided die + 1")
    phone.roll(1, 2, 8)
    phone.says("12 3 + 8 + 1")
    phone.tap("d20")
    expect(line).to_have_value("1d20")

    def keys(names, becomes):
        for name in names.split():
            phone.more("Dice") if name == "More" else phone.tap(name)
        expect(line).to_have_value(becomes)

    keys("More Halve 3", "1d20/2+3")
    keys("Clear d20 Erase 2 d6", "2d6")
    keys("d8 Plus Roll 3", "2d6+1d8+3")
    phone.tap("Enter real dice")
    keys("1 2 3", "2d6+1d8+3")
    keys("1 d20", "1d20")
    keys("Plus 5 More", "1d20+5")
    phone.tap("At least")
    keys("1 2 d4", "1d20+5+1d4 at least 12")

    line.click()
    line.evaluate("box => box.setSelectionRange(6, 6)")
    keys("Erase 7", "1d20+7+1d4 at least 12")
    line.evaluate("box => box.setSelectionRange(0, 0)")
    keys("d6", "1d6+1d20+7+1d4 at least 12")


def test_a_refusal_is_read_whole_moves_no_key_and_its_suggestion_is_a_tap(phone):
    phone.seed(**full_table()).open("#dice")
    key = phone.button("d20").bounding_box()
    phone.type("Roll line", "2d6+3 for the door at the end of the hall")
    expect(phone.page.locator("#reading mark")).to_have_text("f")
    expect(phone.page.locator("#reading")).to_be_in_viewport(ratio=1)
    assert phone.scrolling() == []
    assert phone.button("d20").bounding_box() == key
    phone.tap("2d6+3[for the door at the end of the hall]")
    phone.roll(1, 2)
    phone.says("6")


def test_faces_come_from_the_browsers_crypto_and_two_launches_differ(phone):
    phone.open("#roll=40d100").roll(*range(1, 41))
    assert phone.log()[0]["faces"] == " ".join(map(str, range(1, 41)))
    for _ in range(2):
        phone.reload().roll()
    assert len({each["faces"] for each in phone.log()}) == 3


def test_typing_keeps_its_caret_and_a_control_shows_only_what_the_state_took(phone):
    phone.open("#dice").type("Roll line", "2d6")
    line = phone.page.get_by_role("textbox", name="Roll line")
    line.press("Home")
    line.press_sequentially("1d8+")
    expect(line).to_have_value("1d8+2d6")
    phone.page.goto(phone.url + "#roll=4d4%20vs%205")
    expect(phone.page.get_by_role("radio", name="5", checked=True)).to_be_visible()


def test_the_example_game_rolls_and_a_fault_in_it_is_a_message(new_phone, host, next_site):
    host.site = next_site
    phone = new_phone(expect_faults=True).open()
    phone.go("Omens")
    phone.choose("Omen dice", 5)
    with phone.page.expect_console_message(lambda message: "planted" in message.text):
        phone.roll()
    expect(phone.notices).to_contain_text("fault in the app (KeyError)")
    phone.choose("Omen dice", 2)
    phone.roll(1, 6)
    phone.says("Good omen")
    expect(phone.page.get_by_role("heading", name="Omens")).to_be_visible()
