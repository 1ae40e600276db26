"""What Sunder keeps in an actor's flags. Worlds store this for good: change it only with a migration."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from sunder_bridge.sheets import Correction
from sunder_bridge.state.errors import Refused
from sunder_rules.model.gear import Hold, Remnant, State

FLAGS_VERSION = 1


@dataclass(frozen=True, kw_only=True)
class Wear:
    """What has happened to one item, or to one layer of armor."""

    id: str
    name: str = ""
    lost: int = 0
    state: State = "sound"
    remnant: Remnant | None = None
    hold: Hold = "ready"
    flung: int = 0
    marker: str | None = None
    spent: int = 0
    """How many of the stack have been set aside, while the sheet still counts `stack`."""
    stack: int = 0
    secrets: tuple[int, ...] = ()
    """The hidden rulings that it shows the result of."""

    @property
    def blank(self) -> bool:
        return not (self.lost or self.spent or self.secrets) and (self.state, self.hold) == ("sound", "ready")

    @property
    def on_armor(self) -> bool:
        """Its id is then `armor:<location>:<layer>`."""
        return self.id.startswith("armor:")

    @property
    def useless(self) -> bool:
        return self.state == "destroyed" or (self.state == "broken" and self.remnant is None)


@lru_cache(maxsize=1024)
def unworn(item_id: str, name: str = "") -> Wear:
    return Wear(id=item_id, name=name)


@dataclass(frozen=True, slots=True)
class ActorFlags:
    wear: tuple[Wear, ...] = ()
    corrections: tuple[Correction, ...] = ()
    """Kept on the world actor, so that they show through on all its unlinked tokens."""
    own_corrections: tuple[Correction, ...] = ()


_STORED = TypeAdapter(ActorFlags)
_WEAR = TypeAdapter(tuple[Wear, ...])
_NOTHING = ActorFlags()


def read_flags(flags: Mapping[str, Any], name: str) -> ActorFlags:
    if not flags:
        return _NOTHING
    if is_newer(flags):
        raise Refused("flags.newer", name=name)
    try:
        return _STORED.validate_python(flags)
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise Refused("flags.damaged", name=name, place=place) from None


def is_newer(flags: Mapping[str, Any]) -> bool:
    version = flags.get("version")
    return isinstance(version, int | float) and version > FLAGS_VERSION


def stored_wear(wear: tuple[Wear, ...]) -> Any:
    return _WEAR.dump_python(wear, mode="json", exclude_defaults=True)


def stored_corrections(corrections: tuple[Correction, ...]) -> Any:
    return [correction.model_dump(exclude_defaults=True) for correction in corrections]
