"""What the page asks of the device: its clock, clipboard, motor, screen and keyboard."""

import csv
import io

from playwright.sync_api import expect

from tests.saved import NOW, character, entry

MINUTE = 60_000


def test_clocks_run_by_themselves_and_history_is_copied_and_exported_in_local_time(new_phone):
    gm = new_phone(permissions=["clipboard-read", "clipboard-write"], timezone_id="Asia/Kolkata")
    gm.page.clock.set_fixed_time(NOW / 1000)
    pip = character("Pip", luck="ridiculous", luck_spent=NOW)
    gm.seed(characters=[pip], history=[entry(0, NOW)]).open("#universe")
    gm.page.clock.set_fixed_time((NOW + 4 * MINUTE) / 1000)
    expect(gm.page.get_by_role("list", name="Luck clocks")).to_contain_text("Pip 6 min")
    gm.go("Campaign", "History")
    gm.page.locator(".log summary").click()
    gm.tap("Copy Success, 4 vs 3")
    expect(gm.notices).to_contain_text("Copied")
    assert gm.page.evaluate("navigator.clipboard.readText()").startswith("Success, 4 vs 3 [")
    gm.more("History")
    [row] = csv.DictReader(io.StringIO(gm.downloaded("Export CSV").decode("utf-8-sig")))
    assert (row["time"], row["utc_offset_hours"]) == ("2027-01-15 13:30:00", "5.5")


def test_it_vibrates_and_keeps_awake_as_set_and_asks_to_persist(phone):
    phone.page.add_init_script("""window.calls = [];
        navigator.storage.persist = async () => calls.push("persist");
        navigator.vibrate = () => calls.push("vibrate");
        const lock = { release: () => (lock.released = calls.push("release")), released: false };
        navigator.wakeLock.request = async () => calls.push("awake") && lock;""")
    phone.open().roll()
    phone.go("Campaign", "Settings")
    for box in ("Keep the screen awake", "Vibrate", "Keep the screen awake"):
        phone.page.get_by_role("checkbox", name=box).click()
    phone.go("Meddlers")
    phone.roll()
    phone.save_as("Sneak")
    assert phone.page.evaluate("calls") == ["vibrate", "awake", "release", "persist"]


def test_keyboard_shortcuts_and_history_beside_the_roller(new_phone):
    desk = new_phone(
        viewport={"width": 1200, "height": 800}, is_mobile=False, has_touch=False
    ).open()
    for key in ("5", "Shift+Digit6", "r", "+", "r", "u"):
        desk.page.keyboard.press(key)
    desk.page.get_by_role("textbox").press_sequentially("rum?\n")
    assert [each["line"] for each in desk.log()] == [
        "highest 5d4 vs 6d4",
        "highest 6d4 vs 6d4",
        "reaction",
    ]
    expect(desk.page.get_by_label("Recent rolls").get_by_role("listitem")).to_have_count(3)
