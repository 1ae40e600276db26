import pytest

from tests.bridge.commands.support import SHIELD, SWORD, altered, sheets
from tests.bridge.table.game import ANN, badges, modifiers, wear

SWUNG = "Broadsword (Swung)"


def owed(token, roll, label):
    """What Sunder would add to that roll."""
    return sum(
        one["value"]
        for one in token.flags.get("modifiers", [])
        if roll in one["rolls"] and (one["labels"] is None or label in one["labels"])
    )


def beat(game, orc, damage=12, resist=2):
    """The knight's 2d against the orc's 2d+1 for ST 13 and an axe of ST 11, with a parry made exactly."""
    game.rig(damage=damage, resist=resist)
    game.say("beat", game.knight, targets=[orc])
    game.attack(game.knight, orc, SWUNG, modifiers={"Sunder: beat": -4})
    game.defend(orc, "parry", "Axe (Swung)", by=0, modifiers={"Sunder: no DB for a weapon": -1})


@pytest.mark.parametrize(
    ("line", "foe", "value"),
    [
        ("beat", "orc", -4),
        ("beat", "ogre", -3),
        ("beat shield", "orc", -3),
        ("strike", "orc", -4),
        ("strike shield", "orc", -3),
        ("disarm", "orc", -6),
        ("disarm", "ogre", -5),
    ],
)
def test_an_attack_on_gear_is_penalized_by_the_size_of_what_the_target_holds(game, line, foe, value):
    told = game.say(line, game.knight, targets=[game.add(foe)], author=ANN)
    assert f"at {value:+} to hit" in told
    assert (owed(game.knight, "attack", SWUNG), owed(game.knight, "parry", SWUNG)) == (value, 0)
    assert game.knight.flags["declared"] == [line]


@pytest.mark.parametrize(("line", "value"), [("beat", -3), ("disarm", -4), ("clash", 0)])
def test_a_fencer_uses_her_techniques(game, archer, orcs, line, value):
    assert f"{value:+}" in game.say(line, archer, targets=orcs[:1], author=ANN)
    assert owed(archer, "parry" if line == "clash" else "attack", "Edged Rapier (Swung)") == value


def test_a_technique_serves_only_the_weapon_that_it_is_for(game, archer, orcs):
    game.say("beat", archer, targets=orcs[:1])
    assert owed(archer, "attack", "Main-Gauche (Swung)") == -4


def test_a_targeted_attack_buys_off_the_penalty_to_strike_a_weapon(game, orcs):
    smith = game.add(altered("knight", skills={"Targeted Attack (Broadsword Swing/Weapon)": 13}))
    game.say("strike", smith, targets=orcs[:1])
    assert owed(smith, "attack", SWUNG) == -2


def test_retain_weapon_adds_to_the_parry_against_a_beat_and_to_no_other(game, archer, orcs):
    game.say("beat", orcs[0], targets=[archer])
    game.attack(orcs[0], archer, "Axe (Swung)", by=6)
    assert modifiers(archer) == {"Retain Weapon": 1}
    game.defend(archer, "parry", "Edged Rapier (Swung)", by=5)
    game.attack(orcs[0], archer, "Axe (Swung)")
    assert modifiers(archer) == {}


def test_a_modifier_that_never_reached_the_roll_is_added_afterwards(game, orcs):
    game.say("strike", game.knight, targets=orcs[:1])
    game.attack(game.knight, orcs[0], SWUNG, by=3)
    assert "Knight misses" in game.told()
    assert "added -4" in game.told()
    assert (modifiers(game.knight), game.knight.flags["declared"]) == ({}, [])


@pytest.mark.parametrize(
    ("line", "item", "lost"), [("strike", "Axe", 6), ("strike shield", "Small Shield", 4)]
)
def test_a_strike_damages_the_item_and_not_its_holder(game, orcs, line, item, lost):
    orc = orcs[0]
    game.say(line, game.knight, targets=[orc], author=ANN)
    attack = game.attack(game.knight, orc, SWUNG, by=6)
    game.defend(orc, "dodge", by=-3)
    game.damage(game.knight, 7, "cut", parent=attack)
    assert (wear(orc, item), orc.hp, orcs[1].flags) == ({"lost": lost}, 15, {})


def test_a_disarm_that_wins_the_contest_drops_the_weapon(game, orcs):
    game.rig({"attacker.contest": 6, "defender.contest": 16})
    game.say("disarm", game.knight, targets=orcs[:1], author=ANN)
    game.attack(game.knight, orcs[0], SWUNG, by=7)
    game.defend(orcs[0], "dodge", by=-3)
    assert wear(orcs[0], "Axe")["hold"] == "dropped"
    assert [marker.label for marker in game.world.markers.values()] == ["Axe"]


