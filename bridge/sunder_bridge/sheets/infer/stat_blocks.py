"""Fills in what a stat block leaves to its reader: it has one Parry, one Block, and its gear in the notes."""

import re
from collections.abc import Iterator
from dataclasses import replace

from sunder_bridge.sheets.errors import Problem
from sunder_bridge.sheets.infer.mentions import mentioned_gear
from sunder_bridge.sheets.infer.missiles import THROWING
from sunder_bridge.sheets.infer.sources import NO_MENTION, ItemSource, give_ids, singular
from sunder_bridge.sheets.model import Item
from sunder_bridge.sheets.parse import names
from sunder_bridge.sheets.parse.lexicon import Lexicon, tokens
from sunder_bridge.sheets.rows import ActorRows, AttackRow
from sunder_bridge.text.message import Message

_REACH_IN_NOTES = re.compile(r"(?i)\breach:? ((?:c|\d+)(?: ?[,–-] ?\d+)*)\b")
_RANGED_FIGURES = re.compile(r"(?i)\b(?:acc|range|rof) \d")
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
    if _RANGED_FIGURES.search(f"{row.damage}; {row.notes}"):
        return True
    if names.is_launcher(row.name, lexicon):
        # What crushes is a blow with its butt, unless it is a sling.
        return not row.mode and (not _CRUSHES.search(row.damage) or "sling" in row.name.lower())
    term = None if THROWING.isdisjoint(tokens(row.label)) else names.head(row.name, lexicon)
    return term is not None and term.value not in ("natural", "none")


def add_from_notes(
    sources: list[ItemSource], rows: ActorRows, lexicon: Lexicon, shield_skill: int | None
) -> None:
    """Gives each source what the notes say of it, and adds a shield that only they or the Block imply."""
    if rows.imported and rows.equipment:
        return
    texts = (*rows.notes, *(row.name for row in rows.traits if not row.is_container))
    mentions = mentioned_gear(texts, lexicon)
    by_noun = {
        singular(tokens(one.name)[-1]): one for term, one in reversed(mentions) if term.value != "shield"
    }
    of_shields = [one for term, one in mentions if term.value == "shield" and term.group != "cloak"]
    mention = max(of_shields, key=lambda one: len(one.name) + len(one.remark), default=NO_MENTION)
    shield = None
    for source in sources:
        term = names.head(source.name, lexicon)
        is_shield = term is not None and term.value == "shield" and term.group != "cloak"
        shield = shield or (source if is_shield else None)
        if source.equipment is None:
            nouns = (by_noun.get(singular(word)) for word in tokens(source.name))
            source.mention = mention if is_shield else next(filter(None, nouns), NO_MENTION)
    has_row_block = any(row.block for row in rows.attacks)
    if shield is None and (rows.block or (mention.name and not has_row_block)):
        cloaks = (one for term, one in mentions if term.group == "cloak")
        mention = mention if mention.name else next(cloaks, mention)
        shield = ItemSource(mention.name or _SHIELD, mention=mention, implied=True)
        sources.append(shield)
        give_ids(sources)
    if shield and rows.block:
        bare = AttackRow(key="", name=shield.name, label=shield.name, level=shield_skill)
        first, *others = shield.melee or [bare]
        shield.melee = [replace(first, block=rows.block, rolled_bare=True), *others]


def with_parry(items: list[Item], parry: int | None) -> list[Item]:
    """Gives a stat block's Parry to the weapon that he is best with, or else to his best natural one."""
    armed = [item for item in items if item.role == "weapon" and item.breakable and not item.form]
    able = armed or [item for item in items if item.role == "natural"]
    if not parry or not able:
        return items
    best = max(able, key=lambda item: item.training.level or 0)
    modes = tuple(replace(mode, parry=parry, rolled_bare=True) for mode in best.modes)
    return [replace(item, modes=modes) if item is best else item for item in items]
