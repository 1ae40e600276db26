"""The module opens the worlds of tests/released/making/browser.py as the released module left them."""

import pytest

from tests.browser.released.stored import STYLED_CLASSES, dump_table, ours
from tests.foundry.client import MODULE_ID
from tests.foundry.records import card_in, ledger_in
from tests.foundry.table import user_id
from tests.released.worlds import read_sample

WORLDS = read_sample("browser-worlds.json")
AS_SAVED = pytest.mark.layout(
    "0.18", reason="It reads the world as it was saved, and an update plays on in it"
)
HURT_MOOKS = pytest.mark.layout("0.18", reason="The migration to 1.0 heals unlinked tokens")


def missing(old, new, path=""):
    """The places where `new` has lost or changed something of `old`. It may hold more."""
    if isinstance(old, dict) and isinstance(new, dict):
        lost = [f"{path}.{key}" for key in old if key not in new]
        return lost + [at for key in old if key in new for at in missing(old[key], new[key], f"{path}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(new) >= len(old):
        return [at for place, item in enumerate(old) for at in missing(item, new[place], f"{path}.{place}")]
    return [] if old == new else [path]


def ledger(table):
    return ledger_in(table.world)


def actions_of(table, message):
    return card_in(table.world, message).get("actions", [])


def card_with(table, command):
    """The id of the newest card that has a button for that command."""
    messages = reversed(table.world.documents["ChatMessage"])
    return next(
        one["_id"] for one in messages if command in [a.get("command") for a in actions_of(table, one)]
    )


def shown(client, card_id):
    return next((card for card in client.cards() if card.id == card_id), None)


@AS_SAVED
def test_a_world_opens_with_every_stored_key_kept(reopen):
    table, _ = reopen("evening")
    stored = dump_table(table)

    table.gm.wait_for_link()

    # Connecting tells the server whose turn it is, which is one more ruling.
    stored["settings"]["ledger"]["ruling"] += 1
    del stored["saved_at"]
    now = dump_table(table)
    now["settings"]["ledger"] = ledger(table)
    assert missing(stored, now) == []
    assert len(table.world.documents["ChatMessage"]) == len(stored["messages"])
    assert table.gm.notifications_of("warning") == []


def test_changing_one_setting_keeps_the_others(reopen):
    table, _ = reopen("evening")
    stored = table.settings()

    table.gm.say("/sunder rules dice auto")

    assert missing(stored | {"dice": "auto"}, table.settings()) == []


@pytest.mark.parametrize("journal_lost", [False, True], ids=["with its journal", "with a new journal"])
@AS_SAVED
def test_a_settled_stamp_is_not_ruled_on_again(reopen, journal_lost):
    table, tokens = reopen("evening", journal_lost=journal_lost)
    before = ledger(table)

    table.gm.wait_for_link()

    after = ledger(table)
    assert (after["seen"], after["floor"]) == (before["seen"], before["floor"])
    assert after["ruling"] == before["ruling"] + (2 if journal_lost else 1)
    assert [table.hp(tokens[name]) for name in ("Twin", "Orc")] == [13, 5]


@HURT_MOOKS
def test_unsettled_stamps_of_every_kind_are_ruled_on(reopen):
    table, tokens = reopen("offline")
    stamps = [message["_id"] for message in WORLDS["offline"]["messages"] if "stamp" in message["flags"]]

    table.gm.wait_for_link()

    assert [entry["id"] for entry in ledger(table)["seen"]] == stamps[-2:]
    assert ledger(table)["floor"] == table.world.find(f"ChatMessage.{stamps[-3]}")["timestamp"]
    # The beat's damage is the player's to roll, and the orc's was left in case a later roll was meant for it.
    for name in ("Knight", "Second"):
        table.gm.answer("Roll damage", row=f"{name}: roll damage")
    assert "sunder-beaten" in table.statuses(tokens["Orc"])
    # 4 impaling against DR 2, tripled by the attack's modifier for the vitals.
    assert table.hp(tokens["Second"]) == 15 - 6
    assert table.wear(tokens["Knight"], "Medium Shield")["lost"] == 10
    # Game Aid's dialog took off 5, and Sunder adds nothing.
    assert table.hp(tokens["Third"]) == 15 - 5


def test_old_cards_show_each_user_their_own_version_and_are_styled(reopen):
    table, _ = reopen("evening")
    gm, player = table.gm, table.join("player")
    cards = {one["_id"]: one["flags"]["card"] for one in WORLDS["evening"]["messages"] if "content" in one}
    (for_the_player,) = [card_id for card_id, card in cards.items() if card["user"] == player.user_id]
    parry, edit = card_with(table, "undo #26"), card_with(table, "undo #28")

    assert shown(gm, parry).offers("Undo")
    assert shown(player, parry).controls == shown(gm, parry).controls[:1]
    assert (bool(shown(gm, edit)), shown(player, edit)) == (True, None)
    assert (shown(gm, for_the_player), bool(shown(player, for_the_player))) == (None, True)
    assert set(gm.js(STYLED_CLASSES)) >= set(WORLDS["evening"]["styled"])


@HURT_MOOKS
def test_the_buttons_of_old_cards_and_markers_work(reopen):
    table, tokens = reopen("evening")
    gm, player, knight = table.gm, table.join("player"), tokens["Knight"]

    player.press(".sunder-pickup")
    assert table.wear(knight, "Large Knife")["hold"] == "ready"
    assert [marker.text for marker in gm.markers()] == ["Axe"]

    player.click(card_with(table, "roll #26 grip"), "Roll")
    assert table.wear(knight, "Broadsword")["hold"] == "unready"

    gm.click(card_with(table, "redo #30"), "Redo")
    assert table.wear(knight, "Medium Shield")["lost"] == 3

    gm.choose(card_with(table, "location #1"), "Hit location", "neck")
    assert table.hp(tokens["Twin"]) == 7


@AS_SAVED
def test_an_old_cards_button_makes_a_game_aid_roll_for_its_exchange(reopen):
    table, tokens = reopen("offline")
    messages = table.world.documents["ChatMessage"]
    beat = card_with(table, "apply #1")
    del messages[[message["_id"] for message in messages].index(beat) + 1 :]

    parry = table.gm.click(beat, "Parry", total=15)

    assert ours(table.world.find(f"ChatMessage.{parry}"))["stamp"]["exchange"] == 1
    table.gm.answer("Roll damage")
    assert "sunder-beaten" in table.statuses(tokens["Orc"])


def test_a_stored_modifier_goes_into_the_next_roll(reopen):
    table, tokens = reopen("evening")

    attack = table.gm.attack(tokens["Knight"], "Broadsword (Swung)", target=tokens["Twin"])

    stamp = ours(table.world.find(f"ChatMessage.{attack}"))["stamp"]
    assert (stamp["target"], [modifier["value"] for modifier in stamp["modifiers"]]) == (11, [-4])


@AS_SAVED
def test_a_write_whose_id_is_in_applied_is_not_repeated(reopen):
    table, tokens = reopen("interrupted")
    card = card_with(table, "apply #1")

    table.gm.wait_for_link()

    assert table.hp(tokens["Orc"]) == 13
    assert "apply #1" not in [
        action.get("command") for action in actions_of(table, table.world.find(f"ChatMessage.{card}"))
    ]
    table.gm.say("/sunder undo #1")
    assert (table.hp(tokens["Orc"]), table.statuses(tokens["Orc"])) == (15, set())


def test_a_failure_in_the_ledger_is_reported_and_can_be_retried(reopen):
    table, tokens = reopen("failed")

    table.gm.wait_for_link()
    assert (ledger(table)["failed"], table.hp(tokens["Orc"])) == (None, 15)
    assert card_with(table, "retry #1")
    table.gm.say("/sunder retry #1")

    assert table.hp(tokens["Orc"]) == 13


def test_a_knockback_in_moves_is_undone_to_its_start(reopen):
    table, tokens = reopen("evening")
    orc = tokens["Orc"]
    assert table.position(orc) == (500, 400)

    table.gm.click(card_with(table, "undo #25"), "Undo")

    assert (table.position(orc), table.hp(orc), table.statuses(orc)) == ((400, 400), 15, set())
    assert [marker.text for marker in table.gm.markers()] == ["Large Knife"]


@AS_SAVED
def test_the_copies_put_back_what_a_player_changed_while_no_gm_was_there(reopen):
    table, tokens = reopen("evening")
    knight = tokens["Knight"]
    stored = table.flags(knight)
    tampered = {"_id": knight.actor.id, "flags": {MODULE_ID: {"wear": [], "corrections": []}}}
    table.stage.call(table.hub.write, user_id("player"), "update", "Actor", None, [tampered])
    assert table.flags(knight)["wear"] == []

    table.gm.wait_for_link()

    assert missing(stored, table.flags(knight)) == []
    assert len(table.gm.notifications_of("warning")) == 1
