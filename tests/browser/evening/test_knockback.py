"""The ogre's maul does 22, which knocks an orc of ST 13 back two yards."""

import pytest


def knock_back(table, ogre, orc):
    gm = table.gm
    attack = gm.attack(ogre, "Maul (Swung)", target=orc)
    gm.dodge(orc, by=-1)
    gm.click_damage_link(attack, dice=[6, 5, 5])


@pytest.mark.parametrize(
    ("grid", "scale", "ogre_at", "orc_at", "lands"),
    [
        ("square", {}, (2, 2), (3, 3), (5, 5)),
        ("square", {"distance": 2, "units": "ft"}, (2, 4), (3, 4), (6, 4)),
        ("hex_rows", {}, (5, 4), (4, 4), (2, 4)),
        ("hex_columns", {"distance": 3, "units": "feet"}, (2, 2), (3, 2), (5, 3)),
        # Game Aid counts a meter as a yard.
        ("gridless", {"distance": 0.5, "units": "m"}, (4, 1), (4, 2), (4, 6)),
    ],
    ids=["square", "square in feet", "hex rows", "hex columns in feet", "gridless in meters"],
)
def test_knockback_moves_the_token_away_from_the_attacker(table, grid, scale, ogre_at, orc_at, lands):
    table.rules(auto_injury=True, auto_move=True)
    scene = table.use_scene(grid, **scale)
    ogre, orc = table.add_token("ogre", at=ogre_at), table.add_token("orc", at=orc_at)

    knock_back(table, ogre, orc)

    assert table.position(orc) == pytest.approx(scene.corner(*lands), abs=1)
    assert table.position(ogre) == scene.corner(*ogre_at)


@pytest.mark.parametrize("obstacle", ["wall", "token"])
def test_knockback_takes_one_click_and_stops_at_an_obstacle(table, fight, gm, obstacle):
    if obstacle == "wall":
        table.add_wall((0, 200), (1500, 200))
    else:
        table.add_token(fight.base, name="Orc 9", at=(8, 1))
    knock_back(table, fight.ogre, fight.orc[4])
    gm.click(gm.card(), "Apply")
    assert table.position(fight.orc[4]) == table.scene.corner(8, 3)

    gm.click(gm.card(), "Move")

    assert table.position(fight.orc[4]) == table.scene.corner(8, 2)
    assert "Orc 4 is stopped by a wall or a token after 1 of 2 yd." in gm.told()
    assert fight.harm() == {"Orc 4": {"HP": 20}}


def test_where_the_gm_views_another_scene_the_card_gives_the_distance(table, fight, gm, player):
    table.rules(auto_injury=True, auto_move=True)
    gm.view(table.add_scene())
    attack = fight.smash(4, total=4)
    player.click_damage_link(attack, dice=[6, 5, 5])

    assert fight.harm() == {"Orc 4": {"HP": 20}}
    assert table.position(fight.orc[4]) == table.scene.corner(8, 3)
    assert "2 yards" in gm.card()
    assert not gm.card().offers("Move")


@pytest.mark.parametrize(("does", "lands"), [("watch", (500, 400)), ("stop", (370, 400))])
def test_knockback_into_a_region_is_undone(table, gm, does, lands):
    table.rules(auto_injury=True, auto_move=True)
    table.add_region((420, 0), (500, 900), does)
    ogre, orc = table.add_token("ogre", at=(2, 4)), table.add_token("orc", at=(3, 4))
    knock_back(table, ogre, orc)
    assert table.position(orc) == lands

    gm.say("/sunder undo")

    assert table.position(orc) == (300, 400)
