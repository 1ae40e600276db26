"""How a character chooses to attack and defend when nobody is playing it."""

from itertools import product
from typing import NamedTuple

from sunder_bridge.sheets import Item, Mode, Sheet
from sunder_rules import BodyPart, Damage, Location, Motion, check
from sunder_rules.book import wounding
from sunder_rules.book.hit_location import LIMB_OF
from sunder_rules.book.strength import punch_damage

_THREE_DICE = [sum(faces) for faces in product(range(1, 7), repeat=3)]


class AttackOption(NamedTuple):
    """One way to attack. A punch that is not on the sheet has no item or mode."""

    item: Item | None
    mode: Mode | None
    skill: int
    motion: Motion
    damage: Damage

    @property
    def label(self) -> str:
        """Its name on the sheet."""
        return self.mode.label if self.mode else "Punch"

    @property
    def two_handed(self) -> bool:
        """Whether it takes both hands."""
        return self.mode is not None and self.mode.two_handed

    @property
    def armed(self) -> bool:
        """Whether it is made with a weapon that can break."""
        return self.item is not None and self.item.breakable

    @property
    def limb(self) -> Location | None:
        """The part of the body that strikes, if no weapon or shield does."""
        return None if self.armed else "hand"


def blow_with(sheet: Sheet, item: Item, mode: Mode) -> AttackOption | None:
    """Make an attack option of an item's mode, or give None if the mode does no damage."""
    return AttackOption(item, mode, mode.level or sheet.dx, mode.motion, mode.damage) if mode.damage else None


def punch(sheet: Sheet) -> AttackOption:
    """Give the punch that anybody has, whether or not his sheet lists it."""
    return AttackOption(None, None, sheet.dx, "thrust", punch_damage(sheet.thrust))


def striking_parts(sheet: Sheet, blow: AttackOption) -> tuple[BodyPart, ...]:
    """Give the parts that an unarmed blow puts at risk, with their armor."""
    parts = dict.fromkeys((blow.limb, LIMB_OF.get(blow.limb, blow.limb))) if blow.limb else ()
    return tuple(BodyPart(part, sheet.layers(part)) for part in parts)


def shield_of(sheet: Sheet) -> Item | None:
    """Find the shield that a character has equipped."""
    return next((item for item in sheet.shields if item.equipped and item.count), None)


def repertoire(sheet: Sheet, foe: Sheet) -> list[AttackOption]:
    """List the best blow with each weapon to hand, best weapon first, down to the best unarmed blow.

    One who carries a shield prefers whatever leaves an arm for it.
    """
    has_shield = shield_of(sheet) is not None

    def merit(blow: AttackOption) -> tuple[bool, float]:
        return not (has_shield and blow.two_handed), _worth(blow, foe)

    def best(item: Item) -> AttackOption | None:
        blows = filter(None, (blow_with(sheet, item, mode) for mode in item.modes))
        return max((blow for blow in blows if blow.damage.type != "fat"), key=merit, default=None)

    items = [item for item in (*sheet.weapons, *sheet.natural) if item.equipped and item.count]
    blows = sorted(filter(None, map(best, items)), key=merit, reverse=True)
    unarmed = next((blow for blow in blows if not blow.armed), punch(sheet))
    # Whoever carries a weapon fights with it, unless tooth or claw is better.
    is_beast = bool(blows) and blows[0] is unarmed and unarmed.damage.type != "cr"
    return [unarmed] if is_beast else [*(blow for blow in blows if blow.armed), unarmed]


def _worth(blow: AttackOption, foe: Sheet) -> float:
    """Roughly the injury to expect of an undefended attack. It is the same under every preset."""
    kind, divisor = blow.damage.type, blow.damage.divisor
    crushing = kind == "cr"
    dr = sum(
        layer.dr_crushing if crushing and layer.dr_crushing is not None else layer.dr
        for layer in foe.layers("torso", kind)
    )
    damage = float(blow.damage.average)
    # A little is left for a blow that only gets through on a high roll.
    through = max(damage - dr // divisor, damage / 100)
    hits = sum(check(total, blow.skill).passed for total in _THREE_DICE)
    times, over = wounding.multiplier(kind, "living")
    return hits * through * (times / over)


def listed_db(sheet: Sheet) -> int:
    """Find the DB that is already in the sheet's Dodge, Parry and Block."""
    return sum(
        item.shield.db for item in sheet.shields if item.shield and item.db_in_scores and item.equipped
    )


def db_of(shield: Item | None) -> int:
    """Give a shield's DB, or 0 for none."""
    return shield.shield.db if shield and shield.shield else 0


def parry_of(blow: AttackOption) -> int | None:
    """Find the sheet's Parry with the weapon that strikes this blow. Bare hands do not parry weapons here."""
    if not (blow.armed and blow.item and blow.mode):
        return None
    alike = (mode.parry for mode in blow.item.modes if mode.parry and mode.two_handed == blow.two_handed)
    return blow.mode.parry or max(alike, default=None)


def block_of(shield: Item | None) -> int | None:
    """Find the sheet's best Block with this shield."""
    return max((mode.block for mode in shield.modes if mode.block), default=None) if shield else None
