"""How Game Aid rolls, drops and applies damage. Run these on the real one too, to keep the fake honest."""

import pytest

ACTOR = "fromUuidSync(uuid).actor"


@pytest.fixture
def orc(table):
    return table.add_token("orc")


def entries(table, message, *keys):
    payload = table.world.find(f"ChatMessage.{message}")["flags"]["gurps"]["transfer"]["payload"]
    return [tuple(entry.get(key) for key in keys) for entry in payload]


def test_the_words_of_a_damage_string_reach_its_message(table, gm, orc):
    wanted = {
        "2 burn": (2, "burn", None, None, 0),
        "2d kb": (6, "kb", None, None, 0),
        "1d injury": (3, "dmg", None, None, 0),
        "1d fat": (3, "fat", None, None, 0),
        "1d ctrl": (3, "ctrl", None, None, 0),
        "2dx2 cr ex": (12, "cr", "ex", None, 0),
        "1d(2) cr dkb nw @Left Arm": (3, "cr", "dkb nw", "Left Arm", 2),
    }
    keys = ("damage", "damageType", "damageModifier", "hitlocation", "armorDivisor")
    assert {otf: entries(table, gm.roll_otf(orc, otf), *keys)[0] for otf in wanted} == wanted


def test_several_rolls_share_a_message_and_the_bucket_and_are_numbered_or_named(table, gm, orc):
    attack = gm.attack(orc, "Axe (Swung)")
    burst = gm.click_damage_link(attack, times=2, dice=[1, 1, 2, 2], modifiers={"Strong": 2})
    assert entries(table, burst, "target", "damage") == [("1", 5), ("2", 7)]
    ogre = table.add_token("ogre")
    blast = gm.roll_otf(orc, "1d cr ex", each=[orc, ogre], dice=[1, 6])
    assert entries(table, blast, "target", "damage") == [(orc.name, 1), (ogre.name, 6)]

    gm.drop_damage(burst, orc, nth=1)
    gm.apply_in_game_aid()
    assert table.hp(orc) == 15 - 7
    gm.drop_damage(blast, orc)
    gm.apply_in_game_aid()
    assert table.hp(orc) == 15 - 7 - 7


def test_follow_on_damage_gets_none_of_the_bucket_and_is_lost_after_sw(table, gm, orc):
    gm.skip_confirmations()
    gm.roll_otf(orc, "1d cut, 2 burn, 1d tox", dice=[4, 5], modifiers={"Strong": 2})
    gm.roll_otf(orc, "sw cut, 2 burn", dice=[4, 4])
    rolled = [entries(table, message.id, "damageType", "damage")[0] for message in gm.messages()]
    assert rolled == [("cut", 6), ("burn", 2), ("tox", 5), ("cut", 7)]


def test_the_dialog_takes_fatigue_from_fp_and_counts_up_a_tracker_or_else_takes_hp(table, gm, orc, layout):
    def apply(otf):
        gm.drop_damage(gm.roll_otf(orc, otf), orc)
        gm.apply_in_game_aid()

    apply("1 ctrl")
    table.add_tracker(orc)
    apply("2 fat")
    apply("4 ctrl")
    # The dialog of 1.0 no longer finds a tracker.
    wanted = (14, 10, 4) if layout == "0.18" else (10, 10, 0)
    assert (table.hp(orc), table.fp(orc), table.tracker(orc)) == wanted


def test_under_conditional_injury_the_dialog_still_takes_hp_and_nothing_else(table, gm, orc):
    table.set_game_aid("useConditionalInjury", True)
    damage = gm.roll_otf(orc, "5 cr")
    before = table.actor(orc)["system"].get("conditionalinjury")
    gm.drop_damage(damage, orc)
    gm.apply_in_game_aid()
    assert (table.hp(orc), table.actor(orc)["system"].get("conditionalinjury")) == (10, before)


def test_an_actor_lists_its_locations_with_the_totals_that_hit_them(gm, orc):
    script = f"(uuid) => {ACTOR}.hitLocationsWithDR.map((row) => [row.where, row.dr, row.rollText, row.roll])"
    eye, skull, face, *_ = gm.js(script, orc.uuid)
    assert [eye, skull, face] == [["Eye", 0, "-", []], ["Skull", 4, "3-4", [3, 4]], ["Face", 0, "5", [5]]]


def test_reeling_halves_dodge_and_a_mentally_stunned_fighter_can_roll_iq(table, gm, orc):
    def target(otf):
        gm.roll_otf(orc, otf)
        return gm.js("() => GURPS.lastTargetedRoll.finaltarget")

    whole = target("Dodge")
    table.set_status(orc, "reeling")
    assert target("Dodge") == (whole + 1) // 2
    table.set_status(orc, "mentalstun")
    assert (target("IQ"), target("Dodge")) == (9, (whole + 1) // 2 - 4)
    table.set_status(orc, "dead")
    assert table.statuses(orc) == {"reeling", "mentalstun", "dead"}
