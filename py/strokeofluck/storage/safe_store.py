"""Our own corner of a store that may be blocked, full or shared with other sites."""

from __future__ import annotations

from binascii import crc32
from typing import Protocol

from ..campaign.campaign import FIRST_CAMPAIGN

PREFIX = "strokeofluck:"
_ASIDE = "aside:"
# The page's script keeps this only to paint sooner, so it is the first thing to give way.
PICTURE = "picture"


def campaign_key(campaign: str, name: str) -> str:
    """The first campaign keeps the keys that were the only ones before there were campaigns."""
    return name if campaign == FIRST_CAMPAIGN else f"{name}-{campaign}"


class StoreFullError(Exception):
    pass


class StoreBlockedError(Exception):
    pass


class Store(Protocol):
    """The shape of localStorage. Any call may raise either error above."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def all_keys(self) -> list[str]: ...


class NoStore:
    """Stays empty, for the app as it is before anything is saved."""

    def get(self, key: str) -> None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...

    def all_keys(self) -> list[str]:
        return []


class SafeStore:
    """Never raises, and never touches a key without our prefix."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.blocked = False
        self.sealed = False
        """The data belongs to a newer release, so nothing is written."""
        self.found_damage = False

    def get(self, name: str) -> str | None:
        try:
            return self._store.get(PREFIX + name)
        except StoreBlockedError:
            self.blocked = True
            return None

    def put(self, name: str, text: str) -> bool:
        if self.sealed:
            return False
        try:
            self._store.set(PREFIX + name, text)
        except (StoreBlockedError, StoreFullError) as fault:
            self.blocked = isinstance(fault, StoreBlockedError)
            if self.blocked or self.get(PICTURE) is None:
                return False
            self.remove(PICTURE)
            return self.put(name, text)
        self.blocked = False
        return True

    def remove(self, name: str) -> None:
        try:
            if not self.sealed:
                self._store.remove(PREFIX + name)
        except StoreBlockedError:
            self.blocked = True

    def names(self, start: str) -> list[str]:
        """The rest of each name that begins with `start`, in order."""
        start = PREFIX + start
        try:
            keys = self._store.all_keys()
        except StoreBlockedError:
            self.blocked = True
            return []
        return sorted([key[len(start) :] for key in keys if key.startswith(start)])

    def set_aside(self, name: str, text: str) -> bool:
        """Keep a copy of a value that cannot be read. Doing so twice keeps one copy."""
        self.found_damage = True
        return self.put(f"{_ASIDE}{name}:{crc32(text.encode(errors='replace')):08x}", text)

    def aside_count(self) -> int:
        return len(self.names(_ASIDE))

    def aside(self) -> dict[str, str]:
        return {_ASIDE + name: self.get(_ASIDE + name) or "" for name in self.names(_ASIDE)}
