"""How the Meddlers set-up changes: by a control, after a roll, or to hold a given roll."""

from __future__ import annotations

from ....campaign.campaign import Campaign
from ....campaign.characters import DAMAGE_MODIFIERS, DICE_COUNTS, SIDES, Character
from ....dice.frozen import replace
from ....dice.plain.expression import Negative, Sum
from ....dice.plain.term import Term
from ....dice.roll import Roll
from ....games.meddlers.pools import Pool
from ....games.meddlers.rolls import Contest, Damage, OnePool
from ...core.fields import field_value, with_field
from .setup import (
    RESULTS,
    ROLES,
    MeddlersSetup,
    OneRollChange,
    Role,
    SideSetup,
    side_in_play,
    usual_pool,
)


def place_character(setup: MeddlersSetup, role: Role, character: Character | None) -> MeddlersSetup:
    """With this character, or nobody, on a side. A known result not yet played is theirs."""
    who, pool = (character.id, usual_pool(character, role)) if character else ("", "")
    if role == "aggressor":
        setup = replace(setup.with_side("damage", pool="", change=OneRollChange()), party=())
    side = setup.side(role)
    known = side.known and (who == side.who or not side.used)
    return setup.with_side(role, who=who, pool=pool, change=OneRollChange(), known=known)


def with_dice(
    setup: MeddlersSetup, role: Role, campaign: Campaign, part: str, n: int
) -> MeddlersSetup:
    """With a count, die size or modifier set. A character's saved pool is left as it is."""
    now = side_in_play(setup, role, campaign)
    if not (now.character or now.side.who):
        return setup.with_side(role, **{part: n})
    differs = now.saved is None or getattr(now.saved, part) != n
    change = replace(now.side.change, **{part: n if differs else None})
    return setup.with_side(role, change=change)


def with_control(setup: MeddlersSetup, campaign: Campaign, path: str, text: str) -> MeddlersSetup:
    name, _, part = path.partition(".")
    role = next((role for role in ROLES if role == name), None)
    if role == "opposing":
        setup = replace(setup, picking="aggressor")
    if role and part in OneRollChange._fields:
        setup = with_dice(setup, role, campaign, part, field_value(SideSetup, part, text))
        return replace(setup.with_side(role, known=False), taken_over=False)
    if role and part == "result":
        setup = setup.with_side(role, known=True, used=False)
    return with_field(setup, path, text)


def after_roll(setup: MeddlersSetup, campaign: Campaign) -> MeddlersSetup:
    """A change to a saved pool holds for one roll."""
    for role in ROLES:
        if setup.side(role).change != OneRollChange() and side_in_play(setup, role, campaign).saved:
            setup = setup.with_side(role, change=OneRollChange())
        if setup.side(role).known and setup.kind == "contest":
            setup = setup.with_side(role, used=True)
    return setup if setup.picking == "aggressor" else replace(setup, picking="aggressor")


def holding_roll(setup: MeddlersSetup, roll: Roll) -> MeddlersSetup | None:
    setup = replace(
        place_character(place_character(setup, "aggressor", None), "opposing", None),
        picking="aggressor",
    )
    match roll:
        case OnePool(mechanic=None):
            return _with_side(replace(setup, kind="pool"), "aggressor", roll.pool)
        case Contest(mechanic=None):
            sides = (roll.aggressor, roll.opposing)
            if all(isinstance(side, Pool) or side in RESULTS for side in sides):
                setup = _with_side(replace(setup, kind="contest"), "aggressor", roll.aggressor)
                return _with_side(setup, "opposing", roll.opposing)
        case Damage():
            return _with_damage(replace(setup, kind="damage"), roll)
    return None


def holding_roll_with_characters(
    setup: MeddlersSetup, campaign: Campaign, roll: Roll
) -> MeddlersSetup | None:
    """A character stays on a side whose dice are still theirs."""
    new = holding_roll(setup, roll)
    if new and isinstance(roll, Contest) and setup.kind == "contest":
        for role in ROLES[:2]:
            was = side_in_play(setup, role, campaign)
            if was.dice and not was.side.known and was.dice.pool == getattr(roll, role):
                new = replace(new, **{role: was.side})
    return new


def _with_side(setup: MeddlersSetup, role: Role, side: Pool | int) -> MeddlersSetup:
    if isinstance(side, int):
        return setup.with_side(role, known=True, used=False, result=side)
    return setup.with_side(role, known=False, count=side.count, sides=side.sides)


def _with_damage(setup: MeddlersSetup, roll: Damage) -> MeddlersSetup | None:
    match roll.dice.expression:
        case Term() as dice:
            modifier = 0
        case Sum(parts=(Term() as dice, int(added))):
            modifier = added
        case Sum(parts=(Term() as dice, Negative(part=int(taken)))):
            modifier = -taken
        case _:
            return None
    if dice.count in DICE_COUNTS and dice.sides in SIDES and modifier in DAMAGE_MODIFIERS:
        return setup.with_side("damage", count=dice.count, sides=dice.sides, modifier=modifier)
    return None


def from_fields(fields: dict[str, str], campaign: Campaign) -> MeddlersSetup:
    """There a pool's place was stored, which is its id until the character is next edited."""
    setup = MeddlersSetup()
    paths = {"kind": "kind"} | {
        f"{role[0]}_{part}": f"{role}.{part}" for role in ROLES for part in SideSetup._fields
    }
    for name in fields.keys() & paths.keys():
        setup = with_field(setup, paths[name], fields[name])
    for role in ROLES[:2]:
        now = side_in_play(setup, role, campaign)
        if not now.character:
            setup = place_character(setup, role, None)
        elif not now.saved:
            setup = setup.with_side(role, change=OneRollChange(now.side.count))
    return replace(setup, picking="opposing") if fields.get("pick") == "o" else setup
