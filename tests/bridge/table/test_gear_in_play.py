import pytest

from sunder_bridge import fighters
from sunder_bridge.demo.world import WriteRefused
from tests.bridge.table.game import Game, badges, modifiers, wear


@pytest.fixture
def game():
    return Game(auto_injury=True, switches={"grip_roll": False})


def reimport(token, change):
    for row in token.actor.data["system"]["equipment"]["carried"].values():
        change(row)
    token.actor.sheet = None


def test_wear_follows_the_name_when_a_reimport_changes_the_id(game):
    game.rig(damage=4)
    game.swing()
    game.parry()
    reimport(game.knight, lambda row: row.update(uuid=f"new-{row['uuid']}"))
    game.swing()
    game.parry()
    assert badges(game.knight) == {"Broadsword": "3/11"}
    game.say("undo #1 only")
    assert [record["lost"] for record in game.knight.flags["wear"]] == [4]


def test_a_shield_that_is_gone_takes_its_db_off_every_defense(game):
    game.say("set shield destroyed", game.knight)
    assert modifiers(game.knight) == {"shield gone": -2}
    game.damage(game.ogre, 9, parent=game.swing())
    game.defend(game.knight, "dodge", by=1)
    assert "Sunder added -2" in game.players_see()
    assert game.knight.hp == 7


def test_a_modifier_that_reached_the_roll_is_not_added_again(game):
    game.say("set shield destroyed", game.knight)
    game.damage(game.ogre, 9, parent=game.swing())
    game.defend(game.knight, "dodge", by=1, modifiers={"Sunder: shield gone": -2})
    assert game.knight.hp == 14


def test_a_two_handed_attack_stows_the_shield_until_a_block(game):
    source = fighters.load("knight")
    for row in source["system"]["melee"].values():
        row["st"] = "10†" if row["mode"] == "Swung" else row["st"]
    knight = game.add(source, owners=["ann"])
    game.attack(knight, game.ogre, "Broadsword (Swung)", by=-1)
    assert (modifiers(knight), badges(knight)) == ({"shield stowed": -2}, {"Medium Shield": "stowed"})
    game.defend(knight, "block")
    assert (modifiers(knight), badges(knight)) == ({}, {})


def test_half_a_blade_cuts_for_less_and_thrusts_blunt(game):
    game.say('set broadsword remnant "half blade"', game.knight)
    for label, kind, hp in (("Broadsword (Swung)", "cut", 20 - 6), ("Broadsword (Thrust)", "imp", 14 - 6)):
        attack = game.attack(game.knight, game.ogre, label)
        game.defend(game.ogre, "dodge", by=-1)
        game.damage(game.knight, 8, kind, attack)
        assert game.ogre.hp == hp


def test_a_weapon_at_0_hp_may_break_even_on_a_miss(game):
    game.say("set broadsword hp 0", game.knight)
    game.rig({"attacker.weapon.break": 16, "attacker.weapon.remnant": 6})
    game.attack(game.knight, game.ogre, "Broadsword (Swung)", by=-1)
    assert wear(game.knight, "Broadsword") == {"lost": 11, "state": "broken"}
    assert game.knight.actor.statuses == {"sunder-broken"}


def test_armor_wear_is_kept_by_location_and_lowers_later_dr():
    game = Game(auto_injury=True, switches={"armor_wear": True, "wear_per_dr": 1})
    lost = []
    for _ in range(2):
        before = game.knight.hp
        attack = game.swing(by=5)
        game.parry(by=-1)
        game.damage(game.ogre, 6, parent=attack)
        lost.append(before - game.knight.hp)
    assert lost[0] == 4 < lost[1]
    assert [record["id"] for record in game.knight.flags["wear"]] == ["armor:torso:0"]


def test_the_players_card_holds_none_of_an_npcs_figures(game):
    orc = game.add("orc", name="Orc")
    game.rig(damage=4)
    game.attack(game.ogre, orc, "Maul (Swung)")
    game.defend(orc, "parry", "Axe (Swung)", by=2)
    assert "2/9" in game.gm_sees()
    assert "Orc's Axe is damaged" in game.players_see()
    assert not any(figure in game.players_see() for figure in ("2/9", "DR 3", "ST 20", "ST 13", " HP"))


def test_a_name_stays_text_and_makes_no_roll_link(game):
    game.knight.name = "<img src=x onerror=alert(1)> [DX]"
    game.swing()
    game.parry()
    for markup in (game.card().html, game.card().gm_html):
        assert "<img" not in markup
        assert "[" not in markup
    assert game.knight.name in game.players_see()


@pytest.mark.parametrize(
    ("flags", "says"),
    [({"version": 2}, "newer Sunder"), ({"version": 1, "wear": [{"lost": "x"}]}, "damaged")],
)
def test_flags_that_cannot_be_read_are_reported_and_left_untouched(game, flags, says):
    game.knight.actor.flags = dict(flags)
    game.swing()
    assert says in game.gm_sees()
    game.parry()
    assert game.knight.flags == flags


def test_a_refused_write_is_not_undone_and_can_be_tried_again(game, monkeypatch):
    write = game.world.write

    def refuse(one):
        if one.type == "actor":
            raise WriteRefused("The sheet is locked.")
        write(one)

    game.knight.actor.data["system"]["HP"]["value"] = 10
    swing = game.swing()
    game.parry(by=-1)
    with monkeypatch.context() as patch:
        patch.setattr(game.world, "write", refuse)
        game.damage(game.ogre, 5, parent=swing)
    assert "The sheet is locked." in game.gm_sees(1)
    game.click("Try again", 1)
    assert game.knight.hp == 7
    with monkeypatch.context() as patch:
        patch.setattr(game.world, "write", refuse)
        game.say("undo")
    game.say("redo")
    assert game.knight.hp == 7


def test_two_linked_tokens_of_one_actor_keep_each_others_wear(game):
    twin = game.add(game.knight, name="Twin", owners=["ann"])
    game.configure(preset="margins", switches={})
    game.rig(damage=12)
    game.attack(game.knight, twin, "Broadsword (Swung)", by=0)
    game.defend(twin, "block", by=0)
    assert set(badges(twin)) == {"Broadsword", "Medium Shield"}
