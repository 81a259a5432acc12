"""Reads a file as the page would, and prints its characters, tables or encounters."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from ..campaign.campaign import Campaign
from ..campaign.characters.character import Character
from ..campaign.draws import draw
from ..campaign.edits import set_house_rules
from ..campaign.encounters.encounter import Encounter
from ..campaign.encounters.monster import as_monster
from ..campaign.fights_named import missing_from, monster_names
from ..campaign.limits import LONGEST_NOTE, RefusedError, new_id
from ..campaign.lists import Shelf
from ..campaign.records import Reference
from ..campaign.tables.odds import problems
from ..campaign.tables.table import Table, table_named
from ..dice import Faces, fields_of, replace
from ..exchange.characters import how_many_read
from ..exchange.characters.entering import NO_ANSWERS
from ..exchange.characters.writer import write_character
from ..exchange.encounters import ReadEncounter, encounters_in_steps, write_encounter
from ..exchange.plain_text import LARGEST_FILE, text_of_file
from ..exchange.prep import Prep, read_prep
from ..exchange.tables.written import write_table
from ..fight.danger import Danger, foes_in
from ..words.numbers import plural
from .printing import source_of


def prep_in_file(file: str, home: str) -> Prep:
    """The file `-` is standard input, and has no name."""
    with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
        text = text_of_file(source.read(LARGEST_FILE + 1))
    return read_prep(text, home, "" if file == "-" else Path(file).name)


def campaign_of(prep: Prep) -> tuple[Campaign, list[ReadEncounter]]:
    characters, monsters, found = [], [], list[ReadEncounter]()
    for each in prep.people:
        one = each.typed.character
        monsters += [replace(as_monster(one), id=new_id())] * each.is_a_monster
        names = [] if each.is_a_monster else each.typed.names
        characters += [replace(one, id=new_id(), name=name) for name in names]
    tables = tuple(each.table for each in prep.tables)
    campaign = Campaign(characters=tuple(characters), tables=tables, bestiary=Shelf(monsters))
    list(encounters_in_steps(prep.encounters, monster_names(campaign), found))
    return replace(campaign, encounters=tuple(each.encounter for each in found)), found


def characters_text(file: str, *, as_json: bool) -> str:
    prep = prep_in_file(file, "characters")
    everyone: list[Character] = []
    for typed, is_a_monster in ((each.typed, each.is_a_monster) for each in prep.people):
        one = replace(typed.character, foe=True) if is_a_monster else typed.character
        everyone += [replace(one, name=name) for name in typed.names]
        for question in typed.all_questions(one, None, NO_ANSWERS):
            print(f"{one.name}: {question}", file=sys.stderr)
        if len(typed.whole_note) > LONGEST_NOTE:
            cut = f"the note is cut to its first {LONGEST_NOTE:,} characters."
            print(f"{one.name}: {cut}", file=sys.stderr)
    if prep.unread:
        print(how_many_read(len(prep.people), prep.unread), file=sys.stderr)
    if as_json:
        return json.dumps(list(map(as_data, everyone)))
    return "\n".join(map(write_character, everyone))


def as_data(one: Character) -> dict[str, object]:
    rolls = [each for each in one.named().values() if not each.damage]
    leads_to = {each.name: [own.name for own in one.damage_after(each).values()] for each in rolls}
    checks = [each for each in rolls if each.line.startswith("check ")]
    return {
        **{name: getattr(one, name) for name in ("name", "foe", "note")},
        "rolls": {each.name: each.line for each in rolls},
        "damage": {each.name: each.line for each in one.damage().values()},
        "attacks": {name: damage for name, damage in leads_to.items() if damage},
        "defences": [each.name for each in checks if each.use == "defence"],
        "counters": {each.name: each.full for each in one.counters},
        **{x: getattr(one, x) for x in ("armour", "speed", "armor_class", "luck", "serendipity")},
    }


def tables_text(options: Namespace) -> str:
    prep = prep_in_file(options.file, "tables")
    found = prep.tables
    tables = [each.table for each in found]
    if options.roll is not None:
        return _draw_text(campaign_of(prep)[0], options)
    if options.dice is not None or options.seed is not None:
        raise RefusedError("--dice and --seed are for a roll. Add --roll NAME.")
    for each in found:
        for remark in each.remarks:
            print(f"{each.table.name}: {remark}", file=sys.stderr)
    if options.json:
        return json.dumps(list(map(_as_data, tables)))
    return "\n\n".join("\n".join([write_table(each), *problems(each)]) for each in tables)


def _as_data(table: Table) -> dict[str, object]:
    rows = list(map(fields_of, table.rows))
    return {"name": table.name, "line": table.line, "rows": rows, "problems": problems(table)}


def _draw_text(campaign: Campaign, options: Namespace) -> str:
    tables = campaign.tables
    if not (table := table_named(options.roll, tables)):
        names = ", ".join(each.name for each in tables)
        raise RefusedError(f"No table is named “{options.roll}”. The file has: {names}.")
    faces = Faces(source=source_of(options)) if options.dice is None else Faces(options.dice)
    total = table.roll.roll(faces).value
    drawn = draw(table, total, campaign, faces)
    dice = faces.finish()
    if options.json:
        said = {"table": table.name, "line": table.line, "value": total}
        groups = (group for each in drawn.offers for group in each.groups)
        foes = [{"monster": each.monster, "count": int(each.count)} for each in groups]
        more = {"text": drawn.text, "dice": dice, "totals": drawn.totals, "foes": foes}
        return json.dumps(said | more)
    return f"{drawn.text}\n" + ", ".join(filter(None, (f"{table.line} = {total}", drawn.beside)))


def encounters_text(options: Namespace) -> str:
    campaign, found = campaign_of(prep_in_file(options.file, "encounters"))
    if options.danger is not None:
        return _danger_text(set_house_rules(mechanic=options.mechanic)(campaign), options)
    data = []
    for each, remarks in ((read.encounter, read.remarks) for read in found):
        missing = missing_from(each, campaign)
        for remark in (*remarks, *(f"No monster is named “{name}”." for name in missing)):
            print(f"{each.name}: {remark}", file=sys.stderr)
        groups = list(map(fields_of, each.groups))
        data.append({"name": each.name, "note": each.note, "groups": groups, "missing": missing})
    if options.json:
        return json.dumps(data)
    return "\n".join(write_encounter(each, monster_names(campaign)) for each in campaign.encounters)


def _danger_text(campaign: Campaign, options: Namespace) -> str:
    encounter = campaign.find(Reference(Encounter, options.danger))
    if not (isinstance(encounter, Encounter) and encounter.groups):
        names = ", ".join(each.name for each in campaign.encounters if each.groups)
        raise RefusedError(f"No encounter is named “{options.danger}”. The file has: {names}.")
    danger = Danger(campaign, foes_in(encounter.groups, campaign), options.seed or 0)
    list(danger.play())
    if danger.obstacle:
        raise RefusedError(danger.obstacle)
    wins, falls = danger.wins / danger.fights, danger.someone_falls / danger.fights
    if options.json:
        shares = {"wins": wins, "someone_falls": falls}
        return json.dumps({"fights": danger.fights, **shares, "rounds": danger.median_rounds})
    said = f"The party wins {danger.in_100(danger.wins)} in 100."
    said += f" About {plural(danger.median_rounds, 'round')}."
    return f"{said} Someone falls in {danger.in_100(danger.someone_falls)}.\n{danger.basis}"
