"""In 1.0 equipment is Items, which are looted, dragged and edited."""

import pytest

from tests.browser.newer_game_aid.plays import imported, pieces, tell
from tests.foundry.table import fighter

pytestmark = pytest.mark.layout("1.0", reason="0.18 keeps equipment in rows")

LOSE_FROM_ITEMS = (
    """(key) => void Hooks.on("preUpdateItem", (_item, { system }) => void delete system?.[key])"""
)
DELETE_IMPORTED = """async (uuid) => {
  const { actor } = fromUuidSync(uuid);
  const ids = actor.items.filter(({ system }) => system.importFrom).map(({ id }) => id);
  await actor.deleteEmbeddedDocuments("Item", ids);
}"""
ITEM = "fromUuidSync(uuid).actor.items.getName(name)"


def orc_with(**changes):
    source = fighter("orc")
    source["system"]["equipment"]["carried"]["00000"] |= changes
    return source


def take_the_axe(gm, orc, taker):
    tell(gm, orc, "set axe wear 4", "set axe dropped")
    gm.select(taker)
    gm.press(".sunder-take")


def items(table, token):
    return [(item["name"], item["system"]) for item in table.actor(token)["items"]]


@pytest.mark.parametrize("linked", [True, False], ids=["linked", "unlinked"])
def test_a_looted_axe_is_an_item_that_fights_until_it_is_undone(table, gm, orc, linked):
    spearman = table.add_token("spearman", linked=linked)
    before = items(table, spearman)
    take_the_axe(gm, orc, spearman)

    [axe] = pieces(table, spearman, "Axe")
    assert (axe["count"], [attack["mode"] for attack in axe["actions"].values()]) == (1, ["Swung"])
    assert gm.open_sheet(spearman).beside("Axe", "melee") == "5/9"
    gm.attack(spearman, "Axe (Swung)", target=orc, total=6)
    assert "Axe" in gm.waiting()[0]
    gm.say("/sunder undo #3")
    assert items(table, spearman) == before


def test_a_reload_in_the_middle_of_looting_adds_the_item_once(table, gm, orc, spearman):
    fault = table.reload_after_write(lambda write: write["name"] == "Item")
    take_the_axe(gm, orc, spearman)
    gm.wait_for_link()
    assert fault.struck
    assert [len(axe["actions"]) for axe in pieces(table, spearman, "Axe")] == [1]


@pytest.mark.parametrize("mishap", ["its attack is dropped", "its wear is refused"])
def test_loot_that_is_not_stored_whole_is_taken_back(table, gm, orc, spearman, mishap):
    before = items(table, spearman)
    if mishap == "its attack is dropped":
        gm.js(LOSE_FROM_ITEMS, "actions")
    else:
        table.expect_error("refused this write")
        table.refuse_write(lambda write: _is_to(write, spearman), times=3)
    take_the_axe(gm, orc, spearman)
    assert "Foundry refused some" in gm.card()
    assert (items(table, spearman), table.wear(spearman, "Axe")["lost"]) == (before, 0)


def _is_to(write, token):
    return write["name"] == "Actor" and write["data"][0]["_id"] == token.actor.id


@pytest.mark.parametrize("linked", [True, False], ids=["from a character", "from a mook"])
def test_a_dragged_axe_takes_its_wear_along(table, gm, spearman, linked):
    orc = table.add_token("orc", linked=linked)
    tell(gm, orc, "set axe wear 4")
    gm.drag_equipment(orc, "Axe", spearman)
    assert gm.open_sheet(spearman).beside("Axe") == "5/9"
    assert (table.wear(orc, "Axe")["lost"], gm.waiting()) == (0, [])


def test_an_axe_that_is_dragged_to_a_twin_does_not_share_its_wear_with_his_own(table, gm):
    base = table.add_actor("orc")
    giver, twin = (table.add_token(base, name=f"Orc {n}") for n in (1, 2))
    tell(gm, giver, "set axe wear 4")
    gm.drag_equipment(giver, "Axe", twin)
    assert len({axe["importid"] for axe in pieces(table, twin, "Axe")}) == 2
    badges = gm.open_sheet(twin).badges
    assert [badge.text for badge in badges if badge.list == "equipment"] == ["5/9"]


