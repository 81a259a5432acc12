"""Reads characters from typed lines, stat blocks and .gcs sheets.

`layout` finds where each character begins and ends, and `pieces` cuts their text up.
`grammar` reads one piece, wherever it stood, into a `Draft`, and `whole` checks the result.
"""

import re
from collections.abc import Iterator

from ...campaign.characters.character import MOST_CHARACTERS
from ...campaign.encounters.monster import MOST_MONSTERS
from ...campaign.limits import LONGEST_NAME, RefusedError, check_count
from ...dice import LineError, RollError
from ...words.numbers import plural
from ..plain_text import LONGEST_TEXT
from .draft import UNNAMED, Draft
from .entering import NO_ANSWERS, Answers, TypedCharacter
from .grammar import not_understood, read_piece
from .layout import Passage, find_passages
from .pieces import Piece, pieces_of
from .whole import begun, checked
from .words import DICE

_NOT_READ = (
    "is in a layout that is not read. The layouts that are read are typed lines such as "
    "Pip: Attack 4d4, 3d6 stat blocks, 5e stat blocks and .gcs files."
)
_NO_CHARACTER = (
    "No character was found here: nobody in it has a roll or a counter. "
    "This takes lines such as Pip: Attack 4d4, stat blocks and .gcs files."
)
_JSON = r'\s*(?:\{\s*["}]|\[\s*["{\[])'
_XML = r"\s*<(?:\?xml|gca5|character\b|template\b)"
_YAML = r"(?m)^ *(?:- name|stats|actions|statblock|layout): *(?:\[|$|(?<=name: )\S)"
_PIECES_TO_A_STEP = 10
_MOST_READ = MOST_CHARACTERS + MOST_MONSTERS
_MOST_PIECES = 4_000


class Found:
    """Gathers the characters of a text, and the names of any that were not read."""

    def __init__(self) -> None:
        self.characters: list[TypedCharacter] = []
        self.unread: list[str] = []


def how_many_read(count: int, unread: list[str]) -> str:
    read = f"{plural(count, 'character')} read."
    return read + f" Not read, for their layout: {', '.join(unread)}." * bool(unread)


def read_all(text: str, answers: Answers = NO_ANSWERS, file: str | None = None) -> Found:
    found = Found()
    for _ in read_in_steps(text, answers, found, file):
        pass
    return found


def read_in_steps(
    text: str, answers: Answers, found: Found, file: str | None = None
) -> Iterator[None]:
    """Add the characters to `found`, pausing often so that a page can answer.

    `file` is the name of the file that the text came from, which names a nameless character.
    """
    if file is None:
        check_count(len(text), LONGEST_TEXT, "letters of text")
    text, unnamed = text.lstrip("\ufeff"), (file or "").rpartition(".")[0][:LONGEST_NAME]
    if re.match(_JSON, text):
        from .gcs import read_sheet  # most people paste text

        sheet = read_sheet(text, Draft(unnamed or UNNAMED, answers, is_printed=True))
        if not sheet:
            raise RefusedError(f"This is JSON, but no .gcs character. It {_NOT_READ}")
        found.characters.append(sheet)
    elif re.match(_XML, text) or (re.search(_YAML, text) and re.search(r"(?m)^ *name: ", text)):
        raise RefusedError(f"This {_NOT_READ}")
    elif text.strip():
        yield from _read_text(text, answers, found, unnamed)
    elif file is not None:
        raise RefusedError("It is empty.")


def _read_text(text: str, answers: Answers, found: Found, unnamed: str) -> Iterator[None]:
    passages: list[Passage] = []
    yield from find_passages(text, passages)
    others, count, unread = len(found.characters), 0, list[str]()
    for passage in passages:
        if passage.is_of_another_game():
            unread.append(f"“{passage.names[0]}”" if passage.names else "A stat block")
            continue
        draft = begun(passage, answers, unnamed)
        for place, piece in enumerate(pieces_of(passage)):
            if place == _MOST_PIECES:
                draft.tell(f"Their text is too long. It is left out from {piece.shown} on.")
                break
            _read(piece, draft, passage)
            if place % _PIECES_TO_A_STEP == 0:
                yield
        one = checked(draft, passage)
        if passage.is_printed and one.is_only_a_name and not one.facts:
            unread.append(f"“{draft.name}”")
            continue
        found.characters.append(one)
        check_count(count := count + (one.copies or 1), _MOST_READ, "characters")
        yield
    ours = found.characters[others:]
    if not ours or all(each.is_only_a_name and each.note and not each.facts for each in ours):
        del found.characters[others:]
        raise RefusedError(f"{unread[0]} {_NOT_READ}" if unread else _NO_CHARACTER)
    found.unread += unread


def _read(piece: Piece, draft: Draft, passage: Passage) -> None:
    """Whoever typed a line can mend it, so it is refused. One who pasted a block is asked."""
    draft.pieces.append(piece)
    try:
        read_piece(piece, draft)
    except (RollError, RefusedError) as refusal:
        is_in_words = re.fullmatch(r"[^\d:]+ \d+ ?[^\d:(]+", piece.text.flat)
        if draft.is_printed or (is_in_words and not re.search(DICE, piece.text.flat)):
            return not_understood(piece, draft)
        # A position would count from the dice, and not from the start of the typed line.
        cause = refusal.worded(with_position=False) if isinstance(refusal, LineError) else refusal
        number = line.number if (line := piece.paragraph.line) else passage.number
        raise RefusedError(f"Line {number}, {piece.shown}: {cause}") from None
