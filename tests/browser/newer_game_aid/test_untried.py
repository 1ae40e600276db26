"""A 1.x that Sunder has not been tried with is neither trusted nor locked out."""

import pytest

from sunder_bridge.protocol.messages import Welcome
from tests.browser.newer_game_aid.plays import doctor, hit, tell

pytestmark = pytest.mark.layout("1.0", reason="Every 0.18 is trusted")

BUTTON = "Turn writing on"
MOVE_HP = "(id) => void delete game.actors.get(id)._source.system.HP.damage"


@pytest.fixture(autouse=True)
def untried(table):
    table.configure(game_aid_version="1.7.0")


def light(gm):
    return gm.look("#sunder-indicator")[0]


def test_it_starts_in_preview_and_writes_once_the_gm_has_clicked(table, gm, orc, spearman):
    hit(gm, orc, spearman)
    tell(gm, orc, "set axe wear 4")
    assert "preview" in light(gm)
    assert "not been tried with Game Aid 1.7.0" in light(gm)
    assert table.writes_to("Actor", "ActiveEffect", "Item") == []

    gm.press("#sunder-indicator")
    gm.click(gm.messages()[-1].id, BUTTON)
    assert "has turned writing on" in gm.messages()[-1]
    gm.reload()
    assert light(gm).text == "Sunder"
    gm.click(hit(gm, orc, spearman), "Apply")
    assert table.hp(spearman) == 9


def test_meanwhile_a_drop_opens_game_aids_own_dialog(table, gm, orc, spearman):
    gm.drop_damage(gm.roll_otf(orc, "1d cr", dice=[4]), spearman)
    gm.apply_in_game_aid()
    assert table.hp(spearman) == 8


def test_writing_stays_off_while_a_check_fails_even_by_an_old_button(table, gm, orc, spearman):
    old = doctor(gm)
    gm.js(MOVE_HP, spearman.actor.id)
    gm.click(old.id, BUTTON)
    report = gm.messages()[-1]
    assert "system.HP.damage" in report
    assert not report.offers(BUTTON)
    assert "Writing stays off" in gm.notifications()[-1].text
    assert "preview" in light(gm)


def test_a_world_with_no_character_has_passed_no_check(gm):
    gm.wait_for_link()
    gm.say("/sunder doctor write")
    assert any("no character" in message for message in gm.messages())
    assert "preview" in light(gm)


def test_a_player_cannot_turn_writing_on(gm, player, spearman):
    player.say("/sunder doctor write")
    assert "Only a GM" in player.notifications()[-1].text
    assert "preview" in light(gm)


def test_the_gms_word_holds_for_one_version(table, gm, orc):
    tell(gm, orc, "doctor write", "set axe wear 4")
    table.configure(game_aid_version="1.7.1")
    gm.reload()
    tell(gm, orc, "set axe wear 6")
    assert table.wear(orc, "Axe")["lost"] == 4
    assert "1.7.1" in light(gm)


def test_the_gms_word_lapses_if_a_check_fails_when_the_link_is_next_made(table, gm, orc, spearman):
    gm.say("/sunder doctor write")
    gm.js(MOVE_HP, spearman.actor.id)
    gm.cut_link()
    gm.wait_for_link()
    assert "preview" in light(gm)


@pytest.mark.parametrize("has_landed", [False, True])
def test_a_ruling_that_the_update_cut_short_writes_no_more_and_claims_what_is_so(
    table, gm, orc, spearman, has_landed
):
    table.configure(game_aid_version="1.0.0-alpha")
    card = hit(gm, orc, spearman)
    held = table.hold_write(lambda write: write["name"] == ("Setting" if has_landed else "Actor"))
    with table.unsettled():
        gm.click(card, "Apply")
        held.wait()
        table.configure(game_aid_version="1.7.0")
        gm.reload()
    assert table.hp(spearman) == (9 if has_landed else 12)
    assert ("could not be written" in gm.card(card)) != has_landed


def test_a_server_from_before_1_0_is_sent_nothing(monkeypatch, table, gm, orc):
    monkeypatch.setattr(
        "sunder_bridge.server.manager.Welcome", lambda **said: Welcome(**said | {"can": ["prompts"]})
    )
    tell(gm, orc, "set axe wear 4")
    assert "The server is too old for Game Aid 1.7.0" in light(gm)
    assert (gm.cards(), table.flags(orc)) == ([], {})
