"""The load for the browser's benchmark: a world with a long history, and the exchanges played in it."""

from collections.abc import Callable
from typing import Any

from tests.foundry.table import Table

PLAYERS_CHARACTERS, ORCS = 10, 20
RULINGS = 1000
"""At least so many commands wear and repair the gear, each with a write to a sheet."""
DODGES = 16
"""Then come these exchanges, since the module also remembers the latest rolls."""
PARRY, WOUND, WOUND_AT_ONCE = EXCHANGES = ("a damaging parry", "a wound", "a wound applied automatically")
COMMANDS = """async (lines) => {
    for (const line of lines) await game.modules.get("gurps-sunder").api.command(line);
    await ChatMessage.deleteDocuments([], {deleteAll: true});
}"""
ODDS = "#sunder-waiting [data-sunder-odds]:not([data-sunder-odds=''])"

Step = Callable[[Callable[[], object]], object]
"""Carries out one of a person's actions."""


class Campaign:
    """Spearmen, who are a player's, against orcs, in a running combat."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.spearmen = [
            table.add_token("spearman", name=f"Spearman {n:02}", owner="player", at=(2 * n, 4))
            for n in range(PLAYERS_CHARACTERS)
        ]
        self.orcs = [table.add_token("orc", name=f"Orc {n:02}", linked=True, at=(n, 3)) for n in range(ORCS)]
        # Or else shock would wait for the victim's turn, and the card would have one write less before it.
        table.set_game_aid("add-shock-at-turn", "Immediately")
        self._attackers, self._victims = iter(self.orcs[1:]), iter(self.spearmen)

    def age(self) -> None:
        """Has the module itself make the rulings, so that the world holds whatever it keeps of them."""
        table = self.table
        gear = [(token, "spear") for token in self.spearmen] + [(token, "axe") for token in self.orcs]
        lines: list[str] = []
        while len(lines) < RULINGS:
            lines += [f'repair {item} full on "{token.name}"' for token, item in gear if lines]
            lines += [f'damage {item} 1 on "{token.name}"' for token, item in gear]
        for start in range(0, len(lines), len(gear)):
            table.gm.js(COMMANDS, lines[start : start + len(gear)])
        self.player = table.join("player")
        table.start_combat(*self.orcs, *self.spearmen)
        for n in range(DODGES):
            attack = table.gm.attack(
                self.orcs[0], "Axe (Swung)", target=self.spearmen[n % PLAYERS_CHARACTERS]
            )
            self.player.click(attack, "Dodge", total=5)
        table.gm.say("/sunder log 1")
        worn = [token for token, _ in gear if any(item["lost"] for item in table.flags(token)["wear"])]
        _expect(len(worn) == len(gear), "every character is worn")
        _expect(f"#{len(lines)} " in table.gm.card(), "every command made a ruling")

    def play(self, name: str, step: Step) -> None:
        """Plays a whole exchange between two who have not yet fought one, and checks what came of it."""
        table, gm, player = self.table, self.table.gm, self.player
        orc, victim = next(self._attackers), next(self._victims)
        automatic = name == WOUND_AT_ONCE
        table.rules(auto_injury=automatic, dice="auto" if automatic else "players")
        table.dice.reset()
        table.rig(knockdown=14)
        # Its promise would wait for a Foundry that is being held back.
        step(lambda: gm.js("() => void game.combat.nextTurn()"))
        step(lambda: self._attack(orc, victim))
        if name == PARRY:
            step(lambda: player.answer("Spear", by=1))
            if player.waiting():
                step(lambda: player.answer("Roll grip", total=6))
            _expect(table.wear(victim, "Spear")["lost"] > 1, "the parry damages the spear")
        else:
            step(lambda: player.answer("Dodge", by=-2))
            step(lambda: gm.answer("Damage", dice=[4, 4]))
            if not automatic:
                step(lambda: gm.answer("Apply"))
                step(lambda: player.answer("Roll knockdown", total=14))
            felled = table.statuses(victim) >= {"shock4", "stun", "prone"}
            _expect(felled, f"the wound gives shock, stun and a fall, not {table.statuses(victim)}")
        _expect(not gm.waiting(), f"nothing is left waiting, but for {gm.waiting()}")

    def _attack(self, orc: Any, victim: Any) -> None:
        """The odds come in their own time, and are part of what is sent."""
        self.table.gm.attack(orc, "Axe (Swung)", target=victim)
        if not self.table.is_unsettled:
            self.table.until(lambda: self.table.gm.look(ODDS))
            self.table.settle()


def _expect(holds: object, what: str) -> None:
    if not holds:
        raise RuntimeError(f"The benchmark would measure something else. It expects that {what}.")
