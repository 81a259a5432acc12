"""Keeps what is being typed in this tab's own storage, so that a reload brings its sheet back."""

from contextlib import suppress
from importlib import import_module

from ...dice import field_types
from ...storage.device_storage import DeviceStorage
from ...storage.record_json import as_json, check_for
from ...storage.strict_json import compact_json, json_object
from ..core import PACKAGE, Sheet

_KEY = "draft"


class Drafts:
    def __init__(self, storage: DeviceStorage) -> None:
        self._storage, self._store = storage, storage.tab_store
        self._kept: Sheet | None = None
        self.from_before = self._store.read(_KEY, self._read)
        self._store.remove(_KEY)

    def keep(self, sheet: Sheet | None) -> None:
        """A sheet that has opened over the one that is being typed in leaves that kept."""
        while sheet and not (sheet.kept_fields and sheet.unsaved()):
            sheet = sheet.goes_back_to()
        was, self._kept = self._kept, sheet
        if sheet is not was and not (sheet and self._store.put(_KEY, self._text_of(sheet))):
            self._store.remove(_KEY)

    def _text_of(self, sheet: Sheet) -> str:
        fields = {name: as_json(getattr(sheet, name)) for name in sheet.kept_fields.split()}
        kind = [type(sheet).__module__.removeprefix(PACKAGE), type(sheet).__name__]
        return compact_json({"kind": kind, "campaign": self._storage.open_id, "fields": fields})

    def _read(self, text: str) -> Sheet | None:
        with suppress(AttributeError, ImportError, KeyError):  # an update has moved that sheet
            data = json_object(text)
            kind = getattr(import_module(PACKAGE + data["kind"][0]), data["kind"][1])
            hints, given = field_types(kind), data["fields"].items()
            sheet: Sheet = kind(**{name: check_for(hints[name])(value) for name, value in given})
            return sheet if data["campaign"] == self._storage.open_id else None
        return None
