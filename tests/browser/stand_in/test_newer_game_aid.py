"""Where Game Aid 1.0 keeps things, and its traps. Run these on the real one too, to keep the fake honest."""

import pytest

from tests.foundry.table import fighter

pytestmark = pytest.mark.layout("1.0", reason="It is about the layout of Game Aid 1.0")

ACTOR = "fromUuidSync(uuid).actor"


@pytest.fixture
def orc(table):
    return table.add_token("orc")


def read(client, token, expression):
    return client.js(f"(uuid) => ((actor, system = actor.system) => {expression})({ACTOR})", token.uuid)


def update(client, token, changes):
    """As it is given, where `table.update_actor` would translate it."""
    client.js(f"async ([uuid, changes]) => void (await {ACTOR}.update(changes))", [token.uuid, changes])


def columns(client, token, view, *keys):
    return read(client, token, f"Object.values(system.{view}).map((row) => {list(keys)}.map((k) => row[k]))")


def item(table, token, name):
    return next(found for found in table.actor(token)["items"] if found["name"] == name)


@pytest.mark.parametrize("linked", [True, False], ids=["linked", "unlinked"])
def test_hp_are_stored_as_damage_and_a_write_to_what_is_left_is_dropped_without_a_word(table, gm, linked):
    orc = table.add_token("orc", linked=linked)
    update(gm, orc, {"system.HP.value": 2, "flags.world.seen": True})
    stored = table.actor(orc)
    assert stored["system"]["HP"] == {"damage": 0, "min": 0, "max": 15, "points": 0}
    assert (stored["flags"]["world"], gm.notifications()) == ({"seen": True}, [])
    assert stored["system"]["profile"]["modifiedon"]

    update(gm, orc, {"system.HP.damage": "13"})
    assert (read(gm, orc, "system.HP.value"), table.actor(orc)["system"]["HP"]["damage"]) == (2, 13)


def test_a_figure_that_is_no_number_spoils_the_whole_update(table, gm, orc):
    table.expect_error("must be a finite number")
    update(gm, orc, {"system.HP.damage": "much", "system.FP.damage": 1, "flags.world.seen": True})
    assert (table.hp(orc), table.fp(orc), "world" in table.actor(orc)["flags"]) == (15, 12, False)
    assert "must be a finite number" in gm.notifications_of("error")[0].text


def test_automatic_reeling_misses_a_write_of_damage(table, gm, orc):
    table.set_game_aid("automatic-onethird", True)
    update(gm, orc, {"system.HP.damage": 14})
    assert (table.hp(orc), table.statuses(orc)) == (1, set())


def test_the_lists_are_views_that_an_export_lacks(table, gm):
    archer = table.add_token("archer")
    assert not {"melee", "ranged", "equipment", "ads", "hitlocations"} & set(table.actor(archer)["system"])
    melee = columns(
        gm, archer, "melee", "name", "mode", "level", "damage", "parry", "block", "reach", "weight"
    )
    assert melee[0] == ["Edged Rapier", "Thrust", 16, "1d+1 imp", "12F", "No", "1-2", ""]
    ranged = columns(gm, archer, "ranged", "name", "level", "acc", "range", "rof", "shots", "bulk", "st")
    assert ranged == [["Longbow", 15, "3", "165/220", "1", "1(2)", "", "11†"]]
    assert columns(gm, archer, "hitlocations", "where", "dr", "penalty", "equipment")[1] == [
        "Skull",
        2,
        -7,
        "",
    ]
    keys = "[system.melee, system.equipment.carried].map((list) => Object.keys(list)[0])"
    assert read(gm, archer, keys) == ["00000", "0000"]
    assert read(gm, archer, "[system.attributes.DX, system.currentdodge, system.conditions.maneuver]") == [
        {"importedValue": 14, "value": 14, "points": 0},
        10,
        None,
    ]


def test_a_rows_uuid_is_foundrys_and_the_old_one_is_its_items_importid(table, gm, orc):
    row = "system.equipment.carried['0000']"
    old = fighter("orc")["system"]["equipment"]["carried"]["00000"]["uuid"]
    assert read(gm, orc, f"[{row}.uuid, {row}.equipmentV2.system.importid]") == [
        f"{orc.uuid}.Actor.{orc.actor.id}.Item.{item(table, orc, 'Axe')['_id']}",
        old,
    ]
    attack = "fromUuidSync(system.melee['00000'].uuid)"
    assert read(gm, orc, f"[{attack}._displayName, {attack}.item.id === system.holderItemId]") == [
        "Axe",
        True,
    ]


def test_the_migration_doubles_a_level_and_loses_what_is_folded_away_and_a_split_dr(table, gm):
    source = fighter("orc")
    system = source["system"]
    system["ads"] = {"00000": {"name": "Damage Resistance 2", "level": 2, "notes": ""}}
    axe, shield, *_ = system["equipment"]["carried"].values()
    system["equipment"]["carried"] = {"00000": shield | {"collapsed": {"00000": axe}}}
    system["hitlocations"]["00001"] |= {"import": "4/2", "drCap": 0}
    orc = table.add_token(source)
    assert columns(gm, orc, "ads", "name") == [["Damage Resistance 2 2"]]
    assert [found["name"] for found in table.actor(orc)["items"] if found["type"] == "equipment"] == [
        "Small Shield"
    ]
    assert columns(gm, orc, "hitlocations", "where", "dr")[1] == ["Skull", 0]


def test_an_attack_is_found_only_by_its_exact_name(table, gm):
    source = fighter("orc")
    source["system"]["melee"]["00001"] |= {"name": "Pick (Cheap)", "mode": "Swung"}
    labels = ["Axe (Swung)", "Axe", "Ax", "axe (swung)", "Axe*", "Pick (Cheap) (Swung)"]
    found = read(gm, table.add_token(source), f"{labels}.map((label) => !!GURPS.findAttack(system, label))")
    assert found == [True, True, False, False, False, False]


