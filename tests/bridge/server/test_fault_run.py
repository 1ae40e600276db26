from scripts.trials import protocol_faults as faults
from scripts.trials.process import ServerProcess


async def test_fights_end_the_same_through_every_kind_of_fault(tmp_path):
    report = await faults.run(len(faults.DECK), "quick", tmp_path)
    assert len(report.faults) == len(set(faults.DECK))
    assert report.cards > 0
    assert report.differences == []


async def test_the_fault_run_notices_a_server_that_forgets(tmp_path, monkeypatch):
    kill = ServerProcess.kill

    def kill_and_lose_the_journal(server):
        kill(server)
        for path in tmp_path.glob("faulty/journal*"):
            path.unlink()

    monkeypatch.setattr(ServerProcess, "kill", kill_and_lose_the_journal)
    monkeypatch.setattr(faults, "DECK", [("server killed", "before receiving")])
    assert "fight quick/0: cards" in (await faults.run(3, "quick", tmp_path)).differences
