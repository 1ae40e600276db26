"""Gathers melee and ranged rows into the things that they belong to, and joins those to equipment."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from hashlib import sha256
from typing import NamedTuple

from sunder_bridge.sheets.parse import names
from sunder_bridge.sheets.parse.figures import plain
from sunder_bridge.sheets.parse.lexicon import Lexicon, tokens
from sunder_bridge.sheets.parse.text import name_key
from sunder_bridge.sheets.rows import AttackRow, EquipmentRow

_ENDING = re.compile(r"(.+?)(?: ?[,:(]| [-–—] )([^,:(]*)|(.+) (\S+)")
_MAX_ID = 120


class Mention(NamedTuple):
    """A weapon or shield as a stat block's notes have it, such as `Fine Broadsword` and `3 lbs`."""

    name: str = ""
    remark: str = ""


NO_MENTION = Mention()


@dataclass(slots=True, eq=False)
class ItemSource:
    """A piece of equipment, or a name on attack rows that has none, with its rows."""

    name: str
    equipment: EquipmentRow | None = None
    melee: list[AttackRow] = field(default_factory=list)
    ranged: list[AttackRow] = field(default_factory=list)
    id: str = ""
    mention: Mention = NO_MENTION
    """What the sheet's notes say of it, if it has no equipment."""
    implied: bool = False
    """No list has it: it is a shield that is known from the Block score or the notes."""

    @property
    def carried(self) -> bool:
        """Whether it is on the character, as anything without an equipment row is."""
        return self.equipment is None or self.equipment.carried

    @property
    def equipped(self) -> bool:
        """Whether it is carried and in use."""
        return self.equipment is None or (self.carried and self.equipment.equipped)

    @property
    def count(self) -> int:
        """How many there are: one, unless the sheet says otherwise."""
        count = self.equipment.count if self.equipment else None
        return 1 if count is None else max(0, count)

    @property
    def notes(self) -> str:
        """The notes of its equipment and its first few rows, without repeats."""
        own = [self.equipment.notes] if self.equipment else []
        of_rows = [row.notes for row in (*self.melee[:4], *self.ranged[:1])]
        return "; ".join(dict.fromkeys(own + of_rows))


def split_mode(row: AttackRow, lexicon: Lexicon) -> tuple[str, str]:
    """Gives a row's name and mode, even where people have typed both as the name: `Broadsword (swing)`."""
    name, mode = row.name, row.mode
    if mode and name.endswith(f" - {mode}"):
        return name.removesuffix(f" - {mode}"), mode
    found = _ENDING.fullmatch(name[:200]) if not mode else None
    if found:
        base, ending = found[1] or found[3], (found[2] or found[4] or "").strip(" )")
        thing = names.head(base, lexicon)
        is_mode = lexicon["motion"].terms(ending) or lexicon["hands"].terms(ending)
        # A pike's bite is no mode of a pike.
        if is_mode and thing and thing.value != "natural" and not names.head(ending, lexicon):
            return base.strip(), ending
    return name, mode


def gather_sources(
    attacks: Sequence[AttackRow], equipment: Sequence[EquipmentRow], lexicon: Lexicon
) -> list[ItemSource]:
    """Lists everything with an attack row, and any carried shield, each with an id of its own."""
    melee = [row for row in attacks if not row.ranged]
    ranged = [row for row in attacks if row.ranged]
    index = _EquipmentIndex(equipment, attacks, lexicon)
    found: dict[ItemSource, None] = {}
    for rows in (melee, ranged):
        shared: dict[ItemSource, tuple[list[ItemSource], list[AttackRow]]] = {}
        for row in rows:
            owners = index.owners(row)
            shared.setdefault(owners[0], (owners, []))[1].append(row)
        for owners, their_rows in shared.values():
            for owner, run in _share_rows(owners, their_rows):
                (owner.melee if rows is melee else owner.ranged).extend(run)
                found[owner] = None
    sources = [*found, *(shield for shield in index.unclaimed_shields() if shield not in found)]
    give_ids(sources)
    return sources