@pytest.mark.parametrize(
    ("line", "value", "injury"),
    [
        ("cancel", 0, 4),
        ("chink", -8, 8),
        ("gap", -8, 4),
        ("chink vitals", -10, 12),
        ("chink at the Left Arm", -10, 4),
    ],
)
def test_a_chink_halves_the_armor_that_a_point_meets(game, line, value, injury):
    """Mail is flexible, so it has no gaps."""
    game.configure(auto_injury=True, switches={"armor": "book"})
    foe, thrust = game.add("knight", name="Foe"), "Broadsword (Thrust)"
    game.say(line, game.knight, author=ANN)
    assert (owed(game.knight, "attack", thrust), owed(game.knight, "attack", SWUNG)) == (value, 0)
    attack = game.attack(game.knight, foe, thrust, by=10)
    game.defend(foe, "dodge", by=-3)
    game.damage(game.knight, 6, "imp", parent=attack)
    assert foe.hp == 14 - injury


def test_a_gap_passes_rigid_armor(game, orcs):
    game.configure(auto_injury=True)
    game.say("gap", game.knight)
    attack = game.attack(game.knight, orcs[0], "Broadsword (Thrust)", by=10)
    game.defend(orcs[0], "dodge", by=-3)
    game.damage(game.knight, 3, "imp", parent=attack)
    assert orcs[0].hp == 15 - 6


@pytest.mark.parametrize(
    ("line", "value", "name"),
    [
        ("clash", -1, "Clashing Parry"),
        ("Clashing Parry", -1, "Clashing Parry"),
        ("cross", 2, "Cross Parry"),
        ("cross parry with the knife", 2, "Cross Parry"),
        ("support", 1, "Supported Parry"),
        ("supported parry", 1, "Supported Parry"),
    ],
)
def test_a_declared_parry_has_its_modifier_and_lasts_one_parry(game, line, value, name):
    game.say(line, game.knight, author=ANN)
    assert (owed(game.knight, "parry", SWUNG), owed(game.knight, "dodge", "")) == (value, 0)
    game.swing()
    game.parry(modifiers={f"Sunder: {name}": value})
    assert f"vs. {name} with Broadsword" in game.gm_sees(1)
    assert name not in modifiers(game.knight)


def test_a_cross_parry_shares_the_blow_between_both_weapons(game, archer):
    assert "Edged Rapier and Main-Gauche" in game.say("cross", archer, author=ANN)
    game.rig(damage=17)
    game.attack(game.ogre, archer, "Maul (Swung)")
    game.defend(archer, "parry", "Edged Rapier (Swung)", by=0, modifiers={"Sunder: Cross Parry": 2})
    assert (wear(archer, "Main-Gauche")["lost"], wear(archer, "Edged Rapier")["lost"]) == (8, 2)


def test_a_dodge_leaves_a_declared_parry_for_later(game):
    game.say("support", game.knight)
    game.swing()
    game.defend(game.knight, "dodge", by=5)
    assert game.knight.flags["declared"] == ["support"]


def test_after_a_failed_clash_the_attacker_may_choose_the_weapon(game):
    game.say("clash", game.knight)
    attack = game.swing()
    game.parry(by=-2)
    game.damage(game.ogre, 10, parent=attack)
    assert "not yours" in game.say("choose weapon", author=ANN)
    game.click("Hit the weapon", 1)
    assert (wear(game.knight, SWORD), game.knight.hp) == ({"lost": 4}, 14)
    game.say("choose target")
    game.say("apply")
    assert (wear(game.knight, SWORD), game.knight.hp) == ({}, 6)


