"""Begins a character from their title, and at the end checks them and writes their note."""

import re
from itertools import groupby, takewhile
from typing import cast

from ...campaign.characters.character import Use
from ...campaign.characters.name_meanings import Meaning, is_named_for, use_by_name
from ...campaign.limits import LONGEST_NAME, RefusedError, check_count
from .armour import settle_armour
from .d20 import d20_roll
from .damage import damage_3d6_in
from .draft import UNNAMED, Draft
from .entering import USES, Answers, Mark, Marked, TypedCharacter, used_as
from .layout import Passage
from .parts import as_damage
from .pieces import Piece
from .text import TypedText
from .titles import name_in_prose, without_points
from .words import ABILITIES, ARMOR_CLASS, BASIC_DAMAGE, POINT_TOTAL, TYPE_LINE

_OF_3D6 = r"\b(?:st|dx|iq|ht)[ :=]+\d+\b(?! ?d)"
_OF_D20 = rf"\b(?:{ARMOR_CLASS}|str)[ :=-]+\d|\d\sto\shit\b"
_OF_A_MONSTER = (
    rf"(?m)\bsm[\s:=]*[+-]?\d|(?:^|[,;:] )(?:challenge|cr)[ :]+\d|^typical stats|^(?:{TYPE_LINE})$"
)
_OF_A_HEADING = r"\b(?:stats?|contents|template|sheet|gurps|post|page|chapter|part|example)\b"
_HOW_TO_BEGIN = "Begin with a name, a colon and then a roll’s name, as in Pip: Attack 4d4."
_LONGEST_HEADING = 800
_MOST_WORDS = 8


def begun(passage: Passage, answers: Answers, unnamed: str) -> Draft:
    draft = Draft(unnamed or UNNAMED, answers, is_printed=passage.is_printed)
    flat, head = passage.flat(), "\n".join(each.flat for each in passage.above)
    is_a_block = passage.is_printed or passage.above or re.search(_OF_D20, flat)
    if not (passage.names or unnamed or is_a_block):
        raise RefusedError(f"Line {passage.number}: {_HOW_TO_BEGIN}")
    is_a_title = passage.is_printed and not passage.above
    names = [without_points(each) if is_a_title else each for each in passage.names]
    if not (names or unnamed):
        names = name_in_prose(list(takewhile(lambda line: not line.begins_a_block, passage.lines)))
        names += [UNNAMED] * len(names)
    if names[1:]:
        options = {each: each for each in names}
        _name(draft, draft.ask(f"name {names[0]}", "Which is their name?", options))
    elif names:
        _name(draft, names[0])
        is_a_sentence = len(names[0].split()) > _MOST_WORDS and '"' not in names[0]
        if is_a_sentence or (passage.above and re.search(_OF_A_HEADING, names[0].lower())):
            draft.tell(f"“{names[0][:80]}” may be a heading. If so, type their name in its place.")
    elif not unnamed:
        draft.tell("No name was found. Type one above their numbers.")
    draft.game = "3d6" if re.search(_OF_3D6, flat) else "d20" if re.search(_OF_D20, flat) else ""
    titles = "\n".join([*passage.names, head]).lower()
    total = re.search(rf"(?m){POINT_TOTAL}$", titles) or re.search(rf"(?m)^{POINT_TOTAL}$", flat)
    has_a_class = draft.game != "d20" and re.search(r"\bclass:", flat)
    is_a_monster = has_a_class or re.search(_OF_A_MONSTER, f"{head}\n{flat}")
    draft.is_foe = "-" in next(filter(None, total.groups())) if total else bool(is_a_monster)
    return draft


def _name(draft: Draft, title: str) -> None:
    """A name such as "Rat x4" says how many."""
    check_count(len(title), _LONGEST_HEADING, "letters in a name")
    text = TypedText.of(title)
    if sided := text.match(r"(.+) \((foe|party)\)"):
        text, draft.facts["foe"] = sided[0], sided[1].flat == "foe"
    before = text.match(r"(\d{1,9})\s*(?:x\s|\*)(.+)")
    after = text.match(r"(.+?)(?:[\s(]+x|[\s(]*\*)\s*(\d{1,9})\)?")
    if several := after or (before and before[::-1]):
        text, draft.copies = several[0], int(several[1].flat)
    if draft.copies == 0:
        raise RefusedError("The number of copies is 1 or more.")
    draft.name = str(text)[:LONGEST_NAME] if draft.is_printed else str(text)


def checked(draft: Draft, passage: Passage) -> TypedCharacter:
    settle_armour(draft)
    if draft.is_printed:
        _ask_for_hit_points(draft)
        _ask_about_damage_in_words(draft)
    if "DEX" in draft.numbers and all(own.name != "Initiative" for own, _ in draft.rolls):
        draft.add(d20_roll("Initiative", str(draft.numbers["DEX"])), "")
    if draft.is_printed and draft.game == "d20":  # the keys of a play screen follow this order
        uses = {own: meaning and meaning.use for own, meaning in draft.rolls}
        draft.rolls.sort(
            key=lambda pair: (not uses[pair[0]], pair[0].name[:3].lower() in ABILITIES)
        )
    _settle_uses(draft)
    title = [each.plain for each in passage.above]
    draft.note = note_of(draft) + [each for each in title if each.rstrip(":") != draft.name]
    return draft.finished(marked_text(draft, title or passage.names[:1]))


