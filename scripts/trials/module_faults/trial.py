"""Plays one fight without faults and then with them, and compares how it ends."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field

from scripts.trials.module_faults.ending import Ending, differences
from scripts.trials.module_faults.fight import TURNS, CalmFight
from scripts.trials.module_faults.people import People
from scripts.trials.module_faults.room import BrowserRoom
from scripts.trials.module_faults.saboteur import KINDS, PageSaboteur
from scripts.trials.process import ServerProcess
from tests.foundry.stage import Stage

LAST_WAIT_S = 45
PATIENCE_S = 1200
EXPECTED_LOGS = ("WebSocket connection to", r"^Sunder \|")


@dataclass
class FightTrial:
    """What befell one fight."""

    name: str
    faults: Counter[str] = field(default_factory=Counter)
    steps: int = 0
    cards: int = 0
    differences: list[str] = field(default_factory=list)
    story: list[str] = field(default_factory=list)


def try_fight(
    stage: Stage,
    server: ServerProcess,
    name: str,
    kinds: Sequence[str] = tuple(KINDS),
    aim: str = "",
    turns: int = TURNS,
) -> FightTrial:
    """The name is the seed of the fight and of its faults."""
    calm = BrowserRoom(stage, server, name)
    with closing(calm):
        fight = CalmFight(calm, name)
        stage.run(fight.play(turns), PATIENCE_S)
    room = BrowserRoom(stage, server, name)
    with closing(room):
        saboteur = PageSaboteur(room, name, kinds, aim)
        trial = FightTrial(
            name, saboteur.done, len(fight.steps), len(fight.steps[-1].chat["cards"]), story=room.story
        )
        trial.differences = stage.run(_replay(fight, room, People(room, saboteur, name)), PATIENCE_S)
        for pattern in EXPECTED_LOGS:
            room.table.expect_error(pattern)
        trial.differences += [f"an error on a page: {error}" for error in room.table.errors()[:3]]
    return trial


async def _replay(fight: CalmFight, room: BrowserRoom, people: People) -> list[str]:
    found: list[str] = []
    last = fight.start
    for step in fight.steps:
        before, last = last, step
        if not await people.take(before, step):
            found.append(f"step {room.step} never came out as it should: {step.words}")
            break
    room.tell("All faults end.")
    await room.catch_up(everything=True)
    for _ in range(3):
        await room.wait(LAST_WAIT_S / 3)
        await people.heed_the_light()
    await room.at_rest()
    wanted: Ending = last.board | last.chat | last.lists
    return found + list(differences(wanted, room.board() | room.chat() | await room.lists()))
