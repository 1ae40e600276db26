"""Items change hands with their wear, and a character outlasts her token."""

import pytest

from tests.foundry.table import fighter

ITEM = "axeItem000000000"
SHIELD = "Medium Shield"
ROWS_WITH_ITEMS = pytest.mark.layout("0.18", reason="For 1.0, see newer_game_aid/test_items.py")


def orc_with_item(foundry_items, count=1):
    """Game Aid drags only equipment that has one of Foundry's Items."""
    source = fighter("orc")
    axe, swing = source["system"]["equipment"]["carried"]["00000"], source["system"]["melee"]["00000"]
    axe |= {"itemid": ITEM, "count": count}
    system = {"eqt": dict(axe), "melee": {"00000": swing | {"otf": "DX"}}, "carried": True, "equipped": True}
    swing |= {"fromItem" if foundry_items else "itemid": ITEM}
    return source | {"items": [{"_id": ITEM, "name": "Axe", "type": "equipment", "system": system}]}


def wear_the_axe(gm, token):
    gm.select(token)
    for line in ("set axe dr 5", "set axe wear 4"):
        gm.say(f"/sunder {line}")


@pytest.fixture(params=[False, True], ids=["plain rows", "Foundry Items"])
def foundry_items(request, table):
    table.set_game_aid("use-foundry-items", request.param)
    return request.param


@ROWS_WITH_ITEMS
@pytest.mark.parametrize("linked", [True, False], ids=["to a character", "to a mook"])
def test_an_axe_that_the_gm_drags_to_another_sheet_keeps_its_wear(table, gm, linked, foundry_items):
    orc, knight = (
        table.add_token(orc_with_item(foundry_items), linked=True),
        table.add_token("knight", linked=linked),
    )
    wear_the_axe(gm, orc)
    gm.drag_equipment(orc, "Axe", knight)

    assert gm.open_sheet(knight).beside("Axe", "equipment") == "5/9"
    corrections = table.flags(knight)["corrections" if linked else "own_corrections"]
    assert [(one["field"], one["value"]) for one in corrections] == [("dr", "5")]
    assert (table.flags(orc)["wear"], table.rows(orc, "Axe")) == ([], [])
    gm.say("/sunder undo")
    assert (table.wear(knight, "Axe")["lost"], table.wear(orc, "Axe")["lost"]) == (0, 4)


@ROWS_WITH_ITEMS
def test_a_gift_between_players_carries_its_wear_once_it_is_accepted(table, gm, player, foundry_items):
    other = table.join("player2")
    orc = table.add_token(orc_with_item(foundry_items), owner=player)
    knight = table.add_token("knight", owner=other)
    wear_the_axe(gm, orc)
    player.drag_equipment(orc, "Axe", knight)
    other.press(".dialog [data-action='no']")
    assert (table.wear(knight, "Axe")["lost"], table.wear(orc, "Axe")["lost"]) == (0, 4)

    player.drag_equipment(orc, "Axe", knight)
    other.press(".dialog [data-action='yes']")
    assert other.open_sheet(knight).beside("Axe", "equipment") == "5/9"
    assert table.flags(orc)["wear"] == []


@ROWS_WITH_ITEMS
def test_of_a_stack_dragged_in_parts_the_gm_says_where_the_worn_one_is(table, gm, foundry_items):
    orc, knight = (
        table.add_token(orc_with_item(foundry_items, 3), linked=True),
        table.add_token("knight", linked=True),
    )
    wear_the_axe(gm, orc)
    gm.drag_equipment(orc, "Axe", knight, count=2)
    gm.answer("The worn one stayed")
    assert (table.wear(knight, "Axe")["lost"], table.wear(orc, "Axe")["lost"], gm.waiting()) == (0, 4, [])

    gm.drag_equipment(orc, "Axe", knight)
    gm.answer("Give the worn one its own row")
    assert [row["count"] for name in ("Axe", "Axe 2") for row in table.rows(knight, name)] == [2, 1]
    assert {(badge.name, badge.text) for badge in gm.open_sheet(knight).badges} == {("Axe 2", "5/9")}


