"""Shows where each campaign of a backup will go and what it will add, and carries that out."""

from collections.abc import Callable
from functools import partial

from ...campaign.campaign import Campaign
from ...campaign.characters.character import Character
from ...campaign.device import Device
from ...campaign.limits import RefusedError
from ...dice import replace
from ...exchange.backup.import_plan import Arrival, Destination, plan_import, usual_destinations
from ...exchange.backup.imports import import_campaigns, import_entries
from ...exchange.backup.reader import Backup, reading_of
from ...fight.turns import Fight
from ...history.entries import entry_counts
from ...storage.tasks import result_of
from ...words.numbers import in_a_list, plural
from ..core import Content, Html, Place, Scene, Session, Sheet, memoize_last, tag, user_text
from ..core.page import UNREADABLE_FILE
from ..games import describe_house_rules
from ..rolling.saved_play import SavedPlay, play_of
from ..saved.about import clashes, thing_counts
from ..saved.save_delete import removed_record
from ..ui.controls import checkbox, select
from ..ui.layout import sheet_frame
from ..ui.progress import Progress
from ..ui.widgets import button, hint, stacked
from .import_undo import undo_import

_MOST_NAMES = 6
_MOST_FAULTS = 5


class ImportSheet(Sheet):
    backup: Backup
    destinations: tuple[Destination, ...]

    def view(self, session: Session) -> Html:
        versions = [history.version for history in session.storage.histories().values()]
        return _preview(self, session, session.device, versions)

    def carry_out(self, session: Session, _: str) -> None:
        if session.storage.is_importing:
            raise RefusedError("Another import is under way. Try again when it has ended.")
        session.close()
        session.start(self._store(session, Progress(session, "Importing", "Keep the app open.")))

    async def _store(self, session: Session, progress: Progress) -> None:
        storage = session.storage
        storage.is_importing = True
        try:
            await _load_histories(session)
            storage.refresh()
            arrivals = plan_import(self.backup, self.destinations, storage)
            record = import_campaigns(storage, self.backup, arrivals)
            session.page.ask_to_persist()
            planned = zip(arrivals, self.destinations, self.backup.fights, strict=True)
            for each, wanted, fight in planned:
                if each.before and each.is_a_merge and each.before.settings != each.after.settings:
                    storage.removed.put(removed_record(session, each.before.settings, each.before))
                if fight and (wanted.takes_fight or not each.is_a_merge):
                    _take_up(session, fight.with_ids(each.new_ids), each.after)
            left_out = await import_entries(storage, record, arrivals, progress.show)
        except RefusedError:
            if progress.close():
                session.open(self)
            raise
        finally:
            storage.is_importing, was_shown = False, progress.close()
        if was_shown and len(arrivals) == 1:
            storage.open(arrivals[0].after.id)
        short = f", but there was no room for {plural(left_out, 'older entry', 'older entries')}"
        undo = partial(undo_import, session, record.id)
        session.say(f"Imported{short * bool(left_out)}.", undo=undo, bad=bool(left_out))


def _take_up(session: Session, fight: Fight, campaign: Campaign) -> None:
    one = campaign.character(fight.now.who)
    target = one and fight.target_of(one, campaign)
    opponent = Place((target.id,)) if target else Place(is_awaited=True)
    scene = Scene(Place((fight.now.who,)), opponent, "opponent")
    play = replace(play_of(session, campaign.id), fight=fight, scene=scene)
    SavedPlay(session.storage, campaign.id).save(play)
    if campaign.id == session.campaign.id:
        session.play = play


async def _load_histories(session: Session) -> None:
    for history in session.storage.histories().values():
        await history.load()


def offer_import(
    session: Session, fetch: Callable[[Callable[[bytes | str | None], None]], None]
) -> None:
    """`fetch` gives a file's bytes or pasted text later, or None if that cannot be had."""
    progress = Progress(session, "Reading the backup", "Nothing has been changed yet.")

    async def offer() -> None:
        try:
            if (source := await result_of(fetch)) is None:
                raise RefusedError(UNREADABLE_FILE)
            await _load_histories(session)
            reading = reading_of(source)
            while await progress.step(next(reading)):
                pass
        except StopIteration as end:
            if progress.is_shown:
                session.open(ImportSheet(end.value, usual_destinations(end.value, session.storage)))
        finally:
            progress.close()

    session.start(offer())


