"""What an item's attacks come to in other hands: with the taker's skill, ST and defenses."""

import re
from fractions import Fraction
from statistics import median_low
from typing import NamedTuple

from sunder_bridge.sheets.model import Item, Mode, Sheet
from sunder_bridge.sheets.parse.text import name_key
from sunder_rules.book.weapon_skills import defense_from, skill_level, weakness_penalty

_MISSILE_SKILLS = ("Thrown Weapon", "Bow", "Crossbow", "Sling", "Blowpipe", "Guns", "Beam Weapons")
_FROM_ST = re.compile(r"\W*(sw|thr)", re.IGNORECASE)
_DICE = re.compile(r"\d+ ?d6?(?: ?[+-] ?\d+)?", re.IGNORECASE)
_MOST_PARRY_MODIFIER = 2


class AttackCopy(NamedTuple):
    """One of the giver's attack rows, with the figures that the taker has with it."""

    mode: Mode
    skill: str
    """Empty if Sunder can't tell which it is."""
    trained: bool
    level: int
    damage: str
    parry: int | None
    block: int | None


class ItemCopy(NamedTuple):
    """One piece of an item, as it is to stand on another sheet."""

    item: Item
    id: str
    name: str
    attacks: tuple[AttackCopy, ...]
    units: tuple[Fraction, Fraction]
    """The pounds in a weight of 1 on the giver's sheet, and on the taker's."""


def copy_of(item: Item, giver: Sheet, taker: Sheet, copy_id: str) -> ItemCopy:
    """Works out an item's rows for another sheet."""
    uses = [(one, mode) for one in giver.items if one.id == item.id for mode in one.modes]
    attacks = tuple(_attack(item, used, mode, giver, taker) for used, mode in uses)
    units = (giver.pounds_per_unit, taker.pounds_per_unit)
    return ItemCopy(item, copy_id, _free_name(item.name, taker), attacks, units)


def _free_name(name: str, taker: Sheet) -> str:
    """Game Aid finds an attack by its name, so a second Axe is `Axe 2`."""
    names = (*(item.name for item in taker.items), *(row.name for row in taker.stock.rows))
    taken = set(map(name_key, names))
    choices = (name, *(f"{name} {number}" for number in range(2, len(taken) + 3)))
    return next(choice for choice in choices if name_key(choice) not in taken)


def _attack(item: Item, used: Item, mode: Mode, giver: Sheet, taker: Sheet) -> AttackCopy:
    skill = _missile_skill(item, used, mode, giver) if mode.ranged else item.training.skill
    if mode.two_handed and skill == "Broadsword":
        skill = "Two-Handed Sword"
    level = max(1, skill_level(skill, taker.dx, taker.skill) + weakness_penalty(taker.st, mode.min_st))
    defense = defense_from(level) + (_defense_bonus(taker) or 0)
    return AttackCopy(
        mode,
        skill,
        trained=bool(skill and taker.skill(skill)),
        level=level,
        damage=_damage(used, mode, giver, taker),
        parry=None if mode.parry is None else defense + _parry_modifier(item, mode, giver),
        block=None if mode.block is None else defense,
    )


def _missile_skill(item: Item, used: Item, mode: Mode, giver: Sheet) -> str:
    """No row names its skill, but its level mostly gives that away."""
    kinds = _MISSILE_SKILLS[:1] if used.missile == "thrown" else _MISSILE_SKILLS[1:]
    if used.missile == "thrown" and item.training.skill:
        return f"Thrown Weapon ({item.training.skill})"
    known = [skill for skill in giver.skills if skill.name.startswith(kinds)]
    fitting = [skill for skill in known if skill.level == mode.level] or known
    return fitting[0].name if len(fitting) == 1 else ""


def _defense_bonus(sheet: Sheet, but: Item | None = None) -> int | None:
    """What a sheet adds to every Parry, as for Combat Reflexes. Bare hands show it best."""
    for items in (sheet.natural, sheet.weapons):
        modes = (mode for item in items if item is not but for mode in item.modes)
        if bonuses := [mode.parry - defense_from(mode.level) for mode in modes if mode.parry and mode.level]:
            return median_low(bonuses)
    return None


def _parry_modifier(item: Item, mode: Mode, giver: Sheet) -> int:
    """The weapon's own, such as a knife's -1."""
    bonus = _defense_bonus(giver, item)
    if bonus is None or not (mode.parry and mode.level):
        return 0
    modifier = mode.parry - defense_from(mode.level) - bonus
    return max(-_MOST_PARRY_MODIFIER, min(_MOST_PARRY_MODIFIER, modifier))


def _damage(used: Item, mode: Mode, giver: Sheet, taker: Sheet) -> str:
    """A row's dice hold the giver's thrust or swing, unless it shoots, or has a power of its own."""
    damage, written = mode.damage, mode.written_damage
    if damage is None or _FROM_ST.match(written) or (mode.ranged and used.missile != "thrown"):
        return written
    was, now = (giver.swing, taker.swing) if mode.motion == "swing" else (giver.thrust, taker.thrust)
    if damage.type not in ("cr", "cut", "imp") or abs(damage.dice - was.dice) > 1:
        return written
    dice, adds = max(1, damage.dice - was.dice + now.dice), damage.adds - was.adds + now.adds
    return _DICE.sub(f"{dice}d{adds:+}" if adds else f"{dice}d", written, count=1)
