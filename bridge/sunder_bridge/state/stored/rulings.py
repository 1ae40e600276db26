"""The stored forms of rulings, by their tags, and of the rolls in them."""

from typing import Any, Literal, Self

from pydantic import Field

from sunder_bridge.state.adjustments import Adjustments
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.exchange_data import HoldReason, InjuryState
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.records import ManualRuling, Task
from sunder_bridge.state.roll_log import OwnRoll, RollLog
from sunder_bridge.state.ruling import DeathVerdict
from sunder_bridge.state.snapshot import FighterSnapshot, Health
from sunder_bridge.state.stance import Aim
from sunder_bridge.state.stored.cards import StoredCost
from sunder_bridge.state.stored.effects import StoredEffect
from sunder_bridge.state.stored.flags import StoredWear
from sunder_bridge.state.stored.form import StoredForm
from sunder_bridge.state.stored.text import StoredText
from sunder_bridge.state.table_rolls import AttackRoll, DefenseRoll, OfferedRoll, RolledDamage
from sunder_rules import AttackKind, DamageType, DefenseKind, Forced, Grip, Location


class StoredAim(StoredForm):
    """What an attack is aimed at."""

    loads_as = Aim

    kind: AttackKind
    at_shield: bool
    opening: Literal["chink", "gap"] | None
    location: Location | None


class _StoredAttack(StoredForm):
    loads_as = AttackRoll

    message: str
    label: str | None
    row: str | None
    ranged: bool
    skill: int | None
    total: int
    strong: bool
    grip_damage: int
    grip: Grip
    aim: StoredAim
    notes: tuple[StoredText, ...]
    damage_type: DamageType | None
    damage_dice: str | None
    one_of_several: bool
    place: str
    follow_up_types: tuple[DamageType, ...]


class StoredDefense(StoredForm):
    """A dodge, parry or block."""

    loads_as = DefenseRoll

    token: str
    kind: DefenseKind
    item: str | None
    second: str | None
    shield: str | None
    shield_counts: bool
    grip: Grip
    score: int
    total: int
    hidden: bool
    blind: bool
    notes: tuple[StoredText, ...]
    message: str
    against: int
    run: int
    double: bool


class StoredDamage(StoredForm):
    """A damage roll."""

    loads_as = RolledDamage

    message: str
    total: int
    kind: str | None
    notes: tuple[StoredText, ...]
    location: Location | None
    hidden: bool
    blind: bool
    label: str | None
    formula: str
    place: str
    totals: tuple[int, ...]
    rolled_for: tuple[str, ...]
    tracker: str | None
    follow_ups: tuple["StoredDamage", ...]


class _StoredOfferedRoll(StoredForm):
    loads_as = OfferedRoll

    label: StoredText
    otf: str
    kind: str
    item: str | None


class _StoredOwnRoll(StoredForm):
    loads_as = OwnRoll

    token: str
    formula: str
    target: int | None
    message: str | None
    modifier: int


class _StoredHealth(StoredForm):
    loads_as = Health

    hp: int
    mortally_wounded: bool
    dead: bool


class _StoredSnapshot(StoredForm):
    loads_as = FighterSnapshot

    wear: tuple[StoredWear, ...]
    prone: bool
    pinned: bool
    helpless: bool
    hand: str | None
    shield: str | None
    grip: Grip


class StoredRuling(StoredForm):
    """The keys that every ruling has."""

    number: int
    card: str
    shown: bool
    effects: tuple[StoredEffect, ...]
    overtaken: tuple[StoredEffect, ...]
    undone: bool
    since: int
    changed: int
    seen: int
    summary: StoredText
    skipped: tuple[StoredText, ...]
    refused: StoredText

    def loaded_fields(self) -> dict[str, Any]:
        """Leaves out the tag, which only the stored form has."""
        return {name: value for name, value in super().loaded_fields().items() if name != "type"}


