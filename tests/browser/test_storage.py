"""Files and storage as a real browser and the trimmed runtime handle them."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.phone import Phone
from tests.saved import backup, entry, favourite, stored

TABLE = "strokeofluck:table"
INCOMING = backup(favourites=[favourite("Zoë \U0001f3b2")], history=[entry(n) for n in (5, 6, 7)])
FILL_UP = """() => {
    for (let size = 1 << 22, n = 0; size >= 1; ) {
        try { localStorage.setItem(`other${n}`, "x".repeat(size)); n++; } catch { size >>= 1; }
    }
}"""


def still_rolls(phone):
    phone.go("Meddlers")
    phone.roll(4, 1, 1, 1, 1)
    phone.says("Success 4 vs 1")


def test_the_trimmed_runtime_reads_every_encoding_and_survives_the_worst_files(phone, tmp_path):
    def choose(content):
        (tmp_path / "backup.txt").write_bytes(content)
        phone.choose_file(tmp_path / "backup.txt")

    encodings = ["utf-8-sig", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be", "cp1252"]
    phone.seed(favourites=[favourite("Mine")]).open()
    for encoding in encodings:
        choose(backup(favourites=[favourite(f"Zoë {encoding}")]).encode(encoding))
        phone.tap("Merge into My table")
    assert phone.names()[1:] == [f"Zoë {encoding}" for encoding in encodings]
    for content, cause in (
        (b'{"strokeofluck":' + b"[" * 200_000, "nested too deeply"),
        (b" " * 25_000_001, "25 MB"),
    ):
        choose(content)
        expect(phone.notices).to_contain_text(cause)
    choose(INCOMING.encode().ljust(25_000_000))
    expect(phone.dialog).to_contain_text("1 favourite", timeout=30_000)


@pytest.mark.parametrize("block", ["throw new DOMException('', 'SecurityError')", "return null"])
def test_blocked_storage(phone, block):
    phone.page.add_init_script(f"""for (const name of ["localStorage", "indexedDB"])
        Object.defineProperty(window, name, {{ configurable: true, get() {{ {block}; }} }});""")
    expect(phone.open().notices).to_contain_text("blocks storage")
    still_rolls(phone)
    phone.save_as("Sneak")
    phone.go("Table", "Backup")
    exported = json.loads(phone.downloaded("Export a backup"))
    assert (exported["favourites"][0]["name"], len(exported["history"])) == ("Sneak", 1)


def test_in_full_storage_old_history_gives_way(phone):
    phone.seed(history=[entry(n) for n in range(30)], favourites=[]).page.evaluate(FILL_UP)
    others = {key for key in phone.storage() if key.startswith("other")}
    still_rolls(phone.open())
    phone.save_as("Sneak")
    expect(phone.notices).to_contain_text("oldest rolls were removed")
    assert phone.reload().names() == ["Sneak"]
    assert 25 < len(phone.log()) < 31
    assert phone.log()[-1]["verdict"] == "Success, 4 vs 1"
    assert others <= phone.storage().keys()


def test_damaged_values_are_kept_aside_and_the_rest_is_used(phone):
    cut = stored(favourites=[favourite("Mine"), favourite("Lost")])[TABLE][:-20]
    damaged = {TABLE: cut, "strokeofluck:screen": "[" * 60_000, "strokeofluck:roll:17": "\x00"}
    expect(phone.seed(damaged).open().notices).to_contain_text("kept aside")
    still_rolls(phone)
    assert phone.names() == ["Mine"]
    phone.go("Table", "History", "Backup")
    aside = json.loads(phone.downloaded("Export what was kept aside"))
    assert sorted(aside.values()) == sorted(damaged.values())


def test_two_tabs_keep_and_show_each_others_changes(phone):
    tabs = {"One": phone.open(), "Two": Phone(phone.page.context.new_page(), phone.url).open()}
    for name, tab in tabs.items():
        tab.tap("Save")
        tab.type("Name", name)
    moment = phone.page.evaluate("Date.now() + 700")
    for tab in tabs.values():
        tab.page.evaluate(
            """moment => { setTimeout(() => {
                while (Date.now() < moment);
                document.querySelector("dialog form").requestSubmit();
            }, moment - Date.now() - 200); }""",
            moment,
        )
    for tab in tabs.values():
        expect(tab.page.locator("#meddlers-favourites button")).to_have_count(2)
    tabs["Two"].select("Mechanic", "D4 Summation")
    expect(phone.page.get_by_role("combobox", name="Mechanic")).to_have_value("sum")
    assert sorted(phone.reload().names()) == ["One", "Two"]
