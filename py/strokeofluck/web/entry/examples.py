"""Opens a small evening for each game, all of our own invention, as a campaign of its own."""

from ...campaign.campaign import Campaign
from ...campaign.edits import add_campaign
from ...campaign.limits import RefusedError, new_id
from ...campaign.names import free_name
from ..core import Session
from ..core.texts import text_in_package
from ..games import GAME_PAGES
from .character_plan import Choices
from .plan import Plan, Reading


def open_example(session: Session, game: str) -> None:
    """An example that was opened before is opened again, as it was left."""
    name, device = GAME_PAGES[game].example, session.device
    campaign = next((each for each in device.campaigns if each.origin == f"example-{name}"), None)
    if not campaign:
        title, _, text = text_in_package("entry", f"evenings/{name}.txt").partition("\n")
        title = free_name(title.strip("# \r"), [each.title for each in device.campaigns])
        empty = Campaign(new_id(), title, origin=f"example-{name}")
        reading = Reading((text, ()), "campaign", (), empty, None)
        plan = Plan(reading, Choices(), add_campaign(empty)(device), empty, session.source)
        plan.job.finish()
        if plan.refusal:
            raise RefusedError(plan.refusal)
        session.change_device(add_campaign(campaign := plan.brought.after))
    session.storage.open(campaign.id)
    session.go(name)
    session.say("This example is our own invention. Tap Fight to start an encounter.")
