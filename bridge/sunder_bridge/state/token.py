"""One token during one event: its sheet as read, and the changes made to it so far."""

from collections.abc import Callable, Sequence
from copy import copy as shallow_copy
from dataclasses import dataclass, replace
from typing import Self

import orjson

from sunder_bridge.protocol.events import TokenView
from sunder_bridge.protocol.writes import RowChange, Write
from sunder_bridge.sheets import (
    Correction,
    Item,
    Maneuver,
    Sheet,
    SheetError,
    Tracker,
    is_armor_id,
)
from sunder_bridge.sheets.copying import ItemCopy
from sunder_bridge.sheets.world_corrections import WorldCorrection
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.namesakes import is_on, trace
from sunder_bridge.state.sheet_cache import WorldReading
from sunder_bridge.state.shock import ShockScale, shows
from sunder_bridge.state.snapshot import Health
from sunder_bridge.state.stance import Stance, TimedPenalty
from sunder_bridge.state.wear import ActorFlags, Wear
from sunder_bridge.text.message import Message, Text
from sunder_bridge.text.places import row_name
from sunder_rules import Grip
from sunder_rules.book.modifiers import gives_db

HP, FP = "hp", "fp"
"""The ids of the two pools that every fighter may have."""
MORTAL_WOUND = "sunder-mortal"
"""Our status for it, since Game Aid has none."""


@dataclass(slots=True)
class WorldActor:
    """What all the tokens of one actor share."""

    found: tuple[Correction, ...]
    corrections: tuple[Correction, ...]