@pytest.mark.parametrize(
    ("who", "line", "why"),
    [
        ("ogre", "chink", "no impaling or piercing"),
        ("ogre", "support", "one-handed weapon"),
        ("ogre", "cross", "two weapons"),
        ("knight", "cross shield", "two weapons"),
        ("knight", "cross broadsword", "two weapons"),
        ("knight", "beat shield", "Ogre has no shield"),
        ("knight", "grip", "grip one|two|defensive"),
        ("knight", "recover", "nothing to ready"),
        ("knight", "pickup", "no such item on the ground"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_reason(game, who, line, why):
    before = sheets(game)
    foe = game.knight if who == "ogre" else game.ogre
    assert why in game.say(line, getattr(game, who), targets=[foe])
    assert sheets(game) == before


def test_cancel_takes_back_the_attack_and_the_parry_but_not_the_grip(game):
    for line in ("beat", "clash", "grip one", "cancel"):
        game.say(line, game.knight, author=ANN)
    assert (game.knight.flags["declared"], modifiers(game.knight)) == (["grip one"], {})


@pytest.mark.parametrize("line", ["grip two", "grip 2", "grip 2H", "grip two-handed", "grip with both hands"])
def test_two_hands_on_the_sword_stow_the_shield(game, line):
    game.say(line, game.knight, author=ANN)
    assert (modifiers(game.knight), badges(game.knight)) == ({"shield stowed": -2}, {SHIELD: "stowed"})
    game.say("grip 1", game.knight, author=ANN)
    assert (modifiers(game.knight), badges(game.knight)) == ({}, {})


def test_a_defensive_grip_changes_attack_damage_and_parry(game):
    game.say("grip def", game.knight, author=ANN)
    rolls = {roll: owed(game.knight, roll, SWUNG) for roll in ("attack", "damage", "parry", "dodge")}
    assert rolls == {"attack": -2, "damage": 1, "parry": 1 - 2, "dodge": -2}


def test_a_bare_parry_is_made_with_the_weapon_taken_in_hand(game):
    game.say("hand", game.knight, author=ANN)
    assert "Knight has Large Knife in hand" in game.click("Large Knife", author=ANN)
    game.rig(damage=3)
    game.swing()
    game.defend(game.knight, "parry")
    assert (wear(game.knight, "Large Knife"), wear(game.knight, SWORD)) == ({"lost": 3}, {})


def test_a_dropped_weapon_must_be_picked_up_before_it_is_in_hand(game):
    game.say("set broad dropped", game.knight)
    assert "dropped or useless" in game.say("hand broad", game.knight, author=ANN)
    assert "needs /sunder pickup" in game.say("recover", game.knight, author=ANN)
    game.say("pick up my sword", game.knight, author=ANN)
    assert (wear(game.knight, SWORD), game.world.markers) == ({}, {})


def test_a_beats_penalty_is_owed_to_the_beaten_weapons_parry_alone(game, orcs):
    beat(game, orcs[0], damage=7)
    assert (badges(orcs[0]), orcs[0].actor.statuses) == ({"Axe": "beaten -4"}, {"sunder-beaten"})
    rolls = [owed(orcs[0], *roll) for roll in (("parry", "Axe (Swung)"), ("parry", ""), ("dodge", ""))]
    assert rolls == [-4, -4, 0]
    assert orcs[1].flags == {}


def test_a_beats_penalty_turns_the_next_parry_into_a_failure(game, orcs):
    beat(game, orcs[0], damage=7)
    game.attack(game.knight, orcs[0], SWUNG)
    game.defend(orcs[0], "parry", "Axe (Swung)", by=3)
    assert "Knight hits Orc 1" in game.gm_sees(2)
    assert "added -4" in game.gm_sees(2)


@pytest.mark.parametrize(("first", "second"), [(5, 8), (8, 5)])
def test_of_two_beats_only_the_worse_counts(game, orcs, first, second):
    beat(game, orcs[0], damage=first)
    game.rig(damage=second)
    game.say("beat", game.knight, targets=orcs[:1])
    game.attack(game.knight, orcs[0], SWUNG, by=8)
    game.defend(orcs[0], "parry", "Axe (Swung)", by=1 + first - 3)
    assert "beats Orc 1's Axe aside" in game.gm_sees(2)
    assert modifiers(orcs[0]) == {"beaten aside": -5}


def test_a_beats_penalty_ends_with_the_beaters_next_turn(game, orcs):
    game.turn(game.knight)
    beat(game, orcs[0], damage=7)
    for token, round_number in ((orcs[0], 1), (game.knight, 2)):
        game.turn(token, round_number)
        assert modifiers(orcs[0]) == {"beaten aside": -4}
    game.turn(orcs[0], 2)
    assert (modifiers(orcs[0]), badges(orcs[0]), orcs[0].actor.statuses) == ({}, {}, set())


@pytest.mark.parametrize("line", ["recover", "ready", "ready axe"])
def test_a_ready_ends_a_beats_penalty_and_undo_brings_it_back(game, orcs, line):
    beat(game, orcs[0], damage=7)
    game.say(line, orcs[0])
    assert (modifiers(orcs[0]), orcs[0].actor.statuses) == ({}, set())
    game.say("undo")
    assert modifiers(orcs[0]) == {"beaten aside": -4}


def test_a_turn_spent_on_the_ready_maneuver_ends_a_beats_penalty(game, orcs):
    game.turn(game.knight)
    beat(game, orcs[0], damage=7)
    game.turn(orcs[0])
    orcs[0].actor.data["system"]["conditions"]["maneuver"] = "ready"
    game.turn(orcs[1])
    assert modifiers(orcs[0]) == {}


def test_a_players_own_roll_waits_for_her_or_the_gm(game):
    game.configure(dice="players")
    game.add("orc", owners=["bob"])
    game.rig(grip=17)
    game.swing()
    game.parry()
    assert "not yours" in game.say("roll #1", author=ANN.model_copy(update={"id": "bob"}))
    assert wear(game.knight, SWORD) == {"lost": 9}
    game.say("roll", author=ANN)
    assert wear(game.knight, SWORD)["hold"] == "dropped"
    assert "No roll is waiting" in game.say("roll", author=ANN)
