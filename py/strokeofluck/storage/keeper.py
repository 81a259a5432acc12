"""Holds the table in memory and keeps storage in step with it, whatever goes wrong."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from ..table.edits import Edit
from ..table.limits import TableError, new_id
from ..table.table import Table
from .envelope import Envelope, HistoryChange, read_envelope, write_envelope
from .history import History
from .safe_store import SafeStore, Store
from .upgrades import NewerFormatError

Clock = Callable[[], int]
"""Milliseconds since 1970, UTC."""

TABLE = "table"
TOO_FULL = "This browser's storage is too full for that. Nothing was changed."
# How long a saved change is remembered, in case another tab was writing at the same moment.
_OVERLAP_MS = 10_000
_MOST_WRITERS = 8


class _Change:
    def __init__(self, number: int, edit: Edit) -> None:
        self.number = number
        self.edit = edit
        self.saved_at: int | None = None


class Keeper:
    """The table is always what is stored, plus this tab's changes that the stored one lacks."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self.store = SafeStore(store)
        self.history = History(self.store)
        self.table = Table()
        self.clock = clock
        self._tab = new_id()
        self._count = 0
        self._changes: list[_Change] = []
        self._text: str | None = None
        self._stored = read_envelope(None)
        self.refresh()
        if self._stored.pending and self._text != (self._text or "").rstrip():
            self._write(self.table, self._stored.pending)  # frees the room that it claimed
        self._finish_pending()

    @property
    def unsaved(self) -> bool:
        return any(change.saved_at is None for change in self._changes)

    def refresh(self) -> None:
        """Take in what another tab stored, and store again any change that it wrote over."""
        text = self.store.get(TABLE)
        if text == self._text or self.store.sealed or (text is None and self.store.blocked):
            return
        try:
            self._stored = read_envelope(text)
        except NewerFormatError:
            self.store.sealed = True
            return
        self._text = text
        self.table = self._stored.table
        self._forget_old_changes()
        seen = self._stored.writers.get(self._tab, 0)
        missing = [change for change in self._changes if change.number > seen]
        for change in missing:
            change.saved_at = None
            with suppress(TableError):  # the other tab's change took the last of a limit
                self.table = change.edit(self.table)
        if missing or self._stored.damaged:
            self._write(self.table, self._stored.pending)

    def change(
        self, edit: Edit, history: HistoryChange | None = None, *, or_nothing: bool = False
    ) -> tuple[Table, Table]:
        """Apply and store an edit, and with it a change to history. Returns before and after.

        If storage is full the change holds in memory, unless `or_nothing` refuses it. No history
        gives way to such a change.
        """
        self.refresh()
        self._finish_pending()
        before, after = self.table, edit(self.table)
        self._count += 1
        self._forget_old_changes()
        self._changes.append(_Change(self._count, edit))
        stored = self._write(after, history, or_nothing=or_nothing)
        if or_nothing and not (stored or self.store.blocked or self.store.sealed):
            self._changes.pop()
            raise TableError(TOO_FULL)
        self.table = after
        if stored:
            self._finish_pending()
        elif history:
            self._apply(history)
        return before, after

    def _forget_old_changes(self) -> None:
        now = self.clock()
        self._changes = [
            change
            for change in self._changes
            if change.saved_at is None or abs(now - change.saved_at) < _OVERLAP_MS
        ]

    def _finish_pending(self) -> None:
        """A change to history is first stored inside the table, so a kill cannot halve it."""
        if self._stored.pending:
            self._apply(self._stored.pending)
            if not self._write(self.table, None):
                self._stored = Envelope(
                    self.table, self._stored.writers, None, self._stored.damaged
                )

    def _apply(self, change: HistoryChange) -> None:
        self.history.remove(change.remove)
        for entry in change.add:
            self.history.add(entry)

    def _write(
        self, table: Table, pending: HistoryChange | None, *, or_nothing: bool = False
    ) -> bool:
        others = [(tab, n) for tab, n in self._stored.writers.items() if tab != self._tab]
        writers = dict([*others[1 - _MOST_WRITERS :], (self._tab, self._count)])
        envelope = Envelope(table, writers, pending)
        text = write_envelope(envelope)

        def write() -> bool:
            safe = not self._stored.damaged or self.store.set_aside(TABLE, self._text or "")
            return safe and self.store.put(TABLE, text + padding)

        # Spaces claim the room that the history will need, so that this one write decides.
        grows = self.history.growth(pending.add, pending.remove) if or_nothing and pending else 0
        padding = " " * grows
        if not (write() if or_nothing else self.history.with_room(write)):
            return False
        if padding:
            self.store.put(TABLE, text)
        self._text, self._stored = text, envelope
        for change in self._changes:
            if change.saved_at is None:
                change.saved_at = self.clock()
        return True
