"""Names a character's injury traits as the books do, for a card or the terminal."""

from collections.abc import Iterator

from sunder_bridge.sheets.traits import Traits
from sunder_bridge.text.message import Message, term

_TOLERANCES = {
    "unliving": Message("sheet-trait_unliving"),
    "homogeneous": Message("sheet-trait_homogeneous"),
    "diffuse": Message("sheet-trait_diffuse"),
}
_PAIN = {"high": Message("sheet-trait_high_pain"), "low": Message("sheet-trait_low_pain")}


def injury_traits(traits: Traits) -> Iterator[Message]:
    """Yields each trait that Sunder applies to injury, and each weakness that it offers."""
    named = (
        _TOLERANCES.get(traits.tolerance),
        _PAIN.get(traits.pain_threshold),
        traits.no_brain and Message("sheet-trait_no_brain"),
        traits.no_vitals and Message("sheet-trait_no_vitals"),
        traits.damage_reduction > 1 and Message("sheet-trait_reduction", level=traits.damage_reduction),
        traits.hardened > 0 and Message("sheet-trait_hardened", level=traits.hardened),
        traits.hard_to_kill > 0 and Message("sheet-trait_hard_to_kill", level=traits.hard_to_kill),
        traits.hard_to_subdue > 0 and Message("sheet-trait_hard_to_subdue", level=traits.hard_to_subdue),
        traits.unnatural and Message("sheet-trait_unnatural"),
        traits.left_handed and Message("sheet-trait_left_handed"),
    )
    yield from (message for message in named if isinstance(message, Message))
    for kind, multiplier in traits.vulnerability:
        yield Message("sheet-trait_vulnerability", source=term("type", kind), multiplier=multiplier)
    for weakness in traits.weaknesses:
        key = "sheet-trait_guessed_weakness" if weakness.guessed else "sheet-trait_vulnerability"
        yield Message(key, source=weakness.name, multiplier=weakness.multiplier)
