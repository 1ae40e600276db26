"""What a fighter's remaining HP and FP say of him (B419, B426)."""

from sunder_rules.model.exchange import Fighter
from sunder_rules.model.outcome import SideFacts, SideOutcome

DEAD_AT = -5
"""The multiple of HP at which he dies with no roll."""


def full_hp(fighter: Fighter) -> int:
    """Give a fighter's full HP, which is ST unless another figure is given."""
    return fighter.hp or fighter.st or 1


def is_reeling(fighter: Fighter, hp: int) -> bool:
    """Say whether this HP is under a third of the fighter's full HP, which halves Move and Dodge."""
    return 3 * hp < full_hp(fighter)


def is_very_tired(fp: int, full_fp: int) -> bool:
    """Say whether this FP is under a third of a fighter's full FP, which halves Move, Dodge and ST."""
    return 3 * fp < full_fp


def is_past_saving(fighter: Fighter, hp: int) -> bool:
    """Say whether this HP is death with no roll."""
    return hp <= DEAD_AT * full_hp(fighter)


def consciousness_target(fighter: Fighter, hp: int) -> int | None:
    """Find the target of the HT roll to act at this HP, or None above 0."""
    return None if hp > 0 else fighter.ht - -hp // full_hp(fighter) + fighter.hard_to_subdue


def death_rolls(fighter: Fighter, before: int, after: int) -> int:
    """Count the HT rolls against death that a fall in HP calls for. One who is past saving makes none."""
    hp = full_hp(fighter)
    if after > -hp or is_past_saving(fighter, after):
        return 0
    return sum(after <= -times * hp < before for times in range(1, -DEAD_AT))


def health_at(fighter: Fighter, hp: int | None) -> SideFacts:
    """Give the facts of a fighter at this HP, before any roll. There are none if it is not known."""
    if hp is None:
        return {}
    return {
        "hp": hp,
        "reeling": is_reeling(fighter, hp),
        "consciousness": consciousness_target(fighter, hp),
        "death_rolls": 0,
        "mortal_wound": False,
        "dead": False,
    }


def unharmed(fighter: Fighter) -> SideOutcome:
    """Make the outcome, less his items, of a fighter to whom nothing happened."""
    return SideOutcome()._replace(**health_at(fighter, fighter.current_hp))
