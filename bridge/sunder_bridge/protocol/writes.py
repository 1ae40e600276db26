"""What the server asks the module to do, in order. Each write is safe to repeat."""

from typing import Annotated, Any, Literal

from pydantic import Field, JsonValue

from sunder_bridge.protocol.base import Model, added_later
from sunder_bridge.protocol.events import Point
from sunder_bridge.protocol.settings import Settings

REMEMBERED_WRITES = 60
"""The most write ids that an actor keeps. Only the answer in hand is repeated, so fewer will do."""
REMEMBERED_MOVES = 50
"""How many moves a token keeps, and apart from them, how many ids of writes that put it back."""


class Delta(Model):
    """Adds `by` to the number at a path under the actor."""

    path: str
    by: int
    cap: int | None = None
    """A rise stops here."""
    floor: int | None = added_later()
    """A fall stops here."""
    start: int | None = added_later()
    """What to count from if the actor stores null there, as for a tracker that has never been used."""


class RowChange(Model):
    """Sets values in the row with this `uuid`, which is added to the list at `path` if the actor lacks it."""

    path: str
    """In Game Aid 1, `items` for a piece of equipment, or `actions` for one of its attacks."""
    uuid: str
    values: dict[str, JsonValue] | None
    """None takes out a row that Sunder added. For Game Aid 0.18, each is text, a number or a boolean."""
    item: str | None = added_later()
    """For a new entry of `actions`, the `uuid` of the piece of equipment that is to hold it."""


class ActorWrite(Model):
    """Sets the statuses, and makes one update that also adds `id` to the actor's `applied` list."""

    type: Literal["actor"] = "actor"
    id: str
    target: str
    """A token's UUID (write through its actor), or a world actor's."""
    deltas: list[Delta] = []
    flags: dict[str, Any] = {}
    """Each replaces that key of `flags.gurps-sunder`. A value is a list or a scalar, so nothing merges."""
    statuses: dict[str, bool] = {}
    rows: list[RowChange] | None = added_later()


class MoveWrite(Model):
    """Pushes a token until a wall or a token stops it, and notes a `Moved` in the token's flags."""

    type: Literal["move"] = "move"
    id: str
    target: str
    away_from: str
    yards: int


class PlaceWrite(Model):
    """Puts a token back, through walls."""

    type: Literal["place"] = "place"
    id: str
    target: str
    at: Point


class MarkWrite(Model):
    """Marks where a dropped item landed."""

    type: Literal["mark"] = "mark"
    id: str
    marker: str
    """The marker's document id."""
    near: str
    yards: int
    degrees: int
    label: str
    hidden: bool = False
    """If the marker is there already, only this is brought up to date."""
    command: str
    """Picks the item up."""
    beside: str | None = added_later()
    """For a thrown weapon, the token from which `yards` are counted. `near` is still its owner."""


class UnmarkWrite(Model):
    """Deletes a dropped item's marker, if it is there."""

    type: Literal["unmark"] = "unmark"
    id: str
    marker: str
    near: str
    """Its owner's UUID. The marker is looked for on every scene, since he may have left its own."""


class Action(Model):
    """What the element with `data-sunder-action="<index>"` does on a click, or an input on a change."""

    command: str | None = None
    """Run as the clicker's `/sunder` command. An input's or select's value is appended, in quotes."""
    otf: str | None = None
    """Or: a Game Aid roll to make as `token`, stamped with `exchange`."""
    token: str | None = None
    """The command's selected token. Only its owners and GMs are shown the element."""
    exchange: int | None = None
    """The number of the ruling that the roll is for."""
    die: str | None = added_later()
    """Which of that ruling's rolls the `otf` makes. The roll's event repeats it."""


class CardWrite(Model):
    """Creates the chat message, or updates it in place."""

    type: Literal["card"] = "card"
    id: str
    card: str
    """The message's document id."""
    html: str
    gm_html: str | None = None
    """Kept in the message's flags, and shown to GMs in place of `html`."""
    actions: list[Action] = []
    audience: Literal["all", "gm"] = "all"
    user: str | None = None
    """If given, the card is whispered to this user alone."""
    if_there: bool | None = added_later()
    """The card is only redrawn, so one that somebody has deleted stays deleted."""


class UncardWrite(Model):
    """Deletes a card that has nothing left to say."""

    type: Literal["uncard"] = "uncard"
    id: str
    card: str


class NoticeWrite(Model):
    """A passing notification in one user's browser. `text` is plain text."""

    type: Literal["notice"] = "notice"
    id: str
    user: str
    text: str
    level: Literal["info", "warn"] = "info"


class SettingsWrite(Model):
    """Replaces the table's settings, which the world keeps."""

    type: Literal["settings"] = "settings"
    id: str
    settings: Settings


class DialogWrite(Model):
    """Opens Game Aid's Apply Damage dialog, as a drop of that message on that token would without Sunder."""

    type: Literal["dialog"] = "dialog"
    id: str
    target: str
    message: str
    total: int | None = added_later()
    """The damage that the dialog starts with, in place of the message's one roll."""


Write = Annotated[
    ActorWrite
    | MoveWrite
    | PlaceWrite
    | MarkWrite
    | UnmarkWrite
    | CardWrite
    | UncardWrite
    | NoticeWrite
    | SettingsWrite
    | DialogWrite,
    Field(discriminator="type"),
]
