"""What a set of attack rows has been found to be."""

from typing import NamedTuple

from sunder_bridge.sheets.infer.standard import StandardWeapon
from sunder_bridge.sheets.parse.lexicon import Term

NO_WEAPON = ("natural", "shield", "none")


class Identity(NamedTuple):
    """What a thing is, the word that says so, and whether that is a guess."""

    kind: str
    """A weapon kind, `shield`, or `none` for what is no weapon."""
    term: Term | None = None
    guessed: bool = False
    standard: StandardWeapon | None = None
    """The usual weapon that it is most like."""
    is_named: bool = False
    """Its name is that standard weapon's."""
    overruled: str = ""
    """The kind that its name gives, if its figures say otherwise."""
    is_launcher: bool = False
    """It is a bow or gun, and these rows are blows with it."""
