"""Says what stands in the way of a line, and what it may have meant in another tool."""

import re
from collections.abc import Callable, Iterable

from ..dice import LineError
from .reader import Reader

_NUMBER = r"\s*([0-9]{1,9})"
_DICE = r"\d*\s*d[\d%f]"
_ENDS = {"lowest": "l", "worst": "l", "low": "l", "highest": "h", "best": "h", "high": "h"}
_WHOLE = "Only whole numbers work, with no point or comma. To halve, write /2."


def _compared(found: re.Match[str]) -> list[str]:
    sign = found[1].replace("==", "=").replace("=>", ">=").replace("=<", "<=")
    number = int(found[2])
    totals = {">=": f"least {number}", ">": f"least {number + 1}"}
    totals |= {"<=": f"most {number}", "<": f"most {number - 1}"}
    return [*([f" at {totals[sign]}"] if sign in totals else []), f"cs{sign}{number}"]


def _beyond(found: re.Match[str]) -> list[str]:
    side, step = ("most", -1) if found[1] in ("under", "below") else ("least", 1)
    return [f" at {side} {int(found[2]) + by}" for by in (0, step)]


def _kept(found: re.Match[str]) -> list[str]:
    return [f"{found[1][0]}{_ENDS[found[3]]}{found[2] or found[4] or 1}"]


# What comes next, why it is refused, and what could stand in its place.
_LEFTOVERS: tuple[tuple[str, str, Callable[[re.Match[str]], Iterable[str]]], ...] = (
    (
        r"\(\s*(adv|dis)[a-z]*\s*\)|(dis)adv\b",
        "This is written adv or dis.",
        lambda m: [f" {m[1] or m[2]} "],
    ),
    (
        r"(?:vs\.?|versus|v\.?|against)\s*(?=[da]c)",
        "A DC or AC needs no word before it.",
        lambda m: [" "],
    ),
    (rf"(under|below|over|above){_NUMBER}", "Say whether that number itself succeeds.", _beyond),
    (
        r"([<>=]=?|=[<>])\s*(-?[0-9]{1,9})",
        "Tools disagree on whether this tests the total or counts dice.",
        _compared,
    ),
    (
        rf"(?:vs\.?|versus|v\.?|against)\s*(?:dc|ac)?{_NUMBER}(?![\dd])",
        "Say which way the target goes.",
        lambda m: [f" at least {m[1]}", f" at most {m[1]}"],
    ),
    (
        r"(?:vs|versus|v)\b",
        "Each side of a contest is one pool of one size of die, as in 3d4 vs 2d4.",
        lambda m: [],
    ),
    (
        rf"r(?:eroll)?\s*([<>]?=?){_NUMBER}s?",
        "Tools disagree on r: ro rerolls once, and rr until it is gone.",
        lambda m: [f"{word}{m[1]}{m[2]}" for word in ("ro", "rr")],
    ),
    (
        rf"e(?:xplod(?:e|ing))?(?![a-z])(?:{_NUMBER})?",
        "Exploding dice are written with !.",
        lambda m: ["!", f"!>={m[1]}"] if m[1] else ["!"],
    ),
    (
        rf"(drop|keep)\s*(?:the)?\s*(\d)?\s*({'|'.join(_ENDS)})\b\s*(\d)?",
        "Keeping and dropping are written kh, kl, dh and dl.",
        _kept,
    ),
    (
        rf"d{_NUMBER}",
        "Tools disagree on a second d. Drop with dl, or add dice with +.",
        lambda m: [f"dl{m[1]}", f"+1d{m[1]}"],
    ),
    (r"(?:with|at|w/)\s*(?=adv|dis)", "Leave out the word before advantage.", lambda m: [" "]),
    (r"(plus|minus)\b", "Write this as a sign.", lambda m: ["+" if m[1] == "plus" else "-"]),
    (r"//(?=\s*\d)", "Division is one /, and it rounds down.", lambda m: ["/"]),
    (r"//", "A note begins with #.", lambda m: ["#"]),
    (r"\.\d|,\d{3}(?!\s*d)|,5\b", _WHOLE, lambda m: []),
    (
        rf"(?:,|and\b|&|\|)(?=\s*{_DICE})",
        "Separate rolls have a ; between them.",
        lambda m: [";", "+"][: 1 if m[0] == "," else 2],
    ),
    (r"[)}\]]", "This closes nothing.", lambda m: [""]),
    (
        r"(?:k[hl]?|d[hl]|cs|r[or]|min?)(?![a-z])|!",
        "This goes straight after the dice, as in 4d6kh3+2.",
        lambda m: [],
    ),
    (
        r"(?:ma|max)\s*\d",
        "There is a least face, as in 2d6min3, but no greatest. For a total, use min(2d6,9).",
        lambda m: [],
    ),
    (r"[%^]|\*\*", "The arithmetic is +, -, * and /.", lambda m: []),
    (r"(?=[\d(])", "An operator is missing. Put +, - or * before this.", lambda m: ["+", "*"]),
)


