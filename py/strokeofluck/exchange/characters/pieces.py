"""Unwraps a character's lines, and cuts them into pieces such as `DR 4` or `Bite (14): 1d cut`."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ...dice import Frozen
from . import words
from .entering import Mark
from .layout import Passage
from .lines import Line
from .text import TypedText

_BEGINS_ANEW = rf"{words.HEADING} ?(?::|$)|notes? \W|[^.]{{1,60}}\. ?(?:melee|ranged) "
_OF_AN_ATTACK = r"(?:melee|ranged)(?: or ranged)? (?:(?:weapon|spell) )?attack(?: roll)?[:.]"
_ALWAYS_GOES_ON = rf"\((?!-? ?\d+\) \w)|\[|(?:hit|miss|failure|success|response):|{_OF_AN_ATTACK}"
_A_KEY_OR_LABEL = rf"(?:{words.STAT}|move|sm)[ :]+[+-]?\d|[^\d:;,.]{{1,30}}(?:\(\d+\))?:"
_BROKEN_WORD = r"(?<=[^\W\d])-\n(?=[a-z])|(?<=[A-Z]{2})-\n(?=[A-Z]{2})|(?<=\S[-/])\n"
_FULL = 0.7
LONGEST_PIECE = 800
_SHOWN = 40
_NEAR = 60
_A_KEY = (
    rf"(?:{words.HEADING_WORDS}) ?:(?! ?\d+\b(?!°))|{words.KEY}:|(?<=pts )(?:{words.ATTRIBUTE}) \d"
)
_A_CUT = re.compile(rf"(?:{words.VALUE}) (?=[^\W\d])|(?<=[^ :]) (?={_A_KEY})")
_UNNAMED_DAMAGE = r"(?:damage|dmg):? \d[^,;\[]*(?:[,;]|$)"
_NO_ATTRIBUTE = r"(?:lifting|striking|arm|min|passive) \w"
_SEPARATOR = r"[;、·•|]|(?<!reach [c\d]),(?!\d{3}\b)|,(?! ?\d)|(?<=[\d)\]])\.(?= \D)|\.?$"
_IN_PRINT_TOO = r"|(?<!\bft)(?<!\bvs)(?<!\b[dm]r)(?<!\bst)(?<!\bp)\.(?= )| --+ "
_HEADED = (
    rf"({words.HEADING})(?: ?: ?\1)? ?: ?(?! ?[+-]?\d+(?:$| ?d|/))"
    r"|(skills|saving throws|saves|(?:dis)?advantages|attacks|traits) (?=[a-z])"
)
_WITH_AN_ATTACK = (
    rf"(?:or |\+ ?|plus |and |(?:{words.BASIC_DAMAGE}|hit|follow-up|linked):? )*"
    rf"\d+ ?(?:d|\(\d+d|points? )|(?:{words.OF_A_WEAPON})\b"
    r"|one (?:target|creature)|(?:sl|skill):? \d|[\dc/*-]{{1,5}}$"
)


class Paragraph(Frozen):
    text: TypedText
    line: Line | None
    """This is its first line, unless that has the character's name."""


def paragraphs_of(passage: Passage) -> Iterator[Paragraph]:
    is_plain = passage.is_printed or passage.above
    texts = [(TypedText.of(x.plain) if is_plain else x.as_typed(), x) for x in passage.lines]
    lines: list[tuple[TypedText, Line | None]] = [*texts]
    lines[:0] = [(passage.first, None)] if passage.first else []
    widest = max((len(text.flat) for text, _ in lines), default=0)
    has_case = any(not (text.held.islower() or text.held.isupper()) for text, _ in lines)
    groups: list[tuple[list[TypedText], Line | None]] = []
    for text, line in (each for each in lines if each[0].flat):
        is_apart = not groups or (line and (line.is_after_a_blank or line.begins_a_block))
        if not is_apart and _goes_on(groups[-1][0], text, widest, has_case=has_case):
            groups[-1][0].append(text)
        else:
            groups.append(([text], line))
    for group, line in groups:
        whole = re.sub(_BROKEN_WORD, "", "\n".join(each.with_quotes for each in group))
        yield Paragraph(TypedText.of(whole) if group[1:] else group[0], line)


