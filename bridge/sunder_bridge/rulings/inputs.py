"""Sets an exchange's rolls and the two sheets before the rules, as the engine's `Exchange`."""

from dataclasses import dataclass
from fractions import Fraction

from sunder_bridge.rulings.modifiers import swung_mode
from sunder_bridge.sheets import Armor, Item, Sheet, Use, make_fighter
from sunder_bridge.sheets.game_aid_018.live import PINNED, PRONE, cannot_defend
from sunder_bridge.sheets.game_aid_018.rolls import has_rules
from sunder_bridge.sheets.memo import remembered
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.flags import Wear, unworn
from sunder_bridge.state.records import ExchangeRecord, FighterSnapshot
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.sentences import say
from sunder_rules import (
    SLOTS,
    Attack,
    Damage,
    DamageType,
    Defense,
    Exchange,
    Fighter,
    Grip,
    ItemOutcome,
    Layer,
    Location,
    Motion,
    Shield,
    Side,
    SideOutcome,
    Slot,
    Weapon,
)
from sunder_rules.book.modifiers import finds_openings, strong_bonus
from sunder_rules.book.remnants import remnant_damage

_NOBODY = FighterSnapshot()
_UNKNOWN_DAMAGE = Damage(1)
"""It has a die, so that the rules wait for the table's roll."""


@dataclass(slots=True)
class EngineInput:
    """An exchange, and who and what stands behind each of its parts."""

    exchange: Exchange
    fighters: dict[Side, TokenState | None]
    basis: dict[Side, FighterSnapshot]
    items: dict[Side, dict[Slot, Item]]
    attack_label: str
    damage: int | None
    """The table's damage roll, as the weapon now deals it."""
    can_roll_damage: bool
    supported: bool
    notes: list[str]

    def touched(self, side: Side, fate: SideOutcome) -> list[tuple[Slot, Item, Wear, ItemOutcome]]:
        """That side's items to which something happened, each as it was and as it is."""
        touched = []
        for slot, item in self.items[side].items():
            after: ItemOutcome | None = getattr(fate, slot)
            before = _wear(self.basis[side], item.id)
            if after and (
                after.injury
                or after.stuck
                or after.hold != "ready"
                or (after.state, after.remnant) != (before.state, before.remnant)
            ):
                touched.append((slot, item, before, after))
        return touched


def snapshot_of(fighter: TokenState | None) -> FighterSnapshot:
    if fighter is None:
        return _NOBODY
    held, shield = fighter.in_hand(), fighter.shield()
    return FighterSnapshot(
        wear=tuple(fighter.wear.values()),
        prone=PRONE in fighter.statuses,
        pinned=PINNED in fighter.statuses,
        helpless=cannot_defend(fighter.view.live, fighter.statuses),
        hand=held.id if held else None,
        shield=shield.id if shield else None,
        grip=fighter.grip_on(held),
    )


def _wear(basis: FighterSnapshot, item_id: str) -> Wear:
    for wear in basis.wear:
        if wear.id == item_id:
            return wear
    return unworn(item_id)


def worn_weapon(weapon: Weapon, wear: Wear) -> Weapon:
    return weapon if wear.blank else weapon._replace(lost=wear.lost, state=wear.state, remnant=wear.remnant)


def worn_shield(shield: Shield, wear: Wear) -> Shield:
    return shield if wear.blank else shield._replace(lost=wear.lost, state=wear.state)


def layer_id(armor: Armor, index: int) -> str:
    return f"{armor.id}:{index}"


def shield_arm(fighter: TokenState) -> Armor | None:
    return fighter.sheet.armor_at("left arm") or fighter.sheet.armor_at("arm")


def _worn_layers(layers: tuple[Layer, ...], armor: Armor | None, basis: FighterSnapshot) -> tuple[Layer, ...]:
    if armor is None or not any(wear.id.startswith(armor.id) for wear in basis.wear):
        return layers
    return tuple(
        layer._replace(wear=_wear(basis, layer_id(armor, at)).lost) for at, layer in enumerate(layers)
    )


