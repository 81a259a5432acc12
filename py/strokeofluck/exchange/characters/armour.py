"""Settles a character's armour from every DR that their text gives."""

import re

from ...campaign.characters.character import ARMOURS
from ...campaign.characters.traits import typed_trait
from .draft import Draft
from .pieces import Piece

_USUAL = {"plate": 6, "mail": 4, "scale": 4, "leather": 2, "cloth": 1, "armor": 0, "armour": 0}
_WORN = rf"\b(?:chain|breast)?({'|'.join(_USUAL)})\b(?! (?:mastery|familiarity|divisor))"
_MENTION = (
    r"\b(?:pd/dr[ :]*\d+/|(?:dr|damage resistance)[ :=]*|toughness \+?)(\d{1,3})"
    r"(/\d+|[^,;)]*(?:only|\bvs\b|against))?"
)
_ELSEWHERE = r"shield|buckler|helm|\bcap\b|coif|boots|shoes|glove|gauntlet|skull|eyes?\b|ignore"
_ONLY_SOMETIMES = r"^\D*(?:(?<!not )\b(?:vs|against)\b|\bonly\b)"


def armours_in(number: int, remark: str) -> list[int]:
    """List what their armour could be. If it holds only sometimes, it is likeliest none."""
    others = map(int, re.findall(r"(?<![\d$.+-])\d{1,3}\b(?! ?(?:%|lb|d\b))", remark))
    torso = re.findall(r"(\d+) \(?(?:on |for )?(?:the )?(?:torso|body|elsewhere)", remark)
    return [*map(int, torso), *[0] * bool(re.search(_ONLY_SOMETIMES, remark)), number, *others]


def settle_armour(draft: Draft) -> None:
    """A DR among their numbers is their whole armour. Any other is only a part of it."""
    found, worn = dict(draft.armours), list[tuple[Piece, int]]()
    whole = [numbers for piece, numbers in found.items() if not piece.section]
    for piece in draft.pieces if draft.game == "3d6" else ():
        is_unread = piece.note != "" and piece not in found and piece.section != "own"
        flat = piece.text.flat * (is_unread and not typed_trait(piece.text.flat))
        is_on_the_torso = not re.search(_ELSEWHERE, flat) or re.search("torso|body|suit", flat)
        mention = re.search(_MENTION, flat)
        if mention and is_on_the_torso and not (piece.mark and whole):
            found[piece] = armours_in(int(mention[1]), mention[2] or "")
        elif (kind := re.search(_WORN, flat)) and is_on_the_torso and not piece.mark:
            worn += [(piece, _USUAL[kind[1]])] if piece.section in ("gear", "") else []
    in_words = {piece for piece in found if piece.section in ("prose", "notes")}
    if whole:
        more = (x for x in found if (not x.section and x.mark) or found[x][0] > max(whole[0]))
        found = {piece: found[piece] for piece in more if piece not in in_words}
    numbers = [number for own in found.values() for number in own]
    of_skin = {each for each in found if each.section == "traits" or "tough" in each.text.flat}
    natural = [found[each][0] for each in of_skin - in_words]
    others = [found[each][0] for each in found.keys() - of_skin - in_words]
    if worn and not (whole or others):
        found[worn[0][0]], others = [], [worn[0][1]]
        numbers += [0, 1, 2, 4, 6]
    if not whole:
        numbers = [max(natural, default=0) + max(others, default=0), *numbers]
    if found:
        said = " and ".join(dict.fromkeys(each.shown for each in list(found)[:3]))
        is_in_doubt = len(set(numbers)) > 1
        for piece in found:
            piece.mark = "asked" if is_in_doubt else piece.mark or "used"
            piece.note = None if is_in_doubt else piece.note
        draft.fact("armour", draft.which("armour", f"It says {said}.", numbers), ARMOURS, "Armour")
