"""Sets an exchange's rolls and the two sheets before the rules, as the engine's `Exchange`."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from sunder_bridge.rulings.modifiers import swung_mode
from sunder_bridge.sheets import Armor, Item, Use, make_fighter
from sunder_bridge.sheets.parse.damage import read_dice
from sunder_bridge.sheets.rolls import has_rules
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.snapshot import FighterSnapshot
from sunder_bridge.state.table_rolls import AttackRoll
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.wear import Wear
from sunder_bridge.text.message import Message, Text, term
from sunder_rules import (
    Attack,
    Damage,
    Defense,
    Exchange,
    Fighter,
    ItemOutcome,
    Layer,
    Location,
    Motion,
    Side,
    SideOutcome,
    Slot,
    Weapon,
    remnant_roll,
    was_touched,
    worn,
)
from sunder_rules.book.modifiers import finds_openings, strong_bonus
from sunder_rules.book.remnants import remnant_damage

_NOBODY = FighterSnapshot()
_UNKNOWN_DAMAGE = Damage(1)
"""It has a die, so that the rules wait for the table's roll."""


@dataclass(frozen=True, slots=True)
class EngineInput:
    """An exchange, and who and what stands behind each of its parts."""

    exchange: Exchange
    fighters: dict[Side, TokenState | None]
    snapshots: dict[Side, FighterSnapshot]
    names: tuple[Text, Text]
    items: dict[Side, dict[Slot, Item]]
    attack_label: str
    damage: int | None
    """The table's damage roll, as the weapon now deals it."""
    can_roll_damage: bool
    supported: bool
    """Sunder has rules for this kind of damage."""
    notes: list[Text]

    def touched(self, side: Side, fate: SideOutcome) -> list["Touched"]:
        """Lists that side's items to which something happened."""
        return touched(self.items[side], self.snapshots[side], fate)


class Touched(NamedTuple):
    """An item to which something happened, as it was and as it is."""

    slot: Slot
    item: Item
    before: Wear
    after: ItemOutcome


def touched(items: Mapping[Slot, Item], snapshot: FighterSnapshot, fate: SideOutcome) -> list[Touched]:
    """Lists those of a fighter's items to which something happened."""
    found = []
    for slot, item in items.items():
        before, after = snapshot.wear_of(item.id), getattr(fate, slot)
        if after and was_touched(before, after):
            found.append(Touched(slot, item, before, after))
    return found


def snapshot_of(fighter: TokenState | None) -> FighterSnapshot:
    """Takes a snapshot of a fighter as he is now."""
    if fighter is None:
        return _NOBODY
    held, shield = fighter.in_hand(), fighter.shield()
    return FighterSnapshot(
        wear=tuple(fighter.wear.values()),
        prone=fighter.has_condition("prone"),
        pinned=fighter.has_condition("pinned"),
        helpless=fighter.format.cannot_defend(fighter.view.live, fighter.statuses),
        hand=held.id if held else None,
        shield=shield.id if shield else None,
        grip=fighter.grip_on(held),
    )


def layer_id(armor: Armor, index: int) -> str:
    """Gives the id under which a layer of armor keeps its wear."""
    return f"{armor.id}:{index}"


def shield_arm(fighter: TokenState) -> Armor | None:
    """Finds the armor on the arm that holds the shield."""
    return fighter.sheet.armor_at("left arm") or fighter.sheet.armor_at("arm")


def _worn_layers(
    layers: tuple[Layer, ...], armor: Armor | None, snapshot: FighterSnapshot
) -> tuple[Layer, ...]:
    if armor is None or not any(wear.id.startswith(armor.id) for wear in snapshot.wear):
        return layers
    return tuple(
        layer._replace(wear=snapshot.wear_of(layer_id(armor, at)).lost) for at, layer in enumerate(layers)
    )


def as_found(
    plain: Fighter, who: TokenState, snapshot: FighterSnapshot, items: dict[Slot, Item], at: Location
) -> Fighter:
    """Lays a token's name, wear and posture over a fighter made from its sheet."""
    weapon, second, shield = plain.weapon, plain.second_weapon, plain.shield
    armor, arm_armor = plain.armor, plain.arm_armor
    if snapshot.wear:
        weapon = weapon and worn(weapon, snapshot.wear_of(items["weapon"].id))
        second = second and worn(second, snapshot.wear_of(items["second_weapon"].id))
        shield = shield and worn(shield, snapshot.wear_of(items["shield"].id))
        if any(wear.on_armor for wear in snapshot.wear):
            armor = _worn_layers(armor, who.sheet.armor_at(at), snapshot)
            arm_armor = arm_armor and _worn_layers(arm_armor, shield_arm(who), snapshot)
    return plain._replace(
        name=who.name,
        weapon=weapon,
        second_weapon=second,
        shield=shield,
        armor=armor,
        arm_armor=arm_armor,
        prone=snapshot.prone,
        pinned=snapshot.pinned or snapshot.prone,
    )


