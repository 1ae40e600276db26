"""`/sunder odds`. The knight has skill 15, Dodge 11, Parry 13 and Block 13."""

import re

import pytest

from tests.bridge.commands.support import sheets
from tests.bridge.odds.support import odds, tag
from tests.bridge.table.game import ANN

SWORD = "Broadsword (Swung)"


def test_the_answer_leads_and_the_table_is_folded(game):
    card, _ = odds(game, game.knight, game.ogre)
    assert card.answer == "Block is safest both for Knight (32% to be hurt) and for the Broadsword."
    assert card.table["Injured"]["Block"] == "32%"
    assert ("Mean injury" in card.face, "<details open" in card.html) == (False, False)


def test_the_answer_names_one_defense_for_the_body_and_another_for_the_weapon(game, orc):
    _, card = odds(game, game.knight, orc)
    assert card.answer == "Parry is safest for Orc (39% to be hurt), and Block for the Axe (51% to be hurt)."


@pytest.mark.parametrize(
    ("status", "counted", "scores"),
    [
        ("stun", "-4 stunned", "Dodge 5, Parry 7, Block 6"),
        ("prone", "-3 prone", "Dodge 6, Parry 8, Block 7"),
        ("kneel", "-2 kneeling", "Dodge 7, Parry 9, Block 8"),
        ("reeling", "-4 reeling (Dodge)", "Dodge 5, Parry 11, Block 10"),
    ],
)
def test_the_defenders_state_is_counted_and_listed(game, orc, status, counted, scores):
    _, before = odds(game, game.knight, orc)
    orc.actor.statuses.add(status)
    _, after = odds(game, game.knight, orc)
    assert f"Counted for Orc: {counted}." in after.face
    assert scores in after.face
    assert after.table["Hit"]["Dodge"] != before.table["Hit"]["Dodge"]


def test_shock_and_posture_lower_the_attack(game, orc):
    game.knight.actor.statuses |= {"shock3", "kneel"}
    _, card = odds(game, game.knight, orc)
    assert "Skill 10 at the torso" in card.face
    assert "Counted for Knight: -2 kneeling; -3 shock." in card.face
    assert card.table["Missed"]["Dodge"] == "50%"


def test_a_maneuver_and_an_earlier_parry_are_counted_for_the_rolls_that_get_them(game, orc):
    tag(game.knight, "+4 To Hit Bonus #hit #maneuver @man:aoa_determined")
    tag(orc, "-4 To Parry Penalty Axe #parry #maneuver #Swung @system.melee.00000")
    _, card = odds(game, game.knight, orc)
    assert "Skill 19 at the torso for 2d cut, against Dodge 9, Parry 7, Block 10" in card.face
    assert "Knight: +4 All-Out Attack. Counted for Orc: -4 already parried (Parry)." in card.face


def test_one_who_made_an_all_out_attack_has_no_defense(game, orc):
    game.maneuver(orc, "aoa_determined")
    _, card = odds(game, game.knight, orc)
    assert card.answer == "Orc can make no defense, and the attack succeeds 95% of the time."


def test_a_second_defense_is_counted_on_all_out_defense(game, orc):
    _, once = odds(game, game.knight, orc)
    game.maneuver(orc, "aod_double")
    _, twice = odds(game, game.knight, orc)
    assert "All-Out Defense (Double)" in twice.face
    # Of the 206 rolls in 216 that hit, 10 are critical; a dodge then fails on 135 in 216, and a parry on 81.
    chances = [f"{(10 + 196 * fails) / 216:.0%}" for fails in (135 / 216, 135 / 216 * 81 / 216)]
    assert [card.table["Hit"]["Dodge"] for card in (once, twice)] == chances


def test_a_declared_beat_is_weighed_as_a_beat_and_is_not_used_up(game, orc):
    game.say("beat", game.knight, targets=[orc])
    before = sheets(game), game.waiting()
    _, card = odds(game, game.knight, orc)
    assert "the beat then succeeds" in card.answer
    assert ("Skill 11 at the Axe" in card.face, "Knight: -4 beat" in card.face) == (True, True)
    assert (sheets(game), game.waiting()) == before


def beat(game, attacker, label, defender, **more):
    game.rig(damage=9, resist=5)
    game.say("beat", attacker, targets=[defender])
    attack = game.attack(attacker, defender, label, by=8, **more)
    game.defend(defender, "dodge", by=-4)
    game.damage(attacker, 9, "cut", parent=attack, **more)


def test_a_beats_penalty_is_counted_for_the_beaten_weapon(game, orc):
    beat(game, game.knight, SWORD, orc)
    penalty = int(re.search(r"is at -(\d+) to defend", game.gm_sees())[1])
    _, card = odds(game, game.knight, orc)
    assert f"-{penalty} beaten aside (Parry)" in card.face
    assert f"Dodge 9, Parry {11 - penalty}, Block 10" in card.face