@ROWS_WITH_ITEMS
def test_a_player_takes_a_dropped_axe_with_one_click_and_fights_with_it(table, gm, player, foundry_items):
    orc, knight = table.add_token("orc", name="Orc"), table.add_token("knight", name="Knight", owner=player)
    wear_the_axe(gm, orc)
    gm.say("/sunder set axe dropped")
    before = table.actor(knight)

    player.press(".sunder-take")
    assert table.rows(knight, "Axe") == []
    gm.answer("Allow")

    assert "Knight picks up Orc's Axe: 5/9" in player.card()
    assert player.open_sheet(knight).beside("Axe", "melee") == "5/9"
    assert (gm.open_sheet(orc).beside("Axe", "equipment"), gm.markers()) == ("gone", [])
    assert [item["name"] for item in table.actor(knight).get("items", [])] == ["Axe"] * foundry_items
    player.attack(knight, "Axe (Swung)", target=orc, total=6)
    assert "Axe" in gm.waiting()[0]

    gm.say("/sunder undo #4")
    now = table.actor(knight)
    assert [now["system"][key] for key in ("melee", "equipment")] == [
        before["system"][key] for key in ("melee", "equipment")
    ]
    assert (now.get("items", []), len(gm.markers()), table.wear(orc, "Axe")["lost"]) == ([], 1, 4)


def test_the_gm_has_one_mook_take_a_sword_and_a_reload_adds_it_once(table, gm):
    base = table.add_actor("orc")
    first, second = table.add_token(base, name="Orc 1"), table.add_token(base, name="Orc 2")
    knight = table.add_token("knight", linked=True)
    gm.select(knight)
    gm.say("/sunder set sword dropped")
    gm.select(first)
    fault = table.reload_after_write(lambda write: "Broadsword" in str(write) and "melee" in str(write))
    gm.press(".sunder-take")
    gm.wait_for_link()

    assert fault.struck
    assert [len(table.rows(who, "Broadsword")) for who in (first, second, base)] == [1, 0, 0]
    gm.say("/sunder undo")
    assert table.rows(first, "Broadsword") + table.rows(first, "Broadsword", "melee") == []


def test_a_new_shield_is_whole_at_once_and_a_reimport_keeps_the_swords_wear(table, gm, player):
    knight, source = table.add_token("knight", owner=player), fighter("knight")
    gm.select(knight)
    for line in ("set shield state destroyed", "damage sword 3"):
        gm.say(f"/sunder {line}")
    carried = source["system"]["equipment"]["carried"]
    table.buy_anew(knight, SHIELD)
    assert {badge.name for badge in player.open_sheet(knight).badges} == {"Broadsword"}

    for row in carried.values():
        row["uuid"] = f"other{row['uuid']}"
    table.reimport(knight, source)
    assert (player.open_sheet(knight).beside("Broadsword"), gm.waiting()) == ("8/11", [])

    carried["00000"]["uuid"] = "another"
    table.reimport(knight, source)
    gm.answer("The same one")
    assert player.open_sheet(knight).beside("Broadsword") == "8/11"


@pytest.mark.parametrize("placed_again", [False, True], ids=["no token", "placed again"])
def test_undo_heals_a_linked_character_whose_token_was_deleted(table, gm, player, placed_again):
    actor = table.add_actor("knight", owner=player)
    ogre, knight = table.add_token("ogre"), table.add_token(actor, linked=True)
    attack = gm.attack(ogre, "Maul (Swung)", target=knight)
    player.dodge(knight, by=-3)
    gm.click_damage_link(attack, dice=[1, 1, 1])
    gm.click(gm.card(), "Apply")
    gm.select(knight)
    gm.say("/sunder set sword dropped")
    assert (table.hp(actor), len(gm.markers())) == (7, 1)

    table.delete_token(knight)
    if placed_again:
        table.add_token(actor, linked=True, at=(7, 7))
    gm.say("/sunder undo")
    gm.say("/sunder undo")
    assert (table.hp(actor), table.statuses(actor), gm.markers()) == (14, set(), [])


def test_a_player_is_offered_no_item_whose_marker_is_hidden(table, gm, player):
    orc, _ = table.add_token("orc"), table.add_token("knight", owner=player)
    gm.select(orc)
    gm.say("/sunder set axe dropped")
    assert (len(player.look(".sunder-take")), gm.look(".sunder-take")) == (1, [])
    gm.js("async () => void (await canvas.scene.drawings.contents[0].update({hidden: true}))")
    assert player.look(".sunder-take") == []
