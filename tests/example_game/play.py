"""Run by test_example_game.py, on a copy of the package that has the game."""

from tests.web.player import Player

player = Player().open()
player.go("Omens")
assert player.text(player.all("h1")[0]) == "Omens"
player.choose("Omen dice", 3)
assert player.text("omens-chance") == "42% to succeed"
player.roll(1, 6, 2)
player.reload().says("Good omen The best die is 6.")
assert player.all("p[contains(@class, 'verdict good')]")

player.save_as("Birds")
player.will_roll(1, 2, 3)
player.tap("Birds omen 3")
player.go("Odds")
assert "42.1% chance of success An omen from 3d6. Exactly 91/216" in player.text("page")
assert "mechanic" not in player.text("page")

player.go("Campaign", "History")
assert "Successes, Omens 2 1 0.8" in player.text("page")
assert [player.text(each) for each in player.all("*[@class='said bad']")] == ["Ill omen"]
player.open("#roll=omen%205").roll()
assert (player.page.screen, player.lines()[-1]) == ("omens", "omen 5")
