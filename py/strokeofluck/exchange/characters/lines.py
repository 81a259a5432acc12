"""Takes the markup off a text's lines, and turns its tables of numbers into pairs."""

import re
from html import unescape
from itertools import groupby, pairwise
from unicodedata import normalize

from .text import TypedText, plain_form
from .words import ABILITIES, ABILITY, KEY, STAT

_MARKUP = re.compile(
    r"</?[a-zA-Z][^<>]{0,200}>|^\{\{\S*|^\}\}|^[\s>#]*[-+*•·]\s+|^[\s>#]+"
    r"|\[/?(?:b|i|u|spoiler|quote|size)\b[^\]]{0,40}\]"
    r"|\*+|(?<![^\W_])_+|_+(?![^\W_])|`|\\(?=\W)|\||::"
)
_LINK = re.compile(
    r"!?\[([^\[\]]{0,200})\]\([^()\s]{0,500}\)|\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]]{0,200})\]\]"
)
_TIMES = re.compile(r"(?<=[\dd])\s?[*×](?=\s?\d)")
_FUSED_KEY = re.compile(rf"(?i)(?<=\d)(?=(?:{STAT}|move|sm):)")
_GAP_AFTER_A_FACT = re.compile(r"(?i)\b(luck|foe|party)(?:\t| {3,})(?=[a-z])")
_OF_SCORES = re.compile(
    rf"(?:(?:{ABILITY}|mod|modifier|save|score|stat|ability)\b|[\d+\-():,;/ ])++"
)
_STRENGTH = r"\b(?:strength|st)[ :]+(?:[7-9]|\d\d)"
_IN_FULL = {"strength": "ST", "dexterity": "DX", "dex": "DX", "intelligence": "IQ", "health": "HT"}
_NEAR = 5
_BULLET = r"[ >*•·-]*(?:\d+[.)] )?"


class Line:
    def __init__(self, number: int, typed: str) -> None:
        self.number, self.typed = number, _GAP_AFTER_A_FACT.sub(r"\1; ", typed)
        self.is_after_a_blank = self.begins_a_block = False
        self.say(_plain(self.typed))

    def say(self, plain: str) -> None:
        self.plain = plain
        """This has no markup, and plain dashes, digits and spaces."""
        self.flat = TypedText.flattened(plain)

    def as_typed(self) -> TypedText:
        """Return it without its bullet. What looks like markup stays, since a name may hold it."""
        whole = TypedText.of(self.typed)
        return whole.part(len(whole.flat) - len(re.sub(f"^{_BULLET}", "", whole.flat)))


def _plain(line: str) -> str:
    """A rule, such as a table's, becomes a blank line."""
    line = _FUSED_KEY.sub(" ", _TIMES.sub("x", line))
    if "[" in line:
        line = _LINK.sub(lambda found: found[1] or found[2] or "", line)
    if not line.isascii():
        whole = normalize("NFC", line)
        line = "".join(x if x.isascii() or x == "×" else plain_form(x) for x in whole)
    line = _MARKUP.sub(lambda found: "" if found[0][0] in "*_`\\" else " ", line)
    line = " ".join((unescape(line) if "&" in line else line).split())
    return line if line.strip("-:= ") else ""


def with_pairs(lines: list[Line]) -> list[Line]:
    """Put each number beside its key, where a table or a web page has set them apart."""
    for at in (at for at, line in enumerate(lines) if re.search(_STRENGTH, line.flat)):
        _shorten_attributes(lines[max(0, at - _NEAR) : at + _NEAR])
    for is_of_scores, run in groupby(lines, lambda line: bool(_OF_SCORES.fullmatch(line.flat))):
        table = list(run)
        if is_of_scores and (pairs := _abilities(" ".join(each.flat for each in table))):
            _replace(table, pairs)
    lines = [each for each in lines if each.plain]
    for above, below in pairwise(lines):
        keys, values = above.plain.split(), below.plain.split()
        if re.fullmatch(rf"(?:{KEY}:? ?){{2,}}+", above.flat) and len(keys) == len(values):
            if below.flat[0].isdigit():
                _replace([above, below], " ".join(map("{} {}".format, keys, values)))
        elif re.fullmatch(rf"{KEY}:?", above.flat) and re.match(r"[+-]?\d|n/a", below.flat):
            _replace([above, below], f"{above.plain} {below.plain}")
    return [each for each in lines if each.plain]


def _shorten_attributes(lines: list[Line]) -> None:
    """Health is an attribute only beside the other three, where no HT is given."""
    flat = " ".join(each.flat[:300] for each in lines)
    if not re.search(r"(?:intelligence|iq)[ :]+\d", flat) or re.search(r"\b(?:dx|wis)", flat):
        return
    if names := re.search(r"\bhealth[ :]+\d|\b(ht)[ :]+\d", flat):
        words = "|".join(each for each in _IN_FULL if not (each == "health" and names[1]))
        for line in lines:
            in_full = rf"(?i)\b({words})(?=[ :]+\d)"
            short = re.sub(in_full, lambda found: _IN_FULL[found[1].lower()], line.plain)
            _replace([line], short) if short != line.plain else None


def _replace(lines: list[Line], text: str) -> None:
    lines[0].typed = text
    for line in lines:
        line.say(text if line is lines[0] else "")


def _abilities(table: str) -> str:
    """Return each of the six with its score, and any modifier and save after that."""
    words = re.findall(rf"\b(?:{ABILITY})\b|(?:[+-] ?)?\d{{1,3}}", table)
    words = [each[:3] if each[0].isalpha() else each.replace(" ", "") for each in words]
    if sorted(filter(str.isalpha, words)) != sorted(ABILITIES):
        return ""
    if len(words) == 2 * len(ABILITIES) and any(each[0] in "+-" for each in words):
        words = [f"+{each}" if each.isdigit() else each for each in words]  # modifiers alone
    pairs, names = [], list[str]()
    for are_names, run in groupby(words, str.isalpha):
        if are_names:
            names = list(run)
        elif names:
            numbers = list(run)
            each, spare = divmod(len(numbers), len(names))
            if spare or not 1 <= each <= 3:
                return ""
            is_in_rows = "".join(numbers[: max(2, len(names))]).isdigit()
            for at, name in enumerate(names):
                own = numbers[at :: len(names)] if is_in_rows else numbers[at * each :][:each]
                pairs.append(" ".join([name.upper(), *own]))
    return "; ".join(pairs) if len(pairs) == len(ABILITIES) else ""
