"""People playing in an in-memory world, over a socket."""

from sunder_bridge import fighters
from sunder_bridge.demo.players import GM, Players
from sunder_bridge.protocol.events import (
    AppliedEvent,
    DamageRoll,
    FailedEvent,
    Failure,
    Modifier,
    SuccessRoll,
)
from sunder_bridge.sheets.paths import set_at
from tests.released.worlds import MANEUVER

SWORD, STAB, KNIFE = "Broadsword (Swung)", "Broadsword (Thrust)", "Large Knife (Swung)"
SHIELD, AXE, MAUL = "Medium Shield (Shield Bash)", "Axe (Swung)", "Maul (Swung)"
RAPIER, SPEAR, STAFF = "Edged Rapier (Swung)", "Spear (Thrust)", "Quarterstaff (Swung)"


class Game:
    """Tokens are attributes, by their names in lower case. Event ids start with `session`."""

    def __init__(self, link, session):
        self.link, self.world, self._session = link, link.world, session
        self.players = Players(self.world)
        self.answer = None

    def __getattr__(self, name):
        for token in self.world.tokens.values():
            if token.name.lower() == name:
                return token
        raise AttributeError(name)

    def add(self, *names):
        """The knight and the archer are a player's, and linked. The others are unlinked NPCs."""
        return [
            self.world.add(
                fighters.load(name),
                name=name.title(),
                owners=["player"] if name in ("knight", "archer") else [],
            )
            for name in names
        ]

    def set_maneuver(self, token, maneuver):
        set_at(token.actor.data, MANEUVER, maneuver)

    async def play(self, event):
        """Gives the event as it was sent, and keeps its `answer`."""
        event = event.model_copy(update={"id": f"{self._session}-{event.id}"})
        self.answer = await self.link.play(event)
        return event

    async def say(self, text, *selected, **more):
        return await self.play(self.players.command(text, *selected, **more))

    async def turn(self, token, round_number=1, **more):
        return await self.play(self.players.turn(token, round_number, **more))

    async def attack(self, token, target, label, skill=14, total=10, *, row=None, ranged=False, **more):
        roll = _success(token, "attack", label, skill, total, more.pop("modifiers", None))
        more.setdefault("targets", [target.uuid] if target else [])
        roll = roll.model_copy(update={"row": row, "ranged": ranged})
        return await self.play(self.players.roll(token, roll, **more))

    async def defend(self, token, kind, label, score, total, *, modifiers=None, **more):
        roll = _success(token, kind, label, score, total, modifiers)
        return await self.play(self.players.roll(token, roll, **more))

    async def damage(self, attack, damage_type, total, *, details=None, **more):
        """Follows the damage link under that attack."""
        roll = DamageRoll(kind="damage", formula="2d", damage_type=damage_type, total=total, **details or {})
        roller = self.world.tokens[attack.token]
        return await self.play(self.players.roll(roller, roll, **{"parent": attack.id} | more))

    async def hit(self, token, target, label, damage_type, total, **more):
        """An attack, a dodge that fails, and the damage roll, which is given back."""
        attack = await self.attack(token, target, label)
        await self.defend(target, "dodge", None, 9, 12)
        return await self.damage(attack, damage_type, total, **more)

    async def drop(self, damage, victim):
        return await self.play(self.players.drop(damage, victim))

    async def apply_in_dialog(self, message, victim, injury):
        """As Game Aid's own dialog does."""
        set_at(victim.actor.data, "system.HP.value", victim.hp - injury)
        header = {"id": f"applied{self.world.ruling}", "after": 0, "author": GM}
        return await self.play(AppliedEvent(type="applied", message=message, token=victim.uuid, **header))

    async def report_failure(self, write_id):
        failures = [Failure(id=write_id, reason="Foundry refused it.")]
        header = {"id": f"failed{self.world.ruling}", "after": 0, "author": GM}
        return await self.play(FailedEvent(type="failed", failures=failures, **header))


def _success(token, kind, label, level, total, modifiers):
    """Unless `modifiers` are given, the roll has those in the token's flags, as the module would add them."""
    if modifiers is None:
        modifiers = {
            pending["label"]: pending["value"]
            for pending in token.flags.get("modifiers", [])
            if kind in pending["rolls"] and (pending["labels"] is None or (label or "") in pending["labels"])
        }
    listed = [Modifier(label=name, value=value) for name, value in modifiers.items()]
    target = level + sum(modifiers.values())
    return SuccessRoll(kind=kind, label=label, target=target, total=total, modifiers=listed)
