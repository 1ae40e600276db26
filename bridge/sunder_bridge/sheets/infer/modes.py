"""Reads an attack row into a mode, and decides whether it is a swing or a thrust."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple, cast

import sunder_rules
from sunder_bridge.sheets.infer.holdings import short_id, split_mode
from sunder_bridge.sheets.model import Mode
from sunder_bridge.sheets.parse import figures
from sunder_bridge.sheets.parse.damage import ParsedDamage, read_damage
from sunder_bridge.sheets.parse.lexicon import Lexicon, Term, tokens
from sunder_bridge.sheets.rows import AttackRow
from sunder_rules import Damage, Formula, Motion

_ALWAYS_SWUNG = ("axe", "two_handed_axe", "flail", "whip")
_BLADES = ("sword", "knife", "fencing")
_USUAL_REACH = {"polearm": 2, "staff": 2, "whip": 2, "knife": 1, "natural": 0}


class Arm(NamedTuple):
    """The character's basic damage."""

    thrust: Formula
    swing: Formula

    @staticmethod
    def at(st: int) -> "Arm":
        return Arm(sunder_rules.thrust(st), sunder_rules.swing(st))


class Draft(NamedTuple):
    """A row's own figures, before anything is known of the weapon."""

    row: AttackRow
    usage: str
    blow: ParsedDamage | None
    strength: figures.Strength
    reach: tuple[int, int] | None
    parry: int | None
    block: int | None
    said: Term | None
    """The motion that the mode's name gives."""

    @property
    def type(self) -> str:
        return self.blow.damage.type if self.blow else ""

    @property
    def parry_marks(self) -> str:
        return figures.plain(self.row.parry).lstrip("+-0123456789 ") if self.parry else ""


def draft(row: AttackRow, arm: Arm, lexicon: Lexicon) -> Draft:
    usage = split_mode(row, lexicon)[1]
    return Draft(
        row,
        usage,
        read_damage(row.damage, arm.thrust, arm.swing, lexicon),
        figures.strength(row.st),
        figures.reach(row.reach),
        _parry(row),
        row.block,
        lexicon["motion"].first(usage),
    )


def _parry(row: AttackRow) -> int | None:
    written = figures.whole(row.parry)
    if written is not None and written < 3:
        # A weapon table's modifier, such as `0U`, rather than a score.
        return 3 + row.level // 2 + written if row.level else None
    return written


def mode_ids(drafts: list[Draft]) -> list[str]:
    seen: Counter[str] = Counter()
    ids = []
    for each in drafts:
        name = short_id(each.usage or "Attack")
        seen[name.casefold()] += 1
        ids.append(name if seen[name.casefold()] == 1 else f"{name} {seen[name.casefold()]}")
    return ids


class Handling(NamedTuple):
    """What is known of the whole weapon that bears on each of its modes."""

    kind: str
    term: Term | None
    arm: Arm
    hardest: Mapping[str, float]
    """The highest average among its modes, by damage type."""
    thrusts: int

    @staticmethod
    def of(kind: str, term: Term | None, drafts: list[Draft], arm: Arm) -> "Handling":
        hardest: dict[str, float] = {}
        for each in drafts:
            if each.blow:
                hardest[each.type] = max(hardest.get(each.type, 0), average(each.blow.damage))
        thrusts = sum(each.said is not None and each.said.value == "thrust" for each in drafts)
        return Handling(kind, term, arm, hardest, thrusts)


def average(damage: Damage) -> float:
    return (3.5 * damage.dice + damage.adds) * damage.multiplier


