"""Puts off the imports that Pyodide and PyScript make at launch for features that we do not use.

Each module below gets a placeholder, which imports the real one the first time that it is used.
Most are not shipped at all: nothing here awaits, installs a package or asks for help on a proxy.
"""

import sys
from types import ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _real(name: str) -> "Any":
    if isinstance(sys.modules.get(name), _Placeholder):
        del sys.modules[name]
    __import__(name)
    return sys.modules[name]


class _Placeholder(ModuleType):
    def __getattr__(self, name: str) -> "Any":
        if name == "__path__":  # `from module import name` asks, to see if it is a package
            raise AttributeError(name)
        return getattr(_real(self.__name__), name)

    def __dir__(self) -> list[str]:
        return dir(_real(self.__name__))


def _put_off(module: str, *forwarded: str, **answers: object) -> None:
    """Launch takes the forwarded functions without calling them, and is given the answers."""

    def forwarding(name: str) -> object:
        return lambda *args, **kwargs: getattr(_real(module), name)(*args, **kwargs)

    placeholder = sys.modules[module] = _Placeholder(module)
    vars(placeholder).update({name: forwarding(name) for name in forwarded}, **answers)


class _Folder:
    def __str__(self) -> str:
        return "/usr/lib"


class _Ignored:
    """Stands in for an event loop and its futures.

    Pyodide makes a future of any promise that a call returns, and browsers keep adding those:
    scrollIntoView has one now. We never wait for them, so each counts as done already.
    """

    def create_future(self) -> "_Ignored":
        return self

    def done(self) -> bool:
        return True


def _nothing(*_: object) -> str:
    return ""


def install() -> None:
    for module in ("base64", "linecache", "token"):
        _put_off(module)
    _put_off("asyncio", "ensure_future", get_event_loop=_Ignored)
    _put_off("traceback", "print_exception")
    # Pyodide tokenizes all code that it runs, just to look for a semicolon at the end.
    _put_off("tokenize", generate_tokens=_nothing)
    _put_off("_pyodide.docstring", get_cmeth_docstring=_nothing)
    _put_off("pyodide.webloop", _initialize_event_loop=_nothing)
    folders = {"SITE_PACKAGES": _Folder(), "DSO_DIR": _Folder()}
    _put_off("pyodide._package_loader", init_loaded_packages=_nothing, **folders)
