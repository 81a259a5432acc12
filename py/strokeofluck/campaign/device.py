"""Holds all that one device keeps, apart from history. The limits count over all its campaigns."""

from collections.abc import Sequence

from ..dice import Frozen
from .campaign import KINDS, Campaign
from .limits import RefusedError, Time, check_count, stored_length
from .lists import Shelf
from .records import Record, text_in
from .tables.table import length_of_rows

MOST_CAMPAIGNS = 20
MOST_TEXT = 1_800_000


class Switches(Frozen):
    awake: bool = False
    vibrate: bool = True
    shortcuts: bool = True


class Device(Frozen):
    campaigns: tuple[Campaign, ...] = (Campaign(),)
    switches: Switches = Switches()
    backed_up: Time = 0
    reminded: Time = 0

    def _check(self) -> None:
        if not self.campaigns:
            raise RefusedError("The last campaign cannot be deleted.")
        check_count(len(self.campaigns), MOST_CAMPAIGNS, "campaigns")
        length = 0
        for kind in KINDS:
            lists = [records for campaign in self.campaigns if (records := kind.get(campaign))]
            check_count(sum(map(len, lists)), kind.most_on_a_device, f"{kind.noun}s")
            length += sum([text_length(kind.record, each) for each in lists])
        tables = [each for campaign in self.campaigns for each in campaign.tables]
        length += length_of_rows(tables, room=MOST_TEXT - length)
        check_count(length, MOST_TEXT, "characters of saved text")

    def campaign(self, id: str) -> Campaign | None:
        return next((campaign for campaign in self.campaigns if campaign.id == id), None)


def text_length(kind: type[Record], records: Sequence[Record]) -> int:
    if not isinstance(records, Shelf):
        return stored_length("".join(text_in(kind, records)))
    if records.text_length is None:
        records.text_length = text_length(kind, tuple(records))
    return records.text_length
