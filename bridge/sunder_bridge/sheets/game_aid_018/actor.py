"""Reads a prepared actor's scores and lists into typed rows."""

from collections.abc import Iterator, Mapping
from typing import Any

from sunder_bridge.sheets.game_aid_018.lists import Entry, ListWalker
from sunder_bridge.sheets.game_aid_018.locations import read_locations
from sunder_bridge.sheets.parse.damage import read_dice
from sunder_bridge.sheets.parse.figures import (
    cents,
    decimal,
    first_score,
    in_quotes,
    is_blank,
    plain,
    positive,
    pounds,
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


def read_rows(actor: Mapping[str, Any]) -> ActorRows:
    """Reads an actor as Foundry holds it in play. Raises SheetError if it is beyond the limits."""
    walker = ListWalker(actor)
    traits = tuple(map(_trait, walker.entries("system.ads")))
    unencumbered_dodge, dodge = _dodges(walker.entries("system.encumbrance"))
    return ActorRows(
        name=text(actor["name"]),
        imported=text(value_at(actor, "system.lastImport")),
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
        thrust=read_dice(value_at(actor, "system.thrust")),
        swing=read_dice(value_at(actor, "system.swing")),
        basic_speed=decimal(value_at(actor, "system.basicspeed.value")),
        dodge=dodge,
        unencumbered_dodge=unencumbered_dodge,
        traits=traits,
        skills=tuple(map(_skill, walker.entries("system.skills"))),
        equipment=(
            *(_equipment(entry, carried=True) for entry in walker.entries("system.equipment.carried")),
            *(_equipment(entry, carried=False) for entry in walker.entries("system.equipment.other")),
        ),
        attacks=(
            *_attacks(walker.entries("system.melee"), ranged=False),
            *_attacks(walker.entries("system.ranged"), ranged=True),
        ),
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
    return SkillRow(name=entry.text("name"), level=_level(entry))


def _modifier(entry: Entry) -> ModifierRow:
    return ModifierRow(situation=entry.text("situation"), bonus=positive(entry.data.get("modifier")))


def _equipment(entry: Entry, *, carried: bool) -> EquipmentRow:
    equipped, weight = entry.data.get("equipped"), entry.data.get("weight")
    return EquipmentRow(
        name=entry.text("name"),
        original_name=entry.text("originalName"),
        id=entry.text("uuid"),
        link=entry.text("itemid"),
        count=whole(entry.data.get("count")),
        weight=pounds(weight),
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


def _attacks(entries: list[Entry], *, ranged: bool) -> Iterator[AttackRow]:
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
            weight=pounds(weight),
            written_weight=in_quotes(weight),
            notes=entry.text("notes"),
            links=tuple(filter(None, links)),
        )
