"""The modifiers that Sunder owes a token's next rolls, and the making good of those that never arrived."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from sunder_bridge.protocol.display import PendingModifier, RollKind
from sunder_bridge.protocol.events import Modifier
from sunder_bridge.sheets import Item, Mode
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.stance import Aim
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.sentences import say
from sunder_rules import Shield, Weapon
from sunder_rules.book import modifiers

# The labels hold none of the users' text, since Game Aid draws them as HTML.
OURS = "Sunder: "
DEFENSES: list[RollKind] = ["parry", "block", "dodge"]
_Owed = Iterator[PendingModifier]


def _owed(key: str, value: int, rolls: list[RollKind], labels: list[str] | None = None) -> _Owed:
    if value and labels != []:
        yield PendingModifier(label=OURS + say(f"modifier.{key}"), value=value, rolls=rolls, labels=labels)


def _by_label(key: str, roll: RollKind, values: Iterable[tuple[str, int]]) -> _Owed:
    labels: dict[int, list[str]] = {}
    for label, value in dict(values).items():
        labels.setdefault(value, []).append(label)
    for value, shared in labels.items():
        yield from _owed(key, value, [roll], shared)


def _labels(fighter: TokenState, item: Item) -> list[str]:
    """Every way to roll with an item. A bare Parry or Block has no label, and uses what is in hand."""
    bare = item in (fighter.in_hand(), fighter.shield())
    return list(dict.fromkeys(mode.label for mode in item.modes)) + [""] * bare


def best_parry(item: Item | None) -> int:
    return max((mode.parry or 0 for mode in item.modes), default=0) if item else 0


def swung_mode(item: Item) -> Mode | None:
    """The mode that strikes back in a Clashing Parry."""
    return next((mode for mode in item.modes if mode.motion == "swing" and mode.damage), None)


def aim_modifier(aim: Aim, size: int, item: Item, mode: Mode) -> int | None:
    """What a declared aim adds to an attack in this mode; None if the mode can't do it."""
    if aim.kind == "strike":
        if not (mode.damage and modifiers.finds_openings(mode.damage)):
            return None
        return modifiers.to_hit_location(
            aim.location or "torso", chink=aim.opening == "chink", gap=aim.opening == "gap"
        )
    if item.role == "other" or (item.role == "ranged" and aim.kind != "sunder"):
        return None
    target = Shield(Fraction(1), size) if aim.at_shield else Weapon("sword", Fraction(1), reach=size)
    value = modifiers.to_hit_item(aim.kind, target, item.gear)
    training = item.training
    if training.level is None:
        return value
    if training.targeted_attack is not None and aim.kind == "sunder":
        value = min(0, max(value, training.targeted_attack - training.level))
    if aim.kind == "beat":
        technique = max(training.disarming or 0, training.beat or 0)
        value += modifiers.disarming_modifier(training.level, technique)
    return value


def grip_modifiers(fighter: TokenState, item: Item, mode: Mode) -> tuple[int, int]:
    """What a Defensive Grip adds to hit, and to damage."""
    if fighter.grip_on(item) != "defensive" or mode.damage is None:
        return 0, 0
    return modifiers.defensive_grip_attack(
        "two_handed" if mode.two_handed else "one_handed", mode.motion == "swing", mode.damage
    )


def _declared(fighter: TokenState) -> _Owed:
    stance, held = fighter.stance, fighter.in_hand()
    if aim := stance.aim:
        uses = ((item, mode) for item in fighter.sheet.items for mode in item.modes)
        values = ((mode.label, aim_modifier(aim, stance.aim_size, item, mode) or 0) for item, mode in uses)
        yield from _by_label(aim.opening or aim.kind, "attack", values)
    if stance.grip == "defensive" and held:
        both = [(mode.label, grip_modifiers(fighter, held, mode)) for mode in held.modes]
        yield from _by_label("grip", "attack", ((label, hit) for label, (hit, _) in both))
        yield from _by_label("grip", "damage", ((label, damage) for label, (_, damage) in both))
        yield from _owed("grip", modifiers.DEFENSIVE_GRIP_PARRY, ["parry"], _labels(fighter, held))
    if stance.guard:
        values = (
            (label, guard_modifier(fighter, item) or 0)
            for item in fighter.sheet.weapons
            for label in _labels(fighter, item)
        )
        yield from _by_label(stance.guard, "parry", values)


