"""A card never claims what Foundry refused."""

import pytest


def cards_written(table, since):
    """Each card, every time that one was stored."""
    return [repr(write["data"]) for write in table.hub.writes[since:] if write["name"] == "ChatMessage"]


@pytest.fixture
def hit(table, fight, gm, player):
    """The card of an orc's blow that waits for Apply: 3 injury, and shock."""
    table.expect_error("refused this write")
    table.set_game_aid("add-shock-at-turn", "Immediately")
    attack = fight.chop(2, fight.spearman)
    player.dodge(fight.spearman, by=-1)
    gm.click_damage_link(attack, dice=[1, 2])
    return gm.card()


def test_no_version_of_the_card_says_that_a_refused_wound_was_applied(table, fight, gm, player, hit):
    table.refuse_write(lambda write: write["name"] in ("Actor", "ActiveEffect"), times=6)
    since = len(table.hub.writes)
    gm.click(hit, "Apply")

    assert (fight.harm(), table.statuses(fight.spearman)) == ({}, set())
    assert len(written := cards_written(table, since)) == 2
    assert all("refused" in card or "could not be written" in card for card in written)
    assert "Not all of this is on the sheets" in player.card(hit)
    assert "takes 3 injury" not in player.card(hit)
    assert "Applied" not in gm.card(hit)
    gm.say("/sunder retry #1")
    assert (fight.harm(), table.statuses(fight.spearman)) == ({"Spearman": {"HP": 3}}, {"shock3"})
    assert "Not all of this" not in player.card(hit)


def test_trying_a_refused_status_again_does_not_wound_again(table, fight, gm, hit):
    table.refuse_write(lambda write: write["name"] == "ActiveEffect", times=3)
    gm.click(hit, "Apply")
    assert (fight.harm(), table.statuses(fight.spearman)) == ({"Spearman": {"HP": 3}}, set())
    assert "could not be written" in gm.card(hit)

    gm.say("/sunder retry #1")
    assert (fight.harm(), table.statuses(fight.spearman)) == ({"Spearman": {"HP": 3}}, {"shock3"})
    gm.say("/sunder undo #1")
    assert (fight.harm(), table.statuses(fight.spearman)) == ({}, set())


def test_undoing_a_refused_wound_takes_off_the_status_that_did_land(table, fight, gm, hit):
    table.refuse_write(lambda write: write["name"] == "Actor", times=3)
    gm.click(hit, "Apply")
    gm.say("/sunder undo #1")
    assert (fight.harm(), table.statuses(fight.spearman)) == ({}, set())


def test_a_refused_change_of_rules_is_not_announced(table, gm):
    table.expect_error("refused this write")
    table.refuse_write(lambda write: write["data"][0].get("key") == "gurps-sunder.table", times=3)
    gm.say("/sunder pause")
    assert [card.text.split(".")[0] for card in gm.cards()] == ["Foundry refused some of Sunder's changes"]


def test_shock_that_foundry_has_let_expire_is_still_removed(table, fight, gm, version, hit):
    table.start_combat(fight.orc[2], fight.spearman, fight.knight)
    gm.click(hit, "Apply")
    lapse = {"duration.expired": True} if version >= 14 else {"disabled": True}
    find = "fromUuidSync(uuid).actor.effects.find((effect) => effect.statuses.has('shock3'))"
    gm.js(f"async ([uuid, changes]) => void (await {find}.update(changes))", [fight.spearman.uuid, lapse])
    assert not gm.js("(uuid) => fromUuidSync(uuid).actor.statuses.has('shock3')", fight.spearman.uuid)

    table.end_combat()
    assert table.statuses(fight.spearman) == set()


@pytest.fixture
def refused(table, gm, hit):
    table.refuse_write(lambda write: write["name"] == "Actor", times=3)
    gm.click(hit, "Apply")
    return gm.card(hit)


def test_a_refused_wound_waits_in_the_gms_list(fight, gm, refused):
    assert "happened since" not in refused
    gm.answer("Try again")
    assert (fight.harm(), gm.waiting()) == ({"Spearman": {"HP": 3}}, [])


def test_dropping_a_refused_wound_again_offers_to_try_it_again(table, fight, gm, refused):
    damage = [one["_id"] for one in table.world.documents["ChatMessage"] if "stamp" in repr(one["flags"])][-1]
    gm.drop_damage(damage, fight.spearman)
    assert "already been applied" not in gm.card()
    gm.click(gm.card(), "Try again")
    assert fight.harm() == {"Spearman": {"HP": 3}}


def test_an_override_does_not_write_a_refused_wound_that_was_typed_in_since(table, fight, gm, refused):
    table.update_actor(fight.spearman, {"system.HP.value": 9})
    gm.say("/sunder wound #1 stunned yes")
    assert fight.harm() == {"Spearman": {"HP": 3}}
    assert "HP have changed since" in gm.card()
