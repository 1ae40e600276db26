"""Makes up a seeded, disorderly fight by playing it without faults, and keeps what people saw of it."""

from dataclasses import dataclass, field
from random import Random
from typing import Any

from scripts.trials.brawl import COMMANDS
from scripts.trials.module_faults import ending
from scripts.trials.module_faults.ending import Ending
from scripts.trials.module_faults.room import WAITING, BrowserRoom

TURNS = 8
CARD_BUTTONS = ("Apply", "Move", "Undo", "Redo", "Pick up", "Roll")
BUTTONS = """(id) => [...document.querySelectorAll(`[data-message-id="${id}"] .sunder-card button:enabled`)]
    .filter((button) => button.checkVisibility()).map((button) => button.textContent.trim())"""
LET_GO = """() => {
    canvas.tokens.releaseAll();
    for (const token of game.user.targets) token.setTarget(false, {releaseOthers: false});
}"""
NEXT_TURN = "() => void game.combat.nextTurn()"


@dataclass
class FightStep:
    """One thing that a person does."""

    words: str
    by_player: bool
    action: str
    """One of the stand-in's, in `client/user.js`."""
    argument: Any
    card: str | None = None
    """The card that it is done on, as `ending.cards` gives it."""
    rolls: bool = False
    chat: Ending = field(default_factory=dict)
    lists: Ending = field(default_factory=dict)
    board: Ending = field(default_factory=dict)
    """These three are what came of it."""

    async def perform(self, room: BrowserRoom, page: str) -> None:
        """Does it at that page. Raises AssertionError if the page does not offer it."""
        argument = self.argument
        if self.card:
            ids = [id_ for id_, card in ending.cards(room.table).items() if card == self.card]
            assert ids, f"{page} is shown no such card"
            argument = argument | {"message": ids[-1]}
        if self.action == "say":
            await room.pages[page].perform("select", [argument["token"]])
            await room.pages[page].perform("target", [argument["target"]])
            argument = argument["text"]
        elif self.action == "click":
            # What a page has selected and targeted would depend on which GM acted last, and on reloads.
            await room.pages[page].perform("script", LET_GO)
        await room.pages[page].perform(self.action, argument)


class CalmFight:
    """Each step depends on the world as the one before left it."""

    def __init__(self, room: BrowserRoom, name: str) -> None:
        self._room, self._dice = room, Random(name)
        self.steps: list[FightStep] = []
        self.start = FightStep("The fight begins.", False, "settle", None)

    async def play(self, turns: int) -> None:
        """Plays so many turns."""
        room, dice = self._room, self._dice
        await self._see(self.start)
        for turn in range(turns):
            attacker = room.tokens[turn % len(room.tokens)]
            foes = [token for token in room.tokens if self._is_players(token) != self._is_players(attacker)]
            defender = dice.choice(foes)
            if dice.random() < 0.35:
                await self._command(attacker, defender)
            await self._exchange(attacker, defender)
            for _ in range(dice.randint(2, 4)):
                await self._click()
            await self._take(FightStep("The turn ends.", False, "script", NEXT_TURN))

    def _is_players(self, token: Any) -> bool:
        return token.name in ("Knight", "Spearman")

    async def _command(self, token: Any, foe: Any) -> None:
        text = self._dice.choice(COMMANDS)
        by_player = self._is_players(token) and text in ("beat", "disarm", "recover", "pickup", "gear")
        line = {"text": f"/sunder {text}", "token": token.uuid, "target": foe.uuid}
        await self._take(FightStep(f"{line['text']} for {token.name}.", by_player, "say", line))

    async def _exchange(self, attacker: Any, defender: Any) -> None:
        dice = self._dice
        label = dice.choice([label for label, _ in self._rows(attacker)])
        await self._roll(attacker, f'M:"{label}"', self._faces(5, 12), [defender.uuid])
        # Or else the defense and the damage are left to their buttons.
        if dice.random() < 0.3 and self.steps[-1].lists["gm's list"]:
            return
        defenses = [
            f'{kind[0].upper()}:"{held}"'
            for held, row in self._rows(defender)
            for kind in ("parry", "block")
            if str(row.get(kind) or "").rstrip("UF").isdigit()
        ]
        faces = self._faces(7, 16)
        await self._roll(defender, dice.choice([*defenses, "Dodge"]), faces, [])
        if sum(faces[:3]) > 11 or dice.random() < 0.2:
            await self._roll(attacker, f'D:"{label}"', self._faces(), [defender.uuid])

    def _rows(self, token: Any) -> list[tuple[str, dict[str, Any]]]:
        rows = list(self._room.table.actor(token)["system"]["melee"].values())[:3]
        return [(f"{row['name']} ({row['mode']})", row) for row in rows]

    def _faces(self, least: int = 3, most: int = 18) -> list[int]:
        """More dice than any roll needs, of which the first three come to a total in that range."""
        while True:
            faces = [self._dice.randint(1, 6) for _ in range(12)]
            if least <= sum(faces[:3]) <= most:
                return faces

    async def _roll(self, token: Any, otf: str, faces: list[int], targets: list[str]) -> None:
        roll = {"token": token.uuid, "otf": otf, "targets": targets, "sheet": "classic", "keys": {}}
        step = FightStep(f"{token.name} rolls {otf}.", self._is_players(token), "rollFromSheet", roll)
        step.argument |= {"faces": faces, "spare": True}
        await self._take(step)

    async def _click(self) -> None:
        """Mostly answers what waits, and otherwise uses a button on one of the latest cards."""
        room, dice = self._room, self._dice
        roll = {"faces": self._faces(6), "spare": True}
        by_player = dice.random() < 0.6 and any(row[1] for row in await room.look("player", WAITING))
        rows = [row for row in await room.look("player" if by_player else "gm", WAITING) if row[1]]
        if rows and dice.random() < 0.85:
            text, labels = dice.choice(rows[:2])
            label = dice.choice([label for label in labels if label != "Use my target"] or labels)
            await self._take(
                FightStep(f"{label}, in '{text}'.", by_player, "click", roll | {"row": text, "label": label})
            )
            return
        offers = [
            (card, label)
            for id_, card in list(ending.cards(room.table).items())[-2:]
            for label in await room.look("gm", BUTTONS, id_)
            if label.startswith(CARD_BUTTONS) and (label != "Undo" or dice.random() < 0.3)
        ]
        if offers:
            card, label = dice.choice(offers)
            await self._take(FightStep(f"{label}, on a card.", False, "click", roll | {"label": label}, card))

    async def _take(self, step: FightStep) -> None:
        before = self.steps[-1] if self.steps else self.start
        self._room.tell(step.words)
        await step.perform(self._room, "player" if step.by_player else "gm")
        await self._room.wait(1)
        await self._see(step)
        step.rolls = step.chat["rolls"] > before.chat["rolls"]
        # A command that was refused has changed nothing, and left nothing to wait for.
        if (step.chat, step.lists, step.board) != (before.chat, before.lists, before.board):
            self.steps.append(step)

    async def _see(self, step: FightStep) -> None:
        await self._room.at_rest()
        step.chat, step.lists, step.board = self._room.chat(), await self._room.lists(), self._room.board()
