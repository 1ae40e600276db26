"""Sets an exchange's rolls and the two sheets before the rules, as the engine's `Exchange`."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from sunder_bridge.rulings import circumstances, victim
from sunder_bridge.rulings.blow import UNKNOWN_DAMAGE, TableDamage, damage_now, table_damage
from sunder_bridge.rulings.circumstances import SELF_HITS
from sunder_bridge.rulings.modifiers import swung_mode
from sunder_bridge.rulings.reimports import with_present_ids
from sunder_bridge.rulings.victim import Aimed, WeaknessInPlay
from sunder_bridge.sheets import Item, Use, make_fighter
from sunder_bridge.state.effects import Injury
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.snapshot import FighterSnapshot, Health
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.wear import Wear
from sunder_bridge.text.message import Text
from sunder_rules import (
    Attack,
    Defense,
    Exchange,
    Fighter,
    ItemOutcome,
    Motion,
    Rules,
    Side,
    SideOutcome,
    Slot,
    Weapon,
    was_touched,
    worn,
)
from sunder_rules.book.modifiers import finds_openings

_NOBODY = FighterSnapshot()


@dataclass(frozen=True, slots=True)
class EngineInput:
    """An exchange, and who and what stands behind each of its parts."""

    exchange: Exchange
    rules: Rules
    fighters: dict[Side, TokenState | None]
    snapshots: dict[Side, FighterSnapshot]
    health: dict[Side, Health | None]
    names: tuple[Text, Text]
    items: dict[Side, dict[Slot, Item]]
    use: Use | None
    attack_label: str
    rolled: TableDamage
    aimed: Aimed
    weaknesses: list[WeaknessInPlay]
    pool: str
    doubts: list[Text]
    """What the wound rests on that nobody has said."""
    can_roll_damage: bool
    supported: bool
    """Sunder has rules for this kind of damage."""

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


def as_found(plain: Fighter, who: TokenState, snapshot: FighterSnapshot, items: dict[Slot, Item]) -> Fighter:
    """Lays a token's name, posture and the wear of his gear over a fighter made from its sheet."""
    weapon, second, shield = plain.weapon, plain.second_weapon, plain.shield
    if snapshot.wear:
        weapon = weapon and worn(weapon, snapshot.wear_of(items["weapon"].id))
        second = second and worn(second, snapshot.wear_of(items["second_weapon"].id))
        shield = shield and worn(shield, snapshot.wear_of(items["shield"].id))
    return plain._replace(
        name=who.name,
        weapon=weapon,
        second_weapon=second,
        shield=shield,
        prone=snapshot.prone,
        pinned=snapshot.pinned or snapshot.prone,
    )


def _health(exchange: ExchangeRecord, who: TokenState | None, kept: Health | None) -> Health | None:
    """Other wounds may be applied before this one, so his HP are read anew until it is."""
    if who is None or exchange.gear_only or exchange.in_game_aid:
        return None
    for wound in (*exchange.effects, *exchange.overtaken):
        if isinstance(wound, Injury) and wound.token == who.uuid:
            return kept or (None if wound.found is None else Health(hp=who.sheet.hp - wound.found))
    return who.health


def _in_health(fighter: Fighter, health: Health | None) -> Fighter:
    if health is None or health.dead:
        return fighter
    return fighter._replace(current_hp=health.hp, mortally_wounded=health.mortally_wounded)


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
    mode = swung_mode(weapon) if weapon else None
    if roll.kind == "clashing_parry" and mode is None:
        defense = defense._replace(kind="parry")
    if weapon and roll.kind.endswith("parry"):
        # With this he clashes, wounds a limb that he parries, or hits himself.
        mode = mode or next((one for one in weapon.modes if one.damage and not one.ranged), None)
        defense = defense._replace(
            skill=(mode and mode.level) or weapon.training.level or who.sheet.dx,
            damage=damage_now(who, Use(weapon, mode), snapshot.wear_of(weapon.id)) if mode else None,
            impale_shield="impale" in exchange.choices,
            bind="no_bind" not in exchange.choices,
        )
    return defense._replace(mishap=circumstances.mishap_of(exchange, "defender_mishap", defense.damage))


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
    exchange: ExchangeRecord,
    who: TokenState,
    use: Use | None,
    snapshot: FighterSnapshot,
    swung: dict[Slot, Item],
) -> Fighter:
    plain = make_fighter(
        who.sheet, use.item if use and swung else None, use and use.mode, grip=exchange.attack.grip
    )
    if (use and use.mode.limb) or exchange.adjustments.get("mishap") in SELF_HITS:
        plain = plain._replace(body=victim.body_of(who.sheet, snapshot))
    return as_found(plain, who, snapshot, swung)


def _target(
    exchange: ExchangeRecord,
    who: TokenState,
    snapshot: FighterSnapshot,
    guards: dict[Slot, Item],
    aimed: Aimed,
) -> Fighter:
    defense, sheet = exchange.defense, who.sheet
    blocking = exchange.attack.aim.at_shield or (defense is not None and defense.kind == "block")
    plain = make_fighter(
        sheet,
        guards.get("weapon"),
        second=guards.get("second_weapon"),
        shield=guards.get("shield"),
        grip=defense.grip if defense and not blocking else snapshot.grip,
    )
    if blocking and "shield" in guards:
        plain = plain._replace(skill=guards["shield"].training.level or plain.skill)
    place_is_rolled = aimed.random or exchange.rules.body_hits or "defender_mishap" in exchange.adjustments
    return as_found(plain, who, snapshot, guards)._replace(
        armor=victim.worn_layers(aimed.place.armor, snapshot),
        arm_armor=victim.worn_layers(sheet.shield_arm, snapshot) if "shield" in guards else None,
        body=victim.body_of(sheet, snapshot) if place_is_rolled else (),
    )


