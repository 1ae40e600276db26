"""The strict base of every message, and the bounded scalars they are made of."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

PROTOCOL_VERSION = 1
MODULE_ID = "gurps-sunder"
PROMPTS = "prompts"
"""In a hello's `can`: the client shows prompts, and makes the rolls that their buttons ask for."""
WOUNDS = "wounds"
"""In a hello's `can`: the client sends all that Game Aid's dialog knows, and has lines for owners alone."""
ACTORS = "actors"
"""In a hello's `can`: the client takes `Actor.ID` for a token, so that a linked character needs none."""
LOOT = "loot"
"""In a hello's `can`: the client adds rows to sheets, and tells when equipment is edited or dragged."""
HANDOVER = "handover"
"""In a hello's `can`: the client answers a `ping`, and waits out the last writer before its first event."""
LAPSED = "lapsed"
"""In a hello's `can`: the client tells of effects that are still on an actor, but give no status."""
WITHHELD = "withheld"
"""In a hello's `can`: the client sends a large sheet only when it is asked for, and only if it fits."""
LINGERING = "lingering"
"""In a hello's `can`: with each turn, the client lists who bears anything that only the journal can end."""
GAME_AID_1 = "game_aid_1"
"""In a hello's `can`: the client reads and writes the actors of Game Aid 1, and checks a world's fields."""
LANGUAGES = "languages"
"""In a hello's `can`: the client says which language the table and each user read. Any other gets English."""
AMENDS = "amends"
"""In a hello's `can`: the client heeds a dialog's `total` and a card's `if_there`."""
VICTIMS = "victims"
"""In a hello's `can`: the client heeds a prompt's `victim` and `secret`."""

MAX_MESSAGE_BYTES = 8 * 2**20
SHEET_SUFFIX = "#sheet"
"""In a `need`, after a token's UUID: its sheet was withheld, and is wanted."""

Id = Annotated[str, Field(min_length=1, max_length=200)]
"""A Foundry id or UUID, or one of ours."""
Text = Annotated[str, Field(max_length=1000)]
Figure = Annotated[int, Field(ge=-100_000, le=100_000)]
Serial = Annotated[int, Field(ge=0, le=2**53 - 1)]
Pixels = Annotated[float, Field(ge=-1e9, le=1e9)]


def added_later() -> Any:
    """Declares a field that is left out while it is None, so that an earlier client never meets it."""
    return Field(default=None, exclude_if=lambda value: value is None)


class Model(BaseModel):
    """A message or a part of one. Types are not coerced, and unknown fields are refused."""

    model_config = ConfigDict(strict=True, frozen=True, extra="forbid", allow_inf_nan=False)
