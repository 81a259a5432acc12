"""Connects the app to the browser, which no other module touches."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from js import document, window
from pyodide.ffi import JsException, create_once_callable, create_proxy, to_js

from ...dice import fair_face
from ...storage.safe_store import PICTURE, PREFIX, StoreBlockedError, StoreFullError
from ..core.page import AddressChange, ChosenFile, ExportOutcome, QrFailure
from .app import App

_TICK_MS = 2_000
_TYPING = "input[type=text], input[type=number], textarea, select, dialog *"
_FULL = ("QuotaExceededError", "NS_ERROR_DOM_QUOTA_REACHED", "NS_ERROR_FILE_NO_DEVICE_SPACE")


class WebStorage:
    def __init__(self, name: str) -> None:
        self._name = name
        self._methods: dict[str, Any] = {}

    def get(self, key: str) -> str | None:
        value = self._call("getItem", key)
        return value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        self._call("setItem", key, value)

    def remove(self, key: str) -> None:
        self._call("removeItem", key)

    def all_keys(self) -> list[str]:
        self._call("key", 0)
        # One string crosses into Python far faster than thousands.
        listed = window.Object.keys(getattr(window, self._name))
        keys: list[str] = json.loads(window.JSON.stringify(listed))
        return keys

    def _call(self, method: str, *arguments: object) -> object:
        try:
            if method not in self._methods:
                self._methods[method] = getattr(getattr(window, self._name), method)
            return self._methods[method](*arguments)
        except (JsException, AttributeError) as error:  # even reading the property can throw
            full = getattr(error, "name", "") in _FULL
            raise (StoreFullError if full else StoreBlockedError) from None


class BrowserDatabase:
    def read(self, *request: Any) -> None:
        self._ask("read", *request)

    def write(self, *request: Any) -> None:
        self._ask("write", *request)

    def _ask(self, method: str, *request: Any) -> None:
        *arguments, done = request
        answered = create_once_callable(lambda text: done(json.loads(text) if text else None))
        window.shell.settle(window.shell.database, method, json.dumps(arguments), answered)


class BrowserPage:
    def __init__(self) -> None:
        self._shell = window.shell
        self._wide = window.matchMedia("(min-width: 43.5rem) and (min-height: 30rem)")
        self._after_paint: list[Callable[[], None]] = []
        self._painted = create_proxy(self._do_what_waited)
        self._in_a_pause: Callable[[], None] = lambda: None
        self._paused = create_proxy(lambda: self._in_a_pause())
        self._after_landing: Callable[[], None] = lambda: None
        self._landed = create_proxy(lambda: self._after_landing())
        self._wake_lock: Any = None
        self._asked_to_persist = False

    @property
    def address(self) -> str:
        return f"{window.location.origin}{window.location.pathname}"

    @property
    def wide(self) -> bool:
        return bool(self._wide.matches)

    @property
    def is_large(self) -> bool:
        return bool(self._shell.isLarge())

    def draw(self, region: str, markup: str) -> None:
        self._shell.draw(region, markup)

    def keep_picture(self, campaign: str) -> None:
        self._shell.keepPicture(campaign)

    def go(self, screen: str, address: AddressChange) -> None:
        self._shell.go(screen, address)

    def after_paint(self, work: Callable[[], None]) -> None:
        if not self._after_paint:
            self._shell.afterPaint(self._painted)
        self._after_paint.append(work)

    def _do_what_waited(self) -> None:
        due, self._after_paint = self._after_paint, []
        for work in due:
            work()

    def in_a_pause(self, work: Callable[[], None]) -> None:
        self._in_a_pause = work
        self._shell.inAPause(self._paused)

    def throw(self, *, vibrates: bool) -> None:
        self._shell.throwDice(vibrates)

    def after_landing(self, work: Callable[[], None]) -> None:
        self._after_landing = work
        self._shell.afterLanding(self._landed)

    def keep_awake(self, wanted: bool) -> None:
        lock = self._wake_lock
        held = bool(lock) and not lock.released
        if wanted and not held:
            self._settle("wakeLock", "request", "screen", self._hold)
        elif held and not wanted:
            self._shell.settle(lock, "release", None, create_once_callable(lambda _: None))

    def _hold(self, lock: Any) -> None:
        self.keep_awake(False)  # two requests may have been under way
        self._wake_lock = lock

    def ask_to_persist(self) -> None:
        if not self._asked_to_persist:  # Firefox asks the user each time
            self._asked_to_persist = True
            self._settle("storage", "persist", None, lambda _: None)

    @property
    def exports_by_sharing(self) -> bool:
        """A Mac's Dock app is standalone too, but has no touch screen, and can download."""
        navigator = window.navigator
        return bool(getattr(navigator, "standalone", False) and navigator.maxTouchPoints)

    def export(
        self, name: str, text: str, media_type: str, done: Callable[[ExportOutcome], None]
    ) -> None:
        def shared(result: object) -> None:
            done("saved" if result else "cancelled" if result is False else "failed")

        file = window.File.new(to_js([text]), name, _options(type=media_type))
        if self.exports_by_sharing:
            options = _options(files=[file])
            self._shell.settle(window.navigator, "share", options, create_once_callable(shared))
            return
        url = window.URL.createObjectURL(file)
        link = document.createElement("a")
        link.href, link.download = url, name
        link.click()
        window.setTimeout(create_once_callable(lambda: window.URL.revokeObjectURL(url)), 60_000)
        done("saved")

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        self._settle("clipboard", "writeText", text, lambda result: done(bool(result)))

    @property
    def can_send(self) -> bool:
        return hasattr(window.navigator, "share")

    def send(self, link: str, failed: Callable[[], None]) -> None:
        ended = create_once_callable(lambda result: None if result or result is False else failed())
        self._shell.settle(window.navigator, "share", _options(url=link), ended)

    def qr_code(
        self, text: str, done: Callable[[str], None], failed: Callable[[QrFailure], None]
    ) -> None:
        def loaded(library: Any) -> None:
            if not hasattr(library, "renderSVG"):
                failed("not loaded")
                return
            try:
                svg = library.renderSVG(text, _options(border=4, pixelSize=1))
            except JsException:
                failed("too long")
            else:
                done(svg)

        self._shell.settle(self._shell, "load", "uqr.js", create_once_callable(loaded))

    def fetch_text(self, path: str, done: Callable[[str | None], None]) -> None:
        fetched = create_once_callable(lambda text: done(text or None))
        self._shell.settle(self._shell, "text", path, fetched)

    def chosen_files(self, chooser: str) -> list[ChosenFile]:
        def read(file: Any, done: Callable[[bytes | None], None]) -> None:
            def give(buffer: Any) -> None:
                done(buffer.to_bytes() if hasattr(buffer, "to_bytes") else None)

            self._shell.settle(file, "arrayBuffer", None, create_once_callable(give))

        control = document.getElementById(chooser)
        files, control.value = list(control.files), ""
        return [ChosenFile(file.name, int(file.size), partial(read, file)) for file in files]

    def _settle(self, api: str, method: str, argument: object, done: Callable[[Any], None]) -> None:
        """Call one of the navigator's APIs. `done` gets a false value if it fails or is missing."""
        target = getattr(window.navigator, api, None)
        self._shell.settle(target, method, argument, create_once_callable(done))


