"""The table's records in the journal: `load` and `dump` between their JSON and the working classes."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any, Literal

import orjson
from pydantic import Field, JsonValue, field_validator

from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.links import LinkedToken, LinkedTokens
from sunder_bridge.state.questions import LuckChoice, RepeatedAttack, UnpairedRoll
from sunder_bridge.state.records import (
    EndedTurn,
    ManualRuling,
    Memory,
    Revision,
    Ruling,
    SentWrites,
    TurnState,
)
from sunder_bridge.state.stance import Declared, GearQuestion, Stance
from sunder_bridge.state.stored.cards import StoredGearCard, StoredRepairCard
from sunder_bridge.state.stored.effects import StoredEffect, StoredPenalty
from sunder_bridge.state.stored.form import StoredForm
from sunder_bridge.state.stored.migrations import RECORDS_VERSION, migrated
from sunder_bridge.state.stored.questions import StoredLuckChoice, StoredRepeatedAttack, StoredUnpairedRoll
from sunder_bridge.state.stored.rulings import (
    StoredAim,
    StoredExchange,
    StoredFeint,
    StoredManualRuling,
)
from sunder_bridge.state.stored.text import StoredText
from sunder_rules import DefenseKind, Grip

TURN_STATE_KEY = "head"
SENT_KEY = "sent"
RULING_PREFIX = "ruling:"
STANCE_PREFIX = "stance:"
REVISION_PREFIX = "revision:"
LINKS_KEY = "links"

Record = Ruling | Stance | SentWrites | TurnState | Revision | LinkedTokens


class _StoredDeclared(StoredForm):
    loads_as = Declared

    name: str
    turn: str
    round: int
    run: int


class _StoredSentWrites(StoredForm):
    loads_as = SentWrites

    writes: tuple[tuple[str, str, str], ...]
    effects: tuple[tuple[int, tuple[StoredEffect, ...]], ...]
    overtaken: tuple[tuple[int, tuple[StoredEffect, ...]], ...]
    penalties: tuple[tuple[str, tuple[StoredPenalty, ...]], ...] = Field(alias="lasting")


class _StoredGearQuestion(StoredForm):
    loads_as = GearQuestion

    kind: Literal["namesake", "dragged", "take"]
    about: str
    text: StoredText
    answers: tuple[tuple[StoredText, str], ...]
    taker: str | None
    asker: str | None


class _StoredStance(StoredForm):
    loads_as = Stance

    hand: str | None
    shield: str | None
    two_handed: bool
    grip: Grip | None
    aim: StoredAim | None
    aim_size: int
    guard: DefenseKind | None
    second: str | None
    penalties: tuple[StoredPenalty, ...] = Field(alias="lasting")
    just_failed: bool
    declared: _StoredDeclared | None
    luck_returns: float | None
    questions: tuple[_StoredGearQuestion, ...]


class _StoredEndedTurn(StoredForm):
    loads_as = EndedTurn

    turn: str
    round: int
    combatant: str | None
    stances: tuple[tuple[str, _StoredStance], ...]


class _StoredTurnState(StoredForm):
    loads_as = TurnState

    next_number: int
    fresh: tuple[int, ...]
    turn: str
    key: str
    in_combat: bool
    combat: str | None
    round: int
    combatant: str | None
    last_attacker: str | None
    run: int
    last_roll_at: float | None
    ended: tuple[_StoredEndedTurn, ...]
    order: tuple[str, ...]
    told_of_conditional_injury: bool
    told: tuple[str, ...]
    repair_cards: tuple[StoredRepairCard, ...]
    gear_cards: tuple[StoredGearCard, ...]


_AnyRuling = (
    StoredExchange
    | StoredManualRuling
    | StoredFeint
    | StoredUnpairedRoll
    | StoredRepeatedAttack
    | StoredLuckChoice
)


class _StoredRevision(StoredForm):
    loads_as = Revision

    made: int
    typed: str
    rulings: tuple[tuple[int, Annotated[_AnyRuling, Field(discriminator="type")] | None, int | None], ...]
    settings: tuple[tuple[str, JsonValue, JsonValue], ...]
    stances: tuple[tuple[str, _StoredStance, _StoredStance], ...]
    final: bool
    undone_at: int | None

    @field_validator("rulings", mode="before")
    @classmethod
    def _in_their_forms(cls, rulings: Iterable[Sequence[Any]]) -> list[tuple[Any, ...]]:
        return [
            (number, _FORMS[type(one)].of(one) if isinstance(one, Ruling) else one, seen)
            for number, one, seen in rulings
        ]


class _StoredLinkedToken(StoredForm):
    loads_as = LinkedToken

    actor: str
    name: str
    owners: tuple[str, ...]


class _StoredLinkedTokens(StoredForm):
    loads_as = LinkedTokens

    tokens: dict[str, _StoredLinkedToken]


_FORMS: dict[type[Record], type[StoredForm]] = {
    ExchangeRecord: StoredExchange,
    ManualRuling: StoredManualRuling,
    UnpairedRoll: StoredUnpairedRoll,
    FeintRecord: StoredFeint,
    RepeatedAttack: StoredRepeatedAttack,
    LuckChoice: StoredLuckChoice,
    Stance: _StoredStance,
    SentWrites: _StoredSentWrites,
    TurnState: _StoredTurnState,
    Revision: _StoredRevision,
    LinkedTokens: _StoredLinkedTokens,
}
_BY_TAG: dict[str, type[Record]] = {
    "bout": ExchangeRecord,
    "edit": ManualRuling,
    "stray": UnpairedRoll,
    "feint": FeintRecord,
    "repeat": RepeatedAttack,
    "luck": LuckChoice,
}


def dump(record: Record) -> bytes:
    """Gives a record as the journal stores it."""
    return orjson.dumps({"version": RECORDS_VERSION} | _FORMS[type(record)].of(record).model_dump())


def load(key: str, stored: bytes) -> Record:
    """Reads the record that is stored under this key. Raises ValueError if it can't be read."""
    fields = orjson.loads(stored)
    if not isinstance(fields, dict):
        raise ValueError(f"The record {key} is no JSON object.")
    record: Record = _FORMS[_kind_of(key, fields)].model_validate(migrated(fields)).load()
    return record


