"""Finds damage as it is printed, such as 2d-1x3 (2) cutting or 7 (1d8 + 3) piercing damage."""

import re

from ...campaign.limits import RefusedError
from ...games.lines import parse_or_none
from ...notation.damage_types import ANY_TYPE, EXPLOSION, damage_type
from .draft import Damage, Draft
from .words import DICE, TYPES_D20

_TYPES = rf"(?:small |large |huge )?piercing[+-]{{0,2}}|pi(?:\+\+?|-)|{ANY_TYPE}"
_OF_3D6 = re.compile(
    r"(?<![\w.+-])(?<!\d/)(?<!\dd/)(?:(?P<count>\d{1,3}) ?(?:d6?|dice|die)"
    r"(?: ?(?P<added>[+-] ?\d{1,4})(?![\d/]| ?d\b))?"
    r"(?: ?[x×] ?(?P<times>\d{1,4}))?"
    r"|(?P<points>\d{1,3})(?= ?(?:\([\d.]+\) ?)?(?:points? (?:of )?)?"
    rf"(?:{_TYPES}))(?: points?(?: of)?)?)"
    rf"(?: ?\((?P<divisor>\d*\.?\d+)\))?(?: \((?:thr|sw)\w*\))?"
    rf"(?: ?(?P<type>{_TYPES})(?P<ex> {EXPLOSION})?|(?![\w(+×-]| ?[+-] ?[\d(]| \(\d))",
    re.I,
)
_FOLLOWS_UP = re.compile(r"\+|[(\[]|\. |follow|linked|plus|\band\b|\bthen\b|\bper\b|\bif\b", re.I)
_D20_DICE = r"\d{1,3} ?d ?\d{1,3}(?: ?[+-] ?-?(?:\d{1,3}d\d{1,3}|\d{1,4}(?! ?\()\b))*"
_OF_D20 = re.compile(
    rf"(?:(?:\d{{1,4}} ?)?\( ?({_D20_DICE}) ?\)|({_D20_DICE})|(?<![\w+-])(\d{{1,3}}))"
    rf" ?(?:((?:[a-z]+,? (?:or )?){{0,6}}?)damage|({TYPES_D20})\b)",
    re.I,
)


def damage_3d6_in(text: str) -> tuple[list[tuple[str, str]], str]:
    """Return each damage that an attack could do, with its type, and the rest of the text.

    A follow-up is no such choice, nor is what a bracket adds, and they stay in the text.
    """
    if not re.search(rf"(?i)d[\d+-]* ?(?:{_TYPES})", text):  # as in "cut 2d+1"
        text = re.sub(rf"(?i)\b({ANY_TYPE}) (\d+d(?:[+-]\d+)?)", r"\2 \1", text)
    found: list[re.Match[str]] = []
    rest, end = [], 0
    for each in _OF_3D6.finditer(text):
        between = text[end : each.start()]
        is_of_a_stroke = text[each.end() :][:3] in (" th", " sw")
        is_a_choice = each["type"] or is_of_a_stroke or re.search(r"(?i)\bor $", between)
        if found and (not is_a_choice or _FOLLOWS_UP.search(between)):
            break
        found.append(each)
        rest.append(re.sub(r"(?i)^ ?(?:or|,|/) ?$", "", between))
        end = each.end()
    last = found[-1]["type"] if found else ""  # as in "1d+2 or 1d crushing"
    damage = [_dice(each, each["type"] or last or "") for each in found]
    return damage, " ".join([*rest, text[end:]])


def _dice(found: re.Match[str], type: str) -> tuple[str, str]:
    """In these books a multiplier takes the whole total. Fixed damage is so many d1."""
    times, added = int(found["times"] or 1), int((found["added"] or "0").replace(" ", ""))
    dice = f"{found['points']}d1" if found["points"] else f"{found['count']}d6"
    dice += f"*{times}" * (times != 1) + f"{added * times:+}" * bool(added)
    word = re.sub(r"^piercing", "pi", type.lower())
    kind = damage_type((word,)).name
    divisor = f"({float(found['divisor']):g}) " if found["divisor"] else ""
    label = f"{divisor}{kind}".strip() + " ex" * bool(found["ex"])
    return f"{dice}[{label}]" if label else dice, kind


def damage_d20_in(text: str) -> list[tuple[str, str]]:
    """Read "A plus B" as one roll, and "or C if…" as another. Damage after a save is neither."""
    hit = re.search(r"\bhit ?[:.]|(?:ft|feet|targets?|creatures?)\.(?= \d)", text, re.I)
    sentence, *_ = re.split(r"(?i)(?<!ft)\.(?: |$)", text[hit.end() if hit else 0 :].lstrip())
    found, end = list(_OF_D20.finditer(sentence)), 0
    choices: list[tuple[str, str]] = []
    for each in found:
        before, after = sentence[end : each.start()].casefold(), sentence[each.end() :].casefold()
        end, dice = each.end(), _labelled(each)
        is_conditional = re.match(r",? (?:if|when|while|against)\b", after)
        if re.search(r"sav(?:e|ing)|must|start of|end of", before):
            break
        if not choices or re.search(r"\bor $", before):
            choices.append((dice, "two hands" if re.match(r"[^,]*two hands", after) else "other"))
        elif not re.search(r"(?:plus|and|\+) ?$", before) or "takes" in before:
            break
        elif is_conditional and not choices[1:]:
            choices.append((f"{choices[0][0]}+{dice}", "with extra"))
        else:
            is_for_all = "," in before or "two hands" in before
            last = 0 if is_for_all else len(choices) - 1
            choices[last:] = [(f"{own}+{dice}", word) for own, word in choices[last:]]
    return choices


def _labelled(found: re.Match[str]) -> str:
    """Fixed damage is so many d1."""
    dice = (found[1] or found[2] or f"{found[3]}d1").replace(" ", "")
    label = (found[5] or found[4]).strip().casefold()
    return f"{dice}[{label}]" if label else dice


def damage_in(text: str, draft: Draft, *, is_of_3d6: bool) -> tuple[Damage, str]:
    """Return the damage in what follows an attack's name, and the words that are left."""
    own = re.match(r" ?\(([^()]*\dd[^()]*)\) (?![a-z]+ damage)(\w.*)", text)
    if own and not is_of_3d6:
        damage, _ = damage_in(own[1], draft, is_of_3d6=False)
        return damage, text
    bare = re.sub(r"^[ :,-]*(?:\(([^()]*(?:\([^()]*\)[^()]*)*)\)$)?", r"\1", text)
    bare = bare if "(" in bare else bare.rstrip(" .)")
    damage, left = damage_3d6_in(bare) if is_of_3d6 else (damage_d20_in(bare), "")
    if not damage or re.search(r"\d", left) or not (is_of_3d6 or draft.is_printed):
        choices = (x.strip().removesuffix(" damage") for x in re.split(r"(?i)[,;]| or ", bare))
        typed = [parse_or_none(f"damage {each}") for each in choices]
        if (is_a_range := re.search(r"\dd ?- ?\d+d\b", bare)) and not draft.is_printed:
            raise RefusedError("Give one damage, as in (1d burn), and not a range of them.")
        if all(typed) and re.search(DICE, bare.lower()) and not is_a_range:
            return [(str(each).removeprefix("damage "), "") for each in typed], ""
    return damage, left if damage and is_of_3d6 else bare
