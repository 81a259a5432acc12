"""Matches typed text in its plain form, while names keep what was typed."""

from __future__ import annotations

import re
from functools import lru_cache

from ...notation.reader import plain_character

# Each quotation is held as one private-use character, so that nothing in it is read.
_HELD = 0xF0000
_QUOTED = re.compile(r'(?<!\d)"((?:[^"]|"")*)"|[“„]([^“”„]*)[“”]')
_PART_OF_A_NAME = "\u200c\u200d\ufe0f\u30fc"


@lru_cache(maxsize=1024)
def plain_form(character: str) -> str:
    flat = character if character in _PART_OF_A_NAME else plain_character(character)
    return flat if len(flat) <= 1 else character


class TypedText:
    def __init__(self, typed: str, flat: str, quotations: list[re.Match[str]]) -> None:
        self.held = typed.strip()
        """This is what was typed, with one character in the place of each quotation."""
        self._quotations = quotations
        self.flat = flat.strip()
        """This is as long as what was typed, in lower case with plain dashes, digits and spaces."""

    @staticmethod
    def of(line: str) -> TypedText:
        quotations: list[re.Match[str]] = []

        def hold(found: re.Match[str]) -> str:
            quotations.append(found)
            return chr(_HELD + len(quotations) - 1)

        # Runs of spaces are cut, since the patterns would try every way to divide one.
        typed = _QUOTED.sub(hold, line)
        typed = " ".join((typed if typed.isascii() else "".join(filter(plain_form, typed))).split())
        return TypedText(typed, TypedText.flattened(typed), quotations)

    @staticmethod
    def flattened(typed: str) -> str:
        return typed.lower() if typed.isascii() else "".join(plain_form(x) or " " for x in typed)

    def without(self, pattern: str) -> TypedText:
        cuts = [at for found in re.finditer(pattern, self.flat) for at in found.span()]
        kept = list(zip([0, *cuts[1::2]], [*cuts[::2], len(self.flat)], strict=True))
        held, flat = ("".join(each[a:b] for a, b in kept) for each in (self.held, self.flat))
        return TypedText(held, flat, self._quotations)

    def part(self, start: int, end: int | None = None) -> TypedText:
        return TypedText(self.held[start:end], self.flat[start:end], self._quotations)

    def between(self, start: int, end: int) -> str:
        """Return this stretch as it was typed, with the spaces at its ends."""
        held = self.held[start:end]
        return held.replace(held.strip(), self.part(start, end).with_quotes)

    def match(self, pattern: str) -> list[TypedText] | None:
        """Return the pattern's groups, if all of the text fits it."""
        found = re.fullmatch(pattern, self.flat)
        return found and [self.part(*found.span(n + 1)) for n in range(found.re.groups)]

    def fits(self, pattern: str) -> bool:
        return bool(re.fullmatch(pattern, self.flat))

    @property
    def quotation(self) -> str | None:
        """Return what is between the quotes, if the text is all one quotation."""
        place = ord(self.held) - _HELD if len(self.held) == 1 else -1
        if not 0 <= place < len(self._quotations):
            return None
        straight, curly = self._quotations[place].groups()
        return curly if straight is None else straight.replace('""', '"')

    def __str__(self) -> str:
        return self.with_quotes if self.quotation is None else self.quotation

    @property
    def with_quotes(self) -> str:
        if not self._quotations:
            return self.held
        places = {ord(each) - _HELD for each in self.held}
        held = {_HELD + x: self._quotations[x][0] for x in places if 0 <= x < len(self._quotations)}
        return self.held.translate(held)


def quoted(text: str) -> str:
    return '"' + " ".join(text.splitlines()).replace('"', '""') + '"'
