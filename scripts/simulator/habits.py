"""How a table plays: the mistakes that it makes, and those that nobody could see."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Literal

MISTAKES = {
    # For each attack
    "no_target": 0.06,
    "stale_target": 0.15,
    "wrong_target_rerolled": 0.02,
    "wrong_attack_row": 0.03,
    "attack_repeated": 0.03,
    "luck_on_attack": 0.15,
    "miss_counted_as_hit": 0.04,
    "abandoned": 0.05,
    "damage_before_attack": 0.03,
    "damage_before_defense": 0.06,
    # For each defense
    "no_defense": 0.04,
    "defense_repeated": 0.04,
    "defense_clicked_20_times": 0.004,
    "defense_rerolled": 0.02,
    "luck_on_defense": 0.3,
    "bare_handed_parry": 0.25,
    # For each damage roll
    "stale_target_unnoticed": 0.5,
    "damage_untargeted": 0.3,
    "damage_for_a_stopped_blow": 0.15,
    "wrong_damage_row": 0.04,
    "other_damage_row": 0.01,
    "damage_repeated": 0.03,
    "luck_on_damage": 0.1,
    "typed_damage": 0.04,
    # For each drop
    "drop_on_wrong_token": 0.06,
    "drop_twice": 0.08,
    "drop_before_defense": 0.3,
    "drop_of_a_stopped_blow": 0.5,
    # For each turn
    "two_at_once": 0.12,
    "tracker_early": 0.08,
    "tracker_and_back": 0.05,
    "combatant_removed": 0.03,
    "server_down": 0.04,
    "stale_declaration": 0.02,
    "stray_defense": 0.05,
    "stray_damage": 0.04,
    "old_roll_deleted": 0.02,
    # Whenever the chance comes
    "unmarked": 0.25,
    "mistake_deleted": 0.3,
    "answer_put_off": 0.25,
    "apply_put_off": 0.15,
}
"""The chance of each, where it is possible at all."""

NoTrace = Literal["wrong_target", "lookalike", "second_thoughts", "tracker_step"]
"""The mistakes that leave no trace when Sunder writes. docs/simulator.md says why each is one."""


@dataclass(frozen=True)
class Habits:
    """One table's settings and ways."""

    tidy: bool
    in_combat: bool
    auto_injury: bool
    dice: Literal["auto", "players"]
    buttons: float
    """The share of defenses and damage rolled by a button or the damage link, where one is shown."""
    drops: float
    """The share of damage rolls that the GM drops on a token."""
    bucket: bool
    """Whether Game Aid adds modifiers by itself, which is how Sunder's reach a roll."""
    chances: Mapping[str, float] = field(repr=False)

    @classmethod
    def drawn(cls, random: Random, *, tidy: bool) -> "Habits":
        """Draws a table's habits. A tidy table rolls everything from its sheets."""
        return cls(
            tidy=tidy,
            in_combat=random.random() < 0.75,
            auto_injury=random.random() < 0.5,
            dice=random.choice(("auto", "players")),
            buttons=0 if tidy else random.choice((0, 0.3, 0.7)),
            drops=random.choice((0, 0.5, 1)),
            bucket=random.random() < 0.6,
            chances=dict.fromkeys(MISTAKES, 0) if tidy else MISTAKES,
        )


class Slips:
    """Decides which mistakes are made, and counts them."""

    def __init__(self, random: Random, chances: Mapping[str, float]) -> None:
        self._random = random
        self._chances = chances
        self.made: Counter[str] = Counter()

    def __call__(self, mistake: str) -> bool:
        """Tells whether this mistake is made now."""
        if self._random.random() >= self._chances[mistake]:
            return False
        self.made[mistake] += 1
        return True
