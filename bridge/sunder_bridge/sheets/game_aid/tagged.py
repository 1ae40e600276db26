"""Game Aid's tagged modifiers: an entry such as `-2 bad footing #hit` joins each roll with that tag."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from sunder_bridge.sheets.game_aid.statuses import SHOCK_LEVELS, STATUSES
from sunder_bridge.sheets.model import Mode
from sunder_bridge.sheets.situation import Added, Cause, Rolling, Situation

_OWN = "system.conditions.usermods"
_FROM_EFFECTS = "system.conditions.self.modifiers"
_ON_ATTACKERS = "system.conditions.target.modifiers"
TAGGED_PATHS = (_OWN, _FROM_EFFECTS, _ON_ATTACKERS)

_MOST_ENTRIES = 200
_LONGEST_ENTRY = 500
_VALUE = re.compile(r"[-+]\d{1,3}")
_TAG = re.compile(r"#(\S+)")
_CAP = re.compile(r"\*max: ?(\d{1,3})", re.I)
_MANEUVER = re.compile(r"@man:(\w+)")
_ROW = re.compile(r"@(system\S+)")
_REMARKS = re.compile(r"[#@*\[]")

# A status's own entry is only a key of Game Aid's language files, and Sunder may be about to set the status.
_OF_STATUS: dict[str, tuple[Cause, dict[str, int]]] = {
    STATUSES["stunned"]: ("stunned", {"defense": -4}),
    STATUSES["mentally_stunned"]: ("stunned", {"defense": -4}),
    STATUSES["prone"]: ("prone", {"defense": -3, "melee": -4}),
    STATUSES["crawling"]: ("crawling", {"defense": -3, "melee": -4}),
    STATUSES["kneeling"]: ("kneeling", {"defense": -2, "melee": -2}),
    STATUSES["sitting"]: ("sitting", {"defense": -2, "melee": -2}),
    STATUSES["crouching"]: ("crouching", {"melee": -2}),
    STATUSES["nauseated"]: ("nauseated", {"defense": -1}),
    STATUSES["blind"]: ("blind", {"defense": -4, "hit": -10}),
    **{status: ("shock", {"hit": -level}) for level, status in enumerate(SHOCK_LEVELS, 1)},
}
_LOW_POSTURES = {STATUSES[name] for name in ("prone", "crawling", "kneeling", "sitting", "crouching")}
_AT_A_LOW_TARGET = -2
_OF_MANEUVER: tuple[tuple[tuple[str, ...], Cause], ...] = (
    (("aoa_", "allout_attack"), "all_out_attack"),
    (("aod_", "allout_defense"), "all_out_defense"),
    (("move_and_attack",), "move_and_attack"),
    (("evaluate",), "evaluate"),
)


class Tagging(NamedTuple):
    """Where the versions of Game Aid differ in which entries they add."""

    for_each_tag: bool
    """An entry is added once for each of its tags that fits."""
    by_row: bool
    """An entry that names an attack's row is added to that attack alone."""


def added_to(
    roll: Rolling, mode: Mode | None, roller: Situation, foe: Situation | None, tagging: Tagging
) -> Iterator[Added]:
    """Gives what Game Aid adds to a roll with this row, under the tags that it comes with."""
    tags = _tags_of(roll, mode)
    for status in sorted(_OF_STATUS.keys() & roller.statuses):
        cause, values = _OF_STATUS[status]
        yield from (Added(cause, value) for tag, value in values.items() if tag in tags)
    entries = [*_entries(roller.live, _OWN), *_entries(roller.live, _FROM_EFFECTS)]
    if foe and roll == "attack":
        entries += _entries(foe.live, _ON_ATTACKERS)
        if "ranged" in tags and not _LOW_POSTURES.isdisjoint(foe.statuses):
            yield Added("low_target", _AT_A_LOW_TARGET)
        if "melee" in tags and (difference := _relative_size(foe.live) - _relative_size(roller.live)):
            yield Added("size", difference)
    for entry in entries:
        fitting = sum(tag.lower() in tags for tag in _TAG.findall(entry))
        times = fitting if tagging.for_each_tag else min(fitting, 1)
        if times and (value := _VALUE.search(entry)) and _is_for(entry, roll, mode, tagging):
            cap, label = _CAP.search(entry), _REMARKS.split(entry[value.end() :])[0].strip()
            cause = _cause(entry)
            yield Added(
                cause, int(value[0]) * times, label if cause == "other" else "", int(cap[1]) if cap else None
            )


def _tags_of(roll: Rolling, mode: Mode | None) -> set[str]:
    if roll == "attack":
        return {"all", "hit", "ranged" if mode and mode.ranged else "melee"}
    return {"all", "damage"} if roll == "damage" else {"all", "defense", roll}


def _entries(live: Mapping[str, Any], path: str) -> list[str]:
    listed = live.get(path)
    entries = listed[:_MOST_ENTRIES] if isinstance(listed, list) else ()
    return [one[:_LONGEST_ENTRY] for one in entries if isinstance(one, str) and not one.startswith("GURPS.")]


def _relative_size(live: Mapping[str, Any]) -> int:
    """Where melee goes by the difference of sizes, a size's own entry is for ranged attacks alone."""
    entries = (one for one in _entries(live, _ON_ATTACKERS) if "#ranged @sizemod" in one)
    return sum(int(value[0]) for value in map(_VALUE.search, entries) if value)


def _is_for(entry: str, roll: Rolling, mode: Mode | None, tagging: Tagging) -> bool:
    if "#maneuver" in entry and "@man:" not in entry and not (mode and mode.row_name in entry):
        return False
    # An attack is rolled from its own row. A defense's button names no row, and so gets the entries of all.
    row = _ROW.search(entry) if tagging.by_row else None
    return roll != "attack" or row is None or (mode is not None and row[1] == mode.row_key)


def _cause(entry: str) -> Cause:
    if "@sizemod" in entry:
        return "size"
    if maneuver := _MANEUVER.search(entry):
        return next((cause for starts, cause in _OF_MANEUVER if maneuver[1].startswith(starts)), "maneuver")
    if "#maneuver" in entry:
        return "earlier_parry" if "#parry" in entry else "aim"
    return "other"
