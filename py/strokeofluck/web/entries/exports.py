"""Prepares an export of history, a slice at a time if it is long."""

from collections.abc import Callable, Sequence

from ...campaign.campaign import Campaign
from ...dice import replace
from ...history.entries import Entry
from ...storage.archive import DATABASE_FAILED, entries_lost
from ...words.numbers import plural
from ..core import Session
from ..ui.exports import Export, export_files
from ..ui.progress import Progress

# An export this short is made within the tap, which is all that iOS needs to share it.
_SHORT = 300


def export_history(
    session: Session,
    campaigns: Sequence[Campaign],
    export: Export,
    write_entry: Callable[[Entry], str],
    write_files: Callable[[list[list[str]]], list[str]],
) -> None:
    """Closing the sheet that shows meanwhile calls it off."""
    store = session.storage.store
    histories = [session.storage.history_of(each.id) for each in campaigns]

    async def prepare() -> None:
        is_from_tap, is_whole = all(each.is_whole for each in histories), True
        progress = Progress(session, "Preparing the export", "Gathering every roll…")
        stored = []
        for history in histories:
            is_whole &= await history.load()
            history.look_again()
            stored.append([(id, history.text(id)) for id in history.ids])  # before any can move
        written: list[list[str]] = []
        count, total = 0, sum(map(len, stored))
        for history, texts in zip(histories, stored, strict=True):
            written.append([])
            for id, text in texts:
                if entry := text and history.read(id, text):
                    written[-1].append(write_entry(entry))
                if not await progress.step((count := count + 1) / total, _SHORT):
                    return
        if not progress.close():
            return
        missing = "" if is_whole else f"Older rolls are missing from it. {DATABASE_FAILED}"
        if unreadable := total - sum(map(len, written)):
            missing += f" {plural(unreadable, 'entry', 'entries')} of history could not be read."
        if lost := sum(each.archive.lost for each in histories):
            missing += f" {entries_lost(lost)}"
        if store.disk_is_full:
            missing = "This device’s disk is full, and what is saved on it could not be read."
        ready = replace(export, texts=tuple(write_files(written)), missing=missing.strip())
        export_files(session, ready, is_from_tap=is_from_tap and not progress.has_paused)

    session.start(prepare())
