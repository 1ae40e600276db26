"""Works out which types of damage meet which figure of a location's DR."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sunder_bridge.sheets.errors import Problem
from sunder_bridge.sheets.infer.armor_piece import ArmorPiece
from sunder_bridge.sheets.infer.layers import Stratum
from sunder_bridge.sheets.parse.damage_types import PIERCING
from sunder_bridge.sheets.parse.dr_text import WOUNDING_TYPES, DRNotes, all_but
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


def read_split(row: LocationRow, total: Resistance, strata: Sequence[Stratum], in_notes: DRNotes) -> Split:
    """Lays the location's own split over its pieces' notes, and those over a stat block's."""
    owners = [at for at, each in enumerate(strata) if each.piece and _has_figures(each.piece.notes)]
    owners += [at for at, each in enumerate(strata) if each.material.split not in ("", "place")]
    split = Split({}, owners[0] if owners else 0, [], [])
    owner = strata[split.layer] if strata else None
    stated = dict(row.split)
    if "pi" in stated:
        # GCS has one word for piercing of every size, and Game Aid keeps it for the middle one.
        stated = dict.fromkeys(PIERCING, stated["pi"]) | stated
    if total.second is not None and total.second != total.dr:
        gap = total.dr - total.second
        is_remark = bool(re.search(r"vs|versus|against", row.written_dr))
        lower = ("cr",) if is_remark else _lower_against(owner, gap, total.flexible, split)
        stated = dict.fromkeys(lower, -gap) | stated
    noted: Changes = {}
    for stratum in strata:
        for kind, change in _noted(stratum, split).items():
            noted[kind] = noted.get(kind, 0) + change
    if row.unnamed_split is not None and row.unnamed_split - total.dr not in noted.values():
        stated = _lost(row.unnamed_split - total.dr, owner, split) | stated
    if owner and owner.piece:
        _compare(owner, owner.piece, noted, stated, split)
    if total.dr and not (noted or stated):
        noted = {kind: figure - total.dr for kind, figure in in_notes.totals} | dict(in_notes.changes)
        split.guessed.extend([_field(noted)] if noted else [])
    split.changes.update(noted | stated)
    return split


def split_gap(row: LocationRow, *, is_modern: bool) -> int:
    """Tells how far apart the figures of a location's split DR are, which is a clue to its armor."""
    dr = row.dr.dr if row.dr else 0
    if row.dr and row.dr.second is not None:
        return max(0, dr - row.dr.second)
    # A lost figure that is twice the DR or more is likeliest the one against bullets.
    lost = row.unnamed_split - dr if is_modern and row.unnamed_split and row.unnamed_split >= 2 * dr else 0
    return max(0, -row.split.get("cr", 0), row.split.get("pi", 0), lost)


def against_crushing(layers: list[Layer], total: int, first: int) -> list[Layer]:
    """Gives the layers, with those from `first` inward made to account for the DR against crushing."""
    change = max(0, total) - sum(layer.dr for layer in layers)
    if not change:
        return layers
    fitted = list(layers) or ([Layer("natural", 0)] if change > 0 else [])
    for at in (*range(first, len(fitted)), *range(first)):
        layer = fitted[at]
        crushing = max(0, layer.dr + change)
        change -= crushing - layer.dr
        fitted[at] = layer._replace(dr_crushing=None if crushing == layer.dr else crushing)
    return fitted


def _has_figures(notes: DRNotes) -> bool:
    return bool(notes.changes or notes.totals or (notes.own and notes.own.second is not None))


def _field(types: Iterable[DamageType]) -> str:
    return "dr_crushing" if set(types) == {"cr"} else "dr"


def _lower_against(
    owner: Stratum | None, gap: int, is_flexible: bool, split: Split
) -> tuple[DamageType, ...]:
    """The types that meet the second figure of `12/5*`, which depends on what the armor is."""
    if owner and owner.piece and owner.piece.notes.lower_against:
        return owner.piece.notes.lower_against
    meaning = owner.material.split if owner else ""
    is_known = bool(owner and owner.is_known)
    is_wide = gap > _WIDEST_CRUSHING_GAP
    if owner and owner.is_recast and is_wide and owner.material.value in ("leather", "plate"):
        # Such a split is a ballistic weave's, and the GM has said that this is none.
        split.problems.append(Problem(_name(owner), Message("armor-split_unknown")))
        return ()
    if not meaning or gap < 0:
        is_low_tech = 0 < gap <= _WIDEST_CRUSHING_GAP
        meaning = "crushing" if is_low_tech else "ballistic" if gap > 0 and is_flexible else "place"
        is_known &= is_low_tech
    if meaning == "laser" or (meaning == "place" and not is_known):
        key = "armor-split_laser" if meaning == "laser" else "armor-split_unknown"
        split.problems.append(Problem(_name(owner), Message(key)))
    if not is_known:
        split.guessed.append(_field(_LOWER_AGAINST[meaning]))
    return _LOWER_AGAINST[meaning]


def _noted(stratum: Stratum, split: Split) -> Changes:
    """What a piece's own notes say of its layer."""
    if not stratum.piece:
        return {}
    notes, dr = stratum.piece.notes, stratum.layer.dr
    lines = [line for line in stratum.piece.book if notes.lower_against and dr in (line.dr, line.second)]
    own = notes.own or next(iter(lines), None)
    changes: Changes = {}
    if own and own.second is not None and (gap := own.dr - own.second):
        lower = _lower_against(stratum, gap, stratum.layer.flexible, split)
        changes = _two_figures(gap, dr == own.second, lower)
    changes |= {kind: total - dr for kind, total in notes.totals} | dict(notes.changes)
    return {kind: max(change, -dr) for kind, change in changes.items() if change}


def _two_figures(gap: int, has_the_lower: bool, lower_against: tuple[DamageType, ...]) -> Changes:
    if has_the_lower:
        return dict.fromkeys(all_but(*lower_against) if lower_against else (), gap)
    return dict.fromkeys(lower_against, -gap)


def _lost(gap: int, owner: Stratum | None, split: Split) -> Changes:
    """Game Aid keeps a figure whose types it does not know, such as GCS's `pi,cut`, without them."""
    split.guessed.append("dr")
    meaning = owner.material.split if owner else ""
    if meaning in ("ballistic", "bioplas") or (meaning == "crushing" and gap < 0):
        split.problems.append(Problem(_name(owner), Message("armor-split_restored")))
        return _two_figures(abs(gap), gap > 0, _LOWER_AGAINST[meaning])
    split.problems.append(Problem("DR", Message("armor-split_lost", change=f"{gap:+}")))
    return {}


def _compare(owner: Stratum, piece: ArmorPiece, noted: Changes, stated: Changes, split: Split) -> None:
    """Says where the location's split is not the one that its armor should have."""
    if differing := [kind for kind in noted if stated.get(kind, noted[kind]) != noted[kind]]:
        split.guessed.append(_field(differing))
        split.problems.append(Problem(piece.name, Message("armor-split_differs")))
    elif owner.material.split in ("ballistic", "bioplas", "laser") and not piece.notes.lower_against:
        changes = noted | stated
        # GCS sheets often lower such armor against crushing alone, and leave a stab the higher figure.
        is_even = changes.get("imp", 0) >= changes.get("pi", 0)
        if is_even and not (split.guessed or split.problems):
            split.guessed.append("dr")
            if not (changes or piece.notes.conditions) and owner.layer.dr in piece.own_drs:
                split.problems.append(Problem(piece.name, Message("armor-split_missing")))


def _name(owner: Stratum | None) -> str:
    return owner.layer.name if owner and owner.layer.name else "DR"
