"""Each preset and each value of each setting, chosen on the GM's form, changes what reaches the sheets."""

import pytest

from tests.foundry.table import fighter


@pytest.mark.parametrize(
    ("preset", "harm", "state"),
    [
        # 12 damage against DR 3.
        ("standard", {"Orc 4": {"Axe": 9}}, "sound"),
        # The attack's margin of 4 and the parry's of 2 take 2 off the axe's DR, and add 2 to the maul's.
        ("margins", {"Orc 4": {"Axe": 11}, "Ogre": {"Maul": 6}}, "sound"),
        # These two cost no HP: the axe holds or breaks.
        ("broken_blade", {}, "broken"),
        ("book", {}, "broken"),
    ],
)
def test_each_preset_rules_its_own_way_on_the_same_parry(table, fight, gm, preset, harm, state):
    gm.save_settings(preset=preset)
    table.rig({"grip": 3, "heavy": 1})
    if preset == "broken_blade":
        table.rig({"defender.weapon.break": 14})
    fight.smash(4, by=4)
    fight.axe_parry(4, by=2)
    if preset != "book":
        fight.player.answer("Damage", dice=[2, 2, 2])

    assert (fight.harm(), table.wear(fight.orc[4], "Axe")["state"]) == (harm, state)
    assert table.settings()["preset"] == preset


def test_a_switch_on_the_form_is_laid_over_the_preset(table, fight, gm):
    gm.save_settings(grip_roll=False, shields="off")
    table.rig(grip=18)
    fight.slash(1)
    fight.parried(1, [3, 3], by=0)

    assert table.settings()["switches"] == {"grip_roll": False, "shields": "off"}
    assert (fight.harm(), table.wear(fight.orc[1], "Axe")["hold"]) == ({"Orc 1": {"Axe": 4}}, "ready")


def save(gm, form, **values):
    gm.do("fillIn", form, values)
    gm.press(f"{form} button[type='submit']")


def test_the_form_saves_only_what_was_edited_and_keeps_what_a_command_changed_meanwhile(table, gm):
    table.rules(switches={"limb_roll": True, "trained_st": True})
    form = gm.open_settings()
    for line in (
        "rules grip_roll off",
        "rules limb_roll off",
        "rules dice ask",
        "rules smith_fee 25",
        "pause",
    ):
        gm.say(f"/sunder {line}")
    wanted = table.settings() | {"auto_move": True}
    wanted["switches"] = {"grip_roll": False, "shields": "off"}

    save(gm, form, auto_move=True, shields="off", trained_st=False)
    assert table.settings() == wanted
    assert (wanted["dice"], wanted["smith_fee"], wanted["paused"]) == ("ask", 25, True)


def test_an_edited_switch_holds_under_a_preset_that_a_command_chose_meanwhile(table, gm):
    table.rules(switches={"grip_roll": False})
    form = gm.open_settings()
    gm.say("/sunder rules margins")
    save(gm, form, grip_roll=True)
    assert (table.settings()["preset"], table.settings()["switches"]) == ("margins", {"grip_roll": True})


def test_a_preset_chosen_on_the_form_resets_the_switches_that_the_form_showed(table, gm):
    table.rules(switches={"grip_roll": False, "limb_roll": True, "body_hits": True})
    form = gm.open_settings()
    gm.say("/sunder rules armor_wear on")
    save(gm, form, preset="book")
    assert (table.settings()["preset"], table.settings()["switches"]) == ("book", {"armor_wear": True})


def test_the_smiths_figures_are_stored_only_while_they_are_not_the_usual_ones(table, gm):
    gm.save_settings(smith_fee=0, smith_skill=16)
    assert (table.settings()["smith_fee"], table.settings()["smith_skill"]) == (0, 16)
    gm.save_settings(smith_fee=10, smith_skill=14)
    assert not {"smith_fee", "smith_skill"} & set(table.settings())


def test_the_form_says_what_each_preset_does_and_marks_the_chosen_one(gm):
    form = gm.open_settings()
    gm.do("fillIn", form, {"preset": "margins"})
    [chosen] = gm.look(f"{form} .sunder-presets > [aria-current='true']")
    assert ("Gear gets used up" in chosen, len(gm.look(f"{form} .sunder-presets > li"))) == (True, 4)


@pytest.mark.parametrize("clicker", ["player", "gm"])
def test_by_default_a_characters_own_roll_waits_on_a_button_and_the_rest_is_written(
    request, table, fight, clicker
):
    fight.chop(2, fight.spearman)
    fight.spear_parry()
    assert (fight.harm(), table.wear(fight.spearman, "Spear")["hold"]) == (
        {"Spearman": {"Spear": 4}},
        "ready",
    )

    client = request.getfixturevalue(clicker)
    client.click(client.card(), "Roll", total=15)

    assert (fight.harm(), table.wear(fight.spearman, "Spear")["hold"]) == (
        {"Spearman": {"Spear": 4}},
        "dropped",
    )
    assert len(client.cards()) == 1


def test_with_dice_on_auto_a_characters_own_roll_is_made_too(table, fight, gm):
    gm.save_settings(dice="auto")
    table.rig(grip=15)
    fight.chop(2, fight.spearman)
    fight.spear_parry()

    assert table.wear(fight.spearman, "Spear")["hold"] == "dropped"


