"""Changes the Meddlers set-up: by a control, after a roll, or to hold a given roll."""

from contextlib import suppress
from typing import cast

from ....campaign.characters.character import DICE_COUNTS, pool_for
from ....dice import Roll, RollError, fields_of, replace
from ....games.meddlers.pools import Pool, Side
from ....games.meddlers.rolls import Contest, Damage, GroupContest, OnePool
from ...core import Session
from ...core.fields import field_value, with_field
from ...scene.places import Places
from .setup import (
    MORE_DICE,
    RESULTS,
    SIDE_NAMES,
    SIDE_OF,
    MeddlersSetup,
    OneRollChange,
    SideInPlay,
    SideName,
    SideSetup,
    current_attempt,
    setup_and_places,
)


def with_dice(setup: MeddlersSetup, now: SideInPlay, part: str, n: int) -> MeddlersSetup:
    """Set a count, die size or modifier. A character's saved pool is left as it is."""
    if now.saved is None:
        is_counted = now.side.is_counted or part == "count"
        return setup.with_side(now.name, is_counted=is_counted, known=False, **{part: n})
    change = replace(now.side.change, **{part: None if getattr(now.saved, part) == n else n})
    return setup.with_side(now.name, change=change, known=False)


def with_control(setup: MeddlersSetup, places: Places, path: str, text: str) -> MeddlersSetup:
    word, _, part = path.partition(".")
    name = next((name for name in SIDE_NAMES if name == word), None)
    if name and part in ("count", "sides", "modifier"):
        now = setup.in_play(places, name)
        return with_dice(setup, now, part, field_value(SideSetup, part, text))
    if name and part == "result":
        if not text:
            return setup.with_side(name, known=False)
        setup = setup.with_side(name, known=True, used=False)
    return with_field(setup, path, text)


def change_by_one_die(session: Session, by: str) -> None:
    """Change the acting pool, or the opposing one where the aggressor's result is known."""
    setup, places = setup_and_places(session)
    if places.actor.is_group and setup.kind == "contest":
        if setup.more_dice + int(by) in MORE_DICE:
            session.change_setup(replace(setup, more_dice=setup.more_dice + int(by)))
        return
    is_known = setup.kind == "contest" and setup.aggressor.known
    now = setup.in_play(places, "opposing") if is_known else setup.acting(places)
    count = now.dice_to_roll().count + int(by)
    if count in DICE_COUNTS or not now.place.is_hidden:  # the refusal would give their dice away
        session.change_setup(with_dice(setup, now, "count", Pool(count).count))


def forget_result(session: Session, name: str) -> None:
    setup = session.setup_of(MeddlersSetup)
    session.change_setup(setup.with_side(cast("SideName", name), known=False))


def after_roll(setup: MeddlersSetup) -> MeddlersSetup:
    for name in SIDE_OF.values():
        if setup.side(name).change != OneRollChange():
            setup = setup.with_side(name, change=OneRollChange())
        if setup.side(name).known and setup.kind == "contest":
            setup = setup.with_side(name, used=True)
    return replace(setup, more_dice=0) if setup.more_dice else setup


def holding_roll(setup: MeddlersSetup, places: Places, roll: Roll) -> MeddlersSetup | None:
    """Whoever is in `places` rolls those dice, for this roll only."""
    sides: dict[SideName, Side]
    match roll:
        case OnePool(mechanic=None) if not places.actor.is_group:
            setup, sides = replace(setup, kind="pool"), {"aggressor": roll.pool}
        case Contest(mechanic=None) if not places.actor.is_group:
            setup = replace(setup, kind="contest")
            sides = {"aggressor": roll.aggressor, "opposing": roll.opposing}
        case GroupContest(mechanic=None) if _pools_of_group(setup, places) == roll.aggressors:
            sides = {"opposing": roll.opposing}
        case Damage() if dice := pool_for("", roll):
            numbers = {"count": dice.count, "sides": dice.sides, "modifier": dice.modifier}
            return replace(setup, kind="damage").with_side("damage", **numbers)
        case _:
            return None
    for name, side in sides.items():
        if isinstance(side, Pool):
            for part, n in fields_of(side).items():
                setup = with_dice(setup, setup.in_play(places, name), part, cast("int", n))
        elif side in RESULTS:
            setup = setup.with_side(name, known=True, used=False, result=side)
        else:
            return None
    return setup


def _pools_of_group(setup: MeddlersSetup, places: Places) -> tuple[Pool, ...]:
    with suppress(RollError):
        if isinstance(roll := current_attempt(setup, places).roll, GroupContest):
            return roll.aggressors
    return ()
