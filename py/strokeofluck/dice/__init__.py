"""Holds faces, outcomes and distributions, and knows no game."""

from .errors import LineError, RollError
from .faces import Faces, MissingFaceError, Source, fair_face
from .frozen import Frozen, cached_by_class, field_types, fields_of, replace
from .plain_roll import Plain, Target, attack_die, check_dice
from .roll import Chances, Critical, Die, Outcome, Roll, Row
from .several import (
    MOST_ROLLS_IN_A_LINE,
    Repeated,
    Several,
    as_one_roll,
    chance_that_all_succeed,
    check_rolls,
)

__all__ = [
    "MOST_ROLLS_IN_A_LINE",
    "Chances",
    "Critical",
    "Die",
    "Faces",
    "Frozen",
    "LineError",
    "MissingFaceError",
    "Outcome",
    "Plain",
    "Repeated",
    "Roll",
    "RollError",
    "Row",
    "Several",
    "Source",
    "Target",
    "as_one_roll",
    "attack_die",
    "cached_by_class",
    "chance_that_all_succeed",
    "check_dice",
    "check_rolls",
    "fair_face",
    "field_types",
    "fields_of",
    "replace",
]