def _goes_on(above: list[TypedText], line: TypedText, widest: int, *, has_case: bool) -> bool:
    last, flat, is_lower = above[-1].flat, line.flat, has_case and line.held[0].islower()
    recent = words.outside_brackets(" ".join(each.flat[-200:] for each in above[-4:]))
    is_under_a_heading = not above[1:] and re.fullmatch(f"{words.HEADING} ?:?", last)
    if is_under_a_heading or (re.match(_BEGINS_ANEW, flat) and not (is_lower and ":" not in flat)):
        return False
    if "(" in recent.rpartition(")")[2] or last[-1] in ",;:-/+" or re.match(_ALWAYS_GOES_ON, flat):
        return True
    if last[-1] in ".!?":
        return is_lower or bool(re.match(rf"(?:{words.OF_A_WEAPON})\b", flat))
    if re.search(rf"(?:{words.VALUE})$", recent[-60:]):
        is_a_key = re.match(rf"{words.TYPE}|(?:{words.ATTRIBUTE})\b", flat)
        is_a_name = has_case and not (is_lower or is_a_key)
        is_a_name = is_a_name or bool(re.match(r"[a-z ]{1,30}(?:\(\d+\):|-\d\d)", flat))
        is_more = re.match(r"[+-]|\d+ ?d", flat)
        is_joined = (words.goes_with(last, flat) and not is_a_name) or is_more
        return bool(is_joined or (is_lower and words.is_prose(recent)))
    tail = re.split("[,;]", recent)[-1].strip()
    across = f"{tail.rpartition(' ')[2]} {flat}"
    is_one_piece = re.match(rf"{words.KEY_AND_VALUE}|{words.LUCK}\b(?<! luck luck)", across)
    if not flat[0].isalpha() or (is_one_piece and not across.startswith("luck")):
        return flat[0].isalnum() or flat[0] in "+-"
    if tail[:1].isdigit() and has_case and not is_lower and re.match(r"[a-z ]+-\d\d", flat):
        return False
    if re.fullmatch(f"(?:.*[:\\d)] ?|.*\\d \\w+ )?(?:{words.LUCK}|foe|party|serendipity)", tail):
        return False
    is_headed = re.match(words.HEADING, above[0].flat)
    is_of_rolls = tail != recent and not is_headed and re.search(r"\d", recent)
    if re.match(_A_KEY_OR_LABEL, flat) and not (is_lower or is_of_rolls):
        return bool(re.search(_OF_AN_ATTACK, f"{tail} {flat[:30]}"))
    is_in_a_list = tail != recent or above[1:] or re.search("[:.]|\\d", recent)
    is_full = len(last) + len(flat.partition(" ")[0]) >= _FULL * widest
    return bool(is_full and (is_in_a_list or is_lower or words.is_prose(recent)))


class Piece:
    def __init__(
        self, paragraph: Paragraph, span: tuple[int, int], section: str, label: str
    ) -> None:
        self.paragraph, (self.start, self.end) = paragraph, span
        self.text = paragraph.text.part(*span)
        self.section, self.label = section, label
        """These say what kind of list it stands in, if any, and under which heading."""
        self.mark: Mark = ""
        self.trait = ""
        """The next piece may be one more type for this, such as "resists "."""
        self.note: str | None = None
        """This is what goes to the note in its place. With None, all of it does."""

    @property
    def shown(self) -> str:
        text = str(self.text)
        return f"“{text[:_SHOWN]}{'…' * (len(text) > _SHOWN)}”"

    def use(self, *, is_noted_too: object = False) -> bool:
        self.mark, self.note = self.mark or "used", None if is_noted_too else ""
        return True


def pieces_of(passage: Passage) -> Iterator[Piece]:
    """A heading on a line of its own holds until the next. Any other holds to its list's end."""
    section, label, stood_alone = "", "", False
    for paragraph in paragraphs_of(passage):
        text, flat, line = paragraph.text, paragraph.text.flat, paragraph.line
        if line and (line.begins_a_block or (line.is_after_a_blank and not stood_alone)):
            section = label = ""
        if passage.is_printed and re.fullmatch(f"{words.HEADING} ?:?", flat):
            section, label, stood_alone = _section(flat), str(text).rstrip(": "), True
            yield Piece(paragraph, (0, 0), section, label)
            continue
        breaks = re.findall("[,;:]| [a-z]+ [a-z]+ ", words.outside_brackets(flat))
        is_of_skills = 2 * len(re.findall(words.DASHED, flat)) > len(breaks)
        own = "skills" if is_of_skills and section in ("traits", "gear") else section
        for start, end in _spans(text, is_printed=passage.is_printed):
            headed = re.match(_HEADED, flat[start:end])
            if headed and not headed[0].startswith("note") and (headed[1] or passage.is_printed):
                label = str(text.part(start, start + len(headed[1] or headed[2])))
                own = section = _section(headed[0])
                start, stood_alone = start + headed.end(), False
            elif passage.is_printed and own in ("", "skills") and words.is_prose(flat[start:end]):
                ends_in_a_level = re.search(r"\d\d\W*(?:[(\[].*)?$", flat[start:end])
                own = own if own and ends_in_a_level else "prose"
            yield Piece(paragraph, (start, end), own, label)
        if (re.search(r"(?:\.|\+\d+)$", flat) or section != "skills") and not stood_alone:
            section = label = ""


def _section(heading: str) -> str:
    sections = words.SECTIONS.items()
    return next(name for name, own in sections if re.search(rf"\b(?:{own})\b", heading))


