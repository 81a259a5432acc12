"""The sheet that makes or edits a character."""

from typing import Annotated

from ...dice.frozen import Frozen, replace
from ...table.characters import (
    COUNTS,
    DAMAGE_MODIFIERS,
    MOST_POOLS,
    SERENDIPITY_LEVELS,
    SIDES,
    Character,
    DamageModifier,
    Luck,
    NamedPool,
    Serendipity,
    Sides,
    unused_name,
)
from ...table.limits import TableError, new_id
from ...table.luck import LUCK_LEVELS
from ..controls import field, labelled, modifiers, number_box, select, text_box
from ..markup import Html, tag
from ..session import Session, Sheet
from ..sheet_frame import frame
from ..widgets import button, hint, row, submit

_COUNTS = range(COUNTS.stop)


class PoolRow(Frozen):
    id: str
    name: str
    count: Annotated[int, _COUNTS]
    """0 for a row that is not filled in."""
    sides: Sides = NamedPool.sides
    damage: bool = False
    modifier: DamageModifier = 0


class CharacterEditor(Sheet):
    original: Character
    name: str
    rows: tuple[PoolRow, ...]
    luck: Luck
    serendipity: Serendipity

    def view(self, session: Session) -> Html:
        levels = labelled(SERENDIPITY_LEVELS, lambda level: str(level or "None"))
        is_new = not self.original.name
        return frame(
            "New character" if is_new else "Edit character",
            field("Name", text_box("sheet.name", self.name, autofocus=is_new)),
            hint("Pools: how many dice, and their size. One with no dice is not saved."),
            tag("div", [_row(*each) for each in enumerate(self.rows)], class_="pool-rows"),
            row(button("Add a pool", add), button("Add damage", add, "damage")),
            row(
                field("Luck", select("sheet.luck", LUCK_LEVELS.items(), self.luck)),
                field("Serendipity", select("sheet.serendipity", levels, self.serendipity)),
                kind="pair",
            ),
            buttons=submit("Save"),
            action=save,
        )

    def unsaved(self) -> bool:
        return self._filled_in() != editor_of(self.original)._filled_in()

    def _filled_in(self) -> tuple[object, ...]:
        return self.name, [pool for pool in self.rows if pool.count], self.luck, self.serendipity


def editor_of(one: Character) -> CharacterEditor:
    rows = [
        PoolRow(id, pool.name, pool.count, pool.sides, pool.damage, pool.modifier)
        for id, pool in one.pools_by_id().items()
    ] or [
        PoolRow(new_id(), name, 0, damage=name == "Damage")
        for name in ("Attack", "Defence", "Damage")
    ]
    return CharacterEditor(one, one.name, tuple(rows), one.luck, one.serendipity)


def _row(place: int, pool: PoolRow) -> Html:
    name, title = f"sheet.rows.{place}", pool.name or f"Pool {place + 1}"
    added = modifiers(DAMAGE_MODIFIERS)
    return row(
        text_box(
            f"{name}.name", pool.name, aria_label=f"Pool {place + 1} name", placeholder="Name"
        ),
        number_box(f"{name}.count", pool.count, _COUNTS, optional=True, aria_label=f"{title} dice"),
        "d",
        number_box(f"{name}.sides", pool.sides, SIDES, aria_label=f"{title} die size"),
        select(f"{name}.modifier", added, pool.modifier, aria_label=f"{title} modifier")
        if pool.damage
        else None,
        kind="pool",
    )


def add(session: Session, damage: str) -> None:
    if isinstance(sheet := session.sheet, CharacterEditor):
        if len(sheet.rows) >= MOST_POOLS:
            raise TableError(f"A character can have at most {MOST_POOLS} pools.")
        added = PoolRow(new_id(), "", 1, damage=bool(damage))
        session.open(replace(sheet, rows=(*sheet.rows, added)))


def save(session: Session, _: str) -> None:
    if not isinstance(sheet := session.sheet, CharacterEditor):
        return
    pools = {
        pool.id: NamedPool(
            pool.name.strip() or ("Damage" if pool.damage else f"Pool {place}"),
            *(pool.count, pool.sides, pool.damage, pool.modifier),
        )
        for place, pool in enumerate(sheet.rows, 1)
        if pool.count
    }
    name = sheet.name.strip() or unused_name("Character", session.table.characters, first=1)
    edited = replace(sheet.original, name=name, luck=sheet.luck, serendipity=sheet.serendipity)
    edited = edited.with_pools(pools)
    is_new = not sheet.original.name
    session.keep(edited.fresh(edited.id) if is_new else edited, sheet.original)
