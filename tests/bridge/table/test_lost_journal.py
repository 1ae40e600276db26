"""Nothing that only the journal could end stays on a sheet unnoticed once the journal is lost."""

import pytest

from sunder_bridge.handlers import leftovers
from tests.bridge.table.game import ANN, Game, badges, modifiers, set_hp

SWORD = "Broadsword (Swung)"


@pytest.fixture
def game():
    game = Game(prompts=True)
    game.setup["actors"] = True
    game.orc = game.add("orc", name="Orc")
    return game


def lose_journal(game):
    game.link.records = {}
    game.rebuild()
    records = game.link.table.restart(game.world.ruling + 1, "world_ahead").records
    game.link.records = {key: record for key, record in records.items() if record}


def everyone(game):
    return [
        token.base.uuid if token.actor is token.base else uuid for uuid, token in game.world.tokens.items()
    ]


def shock(game, victim):
    game.strike(victim, 5, "cr")
    game.click("Apply")
    return set(victim.actor.statuses)


def test_a_beat_a_feint_a_grip_and_a_declaration_end_and_the_gm_is_told(game):
    game.turn(game.knight)
    whole = {token.name: modifiers(token) for token in (game.knight, game.orc)}
    game.say("beat", game.knight, targets=[game.orc])
    game.attack(game.knight, game.orc, SWORD, by=8)
    game.defend(game.orc, "parry", "Axe (Swung)", by=-1)
    game.say("grip two", game.knight)
    game.say("clash", game.knight)
    game.maneuver(game.orc, "feint")
    game.attack(game.orc, game.ogre, "Axe (Swung)", by=9)
    game.maneuver(game.orc, "attack")
    game.attack(game.orc, game.ogre, "Axe (Swung)")
    assert "sunder-beaten" in game.orc.actor.statuses
    assert "feint" in modifiers(game.ogre)
    assert "stowed" in badges(game.knight)["Medium Shield"]

    lose_journal(game)
    game.turn(None, lingering=everyone(game))
    for token in (game.knight, game.orc, game.ogre):
        assert modifiers(token).keys() <= {"shield DB", *whole.get(token.name, ())}
        assert not token.flags.get("declared")
    assert "sunder-beaten" not in game.orc.actor.statuses
    assert not any(
        "beat" in text or "stowed" in text for one in (game.orc, game.knight) for text in badges(one).values()
    )
    for words in ("Ended for Orc: beaten", "Ended for Ogre: feint", "Clashing Parry", "/sunder grip two"):
        assert words in game.told()


def test_shock_stays_until_the_gm_clears_it_and_he_is_asked_once(game):
    game.turn(game.knight)
    shocked = shock(game, game.orc)
    lose_journal(game)
    game.turn(game.knight, lingering=everyone(game))
    for token in (game.orc, game.ogre):
        game.turn(token, lingering=everyone(game))
        assert game.told() == ""
    assert game.orc.actor.statuses == shocked

    assert "Cleared Orc's shock" in game.click("Clear Orc's shock")
    assert game.orc.actor.statuses == set()


def test_a_client_that_lists_nobody_has_its_combatants_looked_at(game):
    game.setup = {}
    shock(game, game.orc)
    lose_journal(game)
    game.turn(game.knight)
    game.click("Clear Orc's shock")
    assert game.orc.actor.statuses == set()


def test_shock_that_was_set_by_hand_is_not_asked_about_while_the_journal_holds(game):
    game.orc.actor.statuses.add("shock2")
    game.turn(game.knight, lingering=everyone(game))
    assert (game.told(), game.orc.actor.statuses) == ("", {"shock2"})


@pytest.mark.parametrize("who", ["orc", "spearman"])
def test_shock_from_a_wound_since_is_left_to_end_by_itself(game, who):
    victim = game.orc if who == "orc" else game.add("spearman", owners=["bo"])
    lose_journal(game)
    shocked = shock(game, victim)
    game.turn(game.knight, lingering=everyone(game))
    assert game.told() == ""
    assert "No shock is left over" in game.say("clear shock", victim)
    assert victim.actor.statuses == shocked

    game.turn(victim)
    game.turn(game.ogre)
    assert victim.actor.statuses == set()


def test_a_stunned_fighter_still_rolls_to_recover(game):
    game.turn(game.orc)
    game.orc.actor.statuses.add("stun")
    lose_journal(game)
    game.turn(game.orc, lingering=[])
    game.turn(game.ogre, 2, lingering=[])
    assert game.orc.actor.statuses == set()


def test_a_preview_writes_nothing_and_claims_nothing(game):
    game.say("grip defensive", game.orc)
    shock(game, game.orc)
    lose_journal(game)
    game.configure(preview=True)
    game.turn(game.knight, lingering=everyone(game))
    assert "once Sunder can write" in game.told()
    game.click("Clear Orc's shock")
    assert (game.orc.flags["declared"], len(game.orc.actor.statuses)) == (["grip defensive"], 1)


def test_those_past_the_limit_are_counted(game, monkeypatch):
    monkeypatch.setattr(leftovers, "MOST_SURVEYED", 2)
    lose_journal(game)
    game.turn(game.knight, lingering=everyone(game))
    assert "are not listed: 1" in game.told()


def test_a_player_may_not_clear_shock(game):
    game.knight.actor.statuses.add("shock2")
    game.say("clear shock", game.knight, author=ANN)
    assert game.knight.actor.statuses == {"shock2"}


def test_the_turn_under_way_does_not_roll_again_to_stay_conscious_unless_the_gm_says_so(game):
    set_hp(game.orc, 0)
    game.turn(game.orc)
    lose_journal(game)
    game.rig(consciousness=18)
    game.turn(game.orc, lingering=[])
    assert game.orc.actor.statuses == set()

    game.click("Roll to stay conscious")
    assert "disabled" in game.orc.actor.statuses
