"""The next step is in sight: buttons under the roll, a list of what waits, and players' own dice."""

import re

import pytest

from sunder_bridge.demo.players import player
from sunder_bridge.protocol.messages import Answer
from tests.bridge.table.game import ANN, Game, wear

DEFEND = "Knight: defend against Ogre's Maul (Swung)."


@pytest.fixture
def game():
    return Game(prompts=True, dice="players")


def test_a_hit_goes_from_attack_to_applied_wound_in_three_clicks(game):
    swing = game.swing()
    assert game.waiting(ANN) == {
        DEFEND: [
            "Dodge 11",
            "Parry 13: Broadsword",
            "Block 13: Medium Shield",
            "Parry 11: Large Knife",
            "Parry 12: bare hands",
            "No defense",
        ]
    }
    assert game.waiting(player("bo")) == {}
    (dodge,) = game.buttons("Dodge", ANN)
    game.defend(game.knight, "dodge", by=-1, exchange=dodge.exchange)
    assert (game.waiting(ANN), game.waiting()) == ({}, {"Ogre: roll damage on Knight.": ["Damage 3d+6 cr"]})
    (damage,) = game.buttons("Damage")
    assert (damage.otf, game.world.prompts[0].message) == ('D:"Maul (Swung)"', swing.id)
    game.damage(game.ogre, 5, exchange=damage.exchange)
    game.press("Apply")
    assert (game.knight.hp, game.waiting()) == (11, {})


def test_only_usable_gear_is_offered_and_the_scores_have_sunders_modifiers(game):
    game.swing()
    game.say("set broadsword dropped", game.knight)
    game.say("set shield destroyed", game.knight)
    assert game.waiting(ANN)[DEFEND] == [
        "Dodge 9",
        "Parry 9: Large Knife",
        "Parry 10: bare hands",
        "No defense",
    ]


def test_an_arrow_can_be_dodged_or_blocked_but_not_parried(game):
    game.attack(game.add("archer"), game.knight, "Longbow", ranged=True)
    assert list(game.waiting(ANN).values()) == [["Dodge 11", "Block 13: Medium Shield", "No defense"]]


@pytest.mark.parametrize("why", ["critical", "all-out attack", "no defense"])
def test_a_hit_that_meets_no_defense_goes_straight_to_its_damage(game, why):
    game.configure(auto_injury=True)
    game.maneuver(game.knight, "aoa_determined" if why == "all-out attack" else "attack")
    game.swing(total=4 if why == "critical" else 10)
    if why == "no defense":
        assert "not yours" in game.say("undefended #1", author=player("bo"))
        game.press("No defense", ANN)
    why_not = "" if why == "critical" else ", who makes no defense"
    assert list(game.waiting()) == [f"Ogre: roll damage on Knight{why_not}."]
    game.damage(game.ogre, 5, exchange=1)
    assert game.knight.hp == 11


def test_an_all_out_defense_is_offered_the_defenses_that_it_has_not_tried(game):
    game.maneuver(game.knight, "aod_double")
    game.swing()
    game.parry(by=-1, exchange=1)
    (offered,) = game.waiting(ANN).values()
    assert ("Dodge 11" in offered, "Parry 13: Broadsword" in offered) == (True, False)


def test_an_attack_with_no_target_offers_to_take_the_present_one(game):
    game.attack(game.ogre, None, "Maul (Swung)")
    assert "Target the one token" in game.press("Use my target")
    assert "not yours" in game.say("target #1", author=ANN, targets=[game.knight])
    game.press("Use my target", targets=[game.knight])
    assert list(game.waiting(ANN)) == [DEFEND]


def test_a_stale_target_can_be_changed_until_somebody_defends(game):
    orc = game.add("orc")
    game.attack(game.ogre, orc, "Maul (Swung)")
    game.press("Change to my target", targets=[game.knight])
    game.parry(by=7)
    assert "gone too far" in game.say("target #1", targets=[orc])