def test_an_axe_in_a_dragged_sack_takes_its_wear_along(table, gm, spearman):
    source = fighter("orc")
    carried = source["system"]["equipment"]["carried"]
    axe = carried["00000"]
    carried["00000"] = axe | {
        "name": "Sack",
        "originalName": "Sack",
        "uuid": "sack",
        "contains": {"00000": axe},
    }
    orc = table.add_token(source, linked=True)
    tell(gm, orc, "set axe wear 4")
    gm.drag_equipment(orc, "Sack", spearman)
    assert (table.wear(spearman, "Axe")["lost"], table.wear(orc, "Axe")["lost"]) == (4, 0)


def test_of_a_stack_dragged_in_part_the_gm_says_where_the_worn_one_is(table, gm, spearman):
    orc = table.add_token(orc_with(count=3), linked=True)
    tell(gm, orc, "set axe wear 4")
    gm.drag_equipment(orc, "Axe", spearman, count=2)
    gm.answer("The worn one stayed")
    assert (table.wear(spearman, "Axe")["lost"], table.wear(orc, "Axe")["lost"], gm.waiting()) == (0, 4, [])


def rulings(table):
    return table.world.settings["gurps-sunder.ledger"]["ruling"]


def test_the_server_hears_nothing_while_a_dragged_axe_is_on_neither_sheet(table, gm, spearman):
    orc = table.add_token(imported("orc"), linked=True)
    tell(gm, orc, "set axe wear 4")
    slow, before = table.hold_write(lambda write: write["action"] == "create"), rulings(table)
    with table.unsettled():
        gm.drag_equipment(orc, "Axe", spearman)
        slow.wait()
        assert (pieces(table, orc, "Axe"), rulings(table)) == ([], before)
        slow.release()
    assert gm.open_sheet(spearman).beside("Axe", "melee") == "5/9"


def test_the_server_hears_nothing_while_an_import_has_emptied_the_sheet(table, gm):
    source = imported("orc")
    holder = source["system"]["holderItemId"]
    for item in source["items"]:
        item["system"]["importFrom"] = (
            "" if item["name"] == "Small Shield" or item["_id"] == holder else "GCS"
        )
    orc = table.add_token(source, linked=True)
    tell(gm, orc, "set axe wear 4")
    before = rulings(table)
    gm.js(DELETE_IMPORTED, orc.uuid)
    assert (pieces(table, orc, "Axe"), rulings(table)) == ([], before)


@pytest.fixture
def split_a_stack(table, gm, orc):
    """Gives a stack of three, and what makes one of them a worn axe with an Item of its own."""
    twin = table.add_token(orc_with(count=3), name="Twin", linked=True)
    tell(gm, orc, "set axe wear 4")
    return twin, lambda: gm.say("/sunder give axe from Orc to Twin as axe add")


def counts(table, token):
    return [piece["count"] for name in ("Axe", "Axe 2") for piece in pieces(table, token, name)]


def test_a_count_that_the_sheet_drops_fails_the_whole_write(table, gm, split_a_stack):
    twin, split = split_a_stack
    gm.js(LOSE_FROM_ITEMS, "count")
    split()
    assert "did not keep the change to system.count" in gm.card()
    assert counts(table, twin) == [3]


def test_a_count_that_lands_late_is_put_right(table, gm, split_a_stack):
    twin, split = split_a_stack
    late = table.hold_write(lambda write: write["action"] == "update" and "'count': 2" in repr(write))
    with table.unsettled():
        split()
        late.wait()
        gm.reload()
    assert counts(table, twin) == [2, 1]
    gm.say("/sunder undo")
    late.release()
    assert counts(table, twin) == [3]


def test_an_item_that_is_edited_by_hand_is_read_again_at_once(table, gm, orc):
    tell(gm, orc, "set axe wear 4")
    edit = f"async ([uuid, name]) => void (await {ITEM}.update({{'system.weight': 12}}))"
    gm.js(edit, [orc.uuid, "Axe"])
    assert gm.open_sheet(orc).beside("Axe") == "10/14"