def as_found(
    plain: Fighter, who: TokenState, basis: FighterSnapshot, items: dict[Slot, Item], at: Location
) -> Fighter:
    """Lays a token's name, wear and posture over a fighter made from its sheet."""
    weapon, second, shield = plain.weapon, plain.second_weapon, plain.shield
    armor, arm_armor = plain.armor, plain.arm_armor
    if basis.wear:
        weapon = weapon and worn_weapon(weapon, _wear(basis, items["weapon"].id))
        second = second and worn_weapon(second, _wear(basis, items["second_weapon"].id))
        shield = shield and worn_shield(shield, _wear(basis, items["shield"].id))
        if any(wear.on_armor for wear in basis.wear):
            armor = _worn_layers(armor, who.sheet.armor_at(at), basis)
            arm_armor = arm_armor and _worn_layers(arm_armor, shield_arm(who), basis)
    return plain._replace(
        name=who.name,
        weapon=weapon,
        second_weapon=second,
        shield=shield,
        armor=armor,
        arm_armor=arm_armor,
        prone=basis.prone,
        pinned=basis.pinned or basis.prone,
    )


def damage_now(who: TokenState, use: Use, wear: Wear) -> Damage | None:
    """A mode's damage, or its remnant's."""
    damage = use.mode.damage
    if damage is None or wear.state != "broken" or wear.remnant is None or use.item.role != "weapon":
        return damage
    return remnant_damage(
        wear.remnant, damage, use.mode.motion, swing=who.sheet.swing, thrust=who.sheet.thrust
    )


def _damage(
    exchange: ExchangeRecord, who: TokenState | None, use: Use | None, basis: FighterSnapshot
) -> tuple[Damage, int | None, list[str]]:
    """The blow's damage, and the total of the table's roll for it. The roll's type wins over the sheet's."""
    blow = exchange.blow
    written = use.mode.damage if use else None
    now = damage_now(who, use, _wear(basis, use.item.id)) if who and use else None
    damage, total, notes = now or _UNKNOWN_DAMAGE, blow.total if blow else None, []
    if blow and blow.kind:
        if written and now and now != written:
            # The roll was the whole weapon's; it moves by the difference of the two averages.
            shift = (7 * (now.dice - written.dice) + 2 * (now.adds - written.adds)) // 2
            total = now.basic(blow.total + shift)
            notes.append(say("note.remnant", rolled=blow.total, total=total, type=now.type))
        else:
            rolled = Damage.parse(f"1d {blow.kind}")
            damage = damage._replace(type=rolled.type, divisor=rolled.divisor, words=rolled.words)
    if now:
        bonus = exchange.attack.grip_damage + (strong_bonus(damage) if exchange.attack.strong else 0)
        damage = damage._replace(adds=damage.adds + bonus // damage.multiplier) if bonus else damage
    known = exchange.dice.get("damage", total)
    if isinstance(known, int) and not (now and damage.dice):
        # With no dice of its own to roll, the damage is just the figure given.
        damage = damage._replace(dice=0, adds=known, multiplier=1)
    return damage, total, notes


def _guards(exchange: ExchangeRecord, who: TokenState, basis: FighterSnapshot) -> dict[Slot, Item]:
    """What the defender holds against this blow."""
    defense, find = exchange.defense, who.sheet.item
    parrying = defense is not None and defense.kind.endswith("parry")
    weapon = defense.item if defense and parrying else basis.hand
    shield = defense.shield if defense else basis.shield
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
    exchange: ExchangeRecord, who: TokenState, basis: FighterSnapshot, weapon: Item | None
) -> Defense:
    roll = exchange.defense
    if roll is None:
        return Defense()
    defense = Defense(roll.kind, roll.score, shield_counts=roll.shield_counts)
    if roll.kind != "clashing_parry":
        return defense
    mode = swung_mode(weapon) if weapon else None
    if weapon is None or mode is None:
        return defense._replace(kind="parry")
    return defense._replace(
        skill=mode.level or weapon.training.level or who.sheet.dx,
        damage=damage_now(who, Use(weapon, mode), _wear(basis, weapon.id)),
        impale_shield="impale" in exchange.choices,
        bind="no_bind" not in exchange.choices,
    )


def location_of(exchange: ExchangeRecord) -> Location:
    return (
        exchange.location
        or (exchange.blow and exchange.blow.location)
        or exchange.attack.aim.location
        or "torso"
    )


def _check_participants(
    exchange: ExchangeRecord, attacker: TokenState | None, defender: TokenState | None
) -> None:
    """Without those who took part, ruling again would quietly take back what they did."""
    if exchange.defender and defender is None:
        raise Refused("gone.token", name=exchange.names[1], number=exchange.number)
    # A blow that simply hit is known well enough from its damage.
    if exchange.attack.aim.kind == "strike" and not exchange.defended:
        return
    if exchange.attacker and attacker is None:
        raise Refused("gone.token", name=exchange.names[0], number=exchange.number)
    if not all(any(who and who.sheet.item(item) for who in (attacker, defender)) for item in exchange.items):
        raise Refused("gone.gear", number=exchange.number)