def test_a_button_joins_its_own_attack_however_many_wait_and_however_late(game):
    game.configure(dice="auto")
    orc = game.add("orc")
    game.turn(game.ogre)
    game.swing()
    game.turn(orc)
    game.attack(orc, game.knight, "Axe (Swung)")
    game.parry(exchange=1)
    assert (wear(game.knight, "Broadsword")["lost"], game.questions()) == (9, [])


def test_a_button_that_is_pressed_after_the_wound_was_applied_changes_nothing(game):
    game.damage(game.ogre, 5, parent=game.swing())
    game.press("Apply")
    game.parry(exchange=1)
    assert game.knight.hp == 11
    assert list(game.waiting(ANN).values()) == [["Something else"]]


@pytest.mark.parametrize(("bucket", "hold"), [(0, "dropped"), (9, None)])
def test_a_players_grip_is_a_real_roll_and_her_bucket_counts(game, bucket, hold):
    game.swing()
    game.parry()
    (grip,) = game.buttons("Roll grip", ANN)
    target = int(re.fullmatch(r'"for the grip roll"ST(\d+)', grip.otf)[1])
    game.roll_for(grip, target + 3, modifier=bucket)
    assert wear(game.knight, "Broadsword").get("hold") == hold
    assert f"rolled {target + 3} against {target + bucket}" in game.gm_sees(1)
    assert "Sunder rolled damage 15 (3d+6); grip" not in game.gm_sees(1)


def test_the_gm_can_roll_for_a_player_who_is_away_and_only_the_first_roll_counts(game):
    game.swing()
    game.parry()
    (grip,) = game.buttons("Roll grip")
    game.roll_for(grip, 3, author=game.players.command("").author)
    game.roll_for(grip, 18)
    assert ("earlier one stands" in game.told(), wear(game.knight, "Broadsword")) == (True, {"lost": 9})


def test_a_total_that_three_dice_cannot_show_is_refused(game):
    game.swing()
    game.parry()
    game.roll_for(game.buttons("Roll grip")[0], 2)
    assert ("can't come to 2" in game.told(), len(game.buttons("Roll grip"))) == (True, 1)


@pytest.mark.parametrize(("dice", "waits"), [("players", True), ("auto", False)])
def test_the_damage_of_a_players_parried_blow_is_hers_to_roll(game, dice, waits):
    game.configure(dice=dice)
    orc = game.add("orc", name="Orc")
    game.attack(game.knight, orc, "Broadsword (Swung)")
    game.defend(orc, "block", by=0)
    assert (
        game.waiting(ANN)
        == {"Knight: roll damage, to see what the stopped blow does to the gear.": ["Damage 2d cut"]}
    ) == waits
    assert bool(orc.flags.get("wear")) != waits
    if waits:
        game.damage(game.knight, 12, "cut", roll={"label": "Broadsword (Swung)"})
        assert (wear(orc, "Small Shield")["lost"] > 0, game.waiting(ANN)) == (True, {})


def test_resisting_a_beat_is_a_plain_roll_of_dice(game):
    game.say("beat", game.ogre, targets=[game.knight])
    game.swing(by=9)
    game.parry(exchange=1)
    (resist,) = game.buttons("Roll resistance", ANN)
    assert re.fullmatch(r"\dd([+-]\d)?", resist.otf)
    game.roll_for(resist, 40)
    assert "withstands" in game.gm_sees(1)


def test_a_hidden_attack_asks_the_player_for_her_defense_and_names_nothing(game):
    game.swing(hidden=True)
    assert list(game.waiting(ANN)) == ["Knight: defend against an attack."]
    game.press("No defense", ANN)
    assert (game.waiting(ANN), game.players_see()) == ({}, "")


def test_the_gm_alone_is_offered_to_count_a_miss_as_a_hit(game):
    game.swing(by=-1)
    assert (game.waiting(), game.buttons("Count", ANN)) == ({}, [])
    game.press("Count as a hit")
    assert list(game.waiting(ANN)) == [DEFEND]


