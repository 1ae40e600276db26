"""The table's settings, read into the rules' and the sheets' own types."""

from collections.abc import Mapping
from functools import lru_cache

import orjson
from pydantic import TypeAdapter, ValidationError

from sunder_bridge.protocol.settings import Settings
from sunder_bridge.sheets import Word
from sunder_bridge.state.errors import Refused
from sunder_rules import Location, Rules, make_rules
from sunder_rules.book.modifiers import HIT_LOCATIONS

_WORDS = TypeAdapter(tuple[Word, ...])


@lru_cache(maxsize=256)
def _rules(preset: str, switches: bytes) -> Rules:
    return make_rules(preset, orjson.loads(switches))


def rules_for(preset: str, switches: Mapping[str, bool | int | str]) -> Rules:
    """Gives a preset with switches laid over it. Raises RulesError."""
    return _rules(preset, orjson.dumps(switches))


def check_rules(settings: Settings) -> None:
    """Checks that the settings' preset and switches are known. Raises RulesError."""
    rules_for(settings.preset, settings.switches)


@lru_cache(maxsize=64)
def _words(stored: bytes) -> tuple[Word, ...]:
    try:
        return _WORDS.validate_json(stored)
    except ValidationError:
        raise Refused("settings-words") from None


def words_of(settings: Settings) -> tuple[Word, ...]:
    """Gives the table's own vocabulary. Raises Refused if it is damaged."""
    return _words(orjson.dumps(settings.words))


def default_location(settings: Settings) -> Location:
    """Gives where a blow lands when no roll says. Raises Refused if that is no location."""
    for location in HIT_LOCATIONS:
        if location == settings.default_location:
            return location
    raise Refused("settings-location", location=settings.default_location)
