"""Rolls dice for The Meddlers and for asking the Universe, with exact odds.

The names below are the whole public interface. Every submodule is private.
"""

from .api import Odds, Result, odds, roll
from .dice import RollError

__all__ = ["Odds", "Result", "RollError", "odds", "roll"]
