"""Reads Game Aid actors into gear. No other package knows Game Aid's data. Start at `read_sheet`."""

from sunder_bridge.sheets.corrections import (
    ALL_ARMOR,
    CORRECTABLE,
    Correction,
    Subject,
    Takes,
    check,
    correct,
    subject_of,
)
from sunder_bridge.sheets.errors import SheetError
from sunder_bridge.sheets.fighter import make_fighter
from sunder_bridge.sheets.game_aid_018.fields import FIELDS, pick
from sunder_bridge.sheets.game_aid_018.reader import read_sheet
from sunder_bridge.sheets.game_aid_018.rows import MAX_DEPTH, MAX_ROWS
from sunder_bridge.sheets.model import Armor, Item, Mode, Problem, Role, Sheet, Skill, Training, Traits, Use
from sunder_bridge.sheets.parse.words import Word, make_word, meanings

__all__ = [
    "ALL_ARMOR",
    "CORRECTABLE",
    "FIELDS",
    "MAX_DEPTH",
    "MAX_ROWS",
    "Armor",
    "Correction",
    "Item",
    "Mode",
    "Problem",
    "Role",
    "Sheet",
    "SheetError",
    "Skill",
    "Subject",
    "Takes",
    "Training",
    "Traits",
    "Use",
    "Word",
    "check",
    "correct",
    "make_fighter",
    "make_word",
    "meanings",
    "pick",
    "read_sheet",
    "subject_of",
]
