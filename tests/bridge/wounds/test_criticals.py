"""After a critical, the GM picks the effect that he has rolled on his own table."""

import pytest

from tests.bridge.table.game import wear


@pytest.mark.parametrize(
    ("effect", "injury"),
    [
        ("Double damage", 10),
        ("Triple damage", 16),
        ("Half DR", 5),
        ("Maximum damage", 22),
        ("Major wound", 4),
    ],
)
def test_a_critical_hits_effect_is_one_click(game, orc, effect, injury):
    game.damage(game.ogre, 6, parent=game.attack(game.ogre, orc, "Maul (Swung)", total=4))
    game.click(effect)
    game.click("Apply")
    assert 15 - orc.hp == injury
    assert ("major wound." in game.gm_sees()) == (effect != "Half DR")
    game.click(effect)
    assert orc.hp == 11


def test_maximum_damage_needs_no_roll(game, orc):
    game.attack(game.ogre, orc, "Maul (Swung)", total=4)
    game.click("Maximum damage")
    assert not game.buttons("Damage")
    game.click("Apply 22 injury")
    assert orc.hp == -7


def test_a_victim_drops_all_only_with_the_wound(game, orc):
    game.damage(game.ogre, 6, parent=game.attack(game.ogre, orc, "Maul (Swung)", total=4))
    game.click("Victim drops all")
    assert not wear(orc, "Axe")
    game.click("Apply")
    assert wear(orc, "Axe")["hold"] == "dropped"


@pytest.mark.parametrize(
    ("effect", "axe", "statuses"),
    [
        ("Dropped", {"hold": "dropped"}, {"sunder-dropped"}),
        ("Unready", {"hold": "unready"}, {"sunder-unready"}),
        ("Broken", {"state": "broken", "remnant": "light club"}, {"sunder-broken"}),
        ("Falls", {}, {"prone"}),
    ],
)
@pytest.mark.parametrize("cause", ["his miss", "her parry", "his parry"])
def test_a_mishap_befalls_whoever_the_critical_concerns(game, orc, cause, effect, axe, statuses):
    if cause == "his parry":
        game.attack(game.knight, orc, "Broadsword (Swung)")
        game.defend(orc, "parry", "Axe (Swung)", total=18)
    else:
        game.attack(
            orc, game.knight, "Axe (Swung)", **({"total": 18, "by": -6} if cause == "his miss" else {})
        )
        if cause == "her parry":
            game.parry(total=3)
    game.click(effect)
    assert (wear(orc, "Axe"), orc.actor.statuses) == (axe, statuses)
    game.say("critical none")
    assert (wear(orc, "Axe"), orc.actor.statuses) == ({}, set())


def test_hitting_oneself_is_a_wound_that_waits_for_apply(game, orc):
    game.rig({"attacker.own_limb": 5, "attacker.own_damage": 3})
    game.attack(orc, None, "Axe (Swung)", total=18, by=-6)
    assert "Orc stands to take 6 injury (cut) to the right leg" in game.click("Hits self")
    game.press("Apply")
    assert orc.hp == 9


def test_a_failed_dodge_can_only_be_a_fall(game, orc):
    game.attack(game.knight, orc, "Broadsword (Swung)")
    game.defend(orc, "dodge", total=18)
    assert ("Falls" in game.gm_sees(), "Broken" in game.gm_sees()) == (True, False)


def test_a_hits_effect_is_refused_for_a_miss(game, orc):
    game.attack(orc, game.knight, "Axe (Swung)", total=18, by=-6)
    assert "is a miss" in game.say("critical double")


def test_a_fall_is_not_taken_back_by_the_damage_roll(game, orc):
    attack = game.attack(game.knight, orc, "Broadsword (Swung)")
    game.defend(orc, "parry", "Axe (Swung)", total=18)
    game.click("Falls")
    assert "prone" in orc.actor.statuses
    game.damage(game.knight, 6, "cut", attack)
    assert "prone" in orc.actor.statuses


@pytest.mark.parametrize(("line", "injury"), [("die attack 7", 4), ("die attack 3", 16)])
def test_an_effect_goes_when_the_hit_is_no_longer_critical_and_undo_brings_it_back(game, orc, line, injury):
    game.damage(game.ogre, 6, parent=game.attack(game.ogre, orc, "Maul (Swung)", total=4))
    game.click("Triple damage")
    game.say(line)
    assert f" {injury} injury" in game.gm_sees()
    game.say("undo")
    game.click("Apply 16 injury")
    assert 15 - orc.hp == 16


def test_a_fumble_goes_when_the_attack_or_the_defense_is_no_longer_one(game, orc):
    game.attack(orc, game.knight, "Axe (Swung)", total=18)
    game.say("critical dropped")
    assert wear(orc, "Axe")["hold"] == "dropped"
    game.say("die attack 9")
    assert not wear(orc, "Axe")

    game.defend(game.knight, "parry", "Broadsword (Swung)", total=18)
    game.say("critical fall defender")
    assert "prone" in game.knight.actor.statuses
    game.say("die defense 15")
    assert "prone" not in game.knight.actor.statuses


def test_an_effect_that_the_gm_gave_to_a_plain_hit_outlasts_a_changed_roll(game, orc):
    game.damage(game.ogre, 6, parent=game.attack(game.ogre, orc, "Maul (Swung)", total=9))
    for line in ("critical triple", "die attack 10", "apply"):
        game.say(line)
    assert 15 - orc.hp == 16


@pytest.mark.parametrize(
    ("declared", "offered"),
    [("disarm", []), ("beat", []), ("strike", ["Maximum damage", "Double damage", "Triple damage"])],
)
def test_a_critical_on_gear_offers_no_effect_that_would_do_nothing(game, declared, offered):
    game.say(declared, game.knight, targets=[game.ogre])
    game.attack(game.knight, game.ogre, "Broadsword (Swung)", total=3, by=12)
    effects = ("Maximum damage", "Double damage", "Triple damage", "Half DR", "Major wound", "Victim drops")
    assert [effect for effect in effects if effect in game.gm_sees(1)] == offered


def test_an_effect_that_is_typed_for_a_beat_can_be_unticked(game):
    game.say("beat", game.knight, targets=[game.ogre])
    game.attack(game.knight, game.ogre, "Broadsword (Swung)", total=3, by=12)
    assert ("at -12" in game.say("critical double"), "Half DR" in game.gm_sees(1)) == (True, False)
    assert "at -6" in game.click("Double damage", 1)


@pytest.fixture
def hit_himself(game, orc):
    game.strike(game.knight, 7)
    game.attack(orc, game.knight, "Axe (Swung)", total=18, by=-6)
    game.click("Hits self")


def test_the_face_of_the_card_says_that_he_hit_himself(game, hit_himself):
    assert "Orc's own weapon hits the" in game.gm_sees(2).partition("The working")[0]


@pytest.mark.parametrize(
    "line", ["location left leg", "damage 2", "wound damage 2", "wound #2 dr 0", "dialog"]
)
def test_what_cannot_change_his_own_blow_is_refused_and_changes_no_other(game, hit_himself, line):
    before = game.gm_sees(1), game.gm_sees(2)
    assert "In #2, Orc has hit only himself" in game.say(line)
    assert (game.gm_sees(1), game.gm_sees(2)) == before


def test_a_second_apply_names_him_and_not_the_one_whom_he_missed(game, hit_himself):
    game.say("apply #2")
    assert "applied to Orc" in game.say("apply #2")
