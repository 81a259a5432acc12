"""Reads one piece of a character. Each number is used, is known to be a note, or is asked about."""

import re
from typing import cast

from ...campaign.characters.character import SERENDIPITY_LEVELS, NamedPool, NamedRoll, Use
from ...campaign.characters.counters import Counter
from ...campaign.characters.name_meanings import Meaning
from ...campaign.characters.traits import TYPES, sounds_ranged, traits_in, typed_trait, with_traits
from ...campaign.limits import RefusedError, check_count, check_name
from ...dice import replace
from . import words
from .d20 import read_bonus, read_printed_attacks
from .draft import Draft
from .entering import used_as
from .parts import GAP, PART_NAMES, PartKind, readings_of
from .pieces import LONGEST_PIECE, Piece
from .skills import USUAL_SKILLS, read_skill, read_weapon
from .stats import read_stat
from .text import TypedText

THE_FIRST = "the first"
_COST = (
    r"(?<!d\d) ?\[[-+ ]?(?:b?[\d./]+[^\]]{0,12}|t)\]|^\( ?-?[\d.]+\) (?=\D)"
    r"| ?\(-?[\d.]+ ?(?:pts?|points?|cp)\.?\)"
)
_A_ROLL_IN_WORDS = r".*(?:\broll\b.+|[\s:=-](?:reaction|destiny)\b.*|\bd[%f]\b.*)"
_KNOWN_WHEN_TYPED = r"(?:(?:basic )?move|sm|bl|challenge|cr)[ :=+-]*[\d./]+|speed[ :]*\d+ ?f[te].*"
_ABOUT = r"ranged|melee|costs? \d{1,4}[^\d,()]{0,30}"
_ABOUT_A_ROLL = rf"(?:(?<=\()|, ?)(?:{_ABOUT})(?=(?:, ?(?:{_ABOUT}))?\))"
_NOTED = {"note": "Just a note"}
_NO_ROLLS_NAME = r"age|level|xp|gold|weight|height|magery|(?:passive|temp) .*"
_KNOWN = re.compile(
    rf"(?:{words.FOR_THE_NOTE})\b\.?(?:[ :=(]*[+-]?[\d$c]\S*(?<!\dd\d)(?: .*)?|:.*)"
    rf"|{words.POINT_TOTAL}|speed[ :]*\d.*"
    rf"|.*(?:\d[ -]?{words.MEASURE}|\d ?['\"%’”\u2032]|\$ ?\d|\b[a-z]{{1,2}}\d{{2,3}}$).*"
)


def read_piece(piece: Piece, draft: Draft) -> None:
    text = piece.text
    if noted := text.match(r"notes?(?: ?:| ?(?=[\U000f0000-\U0010ffff]$))(.*)"):
        piece.note, piece.section, piece.label = str(noted[0]), "own", ""
    if noted or not text.flat or piece.section == "notes" or read_printed_attacks(piece, draft):
        return
    if len(text.flat) > LONGEST_PIECE and draft.is_printed:
        return
    check_count(len(text.flat), LONGEST_PIECE, "letters with no comma")
    text = text.without(_COST).without(r"^max(?:imum)? (?=hp\b|hit points)")
    if labelled := text.match(rf"(?!{words.KEY})[^\d:]{{1,30}}: ?((?:{words.STAT})[ :]+\d+)"):
        text = labelled[0]
    had, bare = len(draft.rolls), text.without(_ABOUT_A_ROLL).without(r" ?\(\)")
    bare = bare if re.search(r"\d", bare.flat) else text
    readers = (_trait, _fact, read_stat, read_bonus, read_skill, read_weapon, _known, _typed)
    any(read(piece, bare, draft) for read in readers)
    if draft.rolls[had:]:
        _say_more_of_the_roll(piece, text, draft, had)


def _say_more_of_the_roll(piece: Piece, text: TypedText, draft: Draft, place: int) -> None:
    own, meaning = draft.rolls[place]
    said = " ".join(re.findall(_ABOUT_A_ROLL, text.flat))
    if not isinstance(own, NamedRoll):
        piece.note = None if said else piece.note
        return
    is_ranged = "ranged" in said or bool(own.skill and sounds_ranged(own.name, text.flat))
    own = replace(own, is_ranged=is_ranged and "melee" not in said)
    if said and (cost := text.match(r".*[(,] ?costs? (\d{1,4})([^\d,()]*)[,)].*")):
        counter = "FP" if cost[1].flat in ("", "fp") else str(cost[1])
        own = replace(own, cost=int(cost[0].flat), paid_from=counter)
    draft.rolls[place] = own, meaning


def _trait(piece: Piece, text: TypedText, draft: Draft) -> bool:
    """A block's traits are read from its note, since their lists run on past any comma."""
    earlier = draft.pieces[-2:-1] if text.fits(TYPES) else ()
    goes_on = [each.trait for each in earlier if each.trait]
    found = typed_trait("".join([*goes_on, text.flat]))
    if not found or piece.section == "prose" or (draft.is_printed and "other_armour" not in found):
        piece.mark = "used" if draft.is_printed and traits_in(text.flat) else ""
        return bool(found)
    verbs = goes_on or re.findall(r"^(?:resists|immune to|vulnerable to) ", text.flat)
    piece.trait = "".join(verbs)
    draft.facts = with_traits(draft.facts, found)
    return piece.use(is_noted_too=piece.section)


def not_understood(piece: Piece, draft: Draft) -> None:
    if piece.section != "prose":
        draft.tell(f"{piece.shown} was not understood, and goes to the note.", piece)


