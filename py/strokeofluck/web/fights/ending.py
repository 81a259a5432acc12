"""Ends a fight. The foes that it brought go, and the party can be restored."""

from functools import partial

from ...campaign.characters.character import Character
from ...campaign.edits import Edit, change_characters, combine_edits, delete_record, in_campaign
from ...campaign.limits import RefusedError
from ...campaign.three_way_merge import three_way_merge
from ...dice import replace
from ...fight.aftermath import after_a_fight
from ...fight.counter_changes import Adjustment, carried_out, restoring
from ...fight.foes import counted_by_name, is_a_spare_copy, moved_to_bestiary
from ...fight.turns import Fight
from ...history.entries import Entry, FightEnd
from ...storage.device_json import HistoryChange
from ...words.numbers import in_a_list
from ..core import Html, Place, Play, Session, Sheet, user_text
from ..damage.counter_log import reversals
from ..rolling.saved_play import stored_text
from ..scene.places import ROLES
from ..scene.taps import put
from ..ui.controls import checkbox
from ..ui.layout import sheet_frame
from ..ui.widgets import hint, stacked, submit_button


def _sides(session: Session) -> tuple[list[Character], list[Character], list[Character]]:
    """Return the foes that the bestiary gave, the other foes, and the party's hurt or marked."""
    campaign, fight = session.campaign, session.play.fight
    fought = {*fight.order, *fight.left} if fight else ()
    foes = [one for one in campaign.characters if one.foe and one.id in fought]
    copies = [one for one in foes if is_a_spare_copy(one, campaign)]
    party = (one for one in campaign.in_play if not one.foe)
    hurt = [one for one in party if one.marks or any(each.damage_taken for each in one.counters)]
    return copies, [one for one in foes if one not in copies and not one.benched], hurt


class EndSheet(Sheet):
    clears_foes: bool = False
    restores_party: bool = False

    def view(self, session: Session) -> Html:
        copies, foes, party = _sides(session)
        which = "the other foes" if copies else "the foes"
        clearing = stacked(f"Clear away {which}", "The bestiary keeps one of each.")
        who = "the party" if session.campaign.has_sides else "everyone"
        restore = stacked(f"Restore {who}", "Their counters are as new, and their marks go.")
        going = hint("These go: ", user_text(counted_by_name(copies)), ".") if copies else None
        ticks = [checkbox("sheet.clears_foes", clearing, self.clears_foes)] * bool(foes)
        ticks += [checkbox("sheet.restores_party", restore, self.restores_party)] * bool(party)
        end = submit_button("End the fight")
        return sheet_frame("End the fight", going, ticks, buttons=end, action=self.end)

    def end(self, session: Session, _: str) -> None:
        end_fight(session, clears_foes=self.clears_foes, restores_party=self.restores_party)


def end_fight(session: Session, *, clears_foes: bool = False, restores_party: bool = False) -> None:
    session.storage.refresh()
    was, before, (copies, foes, party) = session.play, session.campaign, _sides(session)
    if not was.fight:
        return
    others, restored = foes * clears_foes, party * restores_party
    unmarked = (change_characters(lambda one: replace(one, marks=()), one.id) for one in restored)
    moving = [moved_to_bestiary(others, before).edit] if others else []
    calmed = change_characters(after_a_fight)
    edit = combine_edits(*moving, *map(delete_record, copies), *unmarked, calmed)
    for role in ROLES:
        place = was.scene.place(role)
        if place.is_awaited or set(place.who) & {one.id for one in (*copies, *others)}:
            put(session, role, Place())
    session.change_scene(marker=None)
    play, mark = replace(session.play, fight=None, results=()), _mark(session, was.fight)
    try:
        ids = _store(session, edit, restoring(restored), play, mark)
    except RefusedError:
        session.play = was
        raise

    def undo() -> None:
        back = partial(three_way_merge, old=edit(before), new=before, is_undo=True)
        screens = {"screen": session.play.screen, "game": session.play.game}
        _store(session, back, reversals(session, ids), replace(was, **screens), mark.id)

    session.finish("The fight is over.", undo=undo)


def _mark(session: Session, fight: Fight) -> FightEnd:
    campaign = session.campaign
    how = {"party": "The party won", "foes": "The foes won", "": "The fight ended"}
    verdict = f"{how[fight.winners(campaign)]} in round {fight.now.round}"
    fallen = [one.name for one in fight.fighters(campaign) if one.has_fallen and not one.foe]
    mark = FightEnd(session.storage.next_id(), session.now, verdict, night=campaign.night)
    return replace(mark, reason=f"{in_a_list(fallen)} fell" * bool(fallen))


def _store(
    session: Session, edit: Edit, adjustments: list[Adjustment], play: Play, mark: Entry | str
) -> list[str]:
    """Make every change in one write, so that a page that is closed leaves none half done.

    The mark of the fight's end is added to History, or given only its id, is taken out again.
    """
    storage, is_undo = session.storage, isinstance(mark, str)
    first = storage.next_id() if isinstance(mark, str) else mark.id
    counters, entries = carried_out(adjustments, edit(session.campaign), first, session.now)
    added = (*([] if isinstance(mark, str) else [mark]), *entries)
    along = HistoryChange(added, (str(mark),) * is_undo, storage.open_id, stored_text(play))
    storage.change_device(in_campaign(storage.open_id, combine_edits(edit, counters)), along)
    session.play = play
    return [each.id for each in entries]
