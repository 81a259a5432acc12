"""All that one device keeps, apart from history. The limits count over all its campaigns."""

from ..dice.frozen import Frozen
from .campaign import Campaign
from .limits import RefusedError, Time, check_count, stored_length

MOST_CAMPAIGNS = 20
MOST_FAVOURITES = 2_000
MOST_CHARACTERS = 200
MOST_TEXT = 700_000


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
        favourites = [each for campaign in self.campaigns for each in campaign.favourites]
        characters = [one for campaign in self.campaigns for one in campaign.characters]
        check_count(len(self.campaigns), MOST_CAMPAIGNS, "campaigns")
        check_count(len(favourites), MOST_FAVOURITES, "favourites")
        check_count(len(characters), MOST_CHARACTERS, "characters")
        text = [favourite.name + favourite.line for favourite in favourites]
        text += [one.name for one in characters]
        text += [part.name for one in characters for part in one.pools + one.counters]
        text += [roll.name + roll.line for one in characters for roll in one.rolls]
        check_count(stored_length("".join(text)), MOST_TEXT, "characters of saved text")

    def campaign(self, id: str) -> Campaign | None:
        return next((campaign for campaign in self.campaigns if campaign.id == id), None)
