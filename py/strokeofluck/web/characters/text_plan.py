"""Reads typed characters once for each change, a slice at a time, and plans what Save will do."""

from collections.abc import Iterator, Mapping

from ...campaign.campaign import Campaign
from ...campaign.characters import Character
from ...campaign.device import Device
from ...campaign.edits import Edit, combine_edits, in_campaign, save_record
from ...campaign.limits import RefusedError, new_id
from ...campaign.names import unused_name
from ...campaign.namesakes import namesake, replaced, updated
from ...dice.frozen import Frozen, replace
from ...exchange.typed.parts import PartKind
from ...exchange.typed.reader import TypedCharacter, read_in_steps
from ..core.background import BackgroundJob
from ..core.markup import Html
from ..parts.summary import summary
from .editor.rows import suggested_rows


class PlannedSave(Frozen):
    typed: TypedCharacter
    saves: tuple[tuple[Character, Character | None], ...]
    """This pairs each character with the one that they update."""
    way: str
    """This says what happens since the name is taken, or is "" if it is not."""
    summary: Html


class TextPlan:
    def __init__(
        self,
        text: str,
        answers: Mapping[str, PartKind],
        ways: Mapping[str, str],
        device: Device,
        campaign: Campaign,
    ) -> None:
        self.planned: list[PlannedSave] = []
        self.refusal = ""
        self._ways, self._characters = ways, campaign.characters
        self.job = BackgroundJob(self._steps(text, answers, device, campaign))

    @property
    def saves(self) -> list[tuple[Character, Character | None]]:
        return [pair for each in self.planned for pair in each.saves]

    def save_all(self) -> Edit:
        return combine_edits(*(save_record(new, old) for new, old in self.saves))

    def _steps(
        self, text: str, answers: Mapping[str, PartKind], device: Device, campaign: Campaign
    ) -> Iterator[None]:
        # A name that the campaign already uses is likeliest the same kind of thing.
        known = {row.name.casefold(): row.kind for row, _ in reversed(suggested_rows(campaign))}
        found: list[TypedCharacter] = []
        try:
            yield from read_in_steps(text, known | dict(answers), found)
            for each in found:
                self.planned.append(self._plan(each))
                yield
            in_campaign(campaign.id, self.save_all())(device)  # refuses what is past a limit
        except RefusedError as refusal:
            self.planned, self.refusal = [], str(refusal)

    def _plan(self, typed: TypedCharacter) -> PlannedSave:
        one, saves = typed.character, []
        names = [f"{one.name} {n}" for n in range(1, (typed.copies or 0) + 1)] or [one.name]
        has_namesake = any(namesake(name, self._characters) for name in names)
        way = self._ways.get(one.name.casefold(), "update")
        for name in names:
            old = namesake(name, self._characters)
            if old and way == "add":
                old, name = None, unused_name(one.name, [each.name for each in self._characters])
            if old:
                new = (replaced if way == "replace" else updated)(old, one)
            else:
                new = replace(one, id=new_id(), name=name)
            self._characters = (*(each for each in self._characters if each is not old), new)
            saves.append((new, old))
        return PlannedSave(typed, tuple(saves), way if has_namesake else "", summary(saves[0][0]))