class TokenState:
    """A token as the event found it, and as the event's effects have changed it since."""

    def __init__(
        self,
        view: TokenView,
        stored: ActorFlags,
        actor: WorldActor,
        stance: Stance,
        reading: WorldReading,
        write_id: Callable[[], str],
    ) -> None:
        self.view = view
        self.uuid = view.uuid
        self.name = view.name
        self.actor = actor
        self.stance = stance
        self.stored = stored
        self.own_corrections = stored.own_corrections
        self.write_id = write_id
        self.format = reading.sheet_format
        self._reading = reading
        self._text = view.sheet
        self.rows: list[RowChange] = []
        self.sheet = self.reread()
        self.tracing = trace(self.sheet, stored)
        self.found_wear = self._matched(stored.wear)
        self.wear = {key: wear for key, wear in self.found_wear.items() if not self._is_void(wear)}
        self.found_hp = self.hp = self.format.current_hp(view.live, self.sheet.hp)
        self.drained: dict[str, int] = {}
        """What has come off FP and each resource tracker, by its id."""
        self.statuses = set(view.statuses)
        self.at = view.at
        self.moves: list[Write] = []

    def reread(self) -> Sheet:
        """Reads the sheet with the corrections as they now stand. Raises Refused if it can't be read."""
        corrections = self.actor.corrections + self.own_corrections
        try:
            self.sheet = self._reading.read(self._text, corrections)
        except SheetError as error:
            raise Refused("sheet-unreadable", name=self.name, why=error.message) from None
        except orjson.JSONDecodeError as error:
            raise Refused("sheet-unreadable", name=self.name, why=str(error)) from None
        return self.sheet

    def take_world_corrections(self, corrections: tuple[WorldCorrection, ...]) -> None:
        """Reads the sheet again, once the world's corrections have changed."""
        self._reading = self._reading._replace(corrections=corrections)
        self.reread()

    def uncorrected_sheet(self) -> Sheet:
        """Reads the sheet with no correction at all."""
        return self._reading._replace(corrections=()).read(self._text, ())

    def supposing(self, correction: Correction) -> Self:
        """Gives the token as it would be with one more correction, to be read only."""
        supposed = shallow_copy(self)
        supposed.own_corrections += (correction,)
        supposed.reread()
        return supposed

    def change_rows(self, rows: Sequence[RowChange], *, taking_out: bool = False) -> None:
        """Adds, changes or takes out rows of the sheet, and reads it again."""
        actor = orjson.loads(self._text)
        changes = self.format.row_writes(actor, rows, taking_out=taking_out)
        for change in changes:
            self.format.change_row(actor, change)
        self._text = orjson.dumps(actor).decode()
        self.rows += changes
        self.reread()

    def rows_for(self, copy: ItemCopy) -> tuple[RowChange, ...]:
        """Lays out the copy of an item of his for another sheet."""
        return self.format.copied_rows(orjson.loads(self._text), copy)

    def _matched(self, records: tuple[Wear, ...]) -> dict[str, Wear]:
        """Wear by the id that each item has now."""
        wear = {record.id: record for record in records}
        for old, new in self.tracing.heirs.items():
            if old in wear and new not in wear:
                wear[new] = replace(wear.pop(old), id=new)
        return wear

    def _is_void(self, wear: Wear) -> bool:
        """Whether a new item has taken its place, or a row that was gone has been given a new count."""
        item = self.sheet.item(wear.id)
        restocked = item and wear.gone and not wear.damaged and item.count > wear.stack
        return bool(restocked) or wear.id in self.tracing.discarded

    @property
    def has_new_ids(self) -> bool:
        """Whether a re-import has given a worn item an id that the stored wear lacks."""
        return any(
            old not in self.tracing.left and new in self.wear for old, new in self.tracing.heirs.items()
        )

    @property
    def is_player(self) -> bool:
        """Whether a player owns it."""
        return bool(self.view.owners)

    @property
    def has_token(self) -> bool:
        """Whether he is on a scene. A linked character with no token stands for himself."""
        return self.uuid != self.view.actor

    @property
    def lasting_id(self) -> str:
        """What a button names him by: his actor if he is linked, since that outlasts the token."""
        return self.view.actor if self.view.linked else self.uuid

    @property
    def maneuver(self) -> Maneuver:
        """The maneuver that he has chosen."""
        return self.format.maneuver(self.view.live)

    def has_condition(self, condition: str) -> bool:
        """Tells whether the token has a condition's status, by the rulebook's name for it."""
        return self.format.statuses[condition] in self.statuses

    @property
    def health(self) -> Health:
        """How he is now."""
        return Health(
            hp=self.hp, mortally_wounded=MORTAL_WOUND in self.statuses, dead=self.has_condition("dead")
        )

    @property
    def pools(self) -> dict[str, Tracker]:
        """His FP and resource trackers as the event found them, by their ids."""
        return {pool.id: pool for pool in self.format.pools(self.view.live)}

    @property
    def gear(self) -> tuple[Item, ...]:
        """All that he has that can break."""
        return self.sheet.gear

    def wear_of(self, item_id: str, name: str = "") -> Wear:
        """Gives an item's wear. If its id is unknown, the one item of its name takes its place."""
        if found := self.wear.get(item_id):
            return found
        is_known = item_id in self.tracing.left or is_on(self.sheet, item_id)
        item = None if is_known else self.sheet.item(item_id, name)
        current_id = item.id if item else self.tracing.heirs.get(item_id, item_id)
        return self.wear.get(current_id) or Wear(id=current_id, name=name)

    def name_of(self, item_id: str, name: str) -> Text:
        """Names what wear is kept for. A layer of armor with no name of its own has its place's."""
        for armor in self.sheet.armor if is_armor_id(item_id) else ():
            if armor.where == name and all(layer.name != name for layer in armor.layers):
                return Message("fact-armor_name", where=row_name(name))
        return name

    def put(self, wear: Wear) -> None:
        """Sets an item's wear."""
        if wear.blank:
            self.wear.pop(wear.id, None)
        else:
            self.wear[wear.id] = wear

    def can_use(self, item: Item) -> bool:
        """Tells whether an item is neither dropped, thrown, gone nor past use."""
        wear = self.wear.get(item.id)
        if wear is None:
            return True
        return not (wear.useless or wear.gone or wear.hold == "dropped" or wear.all_thrown(item.count))

    def in_hand(self) -> Item | None:
        """Gives the weapon last used, if it is still held; before any roll, the one that parries best."""
        if self.stance.hand and (item := self.sheet.item(self.stance.hand)):
            return item if self.can_use(item) else None
        # Once that one has been dropped, the next best is still in its sheath.
        carried = [
            item
            for item in self.sheet.weapons
            if item.equipped
            and item.count
            and (self.can_use(item) or self.wear_of(item.id).hold == "dropped")
        ]
        best = max(
            carried, key=lambda item: max((mode.parry or 0 for mode in item.modes), default=0), default=None
        )
        return best if best and self.can_use(best) else None

    @property
    def shield_stowed(self) -> bool:
        """Whether both hands are on the weapon, so that no shield is up."""
        return self.stance.shield_stowed

    def shield(self) -> Item | None:
        """Gives the shield on the arm, if one is up."""
        if self.shield_stowed:
            return None
        shields = [item for item in self.sheet.shields if self.can_use(item)]
        chosen = next((item for item in shields if item.id == self.stance.shield), None)
        return chosen or next((item for item in shields if item.equipped and item.count), None)

    def gives_db(self, shield: Item) -> bool:
        """Tells whether a shield gives its DB, as only a ready one does (B374)."""
        wear = self.wear.get(shield.id)
        return wear is None or (gives_db(wear.state, wear.hold) and not wear.gone)

    def grip_on(self, item: Item | None) -> Grip:
        """Tells how a weapon is held: as declared, or else as its last attack or its modes have it."""
        if item is None or item.role != "weapon":
            return "one_hand"
        if self.stance.hand in (item.id, None):
            if self.stance.grip:
                return self.stance.grip
            if self.stance.two_handed and any(mode.two_handed for mode in item.modes):
                return "two_hands"
        return "two_hands" if item.modes and all(mode.two_handed for mode in item.modes) else "one_hand"

    def forget_cleared_shock(self) -> None:
        """Ends shock whose status has been taken off by hand, so that it adds nothing to the next."""
        running = self.stance.penalties
        if self._shock.status(running) not in self.statuses:
            self.stance = replace(self.stance, penalties=tuple(one for one in running if not shows(one)))

    def set_penalties(self, penalties: tuple[TimedPenalty, ...]) -> None:
        """Sets the running penalties, and keeps the shock status that Sunder set in step with them."""
        self._shock.follow(self.statuses, self.stance.penalties, penalties)
        self.stance = replace(self.stance, penalties=penalties)

    @property
    def _shock(self) -> ShockScale:
        return ShockScale(self.format.shock_levels, self.sheet.traits.pain_threshold)