def _spans(text: TypedText, *, is_printed: bool) -> Iterator[tuple[int, int]]:
    """A d20 attack or a named rule is one piece, and so is the rest of a line after "Note:"."""
    flat, bare = text.flat, words.outside_brackets(text.flat)
    is_a_rule = is_printed and re.match(r"[^\d,;:.]{1,60}\. \w", bare) and words.is_prose(flat)
    is_just_a_rule = is_a_rule and not re.search(r"\w-\d\d\b|\x01\):", bare)
    if re.search(words.PRINTED_ATTACK, flat) or is_just_a_rule:
        yield 0, len(flat)
        return
    noted = re.search(r"(?:^|(?<=[,;:.]) ?)(notes? ?:)", bare)
    start = end = 0
    has_pairs = len(re.findall(rf"\d[,;] (?={_UNNAMED_DAMAGE})", flat)) > 1
    for low, high in _cuts(text, bare[: noted.start() if noted else None], is_printed=is_printed):
        is_open, is_first = end and high - start <= LONGEST_PIECE, not start and bare[end] == ","
        piece, following = bare[start:end], flat[low:high]
        is_its_damage = has_pairs and re.match(_UNNAMED_DAMAGE, following)
        if not (is_open and (is_its_damage or _takes_in(piece, following, is_printed, is_first))):
            yield from [(start, end)] if end else ()
            start = low
        end = high
    yield from [(start, end)] if end else ()
    yield from [(noted.start(1), len(flat))] if noted else ()


def _takes_in(piece: str, following: str, is_printed: bool, is_first: bool) -> bool:
    """An attack takes in what follows about it, and armour the numbers after it."""
    if is_first and is_printed and re.fullmatch(r"[a-z ]{1,30}(?<!luck)", piece):
        return bool(re.match(r"[a-z ]{1,15}\(\d+\):", following))  # as in "Axe, Fine (12):"
    piece = re.sub(f"^{words.HEADING} ?: ?", "", piece)
    if re.match(rf"(?:{words.ARMOUR}|{words.ARMOR_CLASS})\b", piece):
        return bool(re.match(r"\d+(?! ?(?:hp|fp|hit|health|attacks|d))\b", following))
    if re.match(words.KEY_AND_VALUE, piece):
        return False
    of_an_attack = rf"\x01\)(?::|$)|\d:| to hit\b|\+\d+$|\d ?d.*\b{words.TYPE}"
    if is_printed and re.search(of_an_attack, piece):
        return bool(re.match(_WITH_AN_ATTACK, following))
    is_a_name = re.search(r"[ -]\d\d?$|\x01\)$" + r"|^\D+$" * is_printed, piece)
    return bool(is_a_name and re.match(rf"\d+ ?d.*\b{words.TYPE}", following))


def _cuts(text: TypedText, bare: str, *, is_printed: bool) -> Iterator[tuple[int, int]]:
    """Cut at each separator, and wherever a name and its number follow another with none."""
    start, has_case = 0, not (text.held.islower() or text.held.isupper())
    for separator in re.finditer(_SEPARATOR + _IN_PRINT_TOO * is_printed, bare):
        run, cuts = bare[start : separator.start()], [0]
        numbers = re.finditer(r"[\d\x01]+", run.partition("#")[0])  # a roll's comment is never cut
        last_number = max((each.end() for each in numbers), default=0)
        for at in (found.end() for found in _A_CUT.finditer(run)):
            before = text.flat[start + max(cuts[-1], at - _NEAR) : start + at]
            after, typed = run[at : at + _NEAR], text.held[start + at : start + at + _NEAR]
            if re.match(_A_KEY, after):
                cuts += [at] * _is_a_new_key(before, after)
                continue
            is_told = has_case and typed[0].islower() and re.search(r"\dd|\) $|:", before)
            has_both_numbers = at < last_number and re.search(r"\d|n/a|: ", before)
            is_whole = has_both_numbers or re.fullmatch(words.LUCK, after.strip())
            is_listed = re.match(r"(?i:and|or) [A-Z]\D+\d\d\b", typed) and "d" not in before[-5:]
            if is_listed or (is_whole and not (is_told or words.goes_with(before, after))):
                cuts.append(at)
        for low, high in pairwise([*cuts, len(run)]):
            if piece := run[low:high].strip():
                yield (first := start + run.index(piece, low)), first + len(piece)
        start = separator.end()


def _is_a_new_key(before: str, after: str) -> bool:
    """The word before may be part of the key, as in "Basic Speed:" or "Lifting ST:"."""
    word = before.split()[-1]
    longer = re.match(rf"{words.KEY}|{words.HEADING}:|{_NO_ATTRIBUTE}", f"{word} {after}")
    if (longer and longer.end() > len(word) + 1) or word in ("&", "and"):
        return False
    return before != f"{word} " or not word.isalpha() or after[:2] in words.CHECKS