def make_mode(
    mode_id: str, row: Draft, handling: Handling, fixes: Mapping[str, str], lexicon: Lexicon
) -> Mode:
    motion, sure = _motion(row, handling)
    two_handed, hands_known = _hands(row, handling, lexicon)
    is_weapon = handling.kind not in ("natural", "shield", "none", "ranged")
    doubts = {
        "motion": not sure,
        "damage": row.blow is not None and not row.blow.typed,
        "min_st": is_weapon and row.strength.minimum is None and not _is_marked(row),
        "two_handed": not hands_known,
        "reach": is_weapon and row.reach is None,
    }
    reach = row.reach[1] if row.reach else _USUAL_REACH.get(handling.kind, 1)
    return Mode(
        id=mode_id,
        row_key=row.row.key,
        row_name=row.row.name,
        name=row.row.mode,
        label=row.row.label,
        ranged=row.row.ranged,
        motion=cast(Motion, fixes.get("motion", motion)),
        damage=row.blow.damage if row.blow else None,
        written_damage=row.row.damage,
        min_st=int(fixes["min_st"]) if "min_st" in fixes else row.strength.minimum,
        two_handed=fixes["two_handed"] == "yes" if "two_handed" in fixes else two_handed,
        unready=row.strength.unready,
        reach=int(fixes.get("reach", reach)),
        level=row.row.level,
        parry=row.parry,
        block=row.block,
        unbalanced="u" in row.parry_marks,
        guessed=tuple(field for field, doubt in doubts.items() if doubt and field not in fixes),
    )


def _is_marked(row: Draft) -> bool:
    """Whether the sheet says outright that there is no minimum ST."""
    return figures.plain(row.row.st) in ("-", "0")


def _hands(row: Draft, handling: Handling, lexicon: Lexicon) -> tuple[bool, bool]:
    said = lexicon["hands"].first(row.usage)
    if row.strength.two_handed or said:
        return row.strength.two_handed or (said is not None and said.value == "two"), True
    usually_two = handling.kind in ("two_handed_axe", "polearm", "staff") or (
        handling.term is not None and handling.term.group == "great_sword"
    )
    return (True, False) if usually_two and row.strength.minimum is None else (False, True)


def _motion(row: Draft, handling: Handling) -> tuple[str, bool]:
    """Swing or thrust, and whether the sheet settles it."""
    said, term = row.said, handling.term
    if row.blow and row.blow.motion:
        return row.blow.motion, True
    if said and said.own:
        return said.value, True
    if handling.kind in ("natural", "shield", "none", "ranged"):
        # A claw's slash is a thrust as far as the rules go.
        swung = handling.kind == "natural" and {"swing", "swung"} & set(tokens(row.usage))
        return "swing" if swung else "thrust", True
    if term and term.motion:
        return term.motion, said is not None and said.value == term.motion
    if said and "spike" in tokens(row.usage) and "thrust" in tokens(row.usage):
        # A halberd's back spike is swung, whatever its row is called. A lone spike is on top.
        return "swing" if handling.thrusts else "thrust", False
    if said:
        return said.value, not said.translated
    return _likely_motion(row, handling), False


def _likely_motion(row: Draft, handling: Handling) -> str:
    kind, (thrust, swing) = handling.kind, handling.arm
    if row.blow is None:
        return "thrust" if kind in ("spear", "knife", "fencing") else "swing"
    damage = row.blow.damage
    if damage.type == "cut" and "hook" in tokens(row.usage):
        return "thrust"
    # The few cuts made with a thrust do less than a plain one.
    if damage.type == "cut" and (
        damage.dice >= swing.dice or average(damage) > 3.5 * thrust.dice + thrust.adds
    ):
        return "swing"
    if damage.type == "imp" and kind in (*_BLADES, "spear"):
        return "thrust"
    if kind in _ALWAYS_SWUNG and damage.type in ("cr", "cut", "imp") and damage.dice >= swing.dice:
        return "swing"
    if thrust.dice != swing.dice and damage.dice in (thrust.dice, swing.dice):
        return "swing" if damage.dice == swing.dice else "thrust"
    if damage.type == "cr":
        is_weaker_blow = average(damage) < handling.hardest["cr"] or (
            kind in _BLADES and "cut" in handling.hardest
        )
        return "thrust" if kind == "spear" or (is_weaker_blow and kind not in _ALWAYS_SWUNG) else "swing"
    return "swing" if damage.type == "cut" or kind in _ALWAYS_SWUNG else "thrust"
