"""Random taps, edits, deletions, undos and relaunches, with what must hold through all of them."""

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from lxml.html import tostring

from strokeofluck.campaign.entries import Entry, replay
from strokeofluck.games import label as label_of
from strokeofluck.games.house_rules import without_house_rules
from strokeofluck.games.lines import parse
from strokeofluck.storage.record_json import read_record
from tests.saved import PARTY, full_table, with_health
from tests.web import shown
from tests.web.player import Player

ANY = st.integers(0, 999)
GAMES = st.sampled_from(["Meddlers", "Universe"])


def small_table():
    """Few enough that random taps keep meeting the same characters."""
    table = with_health(full_table())
    pip, bramble, thistle, *_ = table["characters"]
    favourites = [table["favourites"][n] for n in (0, 5, 7)]
    ghost = {"id": "ghost", "name": "Ghost"}
    characters = [pip, bramble, thistle, ghost, *PARTY[:2]]
    return {**table, "characters": characters, "favourites": favourites}


def one_of(options, number):
    return options[number % len(options)] if len(options) else None


def dice_of(pool):
    modifier = f"{pool['modifier']:+}" if pool.get("modifier") else ""
    return f"{pool['count']}d{pool.get('sides', 4)}{modifier}"


def payer_of(made):
    return made.get("group", [made])[-1].get("who_id")


