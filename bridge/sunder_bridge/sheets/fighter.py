"""Puts a character on one side of an exchange."""

from sunder_bridge.sheets.model import Item, Mode, Sheet
from sunder_rules import DamageType, Fighter, Grip


def make_fighter(
    sheet: Sheet,
    item: Item | None = None,
    mode: Mode | None = None,
    *,
    second: Item | None = None,
    shield: Item | None = None,
    location: str = "torso",
    damage_type: DamageType | None = None,
    grip: Grip | None = None,
) -> Fighter:
    """Makes the rules' fighter, with gear as new: lay wear over it with `_replace`.

    `item` is what attacks or defends, and gives the skill; a shield goes on the shield arm.
    `location` is where this fighter is hit, by the sheet's name or the rules', with `damage_type`.
    """
    if item and item.shield:
        shield = item
    training = item.training if item else None
    traits, arm = sheet.traits, sheet.shield_arm
    return Fighter(
        st=sheet.st,
        name=sheet.name,
        hp=sheet.hp,
        dx=sheet.dx,
        ht=sheet.ht,
        weapon=item.weapon_in(mode) if item else None,
        second_weapon=second.weapon_in(None) if second else None,
        shield=shield.shield if shield else None,
        armor=sheet.layers(location, damage_type),
        grip=grip or ("two_hands" if mode and mode.two_handed else "one_hand"),
        arm_armor=arm.against(damage_type) if arm else (),
        skull_dr=0 if sheet.armor else 2,
        tolerance=traits.tolerance,
        no_brain=traits.no_brain,
        no_vitals=traits.no_vitals,
        pain_threshold=traits.pain_threshold,
        balance=sheet.balance,
        striking_st=sheet.striking_st,
        skill=(mode.level if mode else None) or (training.level if training else None) or sheet.dx,
        disarming=training.disarming if training else None,
        retain_weapon=training.retain_weapon if training else None,
        vulnerability=traits.vulnerability,
        damage_reduction=traits.damage_reduction,
        hardened=traits.hardened,
        hard_to_kill=traits.hard_to_kill,
        hard_to_subdue=traits.hard_to_subdue,
        unnatural=traits.unnatural,
        left_handed=traits.left_handed,
        male=traits.male is True,
    )
