"""Reads what is rolled on a d20: `Init +1`, `STR 16`, and attacks with their damage."""

import re
from collections.abc import Iterator

from ...campaign.characters.character import NamedRoll
from ...dice import Frozen
from .damage import damage_d20_in, damage_in
from .draft import Draft
from .pieces import Piece
from .skills import name_in
from .text import TypedText
from .words import ABILITY, DICE, FOR_THE_NOTE, PRINTED_ATTACK, is_prose

_ATTACK = re.compile(
    r"(?:(?:melee|ranged)(?:\s+or\s+ranged)?\s+(?:(?:weapon|spell)\s+)?attack(?:\s+roll)?\s?[:.]?\s*"
    r"([+-]\s?\d{1,3})|(?<=[.:]\s)([+-]\s?\d{1,3})\s+to\s+hit)",
    re.I,
)
_NAME = re.compile(
    r"(?:^|\n|[.!?] )(?:actions? )?([^\n.(]{1,100}?) ?(\([^()]{1,120}\))?[ .:\n]*$", re.I
)
_REACH = 400
_LOOK_BACK = 240
_BONUS = r"([+-] ?\d{1,3})"


class Attack(Frozen):
    name: str
    full_name: str
    bonus: str
    damage: list[tuple[str, str]]


def attacks_in(text: str) -> Iterator[Attack]:
    found = list(_ATTACK.finditer(text))
    for each, following in zip(found, [*found[1:], None], strict=False):
        named = _NAME.search(text[max(0, each.start() - _LOOK_BACK) : each.start()])
        name = named[1].strip(" :") if named else "Attack"
        end = min(each.end() + _REACH, following.start() if following else len(text))
        full_name = " ".join(f"{name} {named[2]}".split()) if named and named[2] else ""
        damage = damage_d20_in(" ".join(text[each.end() : end].split()))
        yield Attack(name, full_name, each[1] or each[2], damage)


def d20_roll(name: str, bonus: str) -> NamedRoll:
    added = int(bonus.replace(" ", ""))
    return NamedRoll(name, "1d20" + f"{added:+}" * bool(added))


def read_bonus(piece: Piece, text: TypedText, draft: Draft) -> bool:
    if found := text.match(rf"init(?:iative)?[ :=]*{_BONUS}(?: ?\((?:\d+|(\D*))\))?"):
        draft.add(d20_roll("Initiative", found[0].flat), "")
        return piece.use(is_noted_too=found[1].flat)
    if draft.game != "d20" or piece.section == "prose":
        return False
    if found := text.match(rf"({ABILITY})[ :=]*(?=[\d+-])(\d\d?)?[ (]*{_BONUS}?\)? ?{_BONUS}?"):
        name, (score, bonus, save) = found[0].flat[:3].upper(), (each.flat for each in found[1:])
        if piece.section != "saves" and (bonus or score):
            draft.numbers[name] = int(bonus.replace(" ", "") or (int(score) - 10) // 2)
            draft.add(d20_roll(name, str(draft.numbers[name])), "")
        if save := bonus if piece.section == "saves" else save:
            draft.add(d20_roll(f"{name} save", save), "")
        piece.mark, piece.note = "used", f"{name} {score}" * bool(score)
        return True
    found = text.match(rf"(\D+?)(?:[ :.,(]+|(?=\+)){_BONUS}(?! ?d\b| ?d\d|\d)( to hit)?(.*)")
    if not found or re.fullmatch(FOR_THE_NOTE, found[0].flat) or is_prose(found[0].flat):
        return False
    damage, left = damage_in(str(found[3]), draft, is_of_3d6=False)
    if not (is_an_attack := damage or found[2].flat) and piece.section in ("gear", "traits"):
        return False
    place = draft.add(d20_roll(name := name_in(found[0], draft), found[1].flat), "")
    if is_an_attack:
        draft.attack(place, name, damage)
    if not damage and (is_an_attack or re.search(DICE, found[3].flat)):
        draft.tell(f"The damage of {piece.shown} was not found.", piece)
    is_just_damage = damage and re.fullmatch(r"[^\s(]+ \w+", left)
    return piece.use(is_noted_too=re.search(r"\w", left) and not is_just_damage)


def read_printed_attacks(piece: Piece, draft: Draft) -> bool:
    """Read the sentences in which a d20 block gives its attacks. They stay in the note too."""
    is_printed = draft.is_printed and re.search(PRINTED_ATTACK, piece.text.flat)
    attacks = list(attacks_in(str(piece.text))) if is_printed else []
    for each in attacks:
        place = draft.add(d20_roll(each.name, each.bonus), "", or_named=each.full_name)
        draft.attack(place, each.name, each.damage)
    return bool(attacks) and piece.use(is_noted_too=True)