@memoize_last
def _preview(sheet: ImportSheet, session: Session, device: Device, _: object) -> Html:
    backup, refusal = sheet.backup, None
    try:
        arrivals = plan_import(backup, sheet.destinations, session.storage)
    except RefusedError as error:
        arrivals, refusal = [], tag("p.refused", str(error))
    sections = []
    for place, theirs in enumerate(backup.device.campaigns):
        wanted = sheet.destinations[place]
        arrival, name = arrivals[place] if arrivals else None, f"sheet.destinations.{place}"
        options = [("", "A new campaign")]
        options += [(each.id, f"Merge into {each.title}") for each in device.campaigns]
        if arrival and arrival.moves_in:
            options[1] = (wanted.into, "This device’s empty campaign")
        label = f"Where {theirs.title} goes"
        choice = select(f"{name}.into", options, wanted.into, aria_label=label)
        about: Content = None
        if arrival:
            about = hint(_effect(arrival)), clashes(arrival.landed), _rules(arrival, name, wanted)
            about = about, _fight(session, backup.fights[place], arrival, name, wanted)
        sections.append((tag("h3", user_text(theirs.title)), choice, about))
    changes = any(each.entries or each.notes or each.after != each.before for each in arrivals)
    changes |= any(each.takes_fight for each in sheet.destinations) and not refusal
    changes |= backup.checksum in session.storage.unfinished_imports and not refusal
    faults = tag("div", refusal, _damage(backup.damage))
    start = button("Import", sheet.carry_out, class_="primary", disabled=not changes)
    return sheet_frame("Import this backup?", faults, sections, buttons=start)


def _damage(faults: tuple[str, ...]) -> Content:
    if not faults:
        return None
    shown = [tag("li", user_text(fault)) for fault in faults[:_MOST_FAULTS]]
    more = tag("li", f"and {len(faults) - _MOST_FAULTS:,} more") if faults[_MOST_FAULTS:] else None
    said = f"{plural(len(faults), 'damaged part')} will be left out:"
    return tag("p.refused", said), tag("ul.findings", shown, more)


def _effect(arrival: Arrival) -> Content:
    theirs, ours, added = arrival.theirs, arrival.before, arrival.added
    counterparts = arrival.counterparts
    pairs = [(x, ours and ours.character(counterparts.get(x.id, ""))) for x in theirs.characters]
    state_differs = any(same and _state(same) != _state(one) for one, same in pairs)
    counts = [*thing_counts(added), *entry_counts(arrival.entries)]
    said = [f"Adds {in_a_list(counts)}." if counts else "It is empty."]
    if ours and not counts:
        said = ["Adds nothing." if state_differs else "Adds nothing: it is all here already."]
    if arrival.notes:
        notes = f"Adds {plural(len(arrival.notes), 'note')} to rolls that are here."
        said = [*said, notes] if counts else [notes]
    if not ours and arrival.after.title != theirs.title:
        said.append(f"It will be called {arrival.after.title}.")
    if ours and ours.characters and (names := [e.name for e in added if isinstance(e, Character)]):
        ending = "…" if names[_MOST_NAMES:] else "."
        said.append(f"New here: {', '.join(names[:_MOST_NAMES])}{ending}")
    if state_differs:
        said.append("Counters and benching stay as they are here.")
    return " ".join(said)


def _rules(arrival: Arrival, name: str, wanted: Destination) -> Content:
    rules, ours = arrival.theirs.settings, arrival.before
    if ours is None or ours.settings == rules:
        return None
    if arrival.moves_in:
        return hint("It brings its house rules: ", describe_house_rules(rules))
    label = stacked("Take its house rules", describe_house_rules(rules))
    start = "Yours are: " if wanted.takes_rules else "Your house rules stay: "
    yours = hint(start, describe_house_rules(ours.settings))
    return checkbox(f"{name}.takes_rules", label, wanted.takes_rules), yours


def _fight(
    session: Session, fight: Fight | None, arrival: Arrival, name: str, wanted: Destination
) -> Content:
    if not (fight and arrival.is_a_merge):
        return hint(f"Its fight goes on from round {fight.now.round}.") if fight else None
    ours = play_of(session, arrival.after.id).fight
    if ours == fight.with_ids(arrival.new_ids):
        return None
    warning = "This ends the one here." * bool(ours)
    label = stacked(f"Take up its fight, in round {fight.now.round}", warning)
    return checkbox(f"{name}.takes_fight", label, wanted.takes_fight)


def _state(one: Character) -> object:
    return [counter.value for counter in one.counters], one.benched
