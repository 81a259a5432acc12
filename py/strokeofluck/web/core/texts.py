"""Reads the prose that lies beside the source: the rules, and the example evenings."""

from importlib import import_module
from typing import Any


def text_in_package(package: str, name: str) -> str:
    """In the browser there are no files, so the package's loader is asked for it."""
    module: Any = import_module(f"strokeofluck.web.{package}")
    return str(module.__loader__.get_data(f"{module.__path__[0]}/{name}"), "utf-8")