class _EquipmentIndex:
    """The equipment, indexed in each of the ways that a row can point to it."""

    def __init__(
        self, equipment: Sequence[EquipmentRow], rows: Sequence[AttackRow], lexicon: Lexicon
    ) -> None:
        self._lexicon = lexicon
        self._loose: dict[str, dict[Fraction | None, ItemSource]] = {}
        self._by_link: dict[str, list[ItemSource]] = {}
        self._by_name: dict[str, list[ItemSource]] = {}
        self._by_word: dict[str, list[ItemSource]] = {}
        claimed = {name_key(row.name) for row in rows}
        for row in equipment:
            if not row.name:
                continue
            source = ItemSource(row.name, row)
            keys = {name_key(row.name), name_key(row.original_name)} - {""}
            for key in keys:
                self._add(self._by_name, key, source)
            if row.link:
                self._by_link[row.link] = [source]
            if keys.isdisjoint(claimed) and not row.is_container:
                self._add(self._by_word, self._word(source.name, strict=True), source)

    @staticmethod
    def _add(index: dict[str, list[ItemSource]], key: str, source: ItemSource) -> None:
        # What is carried comes first, and hides its namesakes at home.
        owners = index.setdefault(key, [])
        if not owners or owners[0].carried == source.carried:
            owners.append(source)

    def _word(self, name: str, *, strict: bool) -> str:
        term = (names.is_one if strict else names.head)(name, self._lexicon)
        if not term or term.value in ("natural", "none"):
            return ""
        if term.value == "shield" and term.group != "cloak":
            return "shield"
        words = tokens(name)
        hit = next((hit for hit in self._lexicon["arms"].hits(words) if hit.term == term), None)
        return " ".join(map(singular, words[hit.start : hit.end])) if hit else ""

    def unclaimed_shields(self) -> list[ItemSource]:
        """Lists the carried shields that no attack row names."""
        return [source for source in self._by_word.get("shield", []) if source.carried]

    def owners(self, row: AttackRow) -> list[ItemSource]:
        """Finds the equipment that a row may belong to, or else makes a source for its name."""
        base = split_mode(row, self._lexicon)[0]
        if equipment := self._equipment(row, base):
            return equipment
        # Only a weight on the rows can tell two of one name apart.
        by_weight, weight = self._loose.setdefault(name_key(base), {}), row.weight
        if by_weight and not weight:
            return [next(iter(by_weight.values()))]
        return [by_weight.setdefault(weight, ItemSource(base))]

    def _equipment(self, row: AttackRow, base: str) -> list[ItemSource]:
        for link in row.links:
            if owners := self._by_link.get(link):
                return owners
        for name in (row.name, base, re.split(r" ?[(\[,]| [-–—] ", base)[0]):
            if owners := self._by_name.get(name_key(name)):
                return owners
        # A `Broadsword` row and a lone `Fine Broadsword` are one thing, unless both are qualified.
        word = self._word(base, strict=False)
        owners = self._by_word.get(word, []) if word else []
        if len(owners) == 1:
            ours = set(map(singular, tokens(base))) - {"bash", "rush"}
            theirs = set(map(singular, tokens(owners[0].name)))
            if ours <= theirs or theirs <= ours or ours == {"shield"}:
                return owners
        return []


def singular(word: str) -> str:
    """Evens out an English plural, so that words can be compared."""
    return {"knives": "knife", "staves": "staff"}.get(word, word.removesuffix("s"))


def _share_rows(owners: list[ItemSource], rows: list[AttackRow]) -> list[tuple[ItemSource, list[AttackRow]]]:
    """Share rows among equipment of one name: a new set of rows starts where the first mode recurs."""

    def shape(row: AttackRow) -> tuple[str, ...]:
        return plain(row.mode), plain(row.st), plain(row.reach), row.damage[-3:]

    runs, first = [[rows[0]]], shape(rows[0])
    for row in rows[1:]:
        if len(runs) < len(owners) and shape(row) == first:
            runs.append([])
        runs[-1].append(row)
    if len(runs) < len(owners):
        owners = sorted(owners, key=lambda owner: not owner.equipped)
    # Spares that have no rows of their own fight as the first does, within reason.
    spare = runs[0][:8]
    return [(owner, runs[index] if index < len(runs) else spare) for index, owner in enumerate(owners)]


def give_ids(sources: list[ItemSource]) -> None:
    """Gives each source its id. One that is added at the end changes no other's."""
    taken: Counter[str] = Counter()
    for source in sources:
        lasting_id = source.equipment.id if source.equipment else ""
        base = short_id(lasting_id or f"name:{name_key(source.name)}")
        taken[base] += 1
        source.id = base if taken[base] == 1 else f"{base}#{taken[base]}"


def short_id(written: str) -> str:
    """Makes an id short, and free of dots, which would start a nested object in Foundry's flags."""
    safe = written.replace(".", "_")
    return safe if len(safe) <= _MAX_ID else f"{safe[:100]}~{sha256(safe.encode()).hexdigest()[:12]}"
