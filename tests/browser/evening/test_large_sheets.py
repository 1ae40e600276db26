"""Sheets that are too large for one message, alone or together."""

import pytest

from sunder_bridge.protocol.messages import Welcome
from sunder_bridge.server import frames
from sunder_bridge.server.limits import MIB
from tests.foundry.table import fighter


def padded(mib, letter='"'):
    """An orc whose sheet takes that much of a frame. There a quote is escaped twice, and takes four bytes."""
    source = fighter("orc")
    count = int(mib * MIB / {'"': 4, "€": 3}[letter])
    source["system"]["notes"] = {"00000": {"notes": letter * count, "contains": {}}}
    return source


@pytest.fixture
def knight(table, player):
    return table.add_token("knight", name="Knight", owner=player, at=(4, 4))


@pytest.fixture
def orc(table):
    return table.add_token("orc", name="Orc", at=(4, 3))


@pytest.fixture
def sizes(monkeypatch):
    """The size of each message that the server reads."""
    read, seen = frames.read_message, []

    def noting(frame, limits):
        seen.append(len(frame))
        return read(frame, limits)

    monkeypatch.setattr("sunder_bridge.server.conversation.read_message", noting)
    return seen


def wound(gm, attacker, victim, weapon="Broadsword (Swung)"):
    gm.click_damage_link(gm.attack(attacker, weapon, target=victim), dice=[1, 2])
    gm.answer("Apply")


def problems(gm):
    cards = [card.text for card in gm.cards() if "MiB" in card]
    return cards + gm.notifications_of("error")


@pytest.mark.parametrize("letter", ['"', "€"])
def test_a_huge_sheet_that_is_only_near_the_fight_stops_nothing(table, gm, knight, orc, sizes, letter):
    giant = table.add_token(padded(8.1, letter), name="Giant", at=(6, 6))
    table.start_combat(knight, giant, orc)
    attack = gm.attack(knight, "Broadsword (Swung)", target=orc)
    gm.target(giant)
    gm.dodge(orc, by=-1)
    gm.click_damage_link(attack, dice=[1, 2])
    gm.select(giant)
    gm.say("/sunder apply")
    table.next_turn()
    table.next_turn()
    assert table.statuses(orc) == {"shock1"}

    table.end_combat()
    assert (table.statuses(orc), problems(gm)) == (set(), [])
    assert max(sizes) < MIB / 8


def test_an_attack_on_a_huge_sheet_is_refused_once_by_name_and_the_others_play_on(
    table, gm, player, knight, orc
):
    giant = table.add_token(padded(17), name="Giant", at=(6, 6))
    player.attack(knight, "Broadsword (Swung)", target=giant)
    [refusal] = problems(gm)
    assert "Giant's sheet is too large for Sunder: 17.0 MiB, and the limit is 8" in refusal
    assert "Shorten" in refusal
    assert "Giant's sheet is too large" in player.told()

    wound(gm, knight, orc)
    assert (table.hp(orc), problems(gm)) == (14, [refusal])


def test_large_sheets_that_do_not_fit_together_each_fight_and_end_the_combat(table, gm, knight):
    base = table.add_actor(padded(4.2))
    trolls = [table.add_token(base, name=f"Troll {n}", at=(n, 3)) for n in (1, 2)]
    table.start_combat(knight, *trolls)
    for troll in trolls:
        wound(gm, knight, troll)
    table.next_turn()
    table.next_turn()
    assert [table.statuses(troll) for troll in trolls] == [set(), {"shock1"}]

    wound(gm, knight, trolls[0])
    table.end_combat()
    assert [(table.hp(troll), table.statuses(troll)) for troll in trolls] == [(13, set()), (14, set())]
    assert problems(gm) == []

    gm.attack(trolls[0], "Axe (Swung)", target=trolls[1])
    [refusal] = problems(gm)
    assert "Troll 2's sheet (4.2 MiB) and the others that this needs" in refusal


def test_flags_that_pass_the_limit_count_as_the_sheet_does(table, gm, knight, orc):
    giant = table.add_token("ogre", name="Giant", at=(6, 6))
    table.update_actor(giant, {"flags.gurps-sunder.notes": '"' * int(4.1 * MIB)})
    table.start_combat(knight, giant, orc)
    wound(gm, knight, orc)
    table.end_combat()
    assert (table.hp(orc), table.statuses(orc), problems(gm)) == (14, set(), [])


@pytest.mark.layout("0.18", reason="On 1.0 the module does not link to so old a server")
def test_an_older_server_plays_on_too_and_the_module_names_the_sheet(table, gm, knight, orc, monkeypatch):
    can = ["prompts", "wounds", "actors", "loot"]
    monkeypatch.setattr("sunder_bridge.server.manager.Welcome", lambda **said: Welcome(**said | {"can": can}))
    sent, read = [], frames.read_message
    monkeypatch.setattr(
        "sunder_bridge.server.conversation.read_message", lambda *given: sent.append(given[0]) or read(*given)
    )
    giant = table.add_token(padded(8.1), name="Giant", at=(6, 6))
    troll = table.add_token(padded(1), name="Troll", at=(5, 3))
    table.start_combat(knight, giant, troll, orc)
    wound(gm, knight, troll)
    table.next_turn()
    table.next_turn()
    assert table.statuses(troll) == {"shock1"}

    table.end_combat()
    assert table.statuses(troll) == set()
    [warning] = [notice for notice in gm.notifications() if notice.level != "info"]
    assert "Giant's sheet (8.1 MiB) does not fit" in warning.text
    assert not [frame for frame in sent if b'"withheld"' in frame or b'"lingering"' in frame]


def test_damage_dropped_on_a_huge_sheet_opens_game_aids_dialog(table, gm, knight):
    giant = table.add_token(padded(9), name="Giant", at=(6, 6))
    gm.drop_damage(gm.roll_otf(knight, "1d cr", dice=[4]), giant)
    assert "Giant's sheet is too large" in problems(gm)[-1]
    assert len(gm.look("#apply-damage-dialog")) == 1
