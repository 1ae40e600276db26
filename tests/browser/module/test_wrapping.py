"""Sunder's hold on Game Aid, with libWrapper and without, beside another module's wrappers."""

import pytest

from tests.browser.module.scripted import flag
from tests.foundry import packages

DIALOG = "#apply-damage-dialog"
ACTOR = "CONFIG.Actor.documentClass.prototype"
WRAPPED = {"0.18": 13, "1.0": 14}


def load(table, *, before=(), after=()):
    """Puts other modules in the world, to load before Sunder and after it."""
    modules = table.hub.greeting["modules"]
    modules[:] = [*map(packages.other_module, before), *modules, *map(packages.other_module, after)]


def doctor(gm):
    gm.say("/sunder doctor")
    return gm.messages()[-1]


@pytest.mark.parametrize(
    "modules",
    [
        {"before": ["lib-wrapper", "neighbor"]},
        {"before": ["lib-wrapper"], "after": ["neighbor"]},
        {"before": ["neighbor"]},
        {"after": ["neighbor"]},
    ],
    ids=["libWrapper-neighbor-first", "libWrapper-sunder-first", "neighbor-first", "sunder-first"],
)
def test_both_modules_see_each_roll_and_drop(table, server, gm, modules):
    load(table, **modules)
    knight, orc = table.add_token("knight"), table.add_token("orc")
    badge = {"equipment": None, "name": "Axe", "rows": ["Axe"], "text": "", "title": "", "tone": "bad"}
    beaten = {"label": "Beaten", "value": -2, "rolls": ["parry"]}
    server.write(gm, flag(orc, modifiers=[beaten], badges=[{**badge, "warning": "The axe is failing"}]))

    attack = gm.attack(knight, "Broadsword (Swung)", target=orc)
    gm.parry(orc, "Axe (Swung)")
    gm.dodge(orc)
    damage = gm.click_damage_link(attack)
    heard = server.heard("roll")
    assert [(event.roll.kind, event.token) for event in heard] == [
        ("attack", knight.uuid),
        ("parry", orc.uuid),
        ("dodge", orc.uuid),
        ("damage", knight.uuid),
    ]
    assert ([modifier.label for modifier in heard[1].roll.modifiers], heard[3].parent) == (["Beaten"], attack)
    assert [notice.text for notice in gm.notifications()] == ["The axe is failing"]
    calls = gm.js("() => neighbor.calls")
    assert (calls.count("weapon-parry"), calls.count("setLastTargetedRoll")) == (1, 3)

    gm.drop_damage(damage, orc)
    assert (len(server.heard("drop")), gm.look(DIALOG)) == (1, [])
    server.answer({"type": "dialog", "target": orc.uuid, "message": damage})
    gm.drop_damage(damage, orc)
    assert (len(server.heard("drop")), len(gm.look(DIALOG))) == (2, 1)
    gm.apply_in_game_aid()
    assert [event.message for event in server.heard("applied")] == [damage]
    assert "handleDamageDrop" in gm.js("() => neighbor.calls")

    report = doctor(gm)
    assert "in good order" in report
    assert ("libWrapper" in report) == ("lib-wrapper" in modules.get("before", ()))


def test_lib_wrapper_is_given_every_method_but_the_async_actions(table, gm):
    load(table, before=["lib-wrapper", "neighbor"])
    own = {"0.18": f'{ACTOR}["handleEquipmentDrop"]', "1.0": 'GURPS.actionFuncs["attribute"]'}
    assert gm.js("() => neighbor.registered['gurps-sunder']") == {
        'GURPS.actionFuncs["attackdamage"]': "WRAPPER",
        'GURPS.actionFuncs["roll"]': "WRAPPER",
        'GURPS.actionFuncs["weapon-parry"]': "WRAPPER",
        'GURPS.actionFuncs["weapon-block"]': "WRAPPER",
        'GURPS["setLastTargetedRoll"]': "WRAPPER",
        'GURPS.ApplyDamageDialog.prototype["resolveInjury"]': "WRAPPER",
        f'{ACTOR}["addTaggedRollModifiers"]': "WRAPPER",
        f'{ACTOR}["handleDamageDrop"]': "MIXED",
        own[table.layout.name]: "WRAPPER",
    }
    assert f"9 of the {WRAPPED[table.layout.name]}" in doctor(gm)


def test_a_failure_of_ours_inside_lib_wrapper_is_reported_and_the_roll_is_made(table, server, gm):
    load(table, before=["lib-wrapper"])
    table.expect_error(r"Sunder \|")
    orc = table.add_token("orc")
    server.write(gm, flag(orc, modifiers=[{"label": "with no rolls"}]))
    gm.parry(orc, "Axe (Swung)")
    assert [event.roll.kind for event in server.heard("roll")] == ["parry"]
    assert "ran into a problem" in gm.notifications()[0].text


def test_rolls_are_heard_when_lib_wrapper_is_active_and_has_failed_to_load(table, server, gm):
    table.hub.greeting["modules"].insert(0, {"id": "lib-wrapper"})
    gm.parry(table.add_token("orc"), "Axe (Swung)")
    assert ([event.roll.kind for event in server.heard("roll")], gm.notifications()) == (["parry"], [])
    assert f"0 of the {WRAPPED[table.layout.name]}" in doctor(gm)


@pytest.mark.parametrize("others", [["lib-wrapper"], []], ids=["libWrapper", "alone"])
def test_a_method_that_cannot_be_wrapped_still_rolls_and_the_gm_is_told(table, server, gm, others):
    load(table, before=[*others, "locker"])
    knight = table.add_token("knight")
    gm.block(knight, "Medium Shield (Shield Bash)")
    gm.click_damage_link(gm.attack(knight, "Broadsword (Swung)"))
    assert [event.roll.kind for event in server.heard("roll")] == ["block", "attack", "damage"]
    assert ["/sunder doctor" in notice.text for notice in gm.notifications()] == [True]
    report = doctor(gm)
    assert "Problems found: 1" in report
    assert "can't follow Game Aid's weapon-block" in report
