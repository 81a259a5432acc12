"""Reads typed characters once for each change, a slice at a time, and plans what Save will do."""

from collections.abc import Iterator

from ...campaign.campaign import Campaign
from ...campaign.characters import Character
from ...campaign.device import Device
from ...campaign.edits import Edit, combine_edits, in_campaign, save_record
from ...campaign.limits import RefusedError, new_id
from ...campaign.names import unused_name
from ...campaign.namesakes import namesake
from ...dice.frozen import Frozen, replace
from ...exchange.typed.draft import TypedCharacter
from ...exchange.typed.parts import PartKind
from ...exchange.typed.reader import Answer, Answers, read_in_steps
from ..core.background import BackgroundJob
from ..core.markup import Html
from ..parts.summary import stat_block
from .editor.rows import suggested_rows


class PlannedSave(Frozen):
    typed: TypedCharacter
    saves: tuple[tuple[Character, Character | None], ...]
    """This pairs each character with the one that they update."""
    way: str
    """This says what happens since the name is taken, or is "" if it is not."""
    block: Html


class Choices(Frozen):
    """Holds what was tapped in the preview, each by a name in lower case. The last tap counts."""

    kinds: tuple[tuple[str, PartKind], ...] = ()
    uses: tuple[tuple[str, Answer], ...] = ()
    ways: tuple[tuple[str, str], ...] = ()
    sides: tuple[tuple[str, str], ...] = ()


class TextPlan:
    def __init__(self, text: str, choices: Choices, device: Device, campaign: Campaign) -> None:
        self.planned: list[PlannedSave] = []
        self.refusal = ""
        self._choices, self._characters = choices, campaign.characters
        self.job = BackgroundJob(self._steps(text, device, campaign))

    @property
    def saves(self) -> list[tuple[Character, Character | None]]:
        return [pair for each in self.planned for pair in each.saves]

    def save_all(self) -> Edit:
        return combine_edits(*(save_record(new, old) for new, old in self.saves))

    def _steps(self, text: str, device: Device, campaign: Campaign) -> Iterator[None]:
        # A name that the campaign already uses is likeliest the same kind of thing.
        rows = sorted(suggested_rows(campaign), key=lambda each: each[0].is_damage)
        known = {row.name.casefold(): row.kind for row, _ in reversed(rows)}
        found: list[TypedCharacter] = []
        try:
            answers = Answers(known | dict(self._choices.kinds), dict(self._choices.uses))
            yield from read_in_steps(text, answers, found)
            for each in found:
                self.planned.append(self._plan(each))
                yield
            in_campaign(campaign.id, self.save_all())(device)  # refuses what is past a limit
        except RefusedError as refusal:
            self.planned, self.refusal = [], str(refusal)

    def _plan(self, typed: TypedCharacter) -> PlannedSave:
        stem, saves = typed.parts.name, []
        names = [f"{stem} {n}" for n in range(1, (typed.copies or 0) + 1)] or [stem]
        kin = [one for name in names if (one := namesake(name, self._characters))]
        way = dict(self._choices.ways).get(stem.casefold(), "add" if typed.copies else "update")
        if side := dict(self._choices.sides).get(stem.casefold()):
            typed = replace(typed, facts=(*typed.facts, ("foe", side == "foe")))
        is_more_of_them = kin and typed.copies and typed.is_only_a_name
        fresh = typed.entered(kin[0].new_copy() if is_more_of_them else None)
        for name in names:
            old = namesake(name, self._characters)
            if kin and way == "add":
                old, name = (
                    None,
                    unused_name(stem, [each.name for each in self._characters], self._after(stem)),
                )
            if old:
                new = typed.entered(old, replacing=way == "replace")
            else:
                new = replace(fresh, id=new_id(), name=name)
            self._characters = (*(each for each in self._characters if each is not old), new)
            saves.append((new, old))
        return PlannedSave(typed, tuple(saves), way if kin else "", stat_block(saves[0][0]))

    def _after(self, stem: str) -> int:
        """Return the number that follows the highest one after this name."""
        names = (one.name.casefold().rpartition(" ") for one in self._characters)
        taken = [int(n) for start, _, n in names if start == stem.casefold() and n.isdecimal()]
        return max(taken, default=1) + 1
