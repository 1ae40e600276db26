"""Works out which types of damage meet which figure of a location's DR."""

from collections.abc import Sequence
from typing import NamedTuple

from sunder_bridge.sheets.errors import Problem
from sunder_bridge.sheets.infer.layers import Stratum
from sunder_bridge.sheets.parse.damage_types import PIERCING
from sunder_bridge.sheets.parse.dr_text import WOUNDING_TYPES, all_but
from sunder_bridge.sheets.parse.figures import Resistance
from sunder_bridge.sheets.rows import LocationRow
from sunder_bridge.text.message import Message
from sunder_rules import DamageType, Layer

# The types that meet the lower figure, by the vocabulary's `split` (B283-285, UT172-174).
_LOWER_AGAINST: dict[str, tuple[DamageType, ...]] = {
    "crushing": ("cr",),
    "ballistic": all_but(*PIERCING, "cut"),
    "bioplas": all_but(*PIERCING, "burn"),
    "laser": WOUNDING_TYPES,
    "place": (),
}
_WIDEST_CRUSHING_GAP = 2

Changes = dict[DamageType, int]


class Split(NamedTuple):
    """What a location's DR gains or loses against each type."""

    changes: Changes
    layer: int
    """The layer that the changes are owed to."""
    guessed: list[str]
    problems: list[Problem]


def read_split(row: LocationRow, total: Resistance, strata: Sequence[Stratum], is_confirmed: bool) -> Split:
    """Lays the location's own split over its pieces' notes. `is_confirmed` if the GM gave the family."""
    noted: Changes = {}
    for stratum in strata:
        for kind, change in _noted(stratum).items():
            noted[kind] = noted.get(kind, 0) + change
    at = next((at for at, each in enumerate(strata) if _noted(each)), None)
    if at is None:
        at = next((at for at, each in enumerate(strata) if each.material.split), 0)
    split = Split(dict(noted), at, [], [])
    owner = strata[at] if strata else None
    stated = dict(row.split)
    if "pi" in stated:
        # GCS has one word for piercing of every size, and Game Aid keeps it for the middle one.
        stated = dict.fromkeys(PIERCING, stated["pi"]) | stated
    if total.second is not None and total.second != total.dr:
        stated = _written(row, total.dr, total.second, owner, is_confirmed, split) | stated
    if row.unnamed_split is not None and row.unnamed_split != total.dr:
        stated = _lost(row.unnamed_split, total.dr, owner, noted, split) | stated
    if owner and owner.piece:
        if differing := [kind for kind in noted if stated.get(kind, noted[kind]) != noted[kind]]:
            split.guessed.append("dr_crushing" if differing == ["cr"] else "dr")
            split.problems.append(Problem(owner.piece.name, Message("armor-split_differs")))
        elif not (noted or stated or split.guessed) and _LOWER_AGAINST.get(owner.material.split, ("cr",))[1:]:
            split.guessed.append("dr")
            if owner.layer.dr in owner.piece.own_drs:
                split.problems.append(Problem(owner.piece.name, Message("armor-split_missing")))
    split.changes.update(stated)
    return split


def against_crushing(layers: list[Layer], total: int, first: int) -> list[Layer]:
    """Gives the layers, with those from `first` inward made to account for the DR against crushing."""
    change = max(0, total) - sum(layer.dr for layer in layers)
    fitted = list(layers) or ([Layer("natural", 0)] if change > 0 else [])
    for at in (*range(first, len(fitted)), *range(first)):
        layer = fitted[at]
        crushing = max(0, layer.dr + change)
        change -= crushing - layer.dr
        fitted[at] = layer._replace(dr_crushing=None if crushing == layer.dr else crushing)
    return fitted


def _lower_against(stratum: Stratum) -> tuple[DamageType, ...]:
    said = stratum.piece.notes.lower_against if stratum.piece else ()
    return said or _LOWER_AGAINST[stratum.material.split or "crushing"]


def _noted(stratum: Stratum) -> Changes:
    """What a piece's own notes say of its layer."""
    if not stratum.piece:
        return {}
    notes, dr = stratum.piece.notes, stratum.layer.dr
    changes: Changes = {}
    own = notes.own
    figures = [(own.dr, own.second)] if own else []
    if notes.lower_against and not own:
        figures = [(line.dr, line.second) for line in stratum.piece.book if dr in (line.dr, line.second)]
    if figures and (second := figures[0][1]) is not None:
        changes = _two_figures(figures[0][0] - second, dr == second, _lower_against(stratum))
    changes |= {kind: total - dr for kind, total in notes.totals} | dict(notes.changes)
    return {kind: max(change, -dr) for kind, change in changes.items() if change}


def _two_figures(gap: int, has_the_lower: bool, lower_against: tuple[DamageType, ...]) -> Changes:
    if has_the_lower:
        return dict.fromkeys(all_but(*lower_against) if lower_against else (), gap)
    return dict.fromkeys(lower_against, -gap)


def _written(
    row: LocationRow, first: int, second: int, owner: Stratum | None, is_confirmed: bool, split: Split
) -> Changes:
    """Reads `12/5*`, whose meaning depends on what the armor is."""
    gap = first - second
    if "vs" in row.written_dr or "against" in row.written_dr or "versus" in row.written_dr:
        return {"cr": -gap}
    meaning = owner.material.split if owner else ""
    is_said = bool(owner and owner.piece and owner.piece.notes.lower_against)
    is_known = bool(owner and (is_confirmed or "family" not in owner.guessed))
    if is_said and owner:
        return dict.fromkeys(_lower_against(owner), -gap)
    if not meaning or gap < 0:
        is_low_tech = 0 < gap <= _WIDEST_CRUSHING_GAP
        meaning = "crushing" if is_low_tech else "ballistic" if gap > 0 and "*" in row.written_dr else "place"
        is_known &= is_low_tech
    if meaning in ("laser", "place") and not (meaning == "place" and is_known):
        key = "armor-split_laser" if meaning == "laser" else "armor-split_unknown"
        split.problems.append(Problem(_name(owner), Message(key)))
    if not is_known:
        split.guessed.append("dr_crushing" if meaning == "crushing" else "dr")
    return dict.fromkeys(_LOWER_AGAINST[meaning], -gap)


def _lost(figure: int, dr: int, owner: Stratum | None, noted: Changes, split: Split) -> Changes:
    """Game Aid keeps a figure whose types it does not know, such as GCS's `pi,cut`, without them."""
    gap = figure - dr
    if gap in noted.values():
        return {}
    split.guessed.append("dr")
    meaning = owner.material.split if owner else ""
    if owner and (meaning in ("ballistic", "bioplas") or (meaning == "crushing" and gap < 0)):
        split.problems.append(Problem(_name(owner), Message("armor-split_restored")))
        return _two_figures(abs(gap), gap > 0, _lower_against(owner))
    split.problems.append(Problem("DR", Message("armor-split_lost", change=f"{gap:+}")))
    return {}


def _name(owner: Stratum | None) -> str:
    return owner.layer.name if owner and owner.layer.name else "DR"