def _kind_of(key: str, fields: Mapping[str, Any]) -> type[Record]:
    if key == TURN_STATE_KEY:
        return TurnState
    if key == SENT_KEY:
        return SentWrites
    if key == LINKS_KEY:
        return LinkedTokens
    if key.startswith(REVISION_PREFIX):
        return Revision
    if key.startswith(STANCE_PREFIX):
        return Stance
    if key.startswith(RULING_PREFIX) and (kind := _BY_TAG.get(str(fields.get("type")))):
        return kind
    raise ValueError(f"The record {key} is of no kind that Sunder knows.")


def load_memory(records: Mapping[str, bytes]) -> Memory:
    """Reads all of a table's records. Raises ValueError if one can't be read."""
    memory = Memory()
    for key, stored in records.items():
        match record := load(key, stored):
            case TurnState():
                memory.turn_state = record
            case SentWrites():
                memory.sent = record
            case Stance():
                memory.stances[key.removeprefix(STANCE_PREFIX)] = record
            case Revision():
                memory.revisions[record.made] = record
            case LinkedTokens():
                memory.links = record
            case _:
                memory.rulings[record.number] = record
    memory.rulings = dict(sorted(memory.rulings.items()))
    memory.revisions = dict(sorted(memory.revisions.items()))
    return memory


def records_of(memory: Memory) -> dict[str, Record]:
    """Gives all of a table's records, by their keys."""
    return {
        TURN_STATE_KEY: memory.turn_state,
        SENT_KEY: memory.sent,
        LINKS_KEY: memory.links,
        **{f"{RULING_PREFIX}{number}": ruling for number, ruling in memory.rulings.items()},
        **{f"{STANCE_PREFIX}{token}": stance for token, stance in memory.stances.items()},
        **{f"{REVISION_PREFIX}{made}": revision for made, revision in memory.revisions.items()},
    }
