"""Opens a small evening for each game, all of our own invention, as a campaign of its own."""

from ...campaign.campaign import Campaign
from ...campaign.edits import add_campaign
from ...campaign.limits import RefusedError, new_id
from ...campaign.names import free_name
from ..core import Session
from ..games import GAME_PAGES
from .character_plan import Choices
from .plan import Plan, Reading

_EVENINGS = {
    "meddlers": """The old mill
# Party
Pip: Attack 4d4, Defence 3d4, Sneak 5d4, Needle damage 2d4, Health 9, Speed 7, Luck
Moss: Attack 5d4, Defence 2d4, Sneak 2d4, Thorn damage 2d4+1, Health 12, Speed 4
Wren: Attack 3d4, Defence 4d4, Sneak 4d4, Sling damage 1d4+2, Health 8, Speed 6
# Bestiary
Granary rat: Attack 2d4, Defence 2d4, Bite damage 1d4, Health 6, Speed 5
Moth: Attack 1d4, Defence 3d4, Dust damage 1d4, Health 2, Speed 8
Mill cat: Attack 5d4, Defence 3d4, Claws damage 2d4, Health 20, Speed 6
# Encounters
The flour store: 2 granary rats. Note: They will trade the way up for a crust.
The mill loft: 1d3 granary rats and a mill cat. Note: The cat is asleep until someone misses.
# Tables
Noises (1d6)
1-3 1d3 granary rats, squabbling
4-5 2d3 moths around a lamp
6 Only the wheel, creaking
""",
    "skills": """The sunken abbey
# Party
Aldric: Sword-14 (2d+1 cut), Parry 10, Dodge 9, HT 12, Will 10, HP 13, FP 12, DR 3, Speed 6
Mirela: Staff-12 (1d+2 cr), Dodge 8, HT 10, Will 14, Lore-14, HP 10, FP 14, DR 1, Speed 5.5, Luck
Kestrel: Bow-15 (1d+2 imp), Dodge 10, HT 11, Will 11, Stealth-14, HP 11, FP 11, DR 1, Speed 6.5
# Bestiary
Ghoul: Claw-12 (1d+1 cut), Dodge 8, HT 11, HP 12, Speed 5
Bell eel: Bite-11 (1d imp), Dodge 9, HT 10, HP 6, Speed 6
Drowned abbot: Crozier-14 (2d cr), Parry 10, Dodge 7, HT 12, HP 20, DR 2, Speed 5.25
# Encounters
The cloister: 2 ghouls. Note: They are busy with something in the font.
The crypt: 1d3 ghouls and a drowned abbot. Note: He asks for silence before he strikes.
# Tables
Wandering (1d6)
1-3 1d3 ghouls
4-5 2-4 bell eels in the floodwater
6 A bell, far below
""",
    "dice": """The salt road
# Party
Oda: Axe +5 to hit (1d8+3 slashing), Init +1, Athletics +5, HP 24, AC 16
Finch: Bow +5 to hit (1d6+3 piercing), Init +3, Stealth +7, HP 17, AC 14
# Bestiary
Dune hound: Bite +3 to hit (1d6+1 piercing), Init +2, HP 2d6+2, AC 12
Toll keeper: Flail +4 to hit (1d8+2 bludgeoning), Init +0, HP 26, AC 14
# Encounters
The dry well: 2 dune hounds. Note: One of them is lame, and hangs back.
The toll gate: a toll keeper and a dune hound. Note: The toll is all of their water.
# Tables
On the road (1d6)
1-4 1d3 dune hounds
5-6 A pedlar with an empty cart
""",
}


def open_example(session: Session, game: str) -> None:
    """An example that was opened before is opened again, as it was left."""
    name, device = GAME_PAGES[game].example, session.device
    campaign = next((each for each in device.campaigns if each.origin == f"example-{name}"), None)
    if not campaign:
        title, _, text = _EVENINGS[name].partition("\n")
        title = free_name(title, [each.title for each in device.campaigns])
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