def _attack(
    exchange: ExchangeRecord, use: Use | None, rolled: TableDamage, at: Slot, defense: Defense
) -> Attack:
    roll, damage = exchange.attack, rolled.damage
    opening = roll.aim.opening if finds_openings(damage) else None
    motion: Motion = use.mode.motion if use else "swing" if damage.type == "cut" else "thrust"
    # A weapon that does no damage can't wound the limb that it parries.
    harmlessly_parried = exchange.defended and defense.damage is None
    return Attack(
        roll.skill,
        motion,
        damage._replace(follow_ups=()) if exchange.gear_only or exchange.in_game_aid else damage,
        roll.aim.kind,
        at,
        chink=opening == "chink",
        gap=opening == "gap",
        using="shield" if use and use.item.shield else "weapon",
        ranged=use.mode.ranged if use else roll.ranged,
        missile=(use and use.item.missile) or "shot",
        on_failed_clash="weapon" if "weapon" in exchange.choices else "target",
        hit_count=rolled.hit_count,
        mishap=circumstances.mishap_of(exchange, "mishap", use and use.mode.damage),
        limb=use.mode.limb if use and not harmlessly_parried else None,
        martial_art=bool(use and use.mode.martial_art),
    )


def _name(fighter: TokenState | None, recorded: Text) -> Text:
    """An actor who stands in for his deleted token may have a name that the players were never told."""
    return fighter.name if fighter and fighter.has_token else recorded


def build_input(transaction: Transaction, exchange: ExchangeRecord) -> EngineInput:
    """Sets an exchange before the rules: wear and posture from its snapshots, and figures from the sheets."""
    transaction.need(exchange.attacker, exchange.defender)
    attacker, defender = transaction.fighter(exchange.attacker), transaction.fighter(exchange.defender)
    exchange = with_present_ids(exchange, attacker, defender)
    if exchange.shown:
        _check_participants(exchange, attacker, defender)
    return input_between(exchange, attacker, defender)


def input_between(
    exchange: ExchangeRecord, attacker: TokenState | None, defender: TokenState | None
) -> EngineInput:
    """Does the same with these two fighters, as odds do for an exchange that the table does not have."""
    attacker_found, defender_found = exchange.snapshots or (snapshot_of(attacker), snapshot_of(defender))
    health: dict[Side, Health | None] = {
        "attacker": _health(exchange, attacker, exchange.health[0]),
        "defender": _health(exchange, defender, exchange.health[1]),
    }
    names = _name(attacker, exchange.names[0]), _name(defender, exchange.names[1])
    roll, aim, rules = exchange.attack, exchange.attack.aim, circumstances.rules_of(exchange)

    use = attacker.sheet.find_mode(roll.label or "", roll.row, roll.ranged) if attacker else None
    rolled = table_damage(exchange, attacker, use, attacker_found)
    damage = rolled.damage
    swung: dict[Slot, Item] = {}
    if use and use.item.gear:
        swung["shield" if use.item.shield else "weapon"] = use.item
    striker = _striker(exchange, attacker, use, attacker_found, swung) if attacker else Fighter(10)
    if aim.kind == "beat" and "shield" in swung:
        rolled = rolled._replace(totals=())  # A shield beats with dice of its own, not those of its bash.

    guards: dict[Slot, Item] = {}
    target, defense, in_play, doubts = Fighter(10), Defense(), list[WeaknessInPlay](), list[Text]()
    aimed = victim.aimed_place(exchange, defender.sheet if defender else None, damage)
    pool = circumstances.pool_of(exchange, defender, damage)
    if defender:
        guards = _guards(exchange, defender, defender_found)
        in_play = victim.weaknesses(defender.sheet, damage, use, exchange.adjustments)
        target = _target(exchange, defender, defender_found, guards, aimed)
        target = victim.as_adjusted(
            target, defender.sheet, aimed, damage.type, in_play, exchange.adjustments, rules
        )
        defense = _defense(exchange, defender, defender_found, guards.get("weapon"))
        doubts = circumstances.doubts(exchange, defender, use, aimed, in_play, pool)
    at: Slot = "shield" if aim.at_shield else "weapon"
    if aim.kind != "strike" and not (at in guards and guards[at].breakable):
        # The engine rules that nothing comes of a blow at something that isn't there.
        target, at = target._replace(weapon=Weapon("natural", Fraction(1))), "weapon"
    attack = circumstances.in_circumstances(
        _attack(exchange, use, rolled, at, defense), exchange, aimed, pool
    )

    # A net, a grapple or a spell: it hit, and there is no damage to speak of until some is rolled.
    unmeasured = damage is UNKNOWN_DAMAGE and aim.kind == "strike" and exchange.lands
    unknown_kind = exchange.damage is not None and exchange.damage.kind is None
    return EngineInput(
        exchange=Exchange(
            _in_health(striker, health["attacker"]), _in_health(target, health["defender"]), attack, defense
        ),
        rules=rules,
        fighters={"attacker": attacker, "defender": defender},
        snapshots={"attacker": attacker_found, "defender": defender_found},
        health=health,
        names=names,
        items={"attacker": swung, "defender": guards},
        use=use,
        attack_label=use.mode.label if use else roll.label or "",
        rolled=rolled,
        aimed=aimed,
        weaknesses=in_play,
        pool=pool,
        doubts=doubts,
        can_roll_damage=bool(use and use.mode.damage and use.item.has_set_damage),
        supported=not (unknown_kind or unmeasured),
    )