def leftover_error(reader: Reader) -> LineError:
    before = reader.typed(0, reader.at).strip()
    if before.isdecimal() and (found := reader.ahead(rf"(?:times\b)?\s*(?={_DICE})")):
        offers = reader.rewritten(*found.span(), " rolls of ", "*")
        return reader.error("This could be separate rolls, or a product.", None, offers)
    if found := reader.ahead(r"(?:damage|dmg)\s*$"):
        offers = [f"damage {before}", f"{before} [{reader.typed(reader.at).strip()}]"]
        return reader.error("Damage begins the line, or is a label.", None, offers)
    if found := reader.ahead(r"hal(?:f|ved)\b"):
        rest = reader.typed(found.end())
        return reader.error("To halve, divide by 2.", None, [_halved(before) + rest])
    if target := re.search(r"(?i)\s*(?:at least|at most|dc|ac)\s*-?\d+$", before):
        moved = f"{before[: target.start()]} {reader.typed(reader.at)} {target[0]}"
        return reader.error("A target comes after the dice and their labels.", None, [moved])
    for pattern, cause, instead in _LEFTOVERS:
        if found := reader.ahead(pattern):
            offers = reader.rewritten(*found.span(), *instead(found))
            if found[0] == ",":
                offers.append(reader.typed().replace(",", ";"))
            return reader.error(cause, None, offers)
    words = reader.ahead(r"[^;#]*")
    if not (words and reader.after_a_space):
        return reader.error("This is not part of a roll here. The Rules screen lists what is.")
    text = reader.typed(*words.span()).strip()
    offers = reader.rewritten(*words.span(), f"[{text}]") if "]" not in text else []
    offers += reader.rewritten(reader.at, None, f"# {reader.typed(reader.at)}")
    cause = "An unknown word may be a rule, so it is not passed over. It can be a label."
    return reader.error(cause, None, offers)


def _halved(line: str) -> str:
    return f"({line})/2" if re.search(r"[+-]", line) else f"{line}/2"


def missing_dice_error(reader: Reader) -> LineError:
    if found := reader.ahead(r"[@$]\S*|\{\s*\w+\s*\}|(?:str|dex|con|int|wis|cha|prof|mod)\b"):
        name = reader.typed(*found.span())
        return reader.error(f"There are no variables. Put the number in place of {name}.")
    if reader.sees("."):
        return reader.error(_WHOLE)
    offers = []
    if not reader.typed(0, reader.at).strip():
        if found := reader.ahead(r"half\s+(?:of\b)?"):
            offers = [_halved(reader.typed(found.end()))]
        elif found := reader.ahead(r"\+\s*\d+(?=\s*(?:to hit)?\s*$)"):
            offers = [f"1d20{found[0]}"]
        elif found := reader.ahead(r"\[\[(.*)\]\]\s*$|\+(.*)|[!/.]?(?:roll|r|gmroll)\b(.*)"):
            offers = [reader.typed(*found.span(found.lastindex or 0))]
        elif found := reader.ahead(rf"([^\d]*?)[\s:=]+(?={_DICE}|\d+\s+\()"):
            offers = [f"{reader.typed(found.end())} # {reader.typed(*found.span(1))}"]
    return reader.error("Expected dice or a number, as in 2d6+1.", None, offers)
