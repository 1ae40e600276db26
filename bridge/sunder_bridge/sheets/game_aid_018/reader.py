"""Reads a Game Aid 0.18 actor into a Sheet."""

from collections.abc import Mapping, Sequence
from typing import Any

from sunder_bridge.sheets.corrections import Amendments, Correction
from sunder_bridge.sheets.game_aid_018.exports import as_live
from sunder_bridge.sheets.game_aid_018.rows import Row, Walker, at, name_key, text
from sunder_bridge.sheets.infer.armor import ArmorReader
from sunder_bridge.sheets.infer.holdings import gather, is_equipped
from sunder_bridge.sheets.infer.items import ItemReader
from sunder_bridge.sheets.infer.kinds import Known
from sunder_bridge.sheets.infer.modes import Arm
from sunder_bridge.sheets.infer.pieces import WornArmor
from sunder_bridge.sheets.infer.shields import Defenses, conditional_db
from sunder_bridge.sheets.infer.skills import Trainer, read_skills
from sunder_bridge.sheets.infer.traits import read_traits
from sunder_bridge.sheets.model import Item, Problem, Role, Sheet
from sunder_bridge.sheets.parse.damage import read_dice
from sunder_bridge.sheets.parse.figures import decimal, is_blank, positive, whole
from sunder_bridge.sheets.parse.lexicon import tokens
from sunder_bridge.sheets.parse.words import Word, lexicon_with

_AVERAGE = 10
_MAX_SCORE = 10_000


def read_sheet(
    actor: Mapping[str, Any], corrections: Sequence[Correction] = (), words: Sequence[Word] = ()
) -> Sheet:
    """Read an export, or what `FIELDS` picks from a live actor.

    A row that cannot be read goes into `problems`. SheetError is raised only for what is
    no Game Aid actor, or has more rows or deeper containers than the limits allow.
    """
    live = as_live(actor)
    lexicon, walker = lexicon_with(tuple(words)), Walker(live)
    problems: list[Problem] = []
    guessed: list[str] = []

    def score(field: str, usual: int, *paths: str) -> int:
        for path in paths:
            # Only ST can be 0, as a ghost's is.
            if (found := whole(at(live, f"system.{path}"))) is not None and (
                field != "st"
            ) <= found <= _MAX_SCORE:
                return found
        guessed.append(field)
        return usual

    st, dx, ht = (
        score(name.lower(), _AVERAGE, f"attributes.{name}.value", f"attributes.{name}.import")
        for name in ("ST", "DX", "HT")
    )
    hp = score("hp", st or _AVERAGE, "HP.max")
    trait_rows = walker.rows("system.ads")
    body = read_traits(trait_rows, lexicon)
    striking_st = min(max(0, st + body.striking_st), _MAX_SCORE)
    usual = Arm.at(striking_st)
    arm = Arm(
        read_dice(at(live, "system.thrust")) or usual.thrust,
        read_dice(at(live, "system.swing")) or usual.swing,
    )
    if arm == Arm.at(st) != usual:
        # The sheet's dice show that the trait is switched off, as in a werewolf's human form.
        striking_st = st
    written_speed = decimal(at(live, "system.basicspeed.value"))
    speed = float(written_speed or (dx + ht) / 4)
    plain_dodge = int(speed) + 3 + body.dodge_bonus
    unburdened, dodge = _dodges(walker.rows("system.encumbrance"))
    if dodge is None:
        guessed.append("dodge")

    skills = read_skills(walker.rows("system.skills"), lexicon)
    carried, other = (walker.rows(f"system.equipment.{place}") for place in ("carried", "other"))
    melee, ranged = (_named(walker.rows(f"system.{kind}"), problems) for kind in ("melee", "ranged"))
    holdings = gather(melee, ranged, [*carried, *other], lexicon)
    amendments = Amendments(corrections, {holding.id: holding.name for holding in holdings})
    item_reader = ItemReader(
        lexicon,
        arm,
        Known(_names(walker.rows("system.spells")), _names(trait_rows)),
        Defenses(
            conditional_db(walker.rows("system.conditionalmods")),
            body.block_bonus,
            unburdened - plain_dodge if unburdened and written_speed else None,
        ),
        Trainer(skills),
        amendments,
        _shoots_bodkins(carried),
        problems,
    )
    items = [item for holding in holdings for item in item_reader.items(holding)]
    worn_armor = WornArmor(carried, walker.rows("system.notes"), lexicon)
    armor_reader = ArmorReader(lexicon, worn_armor, body, amendments, problems)
    armor = armor_reader.armor(walker.rows("system.hitlocations"))
    problems += [Problem(key, "this row holds nothing that can be read") for key in walker.strays]

    def having(role: Role) -> tuple[Item, ...]:
        return tuple(item for item in items if item.role == role)

    return Sheet(
        name=text(live["name"]) or "Unnamed",
        st=st,
        striking_st=striking_st,
        dx=dx,
        ht=ht,
        hp=hp,
        dodge=dodge or plain_dodge,
        basic_speed=speed,
        thrust=arm.thrust,
        swing=arm.swing,
        traits=body.traits,
        skills=skills,
        weapons=having("weapon"),
        shields=having("shield"),
        natural=having("natural"),
        ranged=having("ranged"),
        others=having("other"),
        armor=armor,
        guessed=tuple(guessed),
        problems=tuple(dict.fromkeys((*problems, *amendments.problems))),
    )


def _dodges(encumbrance: list[Row]) -> tuple[int | None, int | None]:
    """Dodge with no load, and with the present one."""
    if not encumbrance:
        return None, None
    current = next((row for row in encumbrance if row.data.get("current")), encumbrance[0])
    return positive(encumbrance[0].data.get("dodge")), positive(current.data.get("dodge"))


def _named(rows: list[Row], problems: list[Problem]) -> list[Row]:
    for row in rows:
        if not row.name and not is_blank(row.data.get("damage")):
            problems.append(Problem(row.key, "this attack has no name"))
    return [row for row in rows if row.name]


def _names(rows: list[Row]) -> set[str]:
    """Each name with and without its level, since an attack row leaves that off."""
    keys = {name_key(row.name) for row in rows}
    return keys | {key.rstrip("0123456789 ") for key in keys}


def _shoots_bodkins(carried: list[Row]) -> bool:
    """Whether every arrow to hand is a bodkin."""
    names = (set(tokens(row.name)) for row in carried if is_equipped(row) and not row.has_children)
    arrows = [words for words in names if words & {"arrow", "arrows", "bolt", "bolts"}]
    return bool(arrows) and all("bodkin" in words for words in arrows)
