"""A campaign's state of play in storage. Its tabs share it, apart from which screen each is on."""

from __future__ import annotations

from collections.abc import Callable

from ...campaign.campaign import FIRST_CAMPAIGN
from ...dice.frozen import Frozen, replace
from ...storage.device_storage import DeviceStorage
from ...storage.record_json import as_data, check_for, hints_of, read_record
from ...storage.safe_store import campaign_key
from ...storage.strict_json import a_text, an_object, compact_json, required
from ...storage.upgrades import NewerFormatError, read_and_upgrade, with_format
from ..core.markup import memoize_last
from ..core.state import Play
from ..games import GAME_PAGES
from ..rolling.blank_forms import blank_play

_RELEASE_1 = "screen"


class SavedPlay:
    def __init__(self, storage: DeviceStorage) -> None:
        self._storage = storage
        self._store = storage.store
        self._load()

    def _load(self) -> None:
        self.campaign = self._storage.campaign.id
        self._key = campaign_key(self.campaign, "play")
        self._may_write = True
        self._text = self._store.get(self._key)
        stored = self._opened(self._key, _read)
        if not stored and self.campaign == FIRST_CAMPAIGN:
            stored = self._opened(_RELEASE_1, self._from_fields)
        self.play = stored or blank_play()
        """As last read or written."""

    def switched(self) -> bool:
        """Follows the storage to another campaign, and says whether it had to."""
        if self.campaign == self._storage.campaign.id:
            return False
        self._load()
        return True

    @property
    def is_stored(self) -> bool:
        return self._text is not None

    def refreshed(self, play: Play) -> Play:
        """With whatever another tab has played since."""
        text, self._text = self._text, self._store.get(self._key)
        if text == self._text or not (theirs := self._opened(self._key, _read)):
            return play
        self.play = replace(theirs, screen=play.screen, game=play.game)
        return self.play

    def holds(self, play: Play) -> bool:
        return (play.setups, play.latest) == (self.play.setups, self.play.latest)

    def save(self, play: Play) -> None:
        if play == self.play or not self._may_write:
            return
        data = as_data(replace(play, setups={}))
        data["setups"] = _as_data(play.setups)
        text, is_first = compact_json(with_format(data)), self._text is None
        if self._store.put(self._key, text):
            self.play, self._text = play, text
        else:  # what is out of date could bring back a modifier that has been used
            self._store.remove(self._key)
            self._text = None
        if is_first and self.campaign == FIRST_CAMPAIGN:
            self._store.remove(_RELEASE_1)

    def _opened(self, key: str, read: Callable[[dict[str, object]], Play]) -> Play | None:
        text = self._store.get(key)
        try:
            return None if text is None else read(read_and_upgrade("play", text))
        except NewerFormatError:
            self._may_write = False
        except ValueError:
            self._may_write = self._store.set_aside(key, text or "")
            if self._may_write:
                self._store.remove(key)
        return None

    def _from_fields(self, data: dict[str, object]) -> Play:
        fields = {name: a_text(text) for name, text in an_object(data.get("fields")).items()}
        campaign = self._storage.campaign
        setups = {game.setup: game.from_fields(fields, campaign) for game in GAME_PAGES.values()}
        return replace(blank_play(), setups=setups)


@memoize_last
def _as_data(setups: dict[type[Frozen], Frozen]) -> dict[str, object]:
    return {name: as_data(setups[game.setup]) for name, game in GAME_PAGES.items()}


def _read(data: dict[str, object]) -> Play:
    stored = required(data, "setups", an_object)
    setups: dict[type[Frozen], Frozen] = {
        game.setup: read_record(game.setup, stored.get(name, {}))
        for name, game in GAME_PAGES.items()
    }
    rest = {
        name: required(data, name, check_for(hint))
        for name, hint in hints_of(Play).items()
        if name in data and name != "setups"
    }
    return replace(blank_play(), setups=setups, **rest)
