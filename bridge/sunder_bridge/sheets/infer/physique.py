"""Tells a stat block for a man, whose DR is worn, from one for a monster, whose DR is its own."""

from sunder_bridge.sheets.infer.armor_prose import denies_armor
from sunder_bridge.sheets.infer.identity import NO_WEAPON
from sunder_bridge.sheets.parse import names
from sunder_bridge.sheets.parse.lexicon import Lexicon
from sunder_bridge.sheets.rows import ActorRows
from sunder_bridge.sheets.traits import Traits

_MANS_ST = range(8, 18)
_LEAST_IQ = 7


def is_dressed(actor: ActorRows, traits: Traits, lexicon: Lexicon) -> bool:
    """Tells whether he carries gear, or else seems to be a man."""
    return any(row.carried for row in actor.equipment) or _has_bare_skin(actor, traits, lexicon)


def _has_bare_skin(actor: ActorRows, traits: Traits, lexicon: Lexicon) -> bool:
    """Whether he is of a man's build and holds a weapon, with no word of a hide, claws or a tail."""
    if actor.st not in _MANS_ST or (actor.iq or _LEAST_IQ) < _LEAST_IQ or traits.tolerance != "living":
        return False
    notes = actor.notes[:20]
    said = (actor.name, *notes, *(row.name for row in actor.attacks), *(row.name for row in actor.traits))
    if any(map(denies_armor, notes)) or any(lexicon["hide"].terms(each) for each in said):
        return False
    weapons = (names.head(row.name, lexicon) for row in actor.attacks)
    return any(term and term.value not in NO_WEAPON and not term.weak for term in weapons) or any(
        names.is_launcher(row.name, lexicon) for row in actor.attacks
    )
