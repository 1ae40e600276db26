"""Reads a prepared actor's scores and lists into typed rows."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import Any

from sunder_bridge.sheets.game_aid.lists import Entry, ListWalker
from sunder_bridge.sheets.game_aid.locations import read_locations
from sunder_bridge.sheets.game_aid.units import in_pounds, pounds_per_unit
from sunder_bridge.sheets.parse.damage import read_dice
from sunder_bridge.sheets.parse.figures import (
    cents,
    decimal,
    first_score,
    in_quotes,
    is_blank,
    plain,
    positive,
    whole,
)
from sunder_bridge.sheets.parse.text import text, without_brackets
from sunder_bridge.sheets.paths import value_at
from sunder_bridge.sheets.rows import (
    ActorRows,
    AttackRow,
    EquipmentRow,
    ModifierRow,
    SkillRow,
    TraitRow,
)
from sunder_rules import Formula

# The Mook Generator writes these for thrust and swing unless it is given others.
_MOOK_DAMAGE = (Formula(1), Formula(2))


def read_rows(actor: Mapping[str, Any], unit: Fraction | None = None) -> ActorRows:
    """Reads an actor as Foundry holds it in play. Raises SheetError if it is beyond the limits.

    `unit` is the pounds in a weight of 1, for a sheet whose Basic Lift does not tell.
    """
    walker = ListWalker(actor)
    traits = tuple(map(_trait, walker.entries("system.ads")))
    unencumbered_dodge, dodge = _dodges(walker.entries("system.encumbrance"))
    imported, unit = text(value_at(actor, "system.lastImport")), unit or pounds_per_unit(actor, traits)
    thrust, swing = (read_dice(value_at(actor, f"system.{key}")) for key in ("thrust", "swing"))
    equipment = tuple(
        _equipment(entry, unit, carried=place == "carried")
        for place in ("carried", "other")
        for entry in walker.entries(f"system.equipment.{place}")
    )
    attacks = (
        *_attacks(walker.entries("system.melee"), unit, ranged=False),
        *_attacks(walker.entries("system.ranged"), unit, ranged=True),
    )
    # An import leaves these two scores as they were, so a built character's may be of gear long gone.
    is_built = bool(imported and equipment)
    return ActorRows(
        name=text(actor["name"]),
        imported=imported,
        # Only ST can be 0, as a ghost's is.
        st=_attribute(actor, "ST", least=0),
        dx=_attribute(actor, "DX"),
        iq=_attribute(actor, "IQ"),
        ht=_attribute(actor, "HT"),
        hp=first_score(value_at(actor, "system.HP.max")),
        fp=first_score(value_at(actor, "system.FP.max"), least=0),
        hand=text(value_at(actor, "system.traits.hand")),
        gender=text(value_at(actor, "system.traits.gender")),
        tech_level=first_score(value_at(actor, "system.traits.techlevel"), least=0),
        thrust=thrust,
        swing=swing,
        placeholder_damage=not imported and (thrust, swing) == _MOOK_DAMAGE,
        basic_speed=decimal(value_at(actor, "system.basicspeed.value")),
        dodge=dodge,
        unencumbered_dodge=unencumbered_dodge,
        traits=traits,
        skills=tuple(map(_skill, walker.entries("system.skills"))),
        parry=None
        if is_built or any(whole(row.parry) is not None for row in attacks)
        else _own(actor, "parry"),
        block=None if is_built or any(row.block for row in attacks) else _own(actor, "block"),
        pounds_per_unit=unit,
        equipment=equipment,
        attacks=attacks,
        spells=tuple(entry.text("name") for entry in walker.entries("system.spells")),
        modifiers=tuple(map(_modifier, walker.entries("system.conditionalmods"))),
        notes=tuple(entry.text("notes") for entry in walker.entries("system.notes")),
        locations=read_locations(actor, walker.entries("system.hitlocations")),
        # Last, since each walk above adds to it.
        unreadable=tuple(walker.unreadable),
    )


def _attribute(actor: Mapping[str, Any], name: str, *, least: int = 1) -> int | None:
    attribute = value_at(actor, f"system.attributes.{name}")
    return first_score(value_at(attribute, "value"), value_at(attribute, "import"), least=least)


def _own(actor: Mapping[str, Any], defense: str) -> int | None:
    """A stat block's Parry or Block. On loading, Game Aid fills an empty `equipped` one from the other."""
    return first_score(value_at(actor, f"system.equipped{defense}"), value_at(actor, f"system.{defense}"))


def _dodges(encumbrance: list[Entry]) -> tuple[int | None, int | None]:
    """Gives Dodge with no load, and with the present one."""
    if not encumbrance:
        return None, None
    current = next((entry for entry in encumbrance if entry.data.get("current")), encumbrance[0])
    return positive(encumbrance[0].data.get("dodge")), positive(current.data.get("dodge"))


def _level(entry: Entry) -> int | None:
    return positive(entry.data.get("level")) or positive(entry.data.get("import"))


def _trait(entry: Entry) -> TraitRow:
    return TraitRow(
        name=entry.text("name"),
        level=positive(entry.data.get("level")),
        notes=entry.text("notes"),
        is_container=entry.has_children,
        page=entry.text("pageref"),
        points=whole(entry.data.get("points")),
    )


def _skill(entry: Entry) -> SkillRow:
    return SkillRow(name=entry.text("name"), level=_level(entry), page=entry.text("pageref"))


def _modifier(entry: Entry) -> ModifierRow:
    return ModifierRow(situation=entry.text("situation"), bonus=positive(entry.data.get("modifier")))


def _equipment(entry: Entry, unit: Fraction, *, carried: bool) -> EquipmentRow:
    equipped, weight = entry.data.get("equipped"), entry.data.get("weight")
    return EquipmentRow(
        name=entry.text("name"),
        original_name=entry.text("originalName"),
        id=entry.text("uuid"),
        link=entry.text("itemid"),
        count=whole(entry.data.get("count")),
        weight=in_pounds(weight, unit),
        written_weight=in_quotes(weight),
        # Game Aid writes 0 where nobody has given a price.
        price=cents(entry.data.get("cost")) or None,
        carried=carried,
        by_hand=entry.data.get("save") is True,
        equipped=equipped is True or plain(equipped) in ("true", "1", "yes"),
        is_container=entry.has_children,
        notes=entry.text("notes"),
        page=entry.text("pageref"),
    )


def _attacks(entries: list[Entry], unit: Fraction, *, ranged: bool) -> Iterator[AttackRow]:
    for entry in entries:
        name, mode, weight = entry.text("name"), entry.text("mode"), entry.data.get("weight")
        if not name and is_blank(entry.data.get("damage")):
            # A row that was added to the sheet and never filled in.
            continue
        # Either link may be a whole UUID, which ends in the Item's id.
        links = (entry.text(link).rpartition(".")[2] for link in ("itemid", "fromItem"))
        yield AttackRow(
            key=entry.key,
            name=name,
            mode=mode,
            label=without_brackets(f"{name} ({mode})" if mode else name),
            ranged=ranged,
            damage=entry.text("damage"),
            st=entry.text("st"),
            reach=entry.text("reach"),
            parry=entry.text("parry"),
            block=positive(entry.data.get("block")),
            level=_level(entry),
            weight=in_pounds(weight, unit),
            written_weight=in_quotes(weight),
            price=cents(entry.data.get("cost")) or None,
            notes=entry.text("notes"),
            links=tuple(filter(None, links)),
        )
