"""Changes the Meddlers set-up: by a control, after a roll, or to hold a given roll."""

from ....campaign.campaign import Campaign
from ....campaign.characters import Character, pool_for
from ....dice.frozen import replace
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
    """Put this character, or nobody, on a side. A known result not yet played is theirs."""
    who, pool = (character.id, usual_pool(character, role)) if character else ("", "")
    if role == "aggressor":
        setup = replace(setup.with_side("damage", pool="", change=OneRollChange()), party=())
    side = setup.side(role)
    known = side.known and (who == side.who or not side.used)
    return setup.with_side(role, who=who, pool=pool, change=OneRollChange(), known=known)


def with_dice(
    setup: MeddlersSetup, role: Role, campaign: Campaign, part: str, n: int
) -> MeddlersSetup:
    """Set a count, die size or modifier. A character's saved pool is left as it is."""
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
        if not text:
            return setup.with_side(role, known=False)
        setup = setup.with_side(role, known=True, used=False)
    return with_field(setup, path, text)


def after_roll(setup: MeddlersSetup, campaign: Campaign) -> MeddlersSetup:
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
        case Damage() if dice := pool_for("", roll):
            numbers = {"count": dice.count, "sides": dice.sides, "modifier": dice.modifier}
            return replace(setup, kind="damage").with_side("damage", **numbers)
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
