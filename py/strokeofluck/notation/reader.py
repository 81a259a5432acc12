"""Steps through a line as a phone types it, and knows where it is in what was typed."""

import re
from collections.abc import Callable, Iterable
from typing import ParamSpec, TypeVar

from ..dice import LineError, RollError

_Arguments = ParamSpec("_Arguments")
_Made = TypeVar("_Made")

_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u2796\ufe58\ufe63\u30fc"
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u2060\ufe0f\ufeff"
_CROSSES = "\u00d7\u2715\u2716"
_PLAIN = {
    **dict.fromkeys(_DASHES, "-"),
    **dict.fromkeys(_INVISIBLE, ""),
    **dict.fromkeys(f"{_CROSSES}\u2217", "*"),
    "\u2795": "+",
    **dict.fromkeys("\u00f7\u2797\u2215\u2044", "/"),
    "\u2264": "<=",
    "\u2265": ">=",
    "\u203c": "!!",
}
_FULL_WIDTH = range(0xFF01, 0xFF5F)
_SHOWN = 12


def plain_character(character: str) -> str:
    if ord(character) in _FULL_WIDTH:
        character = chr(ord(character) - _FULL_WIDTH.start + ord("!"))
    if character.isspace():
        return " "
    if character.isdecimal():
        return str(int(character))
    return character.lower() if character.isascii() else _PLAIN.get(character, character)


class Reader:
    def __init__(self, typed: str) -> None:
        self._typed = typed
        pieces = [plain_character(character) for character in typed]
        self._text = "".join(pieces)
        self._places = [n for n, piece in enumerate(pieces) for _ in piece] + [len(typed)]
        self.at = 0
        self._skip_spaces()

    def _skip_spaces(self) -> None:
        while self._text.startswith(" ", self.at):
            self.at += 1

    def _advance(self, by: int) -> None:
        self.at += by
        self._skip_spaces()

    @property
    def done(self) -> bool:
        return self.at >= len(self._text) or self.sees(";")

    def sees(self, *words: str) -> bool:
        return self._text.startswith(words, self.at)

    def take(self, *words: str) -> str:
        """Step over the first of these words that comes next, and return it, or ""."""
        for word in words:
            if self._text.startswith(word, self.at):
                self._advance(len(word))
                return word
        return ""

    @property
    def sees_an_x(self) -> bool:
        """An x or × can mean more than multiplying, which * never does."""
        is_a_cross = self.sees("*") and self.typed(self.at, self.at + 1)[0] in _CROSSES
        return is_a_cross or self.sees("x")

    def ahead(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern).match(self._text, self.at)

    def word(self, *words: str) -> str:
        """Do as `take`, but only for a whole word, and return it as it was typed."""
        for word in words:
            end = self.at + len(word)
            if self._text.startswith(word, self.at) and not self._text[end : end + 1].isalpha():
                typed = self.typed(self.at, end)
                self._advance(len(word))
                return typed
        return ""

    @property
    def after_a_space(self) -> bool:
        return self._text[self.at - 1 : self.at] == " "

    def typed(self, start: int = 0, end: int | None = None) -> str:
        return self._typed[self._places[start] : self._places[-1 if end is None else end]]

    def rewritten(self, start: int, end: int | None, *texts: str) -> list[str]:
        """Return the whole line, with each of these in place of that stretch."""
        rest = "" if end is None else self.typed(end)
        return [self.typed(0, start) + text + rest for text in texts]

    def number(self) -> int | None:
        rest = self._text[self.at :]
        digits = len(rest) - len(rest.lstrip("0123456789"))
        self._advance(digits)
        return int(rest[:digits]) if digits else None

    def need_number(self, example: str) -> int:
        number = self.number()
        if number is None:
            raise self.error(f"A number is missing, as in {example}.")
        return number

    def text_until(self, closer: str | None) -> str | None:
        """Read what follows this character, up to the closer or the end, or None if unclosed."""
        end = self._text.find(closer, self.at) if closer else len(self._text)
        if end < 0:
            return None
        text = self._typed[self._places[self.at] + 1 : self._places[end]]
        self._advance(end + len(closer or "") - self.at)
        return " ".join(text.split())

    def error(self, message: str, at: int | None = None, offers: Iterable[str] = ()) -> LineError:
        place = self._places[self.at if at is None else at]
        shown = self._typed[place : place + _SHOWN].split()
        return LineError(message, place, shown[0] if shown else "", tuple(offers))

    def build_at(
        self,
        at: int,
        make: Callable[_Arguments, _Made],
        *args: _Arguments.args,
        **kwargs: _Arguments.kwargs,
    ) -> _Made:
        """Call `make`, and give any refusal of the rules its place in the line."""
        try:
            return make(*args, **kwargs)
        except RollError as refusal:
            raise self.error(str(refusal), at) from None
