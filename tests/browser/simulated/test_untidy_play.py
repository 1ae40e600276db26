"""Untidy fights that the simulator's judge has passed, played again through the module, click for click."""

from dataclasses import replace
from random import Random

import pytest

from scripts.simulator.__main__ import story
from scripts.simulator.habits import MISTAKES, Habits
from scripts.simulator.links import InProcess
from scripts.simulator.skirmish import Skirmish
from sunder_bridge.state.interface import seeded_roller
from tests.browser.simulated.replay import Replay

EXCHANGES = 10
# Mistakes come twice as often, as the fights are short. An outage would need the browser's clock moved on.
CHANCES = {name: min(0.5, 2 * chance) for name, chance in MISTAKES.items()} | {"server_down": 0}
TABLES = {
    "automatic": {"in_combat": True, "auto_injury": True, "dice": "players", "buttons": 0.3, "drops": 0.5},
    "by_apply": {"in_combat": True, "auto_injury": False, "dice": "auto", "buttons": 0.7, "drops": 0},
    "no_combat": {"in_combat": False, "auto_injury": False, "dice": "players", "buttons": 0, "drops": 1},
}


def judged(sheets):
    return {
        token: ({spot: lost for spot, lost in marks.losses.items() if lost}, marks.marks, marks.shock)
        for token, marks in sheets.items()
    }


@pytest.mark.parametrize("ways", TABLES)
def test_the_sheets_are_as_meant_after_every_act(table, dice, version, ways):
    name = f"{ways}-{version}"
    dice.otherwise = roller = seeded_roller(name)
    # With its modifiers on, Game Aid charges for shock and further parries, and the simulator does not.
    habits = replace(Habits.drawn(Random(name), tidy=False), bucket=False, chances=CHANCES, **TABLES[ways])
    fight = Skirmish(name, habits, lambda world: InProcess(world, roller), roller)
    fight.play(EXCHANGES)
    assert not fight.room.faults, story(fight)
    assert fight.room.judge.right_writes > 0

    table.set_game_aid("add-shock-at-turn", "Immediately")  # As in the simulator's world.
    replay = Replay(table, fight)
    for at, act in enumerate(fight.room.story):
        replay.do(act)
        if act.sheets:
            assert judged(replay.sheets()) == judged(act.sheets), story(fight, 0, at + 1)
