"""The actor flags `wear`, `corrections`, `own_corrections` and `sightings`. A default is left out."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from pydantic import ConfigDict, ValidationError

from sunder_bridge.sheets import Correction
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.stored.form import StoredForm
from sunder_bridge.state.wear import ActorFlags, Sighting, Thrown, Wear
from sunder_rules import Hold, Remnant, State

FLAGS_VERSION = 1


class StoredThrown(StoredForm):
    """One entry of an item's `thrown`."""

    loads_as = Thrown

    marker: str
    beside: str | None = None
    yards: int = 0
    stack: int = 1
    secret: bool = False


class StoredWear(StoredForm):
    """One entry of `wear`."""

    loads_as = Wear

    id: str
    name: str = ""
    lost: int = 0
    state: State = "sound"
    remnant: Remnant | None = None
    hold: Hold = "ready"
    flung: int = 0
    marker: str | None = None
    spent: int = 0
    stack: int = 0
    secrets: tuple[int, ...] = ()
    thrown: tuple[StoredThrown, ...] = ()


class _WearInFlags(StoredWear):
    # Anyone can edit an actor's flags, and a key of theirs is no reason to stop a fight.
    model_config = ConfigDict(extra="ignore")


class StoredCorrection(StoredForm):
    """One entry of `corrections` or `own_corrections`."""

    loads_as = Correction

    item: str
    name: str = ""
    field: str
    value: str
    mode: str = ""


class StoredSighting(StoredForm):
    """One entry of `sightings`."""

    model_config = ConfigDict(extra="ignore")
    loads_as = Sighting

    id: str
    name: str = ""
    imported: str = ""
    beside: tuple[str, ...] = ()
    fate: Literal["replaced", "doubted"] | None = None


class StoredFlags(StoredForm):
    """The flags that are the record. The others are the module's, or are made from these."""

    model_config = ConfigDict(extra="ignore")
    loads_as = ActorFlags

    wear: tuple[_WearInFlags, ...] = ()
    corrections: tuple[StoredCorrection, ...] = ()
    own_corrections: tuple[StoredCorrection, ...] = ()
    sightings: tuple[StoredSighting, ...] = ()


def load_flags(flags: Mapping[str, Any], name: str) -> ActorFlags:
    """Reads the flags of the token with this name. Raises Refused if they are damaged or too new."""
    if is_newer(flags):
        raise Refused("flags-newer", name=name)
    try:
        found: ActorFlags = StoredFlags.model_validate(flags).load()
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise Refused("flags-damaged", name=name, place=place) from None
    return found


def is_newer(flags: Mapping[str, Any]) -> bool:
    """Tells whether a later release of Sunder wrote these flags."""
    version = flags.get("version")
    return isinstance(version, int | float) and version > FLAGS_VERSION


def dump_wear(wear: Iterable[Wear]) -> list[dict[str, Any]]:
    """Gives the value of the `wear` flag."""
    return [StoredWear.of(one).model_dump(mode="json", exclude_defaults=True) for one in wear]


def dump_sightings(sightings: Iterable[Sighting]) -> list[dict[str, Any]]:
    """Gives the value of the `sightings` flag."""
    return [StoredSighting.of(one).model_dump(mode="json", exclude_defaults=True) for one in sightings]


def dump_corrections(corrections: Iterable[Correction]) -> list[dict[str, Any]]:
    """Gives the value of either flag of corrections."""
    return [StoredCorrection.of(one).model_dump(exclude_defaults=True) for one in corrections]


def modifier_ids(flags: Mapping[str, Any]) -> dict[str, str]:
    """Gives the id of each of Sunder's modifiers by its label, as an actor's flags have handed them out."""
    ids = dict(_LABELS_WITHOUT_IDS)
    pending = flags.get("modifiers")
    for modifier in pending if isinstance(pending, list) else ():
        match modifier:
            case {"label": str(label), "id": str(modifier_id)}:
                ids[label] = modifier_id
    return ids


# The first release gave its modifiers no ids. These labels are still in old flags and stamps.
_LABELS_WITHOUT_IDS = {
    "Sunder: beat": "beat",
    "Sunder: strike at gear": "sunder",
    "Sunder: disarm": "disarm",
    "Sunder: chink": "chink",
    "Sunder: armor gap": "gap",
    "Sunder: Defensive Grip": "grip",
    "Sunder: Clashing Parry": "clashing_parry",
    "Sunder: Cross Parry": "cross_parry",
    "Sunder: Supported Parry": "supported_parry",
    "Sunder: shield gone": "shield_gone",
    "Sunder: shield stowed": "shield_stowed",
    "Sunder: shield unready": "shield_unready",
    "Sunder: beaten": "beaten",
    "Sunder: beaten aside": "beaten_item",
    "Sunder: no DB for a weapon": "no_db",
    "Sunder: Retain Weapon": "retain_weapon",
}
