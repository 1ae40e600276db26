"""The judge can fail. Each test spoils a table in one way, and plays it tidily."""

import pytest

from scripts.simulator.links import InProcess
from scripts.simulator.run import fights, tally
from sunder_bridge.protocol.events import RollEvent, TurnEvent
from sunder_bridge.protocol.writes import ActorWrite
from sunder_bridge.state.interface import seeded_roller
from sunder_bridge.table import Table

SEED = "judge"


def played_with(hear=lambda event: event, write=lambda writes, event: writes):
    class Spoiled(Table):
        def handle(self, event, number):
            result = super().handle(hear(event), number)
            result.writes = list(write(result.writes, event))
            return result

    def connect(world):
        return InProcess(world, seeded_roller(SEED), Spoiled)

    return fights(SEED, 75, tidy=True, connect=connect)


def found_wrong(played):
    return any(fight.room.faults for fight in played)


def each_actor_write(change):
    return lambda writes, event: (change(w, event) if isinstance(w, ActorWrite) else w for w in writes)


def on_the_other_token(write, event):
    others = [token.uuid for token in event.tokens if token.uuid != write.target]
    return write.model_copy(update={"target": others[0]}) if write.deltas and others else write


def one_point_more(write, _):
    return write.model_copy(update={"deltas": [d.model_copy(update={"by": d.by - 1}) for d in write.deltas]})


def one_point_of_wear_more(write, _):
    wear = [item | {"lost": item.get("lost", 0) + 1} for item in write.flags.get("wear", ())]
    return write.model_copy(update={"flags": write.flags | {"wear": wear}}) if wear else write


def always_stunned(write, _):
    return write.model_copy(update={"statuses": write.statuses | {"stun": True}}) if write.deltas else write


def test_a_sound_table_passes():
    played = list(played_with())

    assert not found_wrong(played)
    assert tally(played).unwritten_wounds == 0


@pytest.mark.parametrize(
    "change", [on_the_other_token, one_point_more, one_point_of_wear_more, always_stunned]
)
def test_a_changed_write_is_found(change):
    assert found_wrong(played_with(write=each_actor_write(change)))


def test_a_wound_that_is_written_twice_is_found():
    def twice(writes, _):
        again = [w.model_copy(update={"id": f"{w.id}-again"}) for w in writes if isinstance(w, ActorWrite)]
        return [*writes, *again]

    assert found_wrong(played_with(write=twice))


def test_a_wound_that_is_taken_back_is_found():
    written = []

    def taken_back(writes, event):
        back = []
        while written and isinstance(event, TurnEvent):
            wound = written.pop()
            healing = [delta.model_copy(update={"by": -delta.by}) for delta in wound.deltas]
            back.append(ActorWrite(id=f"{wound.id}-back", target=wound.target, deltas=healing))
        written.extend(w for w in writes if isinstance(w, ActorWrite) and w.deltas)
        return [*writes, *(w for w in back if w.target in {token.uuid for token in event.tokens})]

    assert found_wrong(played_with(write=taken_back))


def test_a_table_that_mishears_defenses_is_found():
    def barely_made(event):
        if isinstance(event, RollEvent) and event.roll.kind in ("parry", "block"):
            return event.model_copy(
                update={"roll": event.roll.model_copy(update={"target": event.roll.total})}
            )
        return event

    assert found_wrong(played_with(hear=barely_made))


def test_a_table_that_writes_nothing_leaves_every_wound_unwritten():
    sums = tally(played_with(write=lambda writes, _: [w for w in writes if not isinstance(w, ActorWrite)]))

    assert sums.unwritten_wounds == sums.wounds > 0
