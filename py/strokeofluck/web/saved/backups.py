"""Exports campaigns as a backup, each with its history and any fight in progress."""

from collections.abc import Sequence
from functools import partial

from ...campaign.campaign import Campaign
from ...campaign.limits import RefusedError
from ...exchange.backup.writer import entry_line, exportable, write_backups
from ..core import Session
from ..entries.exports import export_history
from ..rolling.saved_play import play_of
from ..ui.exports import Export


def export_backup(session: Session, campaigns: Sequence[Campaign], export: Export) -> None:
    if session.storage.store.sealed:
        cause = "A backup made here would lack your saved data, which is from a newer version."
        raise RefusedError(f"{cause} Update the app first.")
    fights = [play_of(session, each.id).fight for each in campaigns]
    files = partial(write_backups, exportable(session.storage, campaigns), fights)
    export_history(session, campaigns, export, entry_line, files)


def export_campaign(session: Session, _: str) -> None:
    said = partial(session.say, "The campaign is exported.")
    export_backup(session, [session.campaign], Export(session.campaign.title, "json", said))
