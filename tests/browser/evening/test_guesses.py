"""Bandits typed in as a stat block fight at once, and the GM settles a guess on the card that it decides."""

import pytest

from tests.foundry.table import fighter

LINE = "taken as a 3 lb steel sword"


def stat_block(name):
    """An attack line and a DR, with no equipment and no traits."""
    source = fighter("orc") | {"name": name}
    row = {"name": "Broadsword", "mode": "", "damage": "2d cut", "reach": "1", "parry": "13", "import": "20"}
    source["system"] |= {"melee": {"00000": row}, "ads": {}, "equipment": {"carried": {}, "other": {}}}
    return source


@pytest.fixture
def bandits(table):
    base = table.add_actor(stat_block("Bandit"), name="Bandit")
    return [table.add_token(base, name=f"Bandit {number}", at=(number, 3)) for number in (1, 2)]


@pytest.fixture
def parries(table, gm):
    """The ogre's maul lands on a sword of 3 lb when it is parried by 5, and glances off one of 6 lb."""
    ogre = table.add_token("ogre", name="Ogre", at=(2, 4))
    table.rig(damage=[2, 2, 3], grip=3)

    def play(bandit):
        gm.attack(ogre, "Maul (Swung)", target=bandit)
        gm.parry(bandit, "Broadsword", by=5)

    return play


def test_a_correction_from_the_card_serves_his_fellows_and_then_the_whole_world(
    table, gm, player, bandits, parries
):
    pirate = table.add_token(stat_block("Pirate"), name="Pirate", at=(4, 3))
    parries(bandits[0])
    assert table.wear(bandits[0], "Broadsword")["lost"] == 7
    assert LINE in gm.card()
    assert "taken as" not in player.card().everything

    gm.choose(gm.card(LINE), "Correct…", "weight 6")
    assert table.wear(bandits[0], "Broadsword")["lost"] == 0
    assert "corrected a figure" in player.card()

    gm.click(gm.card("is now 6"), "Use for every Broadsword")
    gm.save_settings(dice="auto")
    for other in (bandits[1], pirate):
        parries(other)
        assert table.wear(other, "Broadsword")["lost"] == 0


def test_confirm_takes_the_line_away_and_undo_brings_it_back(table, gm, bandits, parries):
    parries(bandits[0])
    exchange = gm.card(LINE)
    gm.click(exchange, "Confirm")
    assert LINE not in gm.card(exchange)
    gm.click(gm.card("confirmed as"), "Undo")
    assert LINE in gm.card(exchange)
    assert table.wear(bandits[0], "Broadsword")["lost"] == 7


def test_the_scenes_list_shortens_as_it_is_answered(table, gm, bandits):
    gm.say("/sunder guesses")
    listed = gm.card()
    assert f"Broadsword (2 tokens): {LINE}" in listed
    gm.click(listed, "Confirm")
    assert "Broadsword" not in gm.card(listed)
    assert "taken as DR 2" in gm.card(listed)
