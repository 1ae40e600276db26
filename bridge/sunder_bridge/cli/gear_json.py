"""A sheet as `sunder gear --json` prints it. This format is public: add to it, and keep what is here."""

from collections.abc import Iterable
from typing import Any, get_args

from sunder_bridge.sheets.armor import Armor
from sunder_bridge.sheets.errors import in_english
from sunder_bridge.sheets.model import Item, Mode, Sheet, Training
from sunder_bridge.sheets.traits import Traits
from sunder_rules import Layer, Location

Json = dict[str, Any]


def as_json(sheet: Sheet) -> Json:
    """Turns a sheet into the JSON that docs/gear.md describes."""
    by_location = {location: sheet.armor_at(location) for location in get_args(Location)}
    return {
        "name": sheet.name,
        "st": sheet.st,
        "striking_st": sheet.striking_st,
        "dx": sheet.dx,
        "iq": sheet.iq,
        "ht": sheet.ht,
        "hp": sheet.hp,
        "fp": sheet.fp,
        "dodge": sheet.dodge,
        "thrust": str(sheet.thrust),
        "swing": str(sheet.swing),
        "traits": _traits(sheet.traits),
        "skills": [{"name": skill.name, "level": skill.level} for skill in sheet.skills],
        "weapons": [_weapon(item) for item in sheet.weapons],
        "shields": [_shield(item) for item in sheet.shields],
        "natural": [_attack(item) for item in sheet.natural],
        "ranged": [_ranged(item) for item in sheet.ranged],
        "not_weapons": [item.name for item in sheet.others],
        "others": [_attack(item) for item in sheet.others],
        "armor": {location: _layers(armor) for location, armor in by_location.items() if armor},
        "locations": [_location(armor) for armor in sheet.armor],
        "guessed": list(sheet.guessed),
        "problems": [{"name": name, "message": in_english(message)} for name, message in sheet.problems],
    }


def _traits(traits: Traits) -> Json:
    return traits._asdict() | {
        "vulnerability": dict(traits.vulnerability),
        "weaknesses": [each._asdict() | {"types": list(each.types)} for each in traits.weaknesses],
        "unread": list(traits.unread),
        "corrected": list(traits.corrected),
        "guessed": list(traits.guessed),
    }


def _attack(item: Item) -> Json:
    return {"name": item.name, "id": item.id, "guessed": list(item.guessed), "modes": _modes(item.modes)}


def _gear(item: Item) -> Json:
    assert item.gear
    weight = item.gear.weight
    return {
        "weight": int(weight) if weight.denominator == 1 else float(weight),
        "material": item.material,
        "quality": item.gear.quality,
        "dr": item.dr,
        "hp": item.hp,
        "unbreakable": item.gear.unbreakable,
        "count": item.count,
        "equipped": item.equipped,
        "training": _training(item.training),
        **_attack(item),
    }


def _weapon(item: Item) -> Json:
    assert item.weapon
    return {"name": item.name, "kind": item.weapon.kind, "form": item.form, **_gear(item)}


def _ranged(item: Item) -> Json:
    """What can be used in melee as well has its figures there."""
    figures = {"kind": item.kind, **_gear(item)} if item.breakable and item.material else {}
    return {**_attack(item), "missile": item.missile, **figures}


def _shield(item: Item) -> Json:
    assert item.shield
    return {
        "name": item.name,
        "db": item.shield.db,
        "db_in_scores": item.db_in_scores,
        "rimmed": item.shield.rimmed,
        "buckler": item.shield.buckler,
        **_gear(item),
    }


def _training(training: Training) -> Json:
    return {name: level for name, level in training._asdict().items() if level}


def _modes(modes: Iterable[Mode]) -> list[Json]:
    return [
        {
            "name": mode.name,
            "motion": mode.motion,
            "damage": str(mode.damage) if mode.damage else None,
            "min_st": mode.min_st,
            "two_handed": mode.two_handed,
            "reach": mode.reach,
            "level": mode.level,
            "parry": mode.parry,
            "block": mode.block,
            "limb": mode.limb,
            "martial_art": mode.martial_art,
            "follow_up_note": mode.follow_up_note,
            "guessed": list(mode.guessed),
        }
        for mode in modes
    ]


def _layer(layer: Layer, guessed: list[str]) -> Json:
    split = {} if layer.dr_crushing is None else {"dr_crushing": layer.dr_crushing}
    marks = {"guessed": guessed} if guessed else {}
    return {"family": layer.family, "dr": layer.dr, "flexible": layer.flexible, **split, **marks}


def _layers(armor: Armor) -> list[Json]:
    """Under armor, a natural layer is marked only where it is the part in doubt."""
    is_bare = all(layer.family == "natural" for layer in armor.layers)
    of_the_body = [field for field in armor.guessed if is_bare or field == "natural"]
    return [
        _layer(layer, of_the_body if layer.family == "natural" else list(armor.guessed))
        for layer in armor.layers
    ]


def _location(armor: Armor) -> Json:
    layers = zip(armor.layers, _layers(armor), strict=True)
    return {
        "where": armor.where,
        "location": armor.location,
        "side": armor.body_side,
        "appendage": armor.appendage,
        "rolls": list(armor.rolls),
        "dr": armor.dr,
        "split": {kind: max(0, armor.dr + change) for kind, change in armor.extra},
        "layers": [{"name": layer.name, **figures} for layer, figures in layers],
        "guessed": list(armor.guessed),
    }
