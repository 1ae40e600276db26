"""The stored forms of questions, by their tags."""

from typing import Literal

from pydantic import Field

from sunder_bridge.state.questions import Fit, LuckChoice, Reading, RepeatedAttack, Reroll, UnpairedRoll
from sunder_bridge.state.stored.form import StoredForm
from sunder_bridge.state.stored.rulings import StoredDamage, StoredDefense, StoredRuling


class _StoredReading(StoredForm):
    loads_as = Reading

    exchange: int
    fit: Fit
    found: str
    gm_only: bool


class _StoredQuestion(StoredRuling):
    token: str
    name: str
    turn: str
    run: int


class StoredUnpairedRoll(_StoredQuestion):
    """A roll that has joined no exchange."""

    loads_as = UnpairedRoll

    type: Literal["stray"] = "stray"
    defense: StoredDefense | None
    damage: StoredDamage | None = Field(alias="blow")
    targets: tuple[str, ...]
    readings: tuple[_StoredReading, ...]


class StoredRepeatedAttack(_StoredQuestion):
    """Attacks that may be one."""

    loads_as = RepeatedAttack

    type: Literal["repeat"] = "repeat"
    about: tuple[int, ...]
    held: tuple[int, ...]
    lucky: bool
    at: float | None


class _StoredReroll(StoredForm):
    loads_as = Reroll

    message: str
    total: int
    score: int | None


class StoredLuckChoice(_StoredQuestion):
    """The rolls that Luck gives to choose from."""

    loads_as = LuckChoice

    type: Literal["luck"] = "luck"
    exchange: int
    die: str
    rolls: tuple[_StoredReroll, ...]
    high_is_good: bool
    at: float | None