def feint(game, attacker, label, defender, **more):
    game.rig(feint=13)
    game.turn(attacker)
    game.maneuver(attacker, "feint")
    game.attack(attacker, defender, label, by=4, **more)
    game.turn(defender)
    game.turn(attacker, 2)
    game.maneuver(attacker, "attack")


def test_a_feint_is_counted(game, orc):
    feint(game, game.knight, SWORD, orc)
    _, card = odds(game, game.knight, orc)
    assert ("Orc: -3 feint." in card.face, "Dodge 6, Parry 8, Block 7" in card.face) == (True, True)


@pytest.mark.parametrize(
    ("words", "bucket"),
    [
        ("swung at neck", None),
        ("swung neck", None),
        ("swung", {"to hit Neck": -5}),
        ("swung at neck", {"to hit Skull": -7}),
    ],
)
def test_a_location_is_typed_or_taken_from_the_bucket(game, orc, words, bucket):
    (card,) = odds(game, game.knight, orc, f"broadsword {words}", bucket=bucket)
    assert "Skill 10 at the neck" in card.face
    (torso,) = odds(game, game.knight, orc, "broadsword swung -5")
    assert card.table["Hit"] == torso.table["Hit"]
    assert float(card.table["Mean injury"]["Dodge"]) > float(torso.table["Mean injury"]["Dodge"])


def test_the_bucket_goes_to_the_defense_while_a_hit_waits_for_one(game):
    game.swing()
    theirs, mine = odds(game, game.knight, game.ogre, bucket={"to Dodge (retreat)": 1})
    assert "The attack has hit" in theirs.face
    assert ("Dodge 12" in theirs.face, "+1 to Dodge (retreat)" in theirs.face) == (True, True)
    assert ("Missed" in theirs.table, "Skill 15" in mine.face) == (False, True)


def test_a_typed_modifier_and_a_users_own_words_are_listed_as_text(game, orc):
    tag(game.knight, "-1 <b>mud</b> #hit")
    (card,) = odds(game, game.knight, orc, "-2")
    assert "Skill 12" in card.face
    assert ("-1 <b>mud</b>; -2 as typed" in card.face, "<b>" in card.html) == (True, False)


def test_a_location_that_cannot_be_aimed_at_is_refused_with_the_way_forward(game, orc):
    said = game.say("odds at xyzzy", game.knight, targets=[orc])
    assert ("xyzzy" in said, "Torso" in said) == (True, True)
    game.say("beat", game.knight, targets=[orc])
    assert "/sunder cancel" in game.say("odds at neck", game.knight, targets=[orc])


def test_a_player_is_shown_her_own_figures_and_none_of_her_foes(game, orc):
    tag(orc, "+2 cursed amulet #hit #defense", "+2 Defense Bonus #dodge #maneuver @man:aod_dodge")
    orc.actor.statuses.add("prone")
    game.say("set axe hp 4", orc)
    theirs, mine = odds(game, game.knight, orc, author=ANN)
    assert "An attack at the torso, against Dodge 11" in theirs.face
    assert "Skill 15 at the torso for 2d cut, against Dodge, Parry, Block" in mine.face
    assert "Orc: -3 prone; Axe damaged; figures that only the GM is shown." in mine.face
    for secret in ("Skill 12", "2d+1", "amulet", "+2", "All-Out", "HP"):
        assert secret not in theirs.face + mine.face


def test_a_players_odds_are_the_same_whatever_hp_her_foe_has_left(game, orc):
    before = [card.html for card in odds(game, game.knight, orc, author=ANN)]
    orc.actor.data["system"]["HP"]["value"] = 6
    assert [card.html for card in odds(game, game.knight, orc, author=ANN)] == before
    assert "6 of 15 HP" in odds(game, game.knight, orc)[1].face


def hidden_beat(game, orc):
    beat(game, game.ogre, "Maul (Swung)", orc, hidden=True)


def hidden_feint(game, orc):
    feint(game, orc, "Axe (Swung)", game.knight, hidden=True)


def hidden_hit(game, orc):
    game.attack(orc, game.knight, "Axe (Swung)", modifiers={"to hit Neck": -5}, hidden=True)


def hidden_wear(game, orc):
    game.rig(damage=4, grip=3)
    game.attack(game.ogre, orc, "Maul (Swung)", hidden=True)
    game.defend(orc, "parry", "Axe (Swung)", by=2, hidden=True)


def declaration(game, orc):
    game.say("disarm", orc, targets=[game.knight])


@pytest.mark.parametrize("secret", [hidden_beat, hidden_feint, hidden_hit, hidden_wear, declaration])
def test_a_secret_changes_the_gms_odds_and_not_the_players(game, orc, secret):
    def seen(**who):
        return [card.html for card in odds(game, game.knight, orc, **who)]

    gms, hers = seen(), seen(author=ANN)
    secret(game, orc)
    assert seen(author=ANN) == hers
    assert seen() != gms