def _fact(piece: Piece, text: TypedText, draft: Draft) -> bool:
    if piece.section == "prose":
        return False
    if luck := text.match(rf"{words.LUCK}(?: \(\d\d\))?"):
        draft.facts["luck"] = luck[0].flat or luck[1].flat or "luck"
    elif found := text.match(rf"serendipity{GAP}x?(\d{{1,9}})?"):
        draft.fact("serendipity", int(found[0].flat or 1), SERENDIPITY_LEVELS, "Serendipity")
    elif text.flat in ("foe", "party"):
        draft.facts["foe"] = text.flat == "foe"
    elif found := text.match(r"usually (attacks|defends) with (.+)"):
        check_name(name := "" if found[1].flat == THE_FIRST else str(found[1]))
        draft.facts["usual_attack" if found[0].flat == "attacks" else "usual_defence"] = name
    else:
        return False
    return piece.use()


def _known(piece: Piece, text: TypedText, draft: Draft) -> bool:
    """Say whether it belongs in the note: it has a known key or unit, or nothing could roll it."""
    flat, bare = text.flat, words.outside_brackets(text.flat)
    if not re.search(r"\d", flat):
        return draft.is_printed or not text.fits(_A_ROLL_IN_WORDS)
    if not draft.is_printed:
        is_a_trait = piece.section == "traits" and not re.search(words.DICE, flat)
        return text.fits(_KNOWN_WHEN_TYPED) or is_a_trait
    levels = re.findall(r"(?<![+\d.])(?<! -)\b\d\d?\b(?!\.\d| or less)", bare)
    levels += re.findall(r"^\D*\((\d\d?)\)", flat)
    is_usual = any(int(each) in USUAL_SKILLS for each in levels)
    has_a_level = draft.game != "d20" and flat == piece.text.flat and is_usual
    if piece.section in ("traits", "gear", "prose"):
        return piece.section == "prose" or not (has_a_level and re.search(words.DASHED, bare))
    is_lone = draft.game != "d20" and re.fullmatch(r"[a-z]+[ :]+\d+(?:/\d+| up)?", piece.text.flat)
    has_a_bonus = draft.game == "d20" and re.search(r"[+-]\d", bare)
    could_be_rolled = has_a_level or has_a_bonus or is_lone or re.search(words.DICE, flat)
    is_basic = re.match(rf"(?:{words.BASIC_DAMAGE})\b\W*(?:\d|thr|sw|$)|\S+ (?:thr|sw)\w*$", flat)
    is_armour = re.search(r"\bdr[ :]*\d|^(?:\w+ ?){1,3} \((?:6|9|12|15)\)$", flat)
    is_known = _KNOWN.fullmatch(flat) and not re.search(words.DICE, bare)
    return bool(not could_be_rolled or is_known or is_basic or is_armour or words.is_prose(flat))


def _typed(piece: Piece, text: TypedText, draft: Draft) -> bool:
    """Read a pool, damage, a roll line or a counter, and ask which it is if it could be several."""
    text, flag = text.match(f"(.*){words.FLAG}") or (text, None)
    could_be = readings_of(text)
    kind, part = next(iter(could_be.items()))
    options: dict[str, str] = {each: PART_NAMES[each] for each in could_be}
    answer: str = kind
    if draft.is_printed and re.match(words.DICE, text.flat):
        raise RefusedError("These dice have no name.")
    bare = text.match(r"(.*?)[ :=-]+(\d+)")
    number = int(bare[1].flat) if bare else 0
    has_only_pools = all(isinstance(own, NamedPool) for own, _ in draft.rolls)
    if draft.game == "3d6" and draft.is_printed and bare:
        options = {each: label for each, label in options.items() if each != "pool"}
        options = {"armour": "Armour"} | options | _NOTED
        is_a_skill = "skill" in options and number in USUAL_SKILLS and not piece.section
        answer = "skill" if is_a_skill else "note"
    elif bare and len(options) > 1:
        options |= _NOTED
        answer = "note" if bare[0].fits(_NO_ROLLS_NAME) else answer
    elif kind == "roll" and "pool" in could_be and not draft.game and has_only_pools:
        answer = "pool"  # as large dice are likelier to be, for someone with no other kind
    elif (draft.game, kind) == ("3d6", "roll") and "damage" in could_be and "roll" not in text.flat:
        answer = "damage"
    if len(options) > 1:
        ordered = {answer: options[answer]} | options
        answer = draft.ask(f"kind {part.name}", f"What is {piece.shown}?", ordered, piece)
    if answer in ("armour", "note"):
        draft.armours |= {piece: [number]} if answer == "armour" else {}
        return True
    part = could_be[cast(PartKind, answer)]
    if isinstance(part, Counter):
        draft.counter(part.name, part.full, part.value)
        draft.wounded_on = part.name if flag and flag.flat == "takes wounds" else draft.wounded_on
    else:
        draft.add(part, _flagged(part.name, flag) if flag else None)
    return piece.use()


def _flagged(name: str, flag: TypedText) -> Meaning:
    if not (then := flag.match("then (.+)")):
        uses: dict[str, Use] = {"attack": "attack", "defence": "defence", "defense": "defence"}
        return used_as(name, uses.get(flag.flat, ""))
    each = re.finditer("[^,;]+", then[0].flat * (then[0].flat != "nothing"))
    return Meaning(name, "attack", tuple(str(then[0].part(*found.span())) for found in each))