class Evening(RuleBasedStateMachine):
    @initialize(game=GAMES)
    def launch(self, game):
        self.gm = Player(**small_table()).open(f"#{game.lower()}")
        self.logged = 0
        self.gm.start_campaign("Other")
        self.gm.switch_to("My table")
        self.gm.go(game)
        # The model: the answer on the card, the one being carried, and what Undo spend puts back.
        self.card = self.carrying = self.before_spend = None

    # What the user does

    @rule(game=st.sampled_from(["Meddlers", "Universe", "Dice"]))
    def change_screen(self, game):
        self.gm.go(game)

    @rule(which=ANY, value=ANY, then=ANY)
    def use_a_control(self, which, value, then):
        self.use_one_in(f"{self.gm.page.screen}-form", which, value)
        if self.gm.in_sheet:
            self.use_one_in("sheet", then, value)
        if self.gm.in_sheet:
            self.gm.back()

    def use_one_in(self, region, which, value):
        path = "*[@data-do or @name][not(@type='text' or self::form or . = 'Serendipity')]"
        controls = self.gm.all(path, self.gm.page.tree.get_element_by_id(region))
        kinds = sorted({each.get("data-do") or each.get("name") for each in controls})
        kind = one_of(kinds, which)
        same = [each for each in controls if kind in (each.get("data-do"), each.get("name"))]
        if (control := one_of(same, value)) is None:
            return
        options = control.xpath("option/@value")
        if control.get("type") == "number":
            options = [str(int(control.get("min")) + n) for n in (0, 5, 15)]
        self.gm.press(control, one_of(options, which + value))
        if control.get("aria-label") == "Dismiss the modifier":
            self.carrying = None

    @rule(
        line=st.sampled_from(
            ["check 12", "luck serendipity", "3d4 vs 2d4", "2d6+1", "2#check 9", "d20 dc 9"]
        )
    )
    def type_a_line(self, line):
        self.gm.go("Dice")
        if "Keypad" in self.gm.buttons("dice-form"):
            self.gm.tap("Keypad")
        self.gm.type("Roll line", line)

    @rule(answer=ANY, real=st.booleans())
    def roll(self, answer, real):
        self.roll_what_is_shown(answer, real and answer % 3 == 0)

    @rule(game=GAMES, answer=ANY, step=ANY, then=ANY)
    def roll_and_follow_up(self, game, answer, step, then):
        self.gm.go(game)
        self.roll_what_is_shown(answer, real=False)
        self.take_a_next_step(step, answer)
        self.take_a_next_step(then, answer)

    def roll_what_is_shown(self, answer, real):
        group = shown.group(self.gm)
        line, names = (None, None) if group else (shown.line(self.gm), shown.names(self.gm))
        made = self.tap("Enter real dice" if real else "Roll", answer)
        if made and group:
            self.each_rolls_their_own(made, group)
        elif made:
            self.is_the_roll(made, line)
            self.names_are_on_own_dice(made, names)

    @rule(game=GAMES, leader=ANY, other=ANY, answer=ANY, step=ANY)
    def roll_together(self, game, leader, other, answer, step):
        gm = self.gm
        gm.go(game)
        if (
            chosen := one_of(gm.all("button[@aria-pressed][contains(@data-do, '.pick')]"), leader)
        ) is None:
            return
        gm.press(chosen)
        for more in gm.all("button[starts-with(@aria-label, 'Group')]"):
            gm.press(more)
            if (
                companion := one_of(gm.all("button[contains(@data-do, '.toggle_member')]"), other)
            ) is not None:
                gm.press(companion)
            gm.back()
        self.roll_and_follow_up(game, answer, step, answer)

    @rule(attacker=ANY, victim=ANY, steps=st.lists(ANY, min_size=3, max_size=3))
    def fight(self, attacker, victim, steps):
        self.gm.go("Meddlers")
        for which in (attacker, victim):
            if (button := one_of(self.gm.all("div[@class='cast']//button"), which)) is not None:
                self.gm.press(button)
        self.roll_what_is_shown(0, real=False)
        for step in steps:
            self.take_a_next_step(step % 2, step)

    @rule(game=GAMES)
    def another_campaign_changes_nothing_here(self, game):
        gm, screen = self.gm, self.gm.page.screen
        gm.wait(0)  # a wait for Luck that is over is forgotten
        before = self.play_screens(), self.characters(), gm.log()
        gm.switch_to("Other")
        gm.go(game)
        gm.roll()
        gm.switch_to("My table")
        assert (self.play_screens(), self.characters(), gm.log()) == before
        gm.go(screen.title())

    @rule(taps=st.lists(ANY, max_size=3))
    def looking_at_odds_and_the_report_changes_nothing(self, taps):
        gm, screen = self.gm, self.gm.page.screen
        before = self.play_screens()
        gm.go("Odds")
        for which in taps:
            gm.press(
                one_of(
                    gm.all("button[@data-do='parts.odds_pickers.show_line'][not(@disabled)]"), which
                )
            )
        gm.go("Table", "History")
        for report in gm.all("button[. = 'Playtest']"):
            gm.press(report)
            gm.back()
        gm.go(screen.title())
        assert self.play_screens() == before

    @rule(which=ANY)
    def restore(self, which):
        def one_of_them():
            before = len(self.characters())
            self.gm.press(one_of(self.gm.all("button[. = 'Restore']"), which))
            assert len(self.characters()) - before in (0, 1)
            self.gm.back()

        self.on_the_character_list("Recently removed", 0, one_of_them)

    @rule()
    def importing_its_own_backup_adds_nothing(self):
        gm, screen = self.gm, self.gm.page.screen
        gm.go("Table", "Backup")
        gm.choose_file(gm.downloaded("Export a backup"))
        assert gm.text("sheet").count("it is all here already") == 2
        gm.back()
        gm.go(screen.title())

    @rule(which=ANY, answer=ANY)
    def roll_a_favourite(self, which, answer):
        label = one_of(self.gm.buttons(f"{self.gm.page.screen}-favourites"), which)
        if label and (made := self.tap(label, answer)):
            lines = {each["name"]: each["line"] for each in self.gm.table()["favourites"]}
            self.is_the_roll(made, lines[made["name"]])
            assert "who" not in made

    @rule(answer=ANY)
    def spend_serendipity(self, answer):
        self.gm.go("Universe")
        self.gm.choose("Kind", "Luck roll")
        self.tap("Serendipity", answer)

    @rule(which=ANY, answer=ANY)
    def take_a_next_step(self, which, answer):
        steps = [each for each in self.gm.buttons("next") if each not in ("Save", "Share")]
        if (label := one_of(steps, which)) is None:
            return
        card, before = self.card, self.characters()
        made = self.tap(label, answer, improves=label == "Use Luck")
        if label.startswith("Check at"):
            self.carrying = card
        elif label == "Undo spend":
            self.spend_is_undone(card, before)
        elif label.startswith("Hit "):
            self.is_taken_once(card, before)
        elif made and made["line"].startswith("damage"):
            assert label.endswith((made["line"].removeprefix("damage "), "more damage"))
            [hit] = [each for each in self.gm.log() if each["id"] == made.get("follows")] or [card]
            assert made.get("who_id") in [each.get("who_id") for each in hit.get("group", [hit])]
            if "who" in made:
                assert made["line"][7:] in self.saved_dice(made["who_id"], damage=True)

    @rule(which=ANY)
    def repeat(self, which):
        screen = self.gm.page.screen
        self.gm.go("Table", "History")
        button = one_of(self.gm.all("button[starts-with(@aria-label, 'Repeat')]"), which)
        if button is not None and (made := self.tap(button, 0)):
            carried = f"{made.get('carried', 0):+}"
            again = parse(";".join(each.removesuffix(carried) for each in made["line"].split(";")))
            assert button.get("aria-label") == f"Repeat {label_of(again)}"
            assert "spent" not in made
        self.gm.go(screen.title())

    @rule(which=ANY, control=ANY, value=ANY)
    def edit(self, which, control, value):
        def change():
            self.gm.unfold()
            box = one_of(self.gm.all("*[self::select or @type='number'][not(@disabled)]"), control)
            numbers = [str(int(box.get("min", 0)) + n) for n in range(5)]
            self.gm.press(box, one_of(box.xpath("option/@value")[:5] or numbers, value))
            box = one_of(self.gm.all("input[starts-with(@aria-label, 'Name of row')]"), control)
            if value % 3 == 0 and box is not None:
                self.gm.press(box, "Renamed")
            self.gm.tap("Save")
            if self.gm.in_sheet:  # a skill below 3 is refused
                self.gm.back()

        self.on_the_character_list("Edit", which, change)

    @rule(what=st.sampled_from(["Bench", "Bring back"]), which=ANY)
    def bench(self, what, which):
        self.on_the_character_list(what, which, lambda: None)

    @rule(what=st.sampled_from(["Delete", "Restore", "New game"]), which=ANY, undo=st.booleans())
    def overrule(self, what, which, undo):
        before = self.play_screens()
        done = self.on_the_character_list(what, which, lambda: undo and self.gm.tap("Undo"))
        if undo:
            assert self.play_screens() == before
        elif done and what == "New game":
            self.carrying = None

    @rule(minutes=st.sampled_from([1, 11, 61]))
    def wait(self, minutes):
        self.gm.wait(minutes)

    @rule()
    def a_relaunch_changes_nothing(self):
        before = self.play_screens()
        self.gm.reload()
        assert self.play_screens() == before

    def on_the_character_list(self, start, which, then):
        gm, screen = self.gm, self.gm.page.screen
        gm.clock.now += 1
        gm.go("Table", "Characters")
        button = one_of([b for b in gm.all("button") if gm.name_of(b).startswith(start)], which)
        if button is not None:
            gm.press(button)
            then()
        gm.go(screen.title())
        return button is not None

    def tap(self, button, answer, improves=False):
        """Tap, answer any sheet, and return the roll that was made, if one was."""
        gm, before = self.gm, self.characters()
        gm.tap(button) if isinstance(button, str) else gm.press(button)
        while gm.in_sheet:
            choices = gm.all("div[@class='choices' or @class='faces']/button")
            gm.press(
                one_of(choices, answer := answer + 1) if choices else gm.find("button", "Close")
            )
        new, self.logged = gm.log()[self.logged :], len(gm.log())
        if not (new := [each for each in new if "line" in each]):
            return None
        [made] = new
        self.is_paid_for(made, before)
        self.follow_the_modifier(made, improves)
        return made

    # What must hold

    def is_the_roll(self, made, line):
        modifier = f"{made['carried']:+}" if "carried" in made else ""
        start, luck, _ = line.partition(" best of 3")
        assert without_house_rules(parse(made["line"])) == without_house_rules(
            parse(start + modifier + luck)
        )

    def names_are_on_own_dice(self, made, names):
        if self.gm.page.screen != "meddlers":
            return
        actor = names.get("aggressor") or names.get("damage")
        dice = made["line"].split()[1::2]
        for field, side, rolled in zip(
            ("who", "against"), (actor, names.get("opposing")), [*dice, ""], strict=False
        ):
            assert made.get(field) == (side and side[0])
            if side and side[1] and "d" in rolled:
                assert rolled in self.saved_dice(made[f"{field}_id"], "damage" in names)

    def each_rolls_their_own(self, made, names):
        assert {each["who"] for each in made["group"]} == names
        for member, part in zip(made["group"], parse(made["line"]).parts(), strict=True):
            one = self.characters()[member["who_id"]]
            if made["line"].startswith("check"):
                assert {"name": made["name"], "line": f"check {part.base}"} in [
                    {key: each[key] for key in ("name", "line")} for each in one["rolls"]
                ]
            else:
                own = [dice_of(each) for each in one["pools"] if each["name"] == made["name"]]
                assert str(part.aggressor) in own

    def is_taken_once(self, damage, before):
        id, after = damage["against_id"], self.characters()
        was, now = (each[id]["counters"][0].get("value", 0) for each in (before, after))
        assert abs(was - now) == damage["value"]
        assert {**after, id: None} == {**before, id: None}
        assert not [name for name in self.gm.buttons("next") if name.startswith("Hit ")]

    def is_paid_for(self, made, before):
        spent, line = made.get("spent"), made["line"]
        assert bool(spent) == ("best of" in line or "serendipity" in line)
        after = self.characters()
        payer = payer_of(made) if spent else None
        assert {id: one for id, one in after.items() if id != payer} == {
            id: one for id, one in before.items() if id != payer
        }
        if payer and spent == "luck":
            assert after[payer]["luck_spent"] == made["time"]
        elif payer:
            used = before[payer].get("serendipity_used", 0) + 1
            assert after[payer]["serendipity_used"] == min(used, after[payer]["serendipity"])

    def follow_the_modifier(self, made, improves):
        self.before_spend = (self.card if improves else None, None)
        if improves:
            assert made.get("carried") == self.card.get("carried")
            self.carrying = made if self.carrying == self.card else self.carrying
        elif "check" in made["line"]:
            assert made.get("carried", 0) == (self.modifier() or 0)
            self.before_spend, self.carrying = (None, self.carrying), None
            self.night_of_check = self.gm.table().get("night")
        else:
            assert "carried" not in made
        self.card = made

    def spend_is_undone(self, spent, before):
        first, used = self.before_spend
        if used and self.night_of_check == self.gm.table().get("night"):
            self.carrying = used
        elif self.carrying == spent:
            self.carrying = first
        self.card = first
        payer, was = self.characters()[payer_of(spent)], before[payer_of(spent)]
        assert was.get("serendipity_used", 0) - payer.get("serendipity_used", 0) in (0, 1)
        assert "Undo spend" not in self.gm.buttons("next")

    @invariant()
    def the_card_and_the_carried_modifier_are_the_models(self):
        assert shown.carried(self.gm) == self.modifier()
        assert not self.gm.text("faults")
        verdict = self.gm.text("result")
        if self.card:
            assert verdict.startswith(self.card["verdict"].replace(",", ""))
        else:
            assert verdict in ("", "Luck refunded", "Serendipity refunded")

    def modifier(self):
        if not self.carrying:
            return None
        return replay(read_record(Entry, self.carrying)).outcome.modifier

    def characters(self):
        return {one["id"]: one for one in self.gm.table()["characters"]}

    def saved_dice(self, id, damage):
        pools = self.characters()[id]["pools"]
        return [dice_of(pool) for pool in pools if pool.get("damage", False) == damage]

    def play_screens(self):
        return [tostring(each) for each in self.gm.page.tree.xpath("//*[@data-pictured]")]


TestEvening = Evening.TestCase
# Shrinking an evening takes minutes, and the steps that are printed are enough to replay it.
TestEvening.settings = settings(
    phases=[Phase.generate], report_multiple_bugs=False, max_examples=25, stateful_step_count=40
)
