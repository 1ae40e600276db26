"""What the module tells the server: one event at a time, each with the sheets as they are when it is sent."""

from typing import Annotated, Any, Literal

from pydantic import Field

from sunder_bridge.protocol.base import Figure, Id, Model, Pixels, Serial, Text, added_later
from sunder_bridge.protocol.settings import DialogSettings, Settings

MAX_TOKENS = 200
Uuids = Annotated[list[Id], Field(max_length=MAX_TOKENS)]


class User(Model):
    """Who asked, as Foundry vouches for them: a message's author or the socket's sender."""

    id: Id
    name: Text
    gm: bool


class Point(Model):
    """A place on the scene, in pixels."""

    x: Pixels
    y: Pixels


class Moved(Model):
    """A `move` write that was carried out, as the module noted it on the token."""

    id: Id
    start: Point
    end: Point


class Withheld(Model):
    """Why a token comes without its sheet."""

    why: Literal["unasked", "crowded", "too_large"]
    """It has not been asked for, does not fit beside those that have, or fits in no message."""
    size: Serial
    """The bytes that the token would take in a frame."""


class TokenView(Model):
    """A token and its actor, as they are when the event is sent."""

    uuid: Id
    name: Text
    actor: Id
    """The UUID of the world actor: for an unlinked token, its base."""
    linked: bool = False
    owners: Uuids = []
    """The players, never GMs, who own it. With none it is an NPC."""
    hidden: bool = False
    viewed: bool = True
    """Whether the connected GM has its scene on the canvas, so that it can be moved."""
    at: Point = Point(x=0, y=0)
    moves: Annotated[list[Moved], Field(max_length=100)] = []
    statuses: Uuids = []
    lapsed: Uuids | None = added_later()
    """The statuses of its effects that have expired or been disabled."""
    live: dict[str, Any] = {}
    """The values at the welcome's `live` paths."""
    flags: dict[str, Any] = {}
    """The actor's `gurps-sunder` flags as they stand, less `applied`. The table reads them with care."""
    sheet: str
    """JSON text of the actor cut down to the welcome's `fields`. As text it is its own cache key."""
    withheld: Withheld | None = added_later()
    """With this, `sheet` is empty."""


class Modifier(Model):
    """One entry of Game Aid's bucket that went into a roll."""

    value: Figure
    label: Text
    id: Text | None = None
    """For one of Sunder's own, the `id` that its pending modifier had when the roll was made."""


Modifiers = Annotated[list[Modifier], Field(max_length=100)]


class SuccessRoll(Model):
    """An attack or a defense, as rolled."""

    kind: Literal["attack", "parry", "block", "dodge"]
    label: Text | None = None
    """The row as Game Aid names it, `Axe (Swung)`. A dodge or a bare Parry has none."""
    row: Text | None = None
    """The clicked row's path, `system.melee.00002`, where it is known."""
    ranged: bool = False
    target: Figure
    """The final target number."""
    total: Annotated[int, Field(ge=3, le=18)]
    modifiers: Modifiers = []


class DamageRoll(Model):
    """A damage roll, as Game Aid made it."""

    kind: Literal["damage"]
    label: Text | None = None
    row: Text | None = None
    formula: Text
    """Game Aid's display text, such as `1d+3 (2)` or `sw+1`."""
    rolled: Text | None = None
    """The dice and adds that were rolled, the bucket included, such as `2d+3`. None with a multiplier."""
    total: Figure
    damage_type: Text
    divisor: Annotated[float, Field(ge=-1, le=1_000_000)] = 0
    """As Game Aid writes it: 0 is none, and -1 ignores DR."""
    word: Text | None = None
    """Game Aid's `damageModifier`, such as `dkb` or `ex`."""
    location: Text | None = None
    count: Annotated[int, Field(ge=1, le=1000)] = 1
    """How many rolls the message holds; `total` is the first."""
    totals: Annotated[list[Figure], Field(max_length=1000)] | None = added_later()
    """Those of all the rolls, if there are several."""
    rolled_for: Annotated[list[Text], Field(max_length=1000)] | None = added_later()
    """If Game Aid made one roll for each of several targets, the name of each roll's token."""
    follows: Id | None = added_later()
    """For the later part of damage such as `1d cut, 2 burn`, the message of its first part."""
    tracker: bool | None = added_later()
    """The `damage_type` is the alias of a resource tracker."""
    modifiers: Modifiers = []


class AskedRoll(Model):
    """A roll that a button with a `die` made, and that is no damage roll."""

    kind: Literal["asked"]
    total: Figure
    """For a success roll, the dice alone. For any other, the total with the bucket in it."""
    modifier: Figure = 0
    """What the bucket added to a success roll's target."""


class BaseEvent(Model):
    """What every event carries."""

    id: Id
    """The chat message's id for a stamped message, else a random one. A repeat gets its first answer."""
    after: Serial
    """The number of the last ruling that the world has applied."""
    author: User
    settings: Settings = Settings()
    dialog: DialogSettings | None = added_later()
    """The world's settings for Game Aid's damage dialog."""
    cleared: Text | None = added_later()
    """The untried version of Game Aid for which the GM has turned writing on, while its checks pass."""
    languages: Annotated[dict[Id, Id], Field(max_length=1000)] | None = added_later()
    """By user id, the Foundry language of each who does not read the table's."""
    tokens: Annotated[list[TokenView], Field(max_length=MAX_TOKENS)] = []
    """Those that the event names, the last answer's `watch`, and any that a `need` asked for."""
    absent: Uuids = []
    """Those of them that are gone or have no actor."""


