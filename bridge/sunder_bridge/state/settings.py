"""The table's settings, read into the rules' and the sheets' own types."""

from collections.abc import Mapping
from functools import lru_cache

import orjson
from pydantic import TypeAdapter, ValidationError

from sunder_bridge.protocol.settings import (
    ALWAYS_TORSO,
    FOLLOWED_SWITCHES,
    RANDOM_LOCATION,
    DialogSettings,
    Settings,
)
from sunder_bridge.sheets import Word
from sunder_bridge.sheets.world_corrections import WorldCorrection
from sunder_bridge.state.caching import cached_within
from sunder_bridge.state.errors import Refused
from sunder_rules import Location, Rules, make_rules
from sunder_rules.book.modifiers import HIT_LOCATIONS

_WORDS = TypeAdapter(tuple[Word, ...])
_CORRECTIONS = TypeAdapter(tuple[WorldCorrection, ...])


@lru_cache(maxsize=256)
def _rules(preset: str, switches: bytes) -> Rules:
    return make_rules(preset, orjson.loads(switches))


def rules_for(preset: str, switches: Mapping[str, bool | int | str]) -> Rules:
    """Gives a preset with switches laid over it. Raises RulesError."""
    return _rules(preset, orjson.dumps(switches))


def check_rules(settings: Settings) -> None:
    """Checks that the settings' preset and switches are known. Raises RulesError."""
    rules_for(settings.preset, settings.switches)


@cached_within(4 * 2**20, lambda stored: stored)
def _words(stored: bytes) -> tuple[Word, ...]:
    try:
        return _WORDS.validate_json(stored)
    except ValidationError:
        raise Refused("settings-words") from None


def words_of(settings: Settings) -> tuple[Word, ...]:
    """Gives the table's own vocabulary. Raises Refused if it is damaged."""
    return _words(orjson.dumps(settings.words))


def corrections_of(settings: Settings) -> tuple[WorldCorrection, ...]:
    """Gives the corrections that serve the whole world. Raises Refused if they are damaged."""
    try:
        return _CORRECTIONS.validate_python(settings.corrections or ())
    except ValidationError:
        raise Refused("settings-corrections") from None


def switches_in_force(settings: Settings, dialog: DialogSettings) -> dict[str, bool | int | str]:
    """Gives the table's switches, laid over those of Game Aid's settings that differ from the preset."""
    usual = rules_for(settings.preset, {})
    followed = {name: getattr(dialog, name) for name in FOLLOWED_SWITCHES}
    return {name: on for name, on in followed.items() if on != getattr(usual, name)} | settings.switches


def leaves_injury_to_game_aid(settings: Settings, dialog: DialogSettings) -> bool:
    """Tells whether the table keeps Game Aid's dialog, and has only the rules for gear from Sunder."""
    return settings.injury == "game_aid" if settings.injury else dialog.conditional_injury


def default_location(settings: Settings, dialog: DialogSettings) -> Location | None:
    """Gives where a blow lands when no roll says, or None if that is rolled. Raises Refused for no place."""
    chosen = settings.default_location
    if chosen == RANDOM_LOCATION or (chosen == "torso" and dialog.random_location):
        return None
    for location in HIT_LOCATIONS:
        if location == ("torso" if chosen == ALWAYS_TORSO else chosen):
            return location
    raise Refused("settings-location", location=chosen)
