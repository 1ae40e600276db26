"""A short fault run through the shipped module, and proof that its comparison can fail."""

from collections import Counter
from contextlib import closing

import pytest

from scripts.trials.module_faults.ending import board, cards, differences
from scripts.trials.module_faults.fight import CalmFight
from scripts.trials.module_faults.room import BrowserRoom
from scripts.trials.module_faults.saboteur import KINDS
from scripts.trials.module_faults.trial import try_fight
from scripts.trials.process import ServerProcess
from tests.foundry.bare_stage import BareStage
from tests.foundry.client import MODULE_ID
from tests.foundry.game_aids import REAL

pytestmark = pytest.mark.skipif(
    REAL is not None and REAL.layout.name != "0.18",
    reason="The fault run compares sheets in the layout of 0.18",
)
MARKER = ("_id", "text", "x", "y", "hidden")


@pytest.fixture(scope="module")
def stage():
    with closing(BareStage()) as stage:
        yield stage


@pytest.fixture
def server(tmp_path):
    with ServerProcess(tmp_path / "data", "--seed", "quick") as server:
        yield server


def test_fights_end_the_same_through_every_kind_of_fault(stage, server):
    struck = Counter()
    for number in range(4):
        if kinds := [kind for kind in KINDS if kind not in struck]:
            trial = try_fight(stage, server, f"quick/{number}", kinds, turns=4)
            assert trial.differences == [], "\n".join(trial.story)
            assert trial.cards > 0
            struck += trial.faults
    assert set(struck) == set(KINDS)


def test_the_run_fails_when_the_server_forgets(stage, server, tmp_path, monkeypatch):
    kill = ServerProcess.kill

    def kill_and_lose_the_journal(server):
        kill(server)
        for path in tmp_path.glob("data/journal*"):
            path.unlink()

    monkeypatch.setattr(ServerProcess, "kill", kill_and_lose_the_journal)
    monkeypatch.setattr("scripts.trials.module_faults.people.GIVE_UP_S", 20)
    trial = try_fight(stage, server, "quick/0", ["server killed"], turns=1)
    assert any(line.startswith("cards") for line in trial.differences)


def test_the_comparison_notices_a_change_to_any_part_of_the_world(stage, server):
    with closing(BrowserRoom(stage, server, "quick/0")) as room:
        stage.run(CalmFight(room, "quick/0").play(1))
        world, knight = room.table.world, room.tokens[0]
        actor, scene = world.find(knight.actor.uuid), world.find(knight.scene.uuid)
        card = next(one for one in world.documents["ChatMessage"] if "card" in one["flags"][MODULE_ID])
        stored = (one["flags"].get(MODULE_ID, {}).get("card", {}) for one in world.documents["ChatMessage"])
        ruling = next(one for one in stored if "lines" in one)
        changes = [
            ("Knight's HP and FP", lambda: actor["system"]["HP"].update(value=-99)),
            ("Knight's effects", lambda: actor["effects"].append({"statuses": ["stun"]})),
            ("Knight's effects", lambda: actor["effects"].append({"statuses": ["stun"]})),
            ("Knight's flags", lambda: actor["flags"].setdefault(MODULE_ID, {}).update(wear=[{"lost": 99}])),
            ("Knight's place", lambda: world.find(knight.uuid).update(x=1)),
            ("markers", lambda: scene.setdefault("drawings", []).append(dict.fromkeys(MARKER, 0))),
            ("markers", lambda: room.flung.update({(0, 0, 0): 2})),
            ("markers", lambda: scene["drawings"][-1].update(x=100)),
            ("cards", lambda: card.update(whisper=["somebody"])),
            ("cards", lambda: ruling["lines"][ruling["all"].split()[0]].__setitem__(1, "#999")),
            ("cards", lambda: ruling.update(gm=ruling["all"].split()[0])),
        ]
        for part, change in changes:
            before = board(room.table, room.tokens, room.flung) | {"cards": list(cards(room.table).values())}
            change()
            after = board(room.table, room.tokens, room.flung) | {"cards": list(cards(room.table).values())}
            assert [line.split(":")[0] for line in differences(before, after)] == [part]
