"""Fills in what a stat block leaves to its reader: it has one Parry, one Block, and its gear in the notes."""

import re
from collections.abc import Iterator
from dataclasses import replace

from sunder_bridge.sheets.errors import Problem
from sunder_bridge.sheets.infer.identity import NO_WEAPON
from sunder_bridge.sheets.infer.mentions import Mentions
from sunder_bridge.sheets.infer.missiles import THROWING
from sunder_bridge.sheets.infer.skills import SkillMatcher
from sunder_bridge.sheets.infer.sources import ItemSource, give_ids
from sunder_bridge.sheets.model import Item
from sunder_bridge.sheets.parse import names
from sunder_bridge.sheets.parse.lexicon import Lexicon, tokens
from sunder_bridge.sheets.rows import ActorRows, AttackRow
from sunder_bridge.text.message import Message

_REACH_IN_NOTES = re.compile(r"(?i)\breach:? ((?:c|\d+)(?: ?[,–-] ?\d+)*)\b")
_RANGED_FIGURES = re.compile(r"(?i)\b(?:acc|range|rof) \d")
_BLOCK_IN_NOTES = re.compile(r"(?<!Enhanced )\bBlock:? (?:[5-9]|[12]\d)\b")
_CRUSHES = re.compile(r"(?i)\bcr")
_SHIELD = "Shield"


def attack_rows(rows: ActorRows, lexicon: Lexicon, problems: list[Problem]) -> Iterator[AttackRow]:
    """Gives the attack rows that have a name, with what the Mook Generator misplaces put right."""
    for row in rows.attacks:
        if not row.name:
            problems.append(Problem(row.key, Message("sheet-no_name")))
        elif row.ranged or row.reach or row.parry:
            yield row
        elif found := _REACH_IN_NOTES.search(row.notes):
            yield replace(row, reach=found[1])
        elif _is_ranged(row, lexicon):
            # It takes any attack that has no Acc or Range for a melee one.
            problems.append(Problem(row.label, Message("sheet-ranged_in_melee")))
            yield replace(row, ranged=True)
        else:
            yield row


def _is_ranged(row: AttackRow, lexicon: Lexicon) -> bool:
    if names.is_launcher(row.name, lexicon):
        # What crushes is a blow with its butt, unless it is a sling.
        return not row.mode and (not _CRUSHES.search(row.damage) or "sling" in row.name.lower())
    term = names.head(row.name, lexicon)
    if term and term.value not in NO_WEAPON and not THROWING.isdisjoint(tokens(row.label)):
        return True
    # A spear's notes may tell how it is thrown, and it is a melee weapon all the same.
    is_in_hand = term is not None and term.value not in NO_WEAPON and term.group != "rock"
    return bool(_RANGED_FIGURES.search(row.damage if is_in_hand else f"{row.damage}; {row.notes}"))


def add_from_notes(
    sources: list[ItemSource],
    rows: ActorRows,
    skills: SkillMatcher,
    lexicon: Lexicon,
    problems: list[Problem],
) -> None:
    """Gives each source what the notes say of it, and adds a shield that only they or the Block imply."""
    if rows.imported and rows.equipment:
        return
    mentions = Mentions((*rows.notes, *(row.name for row in rows.traits if not row.is_container)), lexicon)
    guards: dict[str, ItemSource] = {}
    for source in sources:
        term = names.head(source.name, lexicon)
        if term and term.value == "shield":
            guards.setdefault(term.group, source)
        if term and source.equipment is None:
            is_shield = term.value == "shield"
            source.mention = (
                mentions.of_group(term.group) if is_shield else mentions.of_weapon(source.name, term)
            )
    shield = guards.get("shield") or guards.get("cloak")
    if shield is None and not any(row.block for row in rows.attacks):
        if shield := _implied_shield(rows, mentions):
            sources.append(shield)
            give_ids(sources)
        elif skills.level(_SHIELD) and not rows.equipment:
            problems.append(Problem(_SHIELD, Message("sheet-no_shield")))
    if shield and rows.block:
        level = skills.level(_SHIELD) or skills.level("Cloak")
        first, *others = shield.melee or [AttackRow(key="", name=shield.name, label=shield.name, level=level)]
        shield.melee = [replace(first, block=rows.block, rolled_bare=True), *others]


def _implied_shield(rows: ActorRows, mentions: Mentions) -> ItemSource | None:
    mention = mentions.of_group("shield")
    if not mention.name:
        if not (rows.block or any(map(_BLOCK_IN_NOTES.search, rows.notes))):
            return None
        mention = mentions.of_group("cloak")
    return ItemSource(mention.name or _SHIELD, mention=mention, implied=True)


def with_parry(items: list[Item], parry: int | None) -> list[Item]:
    """Gives a stat block's Parry to the weapon that he is best with, or else to his best natural one."""
    if not parry:
        return items
    armed = [item for item in items if item.role == "weapon" and item.breakable and not item.form]
    able = armed or [item for item in items if item.role == "natural"]
    if not able:
        return items
    best = max(able, key=lambda item: item.training.level or 0)
    modes = tuple(replace(mode, parry=parry, rolled_bare=True) for mode in best.modes)
    return [replace(item, modes=modes) if item is best else item for item in items]
