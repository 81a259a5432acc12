"""Recognises the lines by which a stat block is found."""

import re

_SIZE = "tiny|small|medium|large|huge|gargantuan"
TYPE_LINE = re.compile(
    rf"(?:{_SIZE})\b[^.]{{3,150}}\.?|[^.:]{{1,40}}\b(?:{_SIZE})\b[^.:]{{0,40}}, [a-z ]{{0,20}}"
    r"(?:good|evil|neutral|unaligned|alignment)",
    re.I,
)
POINT_TOTAL = re.compile(
    r"[\s,:-]*(?:[(\[]?(?:total:? )?-?\d{1,5}[ -]?(?:character )?(?:points?|pts?|cp)\.?[)\]]?"
    r"|\[-?\d{1,5}\])$",
    re.I,
)
FIRST_ATTRIBUTE = re.compile(
    r"(?:(?:basic |primary )?attributes?:? ?)?st\b[ :=-]*(?:\d+\b(?! ?d ?\d)|dx\b|n/a)", re.I
)
LIST_HEADING = re.compile(
    r"((?:(?:combat |other |primary |secondary )?(?:skills|traits|advantages|disadvantages|perks"
    r"|quirks|features|spells|magic|techniques|languages|weapons|attacks|melee|ranged|defen[cs]es"
    r"|equipment|gear|notes?|class|powers|attributes|characteristics)(?: ?[/&,] ?| and )?)+)"
    r"(?: ?\[-?\d+\])?(?: ?:|$)",
    re.I,
)
STAT_KEYS = (
    "st|dx|iq|ht|will|per|perception|hp|hit points|fp|fatigue points|parry/block|dodge|parry|block"
    "|dr|(?:basic )?speed"
)
ANY_KEY = f"{STAT_KEYS}|(?:basic )?move|sm|bl|basic lift|damage|dmg|thr|sw|weight|height"
STAT_LINE = re.compile(rf"(?:{ANY_KEY})\b[ :=-]*(?:[+-]?\d|n/a|no\b)", re.I)