def test_with_dice_on_ask_every_roll_is_a_button(table, fight, gm, dice):
    gm.save_settings(dice="ask")
    table.rig(grip=11)
    fight.slash(1)
    fight.axe_parry(1)
    assert (fight.harm(), dice.rolled) == ({}, {})

    gm.click(gm.card(), "Damage")
    assert (fight.harm(), table.wear(fight.orc[1], "Axe")["hold"]) == ({"Orc 1": {"Axe": 4}}, "ready")

    gm.click(gm.card(), "Roll")
    assert table.wear(fight.orc[1], "Axe")["hold"] == "unready"


def test_preview_posts_cards_and_writes_nothing_until_it_is_turned_off(table, fight, gm, player):
    gm.save_settings(preview=True, auto_injury=True, auto_move=True)
    table.rig(grip=15)
    fight.chop(2, fight.spearman)
    fight.spear_parry()
    player.click_damage_link(fight.smash(4, total=4), dice=[6, 5, 5])

    assert "8/12" in gm.card("Spearman")
    assert "20" in gm.card("Orc 4")
    assert table.writes_to("ActiveEffect", "Drawing") == []
    assert "gurps-sunder" not in str(table.writes_to("Actor", "Token"))
    assert (fight.harm(), table.position(fight.orc[4])) == ({}, table.scene.corner(8, 3))

    gm.save_settings(preview=False)
    fight.chop(6, fight.spearman)
    player.parry(fight.spearman, "Quarterstaff (Swung)", by=1)
    assert fight.harm() == {"Spearman": {"Quarterstaff": 4}}


@pytest.mark.parametrize(
    ("auto_injury", "auto_move", "harm", "row"),
    [
        (False, False, {}, 3),
        (False, True, {}, 3),
        (True, False, {"Orc 4": {"HP": 20}}, 3),
        (True, True, {"Orc 4": {"HP": 20}}, 1),
    ],
    ids=["neither", "movement", "injury", "injury and movement"],
)
def test_injury_and_movement_are_automatic_only_by_their_settings(
    table, fight, gm, player, auto_injury, auto_move, harm, row
):
    gm.save_settings(auto_injury=auto_injury, auto_move=auto_move)
    attack = fight.smash(4)
    gm.dodge(fight.orc[4], by=-1)
    player.click_damage_link(attack, dice=[6, 5, 5])

    assert (fight.harm(), table.position(fight.orc[4])) == (harm, table.scene.corner(8, row))
    assert gm.card().offers("Apply") != auto_injury


def test_a_hit_with_no_location_goes_to_the_tables_default(table, gm):
    knight = table.add_token("knight")
    bare = fighter("orc")
    for location in bare["system"]["hitlocations"].values():
        location.update({"dr": 0, "import": 0, "drCap": 0})
    orc = table.add_token(bare)
    # A stab of 3 on bare skin, by each location's multiplier.
    injuries = {"torso": 6, "vitals": 9, "skull": 12, "eye": 12, "face": 6, "neck": 6, "groin": 6}
    injuries |= dict.fromkeys(("arm", "leg", "hand", "foot"), 3)
    for location, injury in injuries.items():
        gm.save_settings(default_location=location)
        table.update_actor(orc, {"system.HP.value": 15})
        gm.drop_damage(gm.roll_otf(knight, "1d imp", dice=[3]), orc)
        card = gm.card(f"to the {location}")
        gm.click(card, "Apply")
        assert (15 - table.hp(orc), f"to the {location}" in gm.card(card)) == (injury, True)


def test_paused_sunder_rules_on_nothing_and_game_aid_applies_damage_itself(fight, gm, player):
    gm.save_settings(paused=True)
    fight.chop(2, fight.spearman)
    fight.spear_parry()
    gm.drop_damage(player.click_damage_link(fight.slash(1), dice=[2, 3]), fight.orc[1])
    gm.apply_in_game_aid()
    gm.save_settings(paused=False)

    assert (fight.harm(), gm.cards()) == ({"Orc 1": {"HP": 5}}, [])


def test_a_hit_applied_in_game_aid_during_a_pause_cannot_be_applied_again(fight, gm, player):
    damage = player.click_damage_link(fight.slash(1), dice=[2, 3])
    assert gm.card().offers("Apply")
    gm.save_settings(paused=True)
    gm.drop_damage(damage, fight.orc[1])
    gm.apply_in_game_aid()
    gm.save_settings(paused=False)
    assert fight.harm() == {"Orc 1": {"HP": 5}}

    gm.say("/sunder apply #1")
    assert fight.harm() == {"Orc 1": {"HP": 5}}
    assert "already been applied" in gm.told()


def test_players_are_given_the_odds_only_by_their_setting(table, fight, gm, player):
    player.select(fight.knight)
    player.target(fight.orc[1])
    player.say("/sunder odds")
    assert "GM" in player.told()
    assert not any("%" in card for card in player.cards())

    gm.save_settings(player_odds=True)
    player.say("/sunder odds")

    assert "%" in player.wait_for_card("%")
    assert fight.harm() == {}


def test_the_form_explains_every_field_in_words(gm):
    groups = gm.open_settings() + " .form-group"
    fields = gm.js(
        "(groups) => [...document.querySelectorAll(groups)].map((group) => "
        "['label', '.hint'].map((part) => group.querySelector(part).textContent))",
        groups,
    )

    assert len(fields) > 25
    assert [
        (name, hint) for name, hint in fields if len(hint) < 15 or "_" in name + hint or "SUNDER." in name
    ] == []
