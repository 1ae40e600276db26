"""What a row's blow brings with it: its follow-up, and the limb and art that it is struck with."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, cast

from sunder_bridge.sheets.model import Mode, Skill
from sunder_bridge.sheets.parse.damage import FOLLOW_UP, read_follow_up
from sunder_bridge.sheets.parse.figures import plain
from sunder_bridge.sheets.parse.lexicon import Lexicon, tokens
from sunder_bridge.sheets.parse.remarks import significant, without_markup
from sunder_bridge.sheets.parse.text import name_key
from sunder_bridge.sheets.rows import TraitRow
from sunder_rules import Damage, Location
from sunder_rules.model.damage import MAX_FOLLOW_UPS

_MENTION = re.compile(rf"(?<!no )\b(?:{FOLLOW_UP})\b", re.IGNORECASE)
_CARRIER = re.compile(rf"\b(?:{FOLLOW_UP})\b[ ,:(–—-]*([^;,.()%]*)", re.IGNORECASE)
_AMOUNT = re.compile(r"\b\d{1,3}d(?: ?[+-] ?\d{1,3}(?![\d%]))?|\b\d{1,3}(?= ?(?:points?|pts?)\b)")
# Sunder has no rule for these, so they stay on the damage as words, which the card then names.
_TERMS = re.compile(r"\b(cyclic|resistible|onset)\b", re.IGNORECASE)
_BITES = frozenset({"bite", "teeth", "tooth", "fang"})
_NOTE_LENGTH = 100
_MOST_RIDERS = 20
# What a technique is at, by default, from Karate (B230-232).
_FROM_KARATE = {"hand": 0, "foot": -2, "arm": -2, "leg": -1}


class _Rider(NamedTuple):
    """A trait with the Follow-Up modifier (B105)."""

    name: str
    carrier: frozenset[str]
    damage: Damage | None


class StrikeReader:
    """What the whole sheet has to say about each of its attack rows."""

    def __init__(self, traits: Iterable[TraitRow], skills: Iterable[Skill], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._riders = list(self._read_riders(traits))[:_MOST_RIDERS]
        self._levels = {skill.meaning: skill.level for skill in skills}

    def with_follow_ups(self, mode: Mode, notes: str, unread: str) -> Mode:
        """Adds the follow-ups of the row's notes and of traits. `unread` is what its damage left over."""
        start = mode.written_damage.lower().find(unread)
        said = [mode.written_damage[start : start + len(unread)] if start >= 0 else unread]
        found: list[tuple[str, Damage | None]] = []
        for clause in re.split(r";|\.(?!\d)", re.sub(r":;", ":", without_markup(notes))):
            if _MENTION.search(clause) or "linked" in clause.lower():
                damage = read_follow_up(clause, self._lexicon)
                found += [(clause.strip(), damage)] if damage or _MENTION.search(clause) else []
        words = _stems(tokens(mode.label)) if self._riders else frozenset()
        found += [
            (rider.name, rider.damage)
            for rider in self._riders
            if rider.carrier <= words and not name_key(rider.name).startswith(name_key(mode.row_name))
        ]
        if not (found or unread):
            return mode
        follow_ups = list(mode.damage.follow_ups if mode.damage else ())
        for written, damage in found:
            if not (damage and mode.damage) or len(follow_ups) >= MAX_FOLLOW_UPS:
                said.append(written)
            elif damage not in follow_ups:
                follow_ups.append(damage)
        return replace(
            mode,
            damage=mode.damage._replace(follow_ups=tuple(follow_ups)) if mode.damage else None,
            follow_up_note="; ".join(filter(None, said))[:_NOTE_LENGTH],
        )

    def unarmed(self, mode: Mode) -> Mode:
        """Adds the limb that a natural attack strikes with, and whether Judo or Karate is behind it."""
        topic = self._lexicon["limb"]
        # `Natural Attacks (Kick)` and `Blunt Claws (Kick)` are both kicks, and `Leg Grapple` is none.
        said = [term.value for term in topic.terms(mode.name) or topic.terms(mode.row_name)[::-1]]
        arts = {term.value for term in self._lexicon["skill"].terms(mode.label)}
        is_punch = bool(arts & {"karate", "brawling", "boxing"}) or "unarmed" in tokens(mode.label)
        limb = None if "none" in said else said[0] if said else "hand" if is_punch else None
        martial_art = bool(arts & {"karate", "judo"}) or (
            not arts & {"brawling", "boxing"} and self._is_karate(limb, mode.level)
        )
        return replace(mode, limb=cast(Location | None, limb), martial_art=martial_art)

    def _is_karate(self, limb: str | None, level: int | None) -> bool:
        """A sheet gives only the level, which is that of his best skill for the blow."""
        karate = self._levels.get("karate")
        if not karate or not level or limb not in _FROM_KARATE:
            return False
        others = max(self._levels.get("brawling", 0), self._levels.get("boxing", 0) if limb == "hand" else 0)
        usual = level - _FROM_KARATE[limb]
        return usual == karate or (karate > others and usual != others)

    def _read_riders(self, traits: Iterable[TraitRow]) -> Iterator[_Rider]:
        for row in traits:
            if not _MENTION.search(written := f"{row.name}; {row.notes}"):
                continue
            damage = self._innate_damage(row)
            for found in _CARRIER.finditer(without_markup(written)):
                for name in re.split(r"/| or | and ", found[1]):
                    if carrier := _stems(significant(name, self._lexicon)) - {"on"}:
                        yield _Rider(row.name, carrier, damage)

    def _innate_damage(self, row: TraitRow) -> Damage | None:
        """`Toxic Attack 2d`, `Innate Attack (Toxic) 1 point`, or a level, which is the count of dice."""
        name = plain(_MENTION.split(row.name)[0])
        types = [term.value for term in self._lexicon["damage"].terms(name) if not term.translated]
        found = _AMOUNT.search(name)
        dice = row.level or next(iter(re.findall(r"(?<![\w+-])\d{1,3}(?![\w%])", name)), None)
        amount = found[0] if found else f"{dice}d" if dice and "attack" in name else ""
        size = "".join(re.findall(r"small |large |huge ", name)[:1]) if types == ["pi"] else ""
        kind = f"{size}piercing" if types == ["pi"] else next(iter(types), "")
        terms = " ".join(_TERMS.findall(f"{row.name} {row.notes}")).lower()
        return (
            read_follow_up(f"follow-up {amount} {kind} {terms}", self._lexicon) if amount and kind else None
        )


def _stems(words: Iterable[str]) -> frozenset[str]:
    """Evens out plurals, and the several names of a bite."""
    singular = (word.removesuffix("s").replace("stinger", "sting") for word in words)
    return frozenset("bite" if word in _BITES else word for word in singular)