def damage_now(who: TokenState, use: Use, wear: Wear) -> Damage | None:
    """Gives a mode's damage, or its remnant's if the weapon is broken."""
    damage = use.mode.damage
    if damage is None or wear.state != "broken" or wear.remnant is None or use.item.role != "weapon":
        return damage
    return remnant_damage(
        wear.remnant, damage, use.mode.motion, swing=who.sheet.swing, thrust=who.sheet.thrust
    )


def _damage(
    exchange: ExchangeRecord, who: TokenState | None, use: Use | None, snapshot: FighterSnapshot
) -> tuple[Damage, int | None, list[Text]]:
    """The blow's damage, and the total of the table's roll for it. The roll's type wins over the sheet's."""
    rolled = exchange.damage
    written = use.mode.damage if use else None
    now = damage_now(who, use, snapshot.wear_of(use.item.id)) if who and use else None
    damage, total, notes = now or _UNKNOWN_DAMAGE, rolled.total if rolled else None, list[Text]()
    if rolled and rolled.kind:
        if written and now and now != written:
            total = remnant_roll(rolled.total, whole=written, remnant=now)
            notes.append(
                Message("note-remnant", rolled=rolled.total, total=total, type=term("type", now.type))
            )
        else:
            kind = Damage.parse(f"1d {rolled.kind}")
            damage = damage._replace(type=kind.type, divisor=kind.divisor, words=kind.words)
    if use and not use.item.has_set_damage and rolled and (dice := read_dice(rolled.formula)):
        damage = damage._replace(dice=dice.dice, adds=dice.adds)
    elif now:
        bonus = exchange.attack.grip_damage + (strong_bonus(damage) if exchange.attack.strong else 0)
        damage = damage._replace(adds=damage.adds + bonus // damage.multiplier) if bonus else damage
    known = exchange.rolls.totals.get("damage", total)
    if isinstance(known, int) and not (now and damage.dice):
        # With no dice of its own to roll, the damage is just the figure given.
        damage = damage._replace(dice=0, adds=known, multiplier=1)
    return damage, total, notes


def _bare_handed(exchange: ExchangeRecord, who: TokenState) -> bool:
    """Whether an attack on his weapon is parried with something that is none, which leaves it the target."""
    defense, aim = exchange.defense, exchange.attack.aim
    if defense is None or not defense.kind.endswith("parry") or aim.kind == "strike" or aim.at_shield:
        return False
    item = who.sheet.item(defense.item or "")
    return not (item and item.breakable)


def _guards(exchange: ExchangeRecord, who: TokenState, snapshot: FighterSnapshot) -> dict[Slot, Item]:
    """What the defender holds against this blow."""
    defense, find = exchange.defense, who.sheet.item
    parrying = defense is not None and defense.kind.endswith("parry") and not _bare_handed(exchange, who)
    weapon = defense.item if defense and parrying else snapshot.hand
    shield = defense.shield if defense else snapshot.shield
    ids: dict[Slot, str | None] = {
        "weapon": weapon,
        "second_weapon": defense.second if defense else None,
        "shield": shield,
    }
    found = {slot: find(item_id) for slot, item_id in ids.items() if item_id}
    return {
        slot: item
        for slot, item in found.items()
        if item and (item.shield if slot == "shield" else item.weapon)
    }


def _defense(
    exchange: ExchangeRecord, who: TokenState, snapshot: FighterSnapshot, weapon: Item | None
) -> Defense:
    roll = exchange.defense
    if roll is None:
        return Defense()
    defense = Defense(roll.kind, roll.score, shield_counts=roll.shield_counts)
    if exchange.defended and _bare_handed(exchange, who):
        return defense._replace(kind="dodge")  # The blow never meets the weapon.
    if roll.kind != "clashing_parry":
        return defense
    mode = swung_mode(weapon) if weapon else None
    if weapon is None or mode is None:
        return defense._replace(kind="parry")
    return defense._replace(
        skill=mode.level or weapon.training.level or who.sheet.dx,
        damage=damage_now(who, Use(weapon, mode), snapshot.wear_of(weapon.id)),
        impale_shield="impale" in exchange.choices,
        bind="no_bind" not in exchange.choices,
    )


def _check_participants(
    exchange: ExchangeRecord, attacker: TokenState | None, defender: TokenState | None
) -> None:
    """Without those who took part, ruling again would quietly take back what they did."""
    if exchange.defender and defender is None:
        raise Refused("gone-token", name=exchange.names[1], number=exchange.number)
    # A blow that simply hit is known well enough from its damage.
    if exchange.attack.aim.kind == "strike" and not exchange.defended:
        return
    if exchange.attacker and attacker is None:
        raise Refused("gone-token", name=exchange.names[0], number=exchange.number)
    if not all(any(who and who.sheet.item(item) for who in (attacker, defender)) for item in exchange.items):
        raise Refused("gone-gear", number=exchange.number)


def _striker(
    roll: AttackRoll, who: TokenState, use: Use | None, snapshot: FighterSnapshot, swung: dict[Slot, Item]
) -> Fighter:
    plain = make_fighter(who.sheet, use.item if use and swung else None, use and use.mode, grip=roll.grip)
    return as_found(plain, who, snapshot, swung, "torso")


def _target(
    exchange: ExchangeRecord,
    who: TokenState,
    snapshot: FighterSnapshot,
    guards: dict[Slot, Item],
    damage: Damage,
) -> Fighter:
    defense, location = exchange.defense, exchange.hit_location
    blocking = exchange.attack.aim.at_shield or (defense is not None and defense.kind == "block")
    plain = make_fighter(
        who.sheet,
        guards.get("weapon"),
        second=guards.get("second_weapon"),
        shield=guards.get("shield"),
        location=location,
        damage_type=damage.type,
        grip=defense.grip if defense and not blocking else snapshot.grip,
    )
    if blocking and "shield" in guards:
        plain = plain._replace(skill=guards["shield"].training.level or plain.skill)
    return as_found(plain, who, snapshot, guards, location)


def _attack(exchange: ExchangeRecord, use: Use | None, damage: Damage, at: Slot) -> Attack:
    roll = exchange.attack
    opening = roll.aim.opening if finds_openings(damage) else None
    motion: Motion = use.mode.motion if use else "swing" if damage.type == "cut" else "thrust"
    return Attack(
        roll.skill,
        motion,
        damage,
        roll.aim.kind,
        at,
        exchange.hit_location,
        chink=opening == "chink",
        gap=opening == "gap",
        using="shield" if use and use.item.shield else "weapon",
        ranged=use.mode.ranged if use else roll.ranged,
        missile=(use and use.item.missile) or "shot",
        on_failed_clash="weapon" if "weapon" in exchange.choices else "target",
    )


def build_input(transaction: Transaction, exchange: ExchangeRecord) -> EngineInput:
    """Sets an exchange before the rules: wear and posture from its snapshots, and figures from the sheets."""
    transaction.need(exchange.attacker, exchange.defender)
    attacker, defender = transaction.fighter(exchange.attacker), transaction.fighter(exchange.defender)
    if exchange.shown:
        _check_participants(exchange, attacker, defender)
    attacker_found, defender_found = exchange.snapshots or (snapshot_of(attacker), snapshot_of(defender))
    names = attacker.name if attacker else exchange.names[0], defender.name if defender else exchange.names[1]
    roll, aim = exchange.attack, exchange.attack.aim

    use = attacker.sheet.find_mode(roll.label or "", roll.row, roll.ranged) if attacker else None
    damage, total, notes = _damage(exchange, attacker, use, attacker_found)
    swung: dict[Slot, Item] = {}
    if use and use.item.gear:
        swung["shield" if use.item.shield else "weapon"] = use.item
    striker = _striker(roll, attacker, use, attacker_found, swung) if attacker else Fighter(10)
    if aim.kind == "beat" and "shield" in swung:
        total = None  # A shield beats with dice of its own, not those of its bash.

    guards: dict[Slot, Item] = {}
    target, defense = Fighter(10), Defense()
    if defender:
        guards = _guards(exchange, defender, defender_found)
        target = _target(exchange, defender, defender_found, guards, damage)
        defense = _defense(exchange, defender, defender_found, guards.get("weapon"))
    at: Slot = "shield" if aim.at_shield else "weapon"
    if aim.kind != "strike" and not (at in guards and guards[at].breakable):
        # The engine rules that nothing comes of a blow at something that isn't there.
        target, at = target._replace(weapon=Weapon("natural", Fraction(1))), "weapon"

    # A net, a grapple or a spell: it hit, and there is no damage to speak of until some is rolled.
    unmeasured = damage is _UNKNOWN_DAMAGE and aim.kind == "strike" and exchange.lands
    unknown_kind = exchange.damage is not None and exchange.damage.kind is None
    return EngineInput(
        exchange=Exchange(striker, target, _attack(exchange, use, damage, at), defense),
        fighters={"attacker": attacker, "defender": defender},
        snapshots={"attacker": attacker_found, "defender": defender_found},
        names=names,
        items={"attacker": swung, "defender": guards},
        attack_label=use.mode.label if use else roll.label or "",
        damage=total,
        can_roll_damage=bool(use and use.mode.damage and use.item.has_set_damage),
        supported=has_rules(damage) and not (unknown_kind or unmeasured),
        notes=notes,
    )
