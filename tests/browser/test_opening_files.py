"""Files of characters, through the browser's own chooser."""

from pathlib import Path

from playwright.sync_api import expect

import tests.samples

FILES = [Path(tests.samples.__file__).with_name(name) for name in tests.samples.SAMPLES]


def test_every_kind_of_file_is_read_at_once_and_stays_text(phone):
    phone.open("#characters")
    phone.tap("Type or paste")
    phone.page.get_by_label("Open files").set_input_files(FILES)
    expect(phone.page.locator("#preview")).to_contain_text("Owes the miller <b>six</b> pence.")
    phone.tap("Save 5 characters")
    assert phone.names("characters") == [
        "Fen Lurker",
        "Lantern Moth",
        "Reed Stalker",
        "Odo Pell, 3rd Warden",
        "Wren Ashby",
    ]