def test_an_items_own_attack_takes_its_name_and_goes_when_it_is_unequipped(table, gm, orc):
    def change(changes):
        script = f"async ([uuid, changes]) => void (await {ACTOR}.items.getName('Axe').update(changes))"
        gm.js(script, [orc.uuid, changes])
        rows = columns(gm, orc, "melee", "name", "mode", "level", "parry", "reach")
        return [row for row in rows if row[1] == "Hook"]

    hook = {"_id": "hook000000000000", "type": "meleeAttack", "mode": "Hook", "damage": ["1d cr"]}
    hook |= {"otf": "DX", "importedLevel": 3, "parry": "-1U", "reach": "C,1"}
    assert change({"system.actions.hook000000000000": hook}) == [["Axe", "Hook", 11, "7U", "C,1"]]
    assert change({"system.equipped": False}) == []


def test_the_users_modifiers_come_from_items_and_not_from_what_is_stored(table, gm, orc):
    update(gm, orc, {"system.conditions.usermods": ["+5 stored #defense"]})
    table.set_modifiers(orc, "+2 My Shield #defense")
    assert read(gm, orc, "[...system.conditions.usermods]") == ["+2 My Shield #defense @custom"]


@pytest.mark.parametrize(
    ("kind", "attack", "gear"),
    [
        ("classic", "tr[data-uuid*='.Action.'] .gcs-item-name-line", "tr[data-uuid] .gcs-item-name-line"),
        ("modern", ".ms-attack-row:has([data-uuid]) .ms-attack-name", ".ms-eqt-row[data-uuid] .ms-col-name"),
        ("npc", ".ms-attack-row:has([data-uuid]) .ms-attack-name", ".ms-eqt-row[data-uuid] .ms-col-name"),
    ],
    ids=["classic", "modern", "npc"],
)
def test_a_sheet_has_its_hooks_and_marks_its_rows_with_uuids(table, gm, orc, kind, attack, gear):
    gm.js(
        """() => {
            globalThis.drawn = [];
            for (const name of ["renderActorSheet", "renderActorSheetV2", "renderGurpsBaseActorSheet"])
                Hooks.on(name, (_sheet, html) => drawn.push([name, html instanceof HTMLElement]));
        }"""
    )
    sheet = gm.open_sheet(orc, kind).selector
    assert gm.js("() => drawn") == [["renderGurpsBaseActorSheet", True], ["renderActorSheetV2", True]]
    names = "(selector) => [...document.querySelectorAll(selector)].map((name) => name.textContent.trim())"
    assert gm.js(names, f"{sheet} {attack}")[0].endswith("Axe")
    assert "Cowbell" in gm.js(names, f"{sheet} {gear}")


def test_who_may_drop_damage_has_moved_and_the_old_setting_still_answers(table, player):
    knight = table.add_token("knight", owner=player)
    damage = player.roll_otf(knight, "2 cr")
    drop = f"([uuid, id]) => {ACTOR}.handleDamageDrop(game.messages.get(id).flags.gurps.transfer.payload)"

    table.set("gurps.only-gms-open-add", False)
    player.js(drop, [knight.uuid, damage])
    assert player.look("#apply-damage-dialog") == []
    table.set("gurps.damage.only-gms-open-add", False)
    player.js(drop, [knight.uuid, damage])
    assert len(player.look("#apply-damage-dialog")) == 1


def test_a_dragged_item_keeps_its_importid_and_never_joins_a_stack(table, gm):
    source = fighter("orc")
    source["system"]["equipment"]["carried"]["00000"]["count"] = 3
    orc, knight = table.add_token(source, linked=True), table.add_token("knight")
    axe = item(table, orc, "Axe")
    gm.drag_equipment(orc, "Axe", knight, count=2)
    gm.drag_equipment(orc, "Axe", knight)

    taken = [found for found in table.actor(knight)["items"] if found["name"] == "Axe"]
    assert [
        (one["system"]["count"], one["system"]["importid"], one["_id"] == axe["_id"]) for one in taken
    ] == [(count, axe["system"]["importid"], False) for count in (2, 1)]
    assert (table.rows(orc, "Axe"), len(table.rows(orc, "Axe", "melee"))) == ([], 1)


def test_an_update_keeps_flags_and_statuses_and_heals_unlinked_tokens(new_table):
    table = new_table(layout="0.18")
    gm, knight, orc = table.gm, table.add_token("knight", linked=True), table.add_token("orc")
    table.set_game_aid("combat-body-hits", True)
    for token in (knight, orc):
        table.update_actor(token, {"system.HP.value": 4, "flags.world.seen": True})
        table.set_status(token, "prone")

    table.update_game_aid(close_report=False)
    gm.js("() => void Hooks.once('gurpsready', () => (globalThis.isReady = true))")
    assert gm.js("() => [game.ready, globalThis.isReady ?? false]") == [True, False]
    gm.close_migration_report()
    assert gm.js("() => [isReady, game.settings.get('gurps', 'damage.body-hits')]") == [True, True]

    assert [(table.hp(token), read(gm, token, "system.HP.value")) for token in (knight, orc)] == [
        (4, 4),
        (15, 15),
    ]
    for token in (knight, orc):
        assert (table.actor(token)["flags"]["world"], table.statuses(token)) == ({"seen": True}, {"prone"})
    sword = item(table, knight, "Broadsword")["_id"]
    gm.reload()
    assert (read(gm, knight, "actor.items.getName('Broadsword').id"), gm.look(".dialog")) == (sword, [])
