"""Reads an actor into a Sheet: its format gives the rows, and the rest is worked out from those."""

from collections.abc import Mapping, Sequence
from typing import Any

from sunder_bridge.sheets.corrections import Correction, CorrectionIndex
from sunder_bridge.sheets.errors import Problem
from sunder_bridge.sheets.format import SheetFormat
from sunder_bridge.sheets.infer.armor import ArmorReader
from sunder_bridge.sheets.infer.items import ItemReader
from sunder_bridge.sheets.infer.losses import Losses
from sunder_bridge.sheets.infer.missiles import shoots_bodkins
from sunder_bridge.sheets.infer.pieces import WornArmor
from sunder_bridge.sheets.infer.prices import prices_by_name
from sunder_bridge.sheets.infer.scores import read_scores
from sunder_bridge.sheets.infer.shields import Defenses, conditional_db
from sunder_bridge.sheets.infer.skills import SkillMatcher, read_skills
from sunder_bridge.sheets.infer.sources import gather_sources, short_id
from sunder_bridge.sheets.infer.stat_blocks import add_from_notes, attack_rows, with_parry
from sunder_bridge.sheets.infer.strikes import StrikeReader
from sunder_bridge.sheets.infer.trait_corrections import corrected_fields, corrected_traits
from sunder_bridge.sheets.infer.traits import read_traits
from sunder_bridge.sheets.infer.wielder import read_wielder
from sunder_bridge.sheets.model import Item, Role, Sheet
from sunder_bridge.sheets.parse.words import Word, lexicon_with
from sunder_bridge.sheets.rows import EquipmentRow
from sunder_bridge.sheets.stock import Stock, StockRow
from sunder_bridge.sheets.versions import format_of
from sunder_bridge.text.message import Message


def read_sheet(
    actor: Mapping[str, Any],
    corrections: Sequence[Correction] = (),
    words: Sequence[Word] = (),
    sheet_format: SheetFormat | None = None,
) -> Sheet:
    """Reads an export, or what the format's `fields` pick from a live actor. With no format, it tells which.

    A row that cannot be read goes into `problems`. SheetError is raised only for what is
    no actor of that format, or has more rows or deeper containers than the limits allow.
    """
    rows = (sheet_format or format_of(actor)).read(actor)
    lexicon = lexicon_with(tuple(words))
    skills = read_skills(rows.skills, lexicon)
    carried = [row for row in rows.equipment if row.carried]

    matcher = SkillMatcher(skills, rows.skills, lexicon)
    problems: list[Problem] = []
    sources = gather_sources(list(attack_rows(rows, lexicon, problems)), rows.equipment, lexicon)
    add_from_notes(sources, rows, matcher, lexicon, problems)
    correction_index = CorrectionIndex(corrections, {source.id: source.name for source in sources})
    trait_effects = read_traits(rows, lexicon, set(corrected_fields(correction_index)))
    scores = read_scores(rows, trait_effects)
    worn_armor = WornArmor(carried, rows.notes, lexicon, rows.tech_level)
    losses = Losses(rows, worn_armor, lexicon)
    item_reader = ItemReader(
        lexicon,
        read_wielder(rows, scores, trait_effects.traits, lexicon),
        Defenses(
            conditional_db(rows.modifiers),
            trait_effects.block_bonus,
            scores.dodge_surplus,
            blocking=sum(any(row.block for row in source.melee) for source in sources),
            knows_cloak=matcher.level("Cloak") is not None,
        ),
        matcher,
        StrikeReader(rows.traits, skills, lexicon),
        correction_index,
        has_bodkins=shoots_bodkins(carried),
        problems=problems,
    )
    found = [losses.item(item, source) for source in sources for item in item_reader.items(source)]
    items = with_parry(found, rows.parry)
    armor_reader = ArmorReader(lexicon, worn_armor, trait_effects, correction_index, problems)
    armor = losses.armor(armor_reader.armor(rows.locations))
    traits = losses.traits(trait_effects.traits, corrected_fields(correction_index))
    problems += [Problem(key, Message("sheet-empty_row")) for key in rows.unreadable]

    def having(role: Role) -> tuple[Item, ...]:
        return tuple(item for item in items if item.role == role)

    return Sheet(
        name=rows.name or "Unnamed",
        st=scores.st,
        striking_st=scores.striking_st,
        dx=scores.dx,
        iq=scores.iq,
        ht=scores.ht,
        hp=scores.hp,
        fp=scores.fp,
        dodge=scores.dodge,
        basic_speed=scores.basic_speed,
        thrust=scores.basic_damage.thrust,
        swing=scores.basic_damage.swing,
        traits=corrected_traits(traits, correction_index, lexicon),
        skills=skills,
        weapons=having("weapon"),
        # The first is taken to be on his arm, and a cloak is only what he has for want of a shield.
        shields=tuple(sorted(having("shield"), key=lambda item: item.training.skill == "Cloak")),
        natural=having("natural"),
        ranged=having("ranged"),
        others=having("other"),
        armor=armor,
        stock=Stock(tuple(map(_stock_row, rows.equipment)), rows.imported),
        guessed=scores.guessed,
        problems=tuple(dict.fromkeys((*problems, *correction_index.problems))),
        tech_level=rows.tech_level,
        prices=prices_by_name(carried, correction_index),
        lost=losses.found,
        pounds_per_unit=rows.pounds_per_unit,
    )


def _stock_row(row: EquipmentRow) -> StockRow:
    count = 1 if row.count is None else row.count
    return StockRow(short_id(row.id), row.name, count, row.by_hand, row.is_container)
