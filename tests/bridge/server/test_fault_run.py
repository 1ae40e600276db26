from scripts.trials import faults
from sunder_bridge.demo import world


async def test_fights_end_the_same_through_every_kind_of_fault(tmp_path):
    report = await faults.run(len(faults.DECK), "quick", tmp_path)
    assert len(report.faults) == len(set(faults.DECK))
    assert report.cards > 0
    assert report.differences == []


async def test_the_fault_run_notices_a_world_that_applies_a_write_twice(tmp_path, monkeypatch):
    monkeypatch.setattr(faults, "DECK", [("page reloaded", "after a write")])
    monkeypatch.setattr(world, "_first_time", lambda *_: True)
    assert (await faults.run(40, "quick", tmp_path)).differences != []
