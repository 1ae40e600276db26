"""Reads Game Aid actors into gear. Only a `SheetFormat` knows their layout. Start at `read_sheet`."""

from sunder_bridge.sheets.armor import Armor
from sunder_bridge.sheets.corrections import (
    ALL_ARMOR,
    CORRECTABLE,
    TRAITS,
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
from sunder_bridge.sheets.format import Maneuver, SheetFormat, Tracker
from sunder_bridge.sheets.model import Item, Mode, Role, Sheet, Skill, Training, Use
from sunder_bridge.sheets.parse.words import Word, make_word, meaning_heading, meanings
from sunder_bridge.sheets.places import Place, find_place, places, weakest_dr
from sunder_bridge.sheets.reader import read_sheet
from sunder_bridge.sheets.rows import MAX_DEPTH, MAX_ROWS, ActorRows
from sunder_bridge.sheets.traits import Traits, Weakness
from sunder_bridge.sheets.versions import DEFAULT_FORMAT, format_for, format_of, is_untried

__all__ = [
    "ALL_ARMOR",
    "CORRECTABLE",
    "DEFAULT_FORMAT",
    "MAX_DEPTH",
    "MAX_ROWS",
    "TRAITS",
    "ActorRows",
    "Armor",
    "Correction",
    "Item",
    "Maneuver",
    "Mode",
    "Place",
    "Problem",
    "Role",
    "Sheet",
    "SheetError",
    "SheetFormat",
    "Skill",
    "Subject",
    "Takes",
    "Tracker",
    "Training",
    "Traits",
    "Use",
    "Weakness",
    "Word",
    "check",
    "correct",
    "find_place",
    "format_for",
    "format_of",
    "is_armor_id",
    "is_untried",
    "make_fighter",
    "make_word",
    "meaning_heading",
    "meanings",
    "places",
    "read_sheet",
    "subject_of",
    "weakest_dr",
]
