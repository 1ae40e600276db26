"""Reads Game Aid actors into gear. No other package knows Game Aid's data. Start at `read_sheet`."""

from .corrections import ALL_ARMOR, CORRECTABLE, Correction, Subject, Takes, check, correct, subject_of
from .errors import SheetError
from .fields import FIELDS, pick
from .fighter import make_fighter
from .files import load_actor, load_words
from .model import Armor, Item, Mode, Problem, Role, Sheet, Skill, Training, Traits, Use
from .reader import read_sheet
from .rows import MAX_DEPTH, MAX_ROWS
from .words import Word, make_word, meanings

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
    "load_actor",
    "load_words",
    "make_fighter",
    "make_word",
    "meanings",
    "pick",
    "read_sheet",
    "subject_of",
]
