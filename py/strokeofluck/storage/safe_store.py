"""Guards our own corner of a store that may be blocked, full or shared with other sites."""

from binascii import crc32
from collections.abc import Callable
from typing import Protocol, TypeVar

from ..campaign.campaign import FIRST_CAMPAIGN
from .upgrades.formats import NewerFormatError

_Value = TypeVar("_Value")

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
        self.blocked = False
        self.sealed = False
        """The data belongs to a newer release, so nothing is written."""
        self.found_damage = False
        self.unreadable: set[str] = set()
        """These names hold something that could be neither read nor set aside."""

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
        """Return the rest of each name that begins with `start`, in order."""
        start = PREFIX + start
        try:
            keys = self._store.all_keys()
        except StoreBlockedError:
            self.blocked = True
            return []
        return sorted([key[len(start) :] for key in keys if key.startswith(start)])

    def read(self, name: str, parse: Callable[[str], _Value]) -> _Value | None:
        """Return a stored value. Set a damaged one aside, and leave a newer release's alone."""
        self.unreadable.discard(name)
        if (text := self.get(name)) is None:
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
