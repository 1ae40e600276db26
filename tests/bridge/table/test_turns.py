"""Turns are known by round and combatant, the GM can step back, and a declaration ends with its turn."""

import pytest

from tests.bridge.table.game import ANN, Game, modifiers, wear


@pytest.fixture
def game():
    return Game(prompts=True, auto_injury=True, switches={"grip_roll": False})


@pytest.fixture
def orc(game):
    return game.add("orc", name="Orc")


def with_key(game, event, key):
    """As a client sends it whose keys hold the tracker's index."""
    game.play(event.model_copy(update={"turn": event.turn.model_copy(update={"key": key})}))


def wound_the_orc(game, orc):
    game.turn(game.ogre)
    game.attack(game.ogre, orc, "Maul (Swung)")
    game.defend(orc, "dodge", by=-1)
    game.damage(game.ogre, 5)
    assert orc.actor.statuses == {"shock3"}


def test_the_same_turn_goes_on_when_its_index_moves(game):
    with_key(game, game.players.turn(game.ogre), "scene/combat/1/2")
    game.swing(turn="scene/combat/1/2")
    with_key(game, game.players.turn(game.ogre), "scene/combat/1/1")
    game.parry(turn="scene/combat/1/1")
    assert (wear(game.knight, "Broadsword"), game.questions()) == ({"lost": 9}, [])


def test_another_combatant_at_the_same_index_is_another_turn(game, orc):
    with_key(game, game.players.turn(game.ogre), "scene/combat/1/1")
    game.swing(turn="scene/combat/1/1")
    with_key(game, game.players.turn(orc), "scene/combat/1/1")
    game.attack(orc, game.ogre, "Axe (Swung)", by=-1, turn="scene/combat/1/1")
    game.parry(turn="scene/combat/1/1")
    assert (wear(game.knight, "Broadsword"), len(game.questions())) == ({}, 1)


@pytest.mark.parametrize("steps", [1, 2, 3])
def test_shock_is_as_it_was_after_stepping_on_and_back_and_still_ends_on_time(game, orc, steps):
    wound_the_orc(game, orc)
    turns = [(game.ogre, 1), (orc, 1), (game.knight, 1), (game.ogre, 2)]
    for turn in [*turns[1 : steps + 1], *turns[:steps][::-1]]:
        game.turn(*turn)
    assert orc.actor.statuses == {"shock3"}
    game.turn(orc)
    assert orc.actor.statuses == {"shock3"}
    game.turn(game.knight)
    assert orc.actor.statuses == set()


def test_stepping_back_brings_no_shock_of_a_wound_that_was_undone(game, orc):
    wound_the_orc(game, orc)
    game.turn(orc)
    game.turn(game.knight)
    game.say("undo #1")
    game.turn(orc)
    assert orc.actor.statuses == set()


def test_an_exchange_goes_on_after_stepping_on_and_back(game, orc):
    game.turn(game.ogre)
    game.swing()
    game.turn(orc)
    game.turn(game.ogre)
    game.parry()
    assert (wear(game.knight, "Broadsword"), game.questions()) == ({"lost": 9}, [])


def test_a_hit_that_nobody_answered_leaves_the_list_when_its_attackers_turn_comes_again(game, orc):
    game.turn(game.ogre)
    game.swing()
    game.turn(orc)
    assert len(game.waiting(ANN)) == 1
    game.turn(game.ogre, 2)
    assert game.waiting(ANN) == {}
    game.swing()
    game.parry()
    assert (wear(game.knight, "Broadsword"), game.questions()) == ({"lost": 9}, [])


@pytest.mark.parametrize("declared_in", ["her turn", "the turn before"])
def test_a_declared_beat_is_in_sight_until_it_ends_with_her_turn(game, orc, declared_in):
    game.turn(game.knight if declared_in == "her turn" else game.ogre)
    game.say("beat", game.knight, targets=[orc])
    game.turn(game.knight)
    assert game.waiting(ANN) == {"Knight has declared: beat.": ["Cancel"]}
    game.turn(orc)
    assert (game.waiting(ANN), modifiers(game.knight), game.knight.flags["declared"]) == ({}, {}, [])
    game.turn(game.knight, 3)
    game.attack(game.knight, game.ogre, "Broadsword (Swung)")
    assert not game.world.cards


def test_a_declaration_ends_by_the_round_if_her_turn_was_never_seen(game, orc):
    game.turn(game.ogre)
    game.say("beat", game.knight, targets=[orc])
    game.turn(game.knight, 3)
    assert game.knight.flags["declared"] == []


def test_a_declaration_comes_back_with_a_step_back(game, orc):
    game.turn(game.knight)
    game.say("beat", game.knight, targets=[orc])
    game.turn(orc)
    game.turn(game.knight)
    assert game.knight.flags["declared"] == ["beat"]


def test_a_parry_declared_in_her_own_turn_lasts_for_the_blows_before_her_next_ends(game, orc):
    game.turn(game.knight)
    game.say("clash", game.knight)
    for turn in ((orc, 1), (game.knight, 2)):
        game.turn(*turn)
        assert game.knight.flags["declared"] == ["clash"]
    game.turn(orc, 2)
    assert game.knight.flags["declared"] == []


def test_outside_combat_a_declaration_ends_after_about_a_round_of_other_attacks(game, orc):
    game.say("beat", game.knight, targets=[orc])
    for _ in range(5):
        game.attack(orc, game.ogre, "Axe (Swung)", by=-1)
        game.attack(game.ogre, orc, "Maul (Swung)", by=-1)
    assert game.knight.flags["declared"] == []


@pytest.mark.parametrize("then", ["the combat ends", "another begins", "two rounds pass", "a week passes"])
def test_an_unanswered_hit_takes_no_roll_unasked_once_its_time_is_over(game, orc, then):
    game.turn(game.ogre)
    game.swing(at=1e9)
    if then == "the combat ends":
        game.turn(None, ended=[game.ogre.uuid])
    elif then == "another begins":
        event = game.players.turn(orc)
        game.play(event.model_copy(update={"turn": event.turn.model_copy(update={"combat": "other"})}))
    elif then == "two rounds pass":
        game.turn(orc, 3)
    game.parry(at=1e9 + (7 * 86400 if then == "a week passes" else 1))
    assert (wear(game.knight, "Broadsword"), len(game.questions())) == ({}, 1)


def test_the_blow_that_begins_a_combat_goes_on_into_it(game, orc):
    game.swing()
    game.turn(orc)
    game.parry()
    assert wear(game.knight, "Broadsword") == {"lost": 9}


def test_stepping_back_to_a_newcomers_turn_brings_back_nothing_from_long_ago(game, orc):
    wound_the_orc(game, orc)
    for turn in ((orc, 1), (game.ogre, 2), (orc, 2), (game.ogre, 3)):
        game.turn(*turn)
    game.turn(game.add("archer"), 2)
    assert orc.actor.statuses == set()


def test_a_hit_that_was_left_behind_says_so_and_the_gm_can_dismiss_it(game, orc):
    game.turn(game.ogre)
    game.swing()
    game.turn(orc)
    game.attack(orc, game.ogre, "Axe (Swung)", by=-1)
    assert list(game.waiting(ANN)) == ["From earlier: Knight: defend against Ogre's Maul (Swung)."]
    game.press("Dismiss")
    assert game.waiting() == {}
