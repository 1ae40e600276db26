"""What the table keeps: its limits, a restart, and the stored formats that later releases must open."""

import json
from pathlib import Path

from sunder_bridge import table
from tests.bridge.table.game import Game, badges, modifiers, wear

SAMPLE = Path(__file__).with_name("stored-v1.json")


def test_the_first_released_flags_settings_and_records_still_open():
    stored = json.loads(SAMPLE.read_text(encoding="utf-8"))
    game = Game()
    game.world.settings = type(game.world.settings).model_validate(stored["settings"])
    game.world.ruling = stored["ruling"]
    orc = game.add("orc", name="Orc")
    game.knight.actor.flags, orc.actor.flags = stored["knight"], stored["orc"]
    orc.base.flags = stored["orc_base"]
    game.link.records = {key: json.dumps(record).encode() for key, record in stored["records"].items()}

    game.say("gear", game.knight, orc)
    assert badges(game.knight) == {"Broadsword": "2/11, dropped", "Large Knife": "broken: half blade"}
    assert (badges(orc), modifiers(orc)) == ({"Axe": "beaten -2"}, {"beaten aside": -2})
    assert "Axe cheap axe 5 7" in game.told()
    game.say("undo #1")
    assert not wear(game.knight, "Broadsword")


def test_a_restart_ends_undo_writes_nothing_and_reuses_no_number(game):
    game.swing()
    game.parry()
    result = game.link.table.restart(40, "world_behind")
    assert [(write.type, write.audience) for write in result.writes] == [("card", "gm")]
    game.link.records = {
        key: record for key, record in (game.link.records | result.records).items() if record
    }
    assert "no ruling #1" in game.say("undo #1")
    assert "#40" in game.say("set broadsword hp 5", game.knight)


def test_old_rulings_are_forgotten_but_unapplied_injury_outlives_them(game, monkeypatch):
    monkeypatch.setattr(table, "MOST_RULINGS", 5)
    game.damage(game.ogre, 9, parent=game.swing())
    for _ in range(20):
        game.say("set knife hp 5", game.knight)
    assert sum(key.startswith("ruling:") for key in game.link.records) == 6
    game.click("Apply", 1)
    assert game.knight.hp == 7


def test_past_the_limit_the_oldest_unapplied_hit_is_closed_on_its_card(game, monkeypatch):
    monkeypatch.setattr(table, "MOST_RULINGS", 2)
    monkeypatch.setattr(table, "MOST_UNAPPLIED", 2)
    for _ in range(5):
        game.damage(game.ogre, 9, parent=game.swing())
    assert "Closed" in game.gm_sees(1)
    assert "Apply" in game.gm_sees(2)


def test_only_so_many_stances_are_kept(game, monkeypatch):
    monkeypatch.setattr(table, "MOST_STANCES", 3)
    first = game.add("orc")
    for _ in range(8):
        game.attack(game.add(first), None, "Axe (Swung)", by=-1)
    assert sum(key.startswith("stance:") for key in game.link.records) == 3
