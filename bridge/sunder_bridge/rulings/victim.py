"""A fighter as a blow finds him: the place that it hits, the armor there, and the traits that bear on it."""

from fractions import Fraction
from typing import NamedTuple, cast

from sunder_bridge.protocol.settings import RANDOM_LOCATION
from sunder_bridge.sheets import Armor, Place, Sheet, Use, Weakness
from sunder_bridge.sheets.places import find_place, names_a_place, weakest_dr
from sunder_bridge.state.adjustments import LARGE_AREA, Adjustments, weakness_name
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.snapshot import FighterSnapshot
from sunder_rules import BodyPart, Damage, DamageType, Fighter, Layer, Rules, SideOutcome, Tolerance
from sunder_rules.book.armor import fitted


class Aimed(NamedTuple):
    """Where a blow is headed. For one that is `random` or covers a `large_area`, the place is the torso."""

    place: Place
    random: bool = False
    large_area: bool = False
    unknown: str = ""
    """What its damage roll names, if the victim has no such place."""


class WeaknessInPlay(NamedTuple):
    """A vulnerability that only the GM can decide, as it stands for one blow."""

    weakness: Weakness
    likely: bool
    """Nothing about the blow rules it out."""
    ticked: bool
    types: tuple[DamageType, ...]


def layer_id(armor: Armor, index: int) -> str:
    """Gives the id under which a layer of armor keeps its wear."""
    return f"{armor.id}:{index}"


def _torso(sheet: Sheet | None) -> Place:
    return Place("torso", None, sheet.armor_at("torso") if sheet else None)


def aimed_place(exchange: ExchangeRecord, sheet: Sheet | None, damage: Damage) -> Aimed:
    """Finds where a hit lands: as the GM says, or else the damage roll, the attack, or the default."""
    rolled, attack, torso = exchange.damage, exchange.attack, _torso(sheet)
    if exchange.location == LARGE_AREA or exchange.adjustments.yards():
        return Aimed(torso, large_area=True)
    if damage.type == "fat" or sheet is None:
        return Aimed(torso)  # Fatigue knows no location.
    unknown = ""
    for written in (
        exchange.location,
        rolled and (rolled.place or rolled.location),
        attack.place,
        attack.aim.location,
    ):
        if not written:
            continue
        if written.casefold() == RANDOM_LOCATION:
            return Aimed(torso, random=True)
        if written.casefold().replace("-", "_") == LARGE_AREA:
            return Aimed(torso, large_area=True)
        if place := find_place(sheet, written):
            return Aimed(place, unknown=unknown)
        unknown = unknown or (written if written != attack.place or names_a_place(written) else "")
    return Aimed(torso, random=exchange.random_by_default and not attack.aim.opening, unknown=unknown)


def place_hit(sheet: Sheet, aimed: Aimed | None, fate: SideOutcome) -> Place:
    """Finds the place where the rules say that a fighter was hit. `aimed` is None for the attacker."""
    location, side = fate.location or "torso", fate.body_side
    if fate.part is not None and fate.part < len(sheet.armor) and sheet.armor[fate.part].location == location:
        return Place(location, side, sheet.armor[fate.part])
    if aimed and (aimed.place.location, aimed.place.body_side) == (location, side):
        return aimed.place
    return find_place(sheet, f"{side} {location}" if side else location) or Place(location, side, None)


def worn_layers(armor: Armor | None, snapshot: FighterSnapshot) -> tuple[Layer, ...]:
    """Gives a location's layers, with their wear and their split DR."""
    if armor is None:
        return ()
    layers = _with_splits(armor) if armor.extra else armor.layers
    if not any(wear.id.startswith(armor.id) for wear in snapshot.wear):
        return layers
    return tuple(
        layer._replace(wear=snapshot.wear_of(layer_id(armor, at)).lost) for at, layer in enumerate(layers)
    )


def _with_splits(armor: Armor) -> tuple[Layer, ...]:
    by_type = {kind: armor.against(kind) for kind, _ in armor.extra}
    return tuple(
        layer._replace(split=tuple((kind, against[at].dr) for kind, against in by_type.items()))
        for at, layer in enumerate(armor.layers or (Layer("natural", 0),))
    )


def body_of(sheet: Sheet, snapshot: FighterSnapshot) -> tuple[BodyPart, ...]:
    """Gives a fighter's own table of hit locations, in his sheet's order."""
    parts = (
        BodyPart(row.location, worn_layers(row, snapshot), row.body_side, row.appendage, row.rolls, row.where)
        for row in sheet.armor
    )
    return tuple(parts) or (BodyPart("torso"),)


def weaknesses(
    sheet: Sheet, damage: Damage, use: Use | None, adjustments: Adjustments
) -> list[WeaknessInPlay]:
    """Weighs each of the victim's weaknesses against the blow. One that the blow suggests starts ticked."""
    found = []
    for weakness in sheet.traits.weaknesses:
        types = tuple(part.type for part in (damage, *damage.follow_ups) if part.type in weakness.types)
        suggested = bool(types or (use and weakness.material and use.item.material == weakness.material))
        ticked = adjustments.flag(weakness_name(weakness.id), otherwise=suggested)
        found.append(
            WeaknessInPlay(weakness, suggested or not weakness.types, ticked, types or (damage.type,))
        )
    return found


def as_adjusted(
    victim: Fighter,
    sheet: Sheet,
    aimed: Aimed,
    kind: DamageType,
    in_play: list[WeaknessInPlay],
    adjustments: Adjustments,
    rules: Rules,
) -> Fighter:
    """Lays over the victim what the GM has said of him for this wound."""
    if aimed.large_area:
        victim = victim._replace(weakest_dr=weakest_dr(sheet, kind))
    if not (adjustments or in_play):
        return victim
    multipliers: dict[DamageType, int | Fraction] = dict(victim.vulnerability)
    for one in filter(lambda one: one.ticked, in_play):
        multipliers |= {type_: max(one.weakness.multiplier, multipliers.get(type_, 1)) for type_ in one.types}
    if (times := adjustments.number("vulnerability")) is not None:
        multipliers[kind] = times
    hardened = adjustments.whole("hardened")
    victim = victim._replace(
        vulnerability=tuple(multipliers.items()),
        hardened=victim.hardened if hardened is None else hardened,
        damage_reduction=adjustments.number("damage_reduction") or victim.damage_reduction,
        tolerance=cast(Tolerance, adjustments.get("tolerance", victim.tolerance)),
        male=adjustments.flag("male", otherwise=victim.male),
    )
    dr = adjustments.whole("dr")

    def armor(layers: tuple[Layer, ...]) -> tuple[Layer, ...]:
        layers = layers if dr is None else fitted(layers, dr, rules, kind)
        if "flexible" not in adjustments:
            return layers
        return tuple(layer._replace(flexible=adjustments.flag("flexible")) for layer in layers)

    victim = victim._replace(
        armor=armor(victim.armor),
        arm_armor=armor(victim.arm_armor or ()),
        body=tuple(part._replace(armor=armor(part.armor)) for part in victim.body),
    )
    return victim if dr is None else victim._replace(skull_dr=0, weakest_dr=None)
