"""The table's choices, kept in the world setting `gurps-sunder.table` and sent with every event."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from sunder_bridge.protocol.base import Id, Model

SETTINGS_VERSION = 1


class Settings(Model):
    """The rules in force, and how much Sunder does by itself."""

    version: int = SETTINGS_VERSION
    preset: Id = "standard"
    switches: Annotated[dict[Id, bool | int | Id], Field(max_length=100)] = {}
    """Only those laid over the preset."""
    dice: Literal["players", "auto", "ask"] = "players"
    preview: bool = False
    auto_injury: bool = False
    auto_move: bool = False
    default_location: Id = "torso"
    player_odds: bool = False
    paused: bool = False
    words: Annotated[list[dict[str, JsonValue]], Field(max_length=1000)] = []
    """The table's own vocabulary; each is a `sheets.Word`."""
