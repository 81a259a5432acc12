"""A store and a clock that tests control."""

from strokeofluck.storage.safe_store import StoreBlockedError, StoreFullError
from tests.saved import NOW


class KilledError(BaseException):
    """The page was closed between two writes."""


class MemoryStore:
    def __init__(self, data=None):
        self.data = dict(data or {})
        self.quota = None
        self.blocked = False
        self.writes_before_kill = None

    @property
    def used(self):
        return sum(len(key) + len(value) for key, value in self.data.items())

    def _access(self, writing=False):
        if self.blocked:
            raise StoreBlockedError
        if writing and self.writes_before_kill is not None:
            if self.writes_before_kill == 0:
                self.writes_before_kill = None
                raise KilledError
            self.writes_before_kill -= 1

    def get(self, key):
        self._access()
        return self.data.get(key)

    def set(self, key, value):
        self._access(writing=True)
        grows = len(value) - len(self.data[key]) if key in self.data else len(key) + len(value)
        if self.quota is not None and grows > 0 and self.used + grows > self.quota:
            raise StoreFullError
        self.data[key] = value

    def remove(self, key):
        self._access(writing=True)
        self.data.pop(key, None)

    def all_keys(self):
        self._access()
        return list(self.data)


class Clock:
    def __init__(self, now=NOW):
        self.now = now

    def __call__(self):
        return self.now