def guard_modifier(fighter: TokenState, item: Item) -> int | None:
    """What the declared kind of parry adds with this weapon; None if it can't be made with it."""
    match fighter.stance.guard:
        case "clashing_parry" if swung_mode(item):
            return modifiers.clashing_parry_modifier(item.training.clashing_parry, best_parry(item))
        case "supported_parry" if not all(mode.two_handed for mode in item.modes):
            return modifiers.SUPPORTED_PARRY
        case "cross_parry" if other := crossed_with(fighter, item):
            return max(0, best_parry(other) - best_parry(item)) + modifiers.CROSS_PARRY
    return None


def crossed_with(fighter: TokenState, item: Item) -> Item | None:
    pair = (fighter.sheet.item(fighter.stance.second or ""), fighter.in_hand())
    return next((other for other in pair if other and other.id != item.id and fighter.can_use(other)), None)


def _shields(fighter: TokenState) -> _Owed:
    """Game Aid has a shield's DB baked into the scores, whatever has become of the shield."""
    baked = [(item, item.shield.db) for item in fighter.sheet.shields if item.db_in_scores and item.shield]
    held = sum(db for item, db in baked if fighter.can_use(item))
    ready = sum(db for item, db in baked if fighter.gives_db(item))
    yield from _owed("shield_gone", held - sum(db for _, db in baked), DEFENSES)
    yield from _owed("shield_unready", ready - held, DEFENSES)
    if fighter.shield_stowed:
        yield from _owed("shield_stowed", -ready, ["parry", "dodge"])


def _beaten(fighter: TokenState) -> _Owed:
    beats = [effect for effect in fighter.stance.penalties if effect.kind == "beat"]
    everywhere = max((beat.value for beat in beats if beat.item is None), default=0)
    yield from _owed("beaten", -everywhere, DEFENSES)
    for item_id in dict.fromkeys(beat.item for beat in beats if beat.item):
        if item := fighter.sheet.item(item_id):
            worst = max(beat.value for beat in beats if beat.item == item_id)
            roll: RollKind = "block" if item.shield else "parry"
            yield from _owed("beaten_item", min(0, everywhere - worst), [roll], _labels(fighter, item))


def _against(fighter: TokenState, exchange: ExchangeRecord) -> _Owed:
    """An attack on a weapon is met without the shield's DB (B400), and a beat with Retain Weapon."""
    aim, shield = exchange.attack.aim, fighter.shield()
    if aim.kind == "strike" or aim.at_shield:
        return
    if shield and shield.shield and shield.db_in_scores and fighter.gives_db(shield):
        yield from _owed("no_db", -shield.shield.db, ["parry", "dodge"])
    if aim.kind == "beat":
        values = (
            (label, modifiers.retain_weapon_modifier(item.training.level, item.training.retain_weapon))
            for item in fighter.sheet.weapons
            if item.training.level is not None
            for label in _labels(fighter, item)
        )
        yield from _by_label("retain_weapon", "parry", values)


def pending(fighter: TokenState, facing: ExchangeRecord | None) -> list[PendingModifier]:
    stance = fighter.stance
    owed: list[PendingModifier] = []
    if stance.aim or stance.guard or stance.grip:
        owed += _declared(fighter)
    if [item for item in fighter.sheet.shields if item.id in fighter.wear or fighter.shield_stowed]:
        owed += _shields(fighter)
    if stance.penalties:
        owed += _beaten(fighter)
    if facing:
        owed += _against(fighter, facing)
    return owed


def next_attack_on(transaction: Transaction, fighter: TokenState) -> ExchangeRecord | None:
    for ruling in transaction.fresh():
        if isinstance(ruling, ExchangeRecord) and ruling.defender == fighter.uuid and ruling.open_to_defense:
            return ruling
    return None


def owed_to(owed: Iterable[PendingModifier], roll: RollKind, label: str) -> dict[str, int]:
    return {
        modifier.label: modifier.value
        for modifier in owed
        if roll in modifier.rolls and (modifier.labels is None or label in modifier.labels)
    }


def missing_modifiers(
    roll: str, owed: dict[str, int], arrived: Sequence[Modifier]
) -> tuple[int, tuple[str, ...]]:
    """What must still be added to a roll, and the notes that say so."""
    short = dict(owed)
    for modifier in arrived:
        if modifier.label.startswith(OURS):
            short[modifier.label] = short.get(modifier.label, 0) - modifier.value
    notes = tuple(
        say("note.modifier", value=value, roll=roll, why=label.removeprefix(OURS))
        if owed.get(label)
        else say("note.modifier_back", value=-value, roll=roll, why=label.removeprefix(OURS))
        for label, value in short.items()
        if value
    )
    return sum(short.values()), notes
