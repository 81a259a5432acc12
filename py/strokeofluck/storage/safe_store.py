"""Guards our own corner of a store that may be blocked, full or shared with other sites."""

from binascii import crc32
from collections.abc import Callable
from typing import Protocol, TypeVar

from ..campaign.campaign import FIRST_CAMPAIGN
from .upgrades.formats import NewerFormatError

_Value = TypeVar("_Value")

PREFIX = "strokeofluck:"
_ASIDE = "aside:"
# The page's script keeps this only to paint sooner, so it alone gives way when storage is full.
PICTURE = "picture"


def campaign_key(campaign: str, name: str) -> str:
    """The first campaign keeps the keys that were the only ones before there were campaigns."""
    return name if campaign == FIRST_CAMPAIGN else f"{name}-{campaign}"


class StoreFullError(Exception): ...


class StoreBlockedError(Exception): ...


_FAULTS = (StoreFullError, StoreBlockedError)


class Store(Protocol):
    """Acts as localStorage does. Any call may raise StoreFullError or StoreBlockedError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def all_keys(self) -> list[str]: ...


class NoStore:
    def get(self, key: str) -> None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...

    def all_keys(self) -> list[str]:
        return []


class SafeStore:
    """Never raises, and never touches a key without our prefix."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.blocked = self.disk_is_full = self.wants_room = False
        self.written = 0
        self.sealed = False
        """The data belongs to a newer release, so nothing is written."""
        self.found_damage = False
        self.unreadable: set[str] = set()
        """These names hold something that could be neither read nor set aside."""

    def get(self, name: str) -> str | None:
        try:
            return self._store.get(PREFIX + name)
        except _FAULTS as fault:
            self._cannot_read(fault)
            return None

    def _cannot_read(self, fault: Exception) -> None:
        """Firefox refuses even to read when the disk is full."""
        self.blocked, self.disk_is_full = True, isinstance(fault, StoreFullError)

    def put(self, name: str, text: str) -> bool:
        if self.sealed:
            return False
        try:
            self._store.set(PREFIX + name, text)
        except _FAULTS as fault:
            self.blocked, self.disk_is_full = isinstance(fault, StoreBlockedError), False
            if not self.blocked and self.get(PICTURE) is not None and self.remove(PICTURE):
                return self.put(name, text)
            self.wants_room = not self.blocked
            return False
        self.blocked = self.disk_is_full = False
        self.written += len(text)
        return True

    def remove(self, name: str) -> bool:
        try:
            if not self.sealed:
                self._store.remove(PREFIX + name)
        except _FAULTS as fault:
            self._cannot_read(fault)
            return False
        return not self.sealed

    def names(self, start: str) -> list[str]:
        """Return the rest of each name that begins with `start`, in order."""
        start = PREFIX + start
        try:
            keys = self._store.all_keys()
        except _FAULTS as fault:
            self._cannot_read(fault)
            return []
        return sorted([key[len(start) :] for key in keys if key.startswith(start)])

    def read(
        self, name: str, parse: Callable[[str], _Value], text: str | None = None
    ) -> _Value | None:
        """Return a stored value. Set a damaged one aside, and leave a newer release's alone."""
        self.unreadable.discard(name)
        if text is None and (text := self.get(name)) is None:
            return None
        try:
            return parse(text)
        except ValueError as fault:
            if not isinstance(fault, NewerFormatError) and self.set_aside(name, text):
                self.remove(name)
            else:
                self.unreadable.add(name)
        return None

    def set_aside(self, name: str, text: str) -> bool:
        """Keep a copy of a value that cannot be read. Doing so twice keeps one copy."""
        self.found_damage = True
        return self.put(f"{_ASIDE}{name}:{crc32(text.encode(errors='replace')):08x}", text)

    def aside_count(self) -> int:
        return len(self.names(_ASIDE))

    def aside(self) -> dict[str, str]:
        return {_ASIDE + name: self.get(_ASIDE + name) or "" for name in self.names(_ASIDE)}