def _ask_for_hit_points(draft: Draft) -> None:
    """Some books leave HP out where it equals ST, or HT in the edition that has PD."""
    if "hp" in draft.numbers or any(each.name.casefold() == "health" for each in draft.counters):
        return
    if draft.game == "d20":
        draft.tell("No hit points are given.")
    elif strength := draft.numbers.get("st"):
        health = draft.numbers.get("ht")
        is_older = health and any(re.match(r"pd\b", each.text.flat) for each in draft.pieces)
        numbers = [strength, 0] if health else [0, strength]
        numbers = [health or 0, strength, 0] if is_older else numbers
        if full := draft.which("HP", "No HP is given.", numbers):
            draft.counter("HP", full)


def _ask_about_damage_in_words(draft: Draft) -> None:
    if draft.game != "3d6" or any(own.damage for own, _ in draft.rolls):
        return
    for piece in (each for each in draft.pieces if not each.mark and each.section != "own"):
        damage, _ = damage_3d6_in(str(piece.text)[:_LONGEST_HEADING])
        if damage and damage[0][1] and not re.match(rf"(?:{BASIC_DAMAGE})\b", piece.text.flat):
            key, options = f"damage {piece.text.flat}", {"note": "Just a note", "damage": "Damage"}
            if draft.ask(key, f"What is {piece.shown}?", options, piece) == "damage":
                draft.attack(None, "Damage", damage)
            return


def _settle_uses(draft: Draft) -> None:
    """Apply what the user said a roll is for. A printed skill leads only to damage of its name."""
    damage = [own.name for own, _ in draft.rolls if own.damage]
    has_attacks = any(meaning and meaning.use == "attack" for _, meaning in draft.rolls)
    led_to = {name for _, meaning in draft.rolls if meaning for name in meaning.leads_to}
    for place, (own, meaning) in enumerate(draft.rolls):
        answer = None if meaning or own.damage else draft.answers.get(f"use {own.name.casefold()}")
        if answer == "damage":
            draft.rolls[place] = as_damage(own) or own, None
        elif answer in USES:
            draft.rolls[place] = own, used_as(own.name, cast(Use, answer))
        elif not (meaning or own.damage) and own.name.casefold() in draft.listed:
            use = use_by_name(own.name)
            links = (each for each in damage if each not in led_to and is_named_for(each, own.name))
            its = tuple(each for each in links if use == "attack" or each == own.name)
            if its or has_attacks or (damage and use == "attack" and len(damage) > 1):
                use = "attack" if its else "" if has_attacks and use == "attack" else use
                draft.rolls[place] = own, Meaning(own.name, use, its)


def note_of(draft: Draft) -> list[str]:
    """A paragraph of which nothing was used stays whole. The rest of one keeps its heading."""

    def line_of(piece: Piece) -> tuple[str, int, int]:
        is_alone = piece.section == "own" or not (draft.is_printed or piece.label)
        return piece.label.strip(), 0 if piece.label else id(piece.paragraph), id(piece) * is_alone

    lines = []
    for (label, _, own), run in groupby(draft.pieces, line_of):
        pieces, left = [each for each in run if each.text.flat], list[str]()
        for (is_whole, _), alike in groupby(pieces, lambda x: (x.note is None, id(x.paragraph))):
            first, *_ = stretch = list(alike)
            text = first.paragraph.text
            end = stretch[-1].end + (text.flat[stretch[-1].end :] == "." and not (label or own))
            notes = [x.note or "" for x in stretch if x.note or x.section == "own"]
            left += [str(text.part(first.start, end))] if is_whole else notes
        if left:
            said = "".join(each + ("\n" if each[-1:] == "." else "; ") for each in left[:-1])
            lines.append(f"{label}: {said}{left[-1].rstrip('.')}." if label else said + left[-1])
    return lines


def marked_text(draft: Draft, title: list[str]) -> Marked:
    marked: list[tuple[str, Mark]] = []
    for line in title:
        before, name, after = line.partition(draft.name or " ")
        marked += [(before, ""), (name, "used"), (f"{after}\n", "")]
    for _, run in groupby(draft.pieces, lambda each: id(each.paragraph)):
        pieces, done = list(run), 0
        text = pieces[0].paragraph.text
        for piece in (each for each in pieces if each.mark):
            marked += [(text.between(done, piece.start), ""), (str(piece.text), piece.mark)]
            done = piece.end
        marked.append((f"{text.between(done, len(text.flat))}\n", ""))
    return tuple(each for each in marked if each[0])
