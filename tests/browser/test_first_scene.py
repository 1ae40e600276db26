"""An ogre swings its maul at a knight, who parries by 3: past the shield's DB, and within the threshold."""

from types import SimpleNamespace

import pytest

from tests.foundry.table import fighter


@pytest.fixture(params=["ours", "real"])
def scene(request, table, gm, player):
    """Either sword has DR 6 and 11 HP, and either maul is rigged to do 13."""
    if request.param == "ours":
        ogre, knight, sword, mode, dice = fighter("ogre"), fighter("knight"), "Broadsword", "Swung", 7
    else:
        real_actor = request.getfixturevalue("real_actor")
        ogre, knight = real_actor("actors/ogre-v4"), real_actor("actors/noble-knight")
        sword, mode, dice = "Thrusting Broadsword", "Swing", 5
    ogre, knight = table.add_token(ogre, name="Ogre"), table.add_token(knight, owner=player)

    def swing():
        table.rig(damage=dice)
        gm.attack(ogre, "Maul (Swung)", target=knight)
        player.parry(knight, f"{sword} ({mode})", by=3)

    return SimpleNamespace(ogre=ogre, knight=knight, sword=sword, swing=swing)


def test_a_parried_maul_damages_the_sword_and_the_gm_alone_can_undo_or_set_it(table, gm, player, scene):
    knight, sword = scene.knight, scene.sword
    hp = table.hp(knight)

    scene.swing()

    assert table.wear(knight, sword)["lost"] == 7
    assert table.hp(knight) == hp
    assert table.flags(scene.ogre).get("wear", []) == []
    sheet = player.open_sheet(knight)
    assert sheet.beside(sword, "melee") == sheet.beside(sword, "equipment") == "4/11"
    for client in (gm, player):
        (card,) = client.cards()
        assert sword in card
        assert "4/11" in card
        assert "13" in card.everything
        assert "DR 6" in card.everything
        assert "DR 6" not in card

    gm.say("/sunder undo")

    assert table.flags(knight)["wear"] == []
    assert (table.hp(knight), table.statuses(knight)) == (hp, set())
    assert player.open_sheet(knight).badges == []

    player.select(knight)
    player.say("/sunder set broadsword hp 3")

    assert table.flags(knight)["wear"] == []
    assert "GM" in player.told()

    gm.select(knight)
    gm.say("/sunder set broadsword hp 3")

    assert player.open_sheet(knight).beside(sword) == "3/11"

    scene.swing()

    assert table.wear(knight, sword)["lost"] == 15
    assert player.open_sheet(knight).beside(sword) == "-4/11"