def _options(**options: object) -> Any:
    return to_js(options, dict_converter=window.Object.fromEntries)


def _press_shortcut(event: Any) -> None:
    """Click the visible control whose aria-keyshortcuts names this key."""
    if event.ctrlKey or event.metaKey or event.altKey or event.repeat:
        return
    if not hasattr(event, "code") or event.target.matches(_TYPING):
        return
    key = {"+": "Plus", "=": "Plus"}.get(event.key, event.key.upper())
    if event.code.startswith("Digit") and key not in ("Plus", "-"):
        key = ("Shift+" if event.shiftKey else "") + event.code[-1]
    for control in document.querySelectorAll(f'[aria-keyshortcuts="{window.CSS.escape(key)}"]'):
        if control.offsetParent:
            event.preventDefault()
            control.click()
            return


def start() -> None:
    now = window.Date.now  # Python's own clock overflows before 1970
    stores = WebStorage("localStorage"), WebStorage("sessionStorage")
    app = App(BrowserPage(), *stores, BrowserDatabase(), lambda: int(now()), fair_face)

    def on_storage(event: Any) -> None:
        # With no key, it was cleared.
        if not event.key or (event.key.startswith(PREFIX) and event.key != PREFIX + PICTURE):
            app.look_again()

    def on_return(_: object) -> None:
        if not document.hidden:
            app.look_again()
            app.session.caught(app.count_older_entries)

    def on_key(event: Any) -> None:
        if app.session.device.switches.shortcuts:
            _press_shortcut(event)

    # These few proxies last as long as the page.
    window.addEventListener("storage", create_proxy(on_storage))
    window.addEventListener("pageshow", create_proxy(on_return))
    window.addEventListener("resize", create_proxy(lambda _: app.tick()))
    document.addEventListener("visibilitychange", create_proxy(on_return))
    document.addEventListener("keydown", create_proxy(on_key))
    window.shell.every(_TICK_MS, create_proxy(app.tick))
    window.shell.ready(create_proxy(app.handle))
