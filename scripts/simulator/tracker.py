"""The combat tracker."""

from scripts.simulator.acts import Act
from scripts.simulator.cast import Combatant
from scripts.simulator.judge import Cause
from scripts.simulator.room import Room
from sunder_bridge.protocol.events import Turn, TurnEvent

_SCENE = "scene"


class CombatTracker:
    """Whose turn Foundry shows it to be. Outside combat it shows nobody's, and the order is only custom."""

    def __init__(self, room: Room, order: list[Combatant], *, running: bool) -> None:
        self._room = room
        self._seats = list(order)
        self.order = order
        self.running = running
        self.round = 1
        self.current = order[0]
        self._tell("start", Cause(turn=True))

    def after(self, fighter: Combatant) -> Combatant:
        """Gives the next in the order."""
        return self.order[(self.order.index(fighter) + 1) % len(self.order)]

    def forward(self, *, by_mistake: bool = False) -> None:
        """Steps to the next turn."""
        ended, self.current = self.current, self.after(self.current)
        self.round += self.current is self.order[0]
        # Somebody who has left the combat has no turn to wait for.
        over = tuple(seat.uuid for seat in self._seats if seat is ended or seat not in self.order)
        self._tell("next", Cause(turn=True, ended=over, step=int(by_mistake)))

    def back(self) -> None:
        """Takes a step back."""
        self.round -= self.current is self.order[0]
        self.current = self.order[self.order.index(self.current) - 1]
        self._tell("previous", Cause(turn=True, step=-1))

    def remove(self, fighter: Combatant) -> None:
        """Takes out a combatant whose turn it is not."""
        self.order.remove(fighter)
        self._tell("remove", Cause(turn=True, ended=(fighter.uuid,)), fighter)

    def end(self) -> None:
        """Ends the combat."""
        if self.running:
            self._room.begin(Act("tracker", "The combat ends", text="end"))
            self._room.turn = _SCENE
            ended = [fighter.uuid for fighter in self.order]
            event = TurnEvent(type="turn", turn=Turn(key=_SCENE), ended=ended, **self._room.header())
            self._room.send(event, Cause(turn=True, ended=tuple(fighter.uuid for fighter in self._seats)))

    def _tell(self, what: str, cause: Cause, whom: Combatant | None = None) -> None:
        room, turn = self._room, Turn(key=_SCENE)
        order = [fighter.uuid for fighter in self.order]
        if self.running:
            told = (
                f"Tracker: {what}{f' {whom.name}' if whom else ''}; round {self.round}, {self.current.name}"
            )
            room.begin(
                Act("tracker", told, token=whom.uuid if whom else None, targets=tuple(order), text=what)
            )
            # The first release's module knew a turn by its index.
            place = self.current.uuid[-2:] if room.sunder.prompts else self.order.index(self.current)
            key = f"{_SCENE}/combat/{self.round}/{place}"
            turn = Turn(key=key, combat="combat", round=self.round, current=self.current.uuid, order=order)
        elif what == "start":
            room.begin(Act("tracker", "There is no combat"))
        if turn.key != room.turn or (whom and room.sunder.prompts):
            room.turn = turn.key
            room.send(TurnEvent(type="turn", turn=turn, **room.header()), cause)
