"""Settles a character's attributes, basic damage and Dodge, with the usual figure for any that is missing."""

from typing import NamedTuple

from sunder_bridge.sheets.infer.modes import BasicDamage
from sunder_bridge.sheets.infer.traits import TraitEffects
from sunder_bridge.sheets.parse.figures import MAX_SCORE
from sunder_bridge.sheets.rows import ActorRows

_AVERAGE = 10


class Scores(NamedTuple):
    """A character's own figures, and the names of those that are guesses."""

    st: int
    striking_st: int
    dx: int
    iq: int
    ht: int
    hp: int
    fp: int
    basic_damage: BasicDamage
    rolled_damage: BasicDamage
    """What Game Aid rolls for `thr` and `sw`, which on a stat block need not fit his ST."""
    basic_speed: float
    dodge: int
    dodge_surplus: int | None
    """Dodge beyond what Basic Speed and traits explain, if the sheet has the figures to tell."""
    guessed: tuple[str, ...]


def read_scores(rows: ActorRows, trait_effects: TraitEffects) -> Scores:
    """Takes the scores that the sheet states, and derives or guesses the others."""
    stated = {"st": rows.st, "dx": rows.dx, "ht": rows.ht, "hp": rows.hp, "dodge": rows.dodge}
    st, dx, ht = (_AVERAGE if score is None else score for score in (rows.st, rows.dx, rows.ht))

    striking_st = min(max(0, st + trait_effects.striking_st), MAX_SCORE)
    usual = BasicDamage.at(striking_st)
    rolled = BasicDamage(rows.thrust or usual.thrust, rows.swing or usual.swing)
    damage = usual if rows.placeholder_damage else rolled
    if damage != usual and damage == BasicDamage.at(st):
        # The sheet's dice show that the trait is switched off, as in a werewolf's human form.
        striking_st = st

    speed = float(rows.basic_speed or (dx + ht) / 4)
    plain_dodge = int(speed) + 3 + trait_effects.dodge_bonus
    surplus = rows.unencumbered_dodge - plain_dodge if rows.unencumbered_dodge and rows.basic_speed else None
    return Scores(
        st=st,
        striking_st=striking_st,
        dx=dx,
        iq=rows.iq or _AVERAGE,
        ht=ht,
        hp=rows.hp or st or _AVERAGE,
        fp=ht if rows.fp is None else rows.fp,
        basic_damage=damage,
        rolled_damage=rolled,
        basic_speed=speed,
        dodge=rows.dodge or plain_dodge,
        dodge_surplus=surplus,
        guessed=tuple(name for name, score in stated.items() if score is None),
    )
