"""Reads Game Aid actors into gear. Only a `SheetFormat` knows their layout. Start at `read_sheet`."""

from sunder_bridge.sheets.corrections import (
    ALL_ARMOR,
    CORRECTABLE,
    Correction,
    Subject,
    Takes,
    check,
    correct,
    is_armor_id,
    subject_of,
)
from sunder_bridge.sheets.errors import Problem, SheetError
from sunder_bridge.sheets.fighter import make_fighter
from sunder_bridge.sheets.format import Maneuver, SheetFormat
from sunder_bridge.sheets.model import Armor, Item, Mode, Role, Sheet, Skill, Training, Traits, Use
from sunder_bridge.sheets.parse.words import Word, make_word, meaning_heading, meanings
from sunder_bridge.sheets.reader import read_sheet
from sunder_bridge.sheets.rows import MAX_DEPTH, MAX_ROWS, ActorRows
from sunder_bridge.sheets.versions import DEFAULT_FORMAT, format_for

__all__ = [
    "ALL_ARMOR",
    "CORRECTABLE",
    "DEFAULT_FORMAT",
    "MAX_DEPTH",
    "MAX_ROWS",
    "ActorRows",
    "Armor",
    "Correction",
    "Item",
    "Maneuver",
    "Mode",
    "Problem",
    "Role",
    "Sheet",
    "SheetError",
    "SheetFormat",
    "Skill",
    "Subject",
    "Takes",
    "Training",
    "Traits",
    "Use",
    "Word",
    "check",
    "correct",
    "format_for",
    "is_armor_id",
    "make_fighter",
    "make_word",
    "meaning_heading",
    "meanings",
    "read_sheet",
    "subject_of",
]