def test_the_gms_buttons_keep_their_places_as_they_are_used(game):
    def slots():
        return re.findall(r'class="sunder-slot-(\w+)', game.card(1).gm_html)

    game.configure(dice="auto")
    game.damage(game.ogre, 13, parent=game.swing(total=4))
    before = slots()
    for label in ("Apply", "Move"):
        game.click(label, 1)
        assert slots() == before == ["main", "location", "move", "undo"]
    game.click("Undo", 1)
    assert re.search(r'sunder-slot-undo" disabled', game.card(1).gm_html)


def test_a_client_that_announces_nothing_meets_no_new_field():
    game = Game(dice="players")
    game.swing()
    game.parry()
    answer = Answer(event="", ruling=1, writes=game.result.writes, prompts=game.result.prompts)
    assert "roll #1 grip" in answer.model_dump_json()
    assert not re.search('"(prompts|die)":', answer.model_dump_json())


def test_identical_foes_are_told_apart(game):
    first = game.add("orc", name="Orc")
    second = game.add(first, name="Orc")
    for orc, total in ((first, 9), (second, 11)):
        game.attack(orc, game.knight, "Axe (Swung)", total=total)
    assert [text[-11:] for text in game.waiting(ANN)] == [", rolled 9.", " rolled 11."]
    game.attack(game.knight, first, "Broadsword (Swung)")
    game.defend(second, "dodge")
    assert game.buttons("Knight's Broadsword (Swung), meant for this Orc, though aimed at another")


def test_a_knockdown_roll_is_shown_as_one_against_ht(game):
    game.damage(game.ogre, 11, parent=game.swing(total=4))
    game.press("Apply")
    assert game.buttons("Roll knockdown")[0].otf.startswith('"for the knockdown roll"HT')


def test_a_blind_grip_roll_is_not_shown_to_the_player(game):
    game.swing()
    game.parry()
    game.roll_for(game.buttons("Roll grip")[0], 17, hidden=True)
    assert "17" not in game.players_see()


def test_a_parry_button_has_game_aids_modifiers_for_a_further_parry_and_the_maneuver(game):
    entry = "-4 To Parry Penalty Broadsword #parry #maneuver #Swung @system.melee.00000"
    game.knight.actor.data["system"]["conditions"]["usermods"] = [
        entry,
        "+2 to Parry #parry #maneuver @man:aod_parry",
    ]
    game.swing()
    assert game.waiting(ANN)[DEFEND][1:4] == [
        "Parry 11: Broadsword",
        "Block 13: Medium Shield",
        "Parry 13: Large Knife",
    ]


def test_the_first_defense_stands_when_the_player_and_the_gm_both_press_a_button(game):
    game.swing()
    for by in (-1, 4):
        game.defend(game.knight, "dodge", by=by, exchange=1)
    assert ("earlier one stands" in game.told(), list(game.waiting())) == (
        True,
        ["Ogre: roll damage on Knight."],
    )


def test_damage_from_the_wrong_row_is_named_so_beside_the_right_button_and_hides_no_later_question(game):
    orc = game.add("orc", name="Orc")
    for victim in (orc, game.ogre):
        game.attack(game.knight, victim, "Broadsword (Thrust)", total=4)
        game.damage(game.knight, 8, "cut", roll={"label": "Broadsword (Swung)"})
        assert game.buttons(f"Broadsword (Thrust) on {victim.name}, though it is not that attack's damage")
        assert game.buttons("Damage 1d+2 imp")
        game.attack(orc, game.ogre, "Axe (Swung)", by=-1)


@pytest.mark.parametrize("heeded", [True, False])
def test_only_a_client_that_heeds_them_is_told_a_prompts_victim_and_secrecy(game, heeded):
    game.setup["victims"] = heeded
    game.rebuild()
    game.swing(hidden=True)
    game.parry(by=-2)
    (damage,) = game.world.prompts
    told = damage.model_dump(include={"victim", "secret"})
    assert told == ({"victim": game.knight.uuid, "secret": True} if heeded else {})
