"""Stores a campaign's state of play. Its tabs share it, apart from which screen each is on."""

from operator import attrgetter

from ...campaign.campaign import FIRST_CAMPAIGN
from ...dice import Frozen, field_types, replace
from ...storage.device_storage import DeviceStorage
from ...storage.record_json import as_data, check_for, read_record
from ...storage.safe_store import NoStore, campaign_key
from ...storage.strict_json import an_object, compact_json, required
from ...storage.upgrades.format_1 import FORMS_KEY, play_from_forms
from ...storage.upgrades.formats import read_and_upgrade, with_format
from ..core import Attempt, Play, Session, memoize_last
from ..games import GAME_PAGES


def blank_play() -> Play:
    first = next(iter(GAME_PAGES))
    return Play(first, first, {game.setup: game.setup() for game in GAME_PAGES.values()})


def blank_attempt(session: Session, game: str) -> Attempt:
    blank = Session(session.page, DeviceStorage(NoStore(), int), session.source, blank_play())
    return GAME_PAGES[game].attempt(blank)


class SavedPlay:
    def __init__(self, storage: DeviceStorage, campaign: str = "") -> None:
        """Take the open campaign's, unless another is named."""
        self._storage = storage
        self._store = storage.store
        self._load(campaign or storage.campaign.id)

    def _load(self, campaign: str) -> None:
        self.campaign = campaign
        self._key = campaign_key(self.campaign, "play")
        self._text = self._store.get(self._key)
        stored = self._store.read(self._key, _read_stored)
        if not stored and self.campaign == FIRST_CAMPAIGN:
            stored = self._store.read(FORMS_KEY, self._read_forms)
        self.play = stored or blank_play()
        self.is_behind = False

    def switched(self) -> bool:
        """Follow a switch to another campaign, and say whether it had to."""
        if self.campaign == self._storage.campaign.id:
            return False
        self._load(self._storage.campaign.id)
        return True

    @property
    def is_stored(self) -> bool:
        return self._text is not None

    def refreshed(self, play: Play) -> Play:
        """Return the state of play with whatever another tab has played since."""
        text, self._text = self._text, self._store.get(self._key)
        if text == self._text or not (theirs := self._store.read(self._key, _read_stored)):
            return play
        self.play = replace(theirs, screen=play.screen, game=play.game)
        return self.play

    def holds(self, play: Play) -> bool:
        drawn_from = attrgetter("setups", "scene", "fight", "results", "game")
        return drawn_from(play) == drawn_from(self.play)

    def save(self, play: Play) -> None:
        if play == self.play or self._key in self._store.unreadable:
            self.is_behind = False
            return
        is_first = self._text is None
        self.is_behind = not self._put(play)
        if not self.is_behind:
            self.play = play
        elif not self._put(replace(play, results=())):  # or a used modifier could come back
            return
        if is_first and self.campaign == FIRST_CAMPAIGN:
            self._store.remove(FORMS_KEY)

    def _put(self, play: Play) -> bool:
        text = stored_text(play)
        if text != self._text and not self._store.put(self._key, text):
            return False
        self._text = text
        return True

    def _read_forms(self, text: str) -> Play:
        return _read(play_from_forms(read_and_upgrade("play", text), self._storage.campaign))


def play_of(session: Session, campaign: str) -> Play:
    is_open = campaign == session.campaign.id
    return session.play if is_open else SavedPlay(session.storage, campaign).play


def stored_text(play: Play) -> str:
    data = as_data(replace(play, setups={})) | {"setups": _as_data(play.setups)}
    return compact_json(with_format(data))


@memoize_last
def _as_data(setups: dict[type[Frozen], Frozen]) -> dict[str, object]:
    return {name: as_data(setups[game.setup]) for name, game in GAME_PAGES.items()}


def _read_stored(text: str) -> Play:
    return _read(read_and_upgrade("play", text))


def _read(data: dict[str, object]) -> Play:
    stored = required(data, "setups", an_object)
    setups = {x.setup: read_record(x.setup, stored.get(name, {})) for name, x in GAME_PAGES.items()}
    hints = {name: hint for name, hint in field_types(Play).items() if name != "setups"}
    rest = {name: required(data, name, check_for(hints[name])) for name in hints if name in data}
    return replace(blank_play(), setups=setups, **rest)