class RollEvent(BaseEvent):
    """An attack, a defense, damage or a roll that Sunder asked for was rolled."""

    type: Literal["roll"]
    roll: Annotated[SuccessRoll | DamageRoll | AskedRoll, Field(discriminator="kind")]
    token: Id
    targets: Uuids = []
    turn: Text = ""
    """The `Turn.key` at the time of the roll."""
    hidden: bool = False
    """The message is blind or whispered."""
    private: bool = False
    """It is hidden, but not from the player who rolled it."""
    age: Annotated[float, Field(ge=0)] = 0
    """Seconds that the roll has waited to be sent."""
    parent: Id | None = None
    """The attack message whose damage link was clicked."""
    exchange: Serial | None = None
    """The ruling whose button made this roll."""
    die: Text | None = None
    """That button's `die`."""
    luck: bool = False
    """It is one of a button's `rerolls`."""
    at: Annotated[float, Field(ge=0, le=1e11)] | None = None
    """When it was rolled, in seconds since 1970. Only the time limit of Luck goes by it."""
    damage_follows: bool | None = None
    """Whether a damage roll is queued behind it, so that Sunder must roll none. Unknown if left out."""


class DropEvent(BaseEvent):
    """A damage roll was dropped on a token, or applied with Game Aid's button."""

    type: Literal["drop"]
    message: Id
    """The damage message."""
    roll: DamageRoll
    token: Id
    """The victim."""
    attacker: Id | None = None
    hidden: bool = False
    picked: Annotated[list[Serial], Field(max_length=1000)] | None = added_later()
    """Which of the message's several rolls were dropped, counting from 0, if not all."""
    yards: Annotated[int, Field(ge=0, le=100_000)] | None = added_later()
    """How far the victim stands from the token that the roller was targeting, if there was one."""


class AppliedEvent(BaseEvent):
    """Game Aid's own dialog has written a hit's injury."""

    type: Literal["applied"]
    message: Id
    token: Id


class DeletedEvent(BaseEvent):
    """Somebody deleted a roll's chat message, and not the whole log."""

    type: Literal["deleted"]
    message: Id


class EditedEvent(BaseEvent):
    """A person or an import changed the equipment of an actor who has wear, or the HP or DR of a `victim`."""

    type: Literal["edited"]
    token: Id


class HandedEvent(BaseEvent):
    """Game Aid has moved equipment from one sheet to another. Both sheets already show it."""

    type: Literal["handed"]
    giver: Id
    taker: Id
    name: Text
    item: Text
    """The `uuid` of the giver's row, which may be gone."""
    into: Text
    """The `uuid` of the taker's row."""
    count: Annotated[int, Field(ge=1, le=100_000)]
    kept: bool = False
    """The giver still has some of the stack."""
    merged: bool = False
    """The taker had that row already, and Game Aid has only raised its count."""


class Turn(Model):
    """Where the combat stands."""

    key: Text
    """Differs whenever the scene, combat, round or combatant does."""
    combat: Id | None = None
    round: Serial = 0
    current: Id | None = None
    order: Annotated[list[Id], Field(max_length=1000)] = []
    """The combatants' token UUIDs, in turn order."""


class TurnEvent(BaseEvent):
    """The turn, combat or scene has changed. Also sent on connecting."""

    type: Literal["turn"]
    turn: Turn
    ended: Annotated[list[Id], Field(max_length=1000)] | None = None
    """The tokens of a combat that has just ended."""
    lingering: Annotated[list[Id], Field(max_length=1000)] | None = added_later()
    """The world's actors and unlinked tokens that bear shock, or anything made from a stance."""


class RosterEntry(Model):
    """A token that a command can name."""

    uuid: Id
    name: Text
    owners: Uuids = []


class CommandEvent(BaseEvent):
    """Someone typed a `/sunder` command, or pressed a card's button."""

    type: Literal["command"]
    text: Text
    """Plain text, without the leading `/sunder`."""
    selected: Uuids = []
    targets: Uuids = []
    roster: Annotated[list[RosterEntry], Field(max_length=1000)] = []
    """The tokens with an actor on the asker's scene, so that one can be named."""
    bucket: Modifiers | None = added_later()
    """For a server that knows `odds`: what the asker has put in Game Aid's bucket."""


class Failure(Model):
    """One write that Foundry refused."""

    id: Id
    """The write's. With `/statuses` after it, the rest of that write to an actor was done."""
    reason: Text


class FailedEvent(BaseEvent):
    """Writes of the last answer were refused, even on retrying."""

    type: Literal["failed"]
    failures: Annotated[list[Failure], Field(max_length=1000)]


Event = (
    RollEvent
    | DropEvent
    | AppliedEvent
    | DeletedEvent
    | EditedEvent
    | HandedEvent
    | TurnEvent
    | CommandEvent
    | FailedEvent
)