@remembered
def _striker(sheet: Sheet, label: str, row: str | None, ranged: bool, grip: Grip) -> Fighter:
    use = sheet.find_mode(label, row, ranged)
    return make_fighter(sheet, use.item if use and use.item.gear else None, use and use.mode, grip=grip)


@remembered
def _target(sheet: Sheet, at: Location, against: DamageType, grip: Grip, *held: str) -> Fighter:
    weapon, second, shield = (sheet.item(item_id) for item_id in held)
    return make_fighter(
        sheet, weapon, second=second, shield=shield, location=at, damage_type=against, grip=grip
    )


def build_input(transaction: Transaction, exchange: ExchangeRecord) -> EngineInput:
    """The first call fixes the exchange's basis; figures are read from the sheets every time."""
    transaction.need(exchange.attacker, exchange.defender)
    attacker, defender = transaction.fighter(exchange.attacker), transaction.fighter(exchange.defender)
    if exchange.shown:
        _check_participants(exchange, attacker, defender)
    if exchange.basis is None:
        exchange.basis, exchange.since = (
            (snapshot_of(attacker), snapshot_of(defender)),
            transaction.event_number,
        )
    mine, theirs = exchange.basis
    roll, location = exchange.attack, location_of(exchange)
    exchange.names = (
        attacker.name if attacker else exchange.names[0],
        defender.name if defender else exchange.names[1],
    )

    use = attacker.sheet.find_mode(roll.label or "", roll.row, roll.ranged) if attacker else None
    damage, total, notes = _damage(exchange, attacker, use, mine)
    using: Slot = "shield" if use and use.item.shield else "weapon"
    swung: dict[Slot, Item] = {using: use.item} if use and use.item.gear else {}
    striker = Fighter(10, exchange.names[0])
    if attacker:
        plain = _striker(attacker.sheet, roll.label or "", roll.row, roll.ranged, roll.grip)
        striker = as_found(plain, attacker, mine, swung, "torso")

    guards: dict[Slot, Item] = {}
    target, defense = Fighter(10, exchange.names[1]), Defense()
    if defender:
        guards = _guards(exchange, defender, theirs)
        blocking = roll.aim.at_shield or (exchange.defense is not None and exchange.defense.kind == "block")
        grip = exchange.defense.grip if exchange.defense and not blocking else theirs.grip
        held = [guards[slot].id if slot in guards else "" for slot in SLOTS]
        plain = _target(defender.sheet, location, damage.type, grip, *held)
        if blocking and "shield" in guards:
            plain = plain._replace(skill=guards["shield"].training.level or plain.skill)
        target = as_found(plain, defender, theirs, guards, location)
        defense = _defense(exchange, defender, theirs, guards.get("weapon"))

    aim = roll.aim
    at: Slot = "shield" if aim.at_shield else "weapon"
    if aim.kind != "strike" and not (at in guards and guards[at].breakable):
        # The engine rules that nothing comes of a blow at something that isn't there.
        target = target._replace(weapon=Weapon("natural", Fraction(1)))
        at = "weapon"
    if aim.kind == "beat" and using == "shield":
        total = None  # A shield beats with dice of its own, not those of its bash.
    opening = aim.opening if finds_openings(damage) else None
    motion: Motion = use.mode.motion if use else "swing" if damage.type == "cut" else "thrust"
    ranged = use.mode.row_key.startswith("system.ranged") if use else roll.ranged
    attack = Attack(
        roll.skill,
        motion,
        damage,
        aim.kind,
        at,
        location,
        chink=opening == "chink",
        gap=opening == "gap",
        using=using,
        ranged=ranged,
        missile=(use and use.item.missile) or "shot",
        on_failed_clash="weapon" if "weapon" in exchange.choices else "target",
    )
    # A net, a grapple or a spell: it hit, and there is no damage to speak of until some is rolled.
    unmeasured = damage is _UNKNOWN_DAMAGE and aim.kind == "strike" and exchange.lands
    exchange.items = tuple(item.id for item in (*swung.values(), *guards.values()))
    return EngineInput(
        Exchange(striker, target, attack, defense),
        {"attacker": attacker, "defender": defender},
        {"attacker": mine, "defender": theirs},
        {"attacker": swung, "defender": guards},
        use.mode.label if use else roll.label or "",
        total,
        can_roll_damage=bool(use and use.mode.damage),
        supported=has_rules(damage) and not (exchange.blow and exchange.blow.kind is None) and not unmeasured,
        notes=notes,
    )