class StoredExchange(StoredRuling):
    """An exchange. Its roll log lies among its own keys, and its injury's state is three flags."""

    type: Literal["bout"] = "bout"
    attacker: str | None
    defender: str | None
    targets: tuple[str, ...]
    names: tuple[StoredText, StoredText]
    turn: str
    preset: str
    switches: dict[str, bool | int | str]
    attack: _StoredAttack
    defenses: tuple[StoredDefense, ...]
    damage: StoredDamage | None = Field(alias="blow")
    spare_damage: tuple[StoredDamage, ...] = Field(alias="spares")
    totals: dict[str, int | Forced] = Field(alias="dice")
    attempts: dict[str, int]
    set_by_gm: tuple[str, ...]
    waiting: tuple[tuple[str, str | None], ...]
    snapshots: tuple[_StoredSnapshot, _StoredSnapshot] | None = Field(alias="basis")
    items: tuple[str, ...]
    item_names: tuple[dict[str, str], dict[str, str]]
    location: str | None
    rival: int | None
    choices: tuple[str, ...]
    applied: bool
    unapplied: bool
    elsewhere: bool
    moved: bool
    walked_on: bool
    held: HoldReason | None
    secret: bool
    rolled_blind: bool
    unseen: tuple[str, ...]
    told: tuple[str, ...]
    revealed: bool
    overridden: bool
    run: int
    own: dict[str, _StoredOwnRoll]
    displaced: dict[str, int]
    undefended: bool
    damage_due: bool
    damage_coming: bool
    needs_apply: bool
    feint: int | None
    feint_penalty: int | None
    defense_rolls: tuple[_StoredOfferedRoll, ...]
    damage_rolls: tuple[_StoredOfferedRoll, ...]
    luck: dict[str, int]
    changes: tuple[StoredText, ...]
    random_by_default: bool
    adjustments: dict[str, str]
    health: tuple[_StoredHealth | None, _StoredHealth | None]
    gear_only: bool
    deaths: dict[str, DeathVerdict]

    @classmethod
    def of(cls, value: object) -> Self:
        """Makes the form of an exchange."""
        fields = dict(vars(value))
        injury, rolls = fields.pop("injury"), fields.pop("rolls")
        flags = {flag: injury is state for flag, state in _INJURY_FLAGS.items()}
        return super().of(fields | vars(rolls) | flags)

    def load(self) -> ExchangeRecord:
        """Makes the exchange."""
        fields = self.loaded_fields()
        rolls = RollLog(
            **{
                name: fields.pop(name)
                for name in ("totals", "attempts", "set_by_gm", "waiting", "own", "displaced")
            }
        )
        fields["adjustments"] = Adjustments(fields["adjustments"])
        states = [state for flag, state in _INJURY_FLAGS.items() if fields.pop(flag)]
        return ExchangeRecord(**fields, rolls=rolls, injury=states[0] if states else InjuryState.NONE)


# Version 1 could set two of these at once, and then the first counts.
_INJURY_FLAGS = {
    "elsewhere": InjuryState.IN_GAME_AID,
    "applied": InjuryState.CONFIRMED,
    "unapplied": InjuryState.PENDING,
}


class _StoredTask(StoredForm):
    loads_as = Task

    procedure: str
    token: str
    item: str | None
    figures: dict[str, int | str]
    snapshot: _StoredSnapshot
    turn: str
    set_aside: Literal["stepped_back", "skipped"] | None


class _StoredRollLog(StoredForm):
    loads_as = RollLog

    totals: dict[str, int | Forced] = Field(alias="dice")
    attempts: dict[str, int]
    set_by_gm: tuple[str, ...]
    waiting: tuple[tuple[str, str | None], ...]
    own: dict[str, _StoredOwnRoll]
    displaced: dict[str, int]


class StoredManualRuling(StoredRuling):
    """A ruling that is no attack."""

    loads_as = ManualRuling

    type: Literal["edit"] = "edit"
    title: StoredText
    wanted: tuple[StoredEffect, ...]
    lines: tuple[StoredText, ...]
    working: tuple[StoredText, ...]
    public: bool
    blind: bool
    preset: str
    switches: dict[str, bool | int | str]
    tasks: tuple[_StoredTask, ...]
    costs: tuple[StoredCost, ...]
    deaths: dict[str, DeathVerdict]
    rolls: _StoredRollLog


class StoredFeint(StoredRuling):
    """A feint."""

    loads_as = FeintRecord

    type: Literal["feint"] = "feint"
    preset: str
    switches: dict[str, bool | int | str]
    rolls: _StoredRollLog
    attacker: str
    defender: str | None
    names: tuple[StoredText, StoredText]
    attack: _StoredAttack
    level: int
    turn: str
    round: int
    run: int
    at_once: bool
    secret: bool
