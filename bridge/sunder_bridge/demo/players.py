"""What people do at the table, as events. A link adds the sheets and the world's number when it sends one."""

from collections.abc import Sequence
from typing import Any, Literal

from sunder_bridge.demo.actors import Token
from sunder_bridge.demo.world import World
from sunder_bridge.protocol.events import (
    AskedRoll,
    CommandEvent,
    DamageRoll,
    DropEvent,
    RollEvent,
    RosterEntry,
    SuccessRoll,
    Turn,
    TurnEvent,
    User,
)
from sunder_bridge.protocol.writes import Action

GM = User(id="gm", name="GM", gm=True)


def player(user_id: str) -> User:
    """Makes a user who is no GM."""
    return User(id=user_id, name=user_id.title(), gm=False)


class Players:
    """A roll is made by its token's first owner, or else the GM. Further keywords go into the event."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._messages = 0
        self._turn = ""

    def attack(
        self, token: Token, target: Token | None, label: str, skill: int, total: int, **more: Any
    ) -> RollEvent:
        """Makes an attack roll."""
        roll = SuccessRoll(kind="attack", label=label, target=skill, total=total)
        return self.roll(token, roll, **{"targets": [target.uuid] if target else []} | more)

    def defend(
        self,
        token: Token,
        kind: Literal["parry", "block", "dodge"],
        label: str | None,
        score: int,
        total: int,
        **more: Any,
    ) -> RollEvent:
        """Makes a defense roll."""
        return self.roll(token, SuccessRoll(kind=kind, label=label, target=score, total=total), **more)

    def damage(self, token: Token, formula: str, damage_type: str, total: int, **more: Any) -> RollEvent:
        """Makes a damage roll. Give `parent=attack.id` for the damage link under an attack."""
        roll = DamageRoll(kind="damage", formula=formula, damage_type=damage_type, total=total)
        return self.roll(token, roll, **more)

    def roll(self, token: Token, roll: SuccessRoll | DamageRoll | AskedRoll, **more: Any) -> RollEvent:
        """Makes any roll, in the present turn."""
        author = player(token.owners[0]) if token.owners else GM
        given: dict[str, Any] = self._header(author) | {"turn": self._turn, "hidden": token.hidden} | more
        return RollEvent(type="roll", roll=roll, token=token.uuid, **given)

    def drop(self, damage: RollEvent, victim: Token, **more: Any) -> DropEvent:
        """Drops a damage roll on a token."""
        given: dict[str, Any] = self._header(GM) | {"roll": damage.roll, "attacker": damage.token} | more
        return DropEvent(type="drop", message=damage.id, token=victim.uuid, **given)

    def turn(self, current: Token | None, round_number: int = 1, **more: Any) -> TurnEvent:
        """Passes the turn, with every token in the combat. With no `current`, there is no combat."""
        self._turn = f"{round_number}/{current.uuid}" if current else "no combat"
        turn = Turn(key=self._turn)
        if current:
            order = list(self._world.tokens)
            turn = Turn(
                key=self._turn, combat="combat", round=round_number, current=current.uuid, order=order
            )
        return TurnEvent(type="turn", turn=turn, **self._header(GM) | more)

    def command(
        self, text: str, *selected: Token, targets: Sequence[Token] = (), author: User = GM
    ) -> CommandEvent:
        """Types a `/sunder` command, with these tokens selected."""
        tokens = self._world.tokens.values()
        return CommandEvent(
            type="command",
            text=text,
            selected=[token.uuid for token in selected],
            targets=[token.uuid for token in targets],
            roster=[RosterEntry(uuid=token.uuid, name=token.name, owners=token.owners) for token in tokens],
            **self._header(author),
        )

    def click(self, action: Action, value: str | None = None, author: User = GM) -> CommandEvent:
        """Presses a card's button that runs a command, or sets its input to `value`."""
        if action.command is None:
            raise ValueError("That button makes a Game Aid roll: use roll(..., exchange=action.exchange).")
        text = action.command if value is None else f'{action.command} "{value}"'
        selected = [self._world.tokens[action.token]] if action.token else []
        return self.command(text, *selected, author=author)

    def _header(self, author: User) -> dict[str, Any]:
        self._messages += 1
        return {"id": f"message{self._messages:09}", "after": 0, "author": author}
