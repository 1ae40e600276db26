"""An exchange's states: what it waits for, and that only its own methods change it."""

from dataclasses import FrozenInstanceError

import pytest

from sunder_bridge.protocol.events import BaseEvent
from sunder_bridge.rulings.resolve import resolve_exchange
from sunder_bridge.state.exchange_data import InjuryState
from sunder_bridge.state.stored.records import dump
from sunder_bridge.state.waits import Wait, waits
from tests.bridge.table.game import GM


def exchange(game, number=1):
    return game.link.table.memory.rulings[number]


def test_a_hit_waits_for_each_thing_in_turn(game):
    game.configure(dice="players")
    attack = game.swing()
    assert waits(exchange(game)) == {Wait.DEFENSE, Wait.DAMAGE}
    game.parry(by=-2)
    assert waits(exchange(game)) == {Wait.DAMAGE}
    game.damage(game.ogre, 10, parent=attack)
    assert (waits(exchange(game)), exchange(game).injury) == ({Wait.APPLY}, InjuryState.PENDING)
    game.say("apply")
    assert (waits(exchange(game)), exchange(game).injury) == ({Wait.ROLL}, InjuryState.CONFIRMED)
    game.say("roll knockdown")
    assert waits(exchange(game)) == set()


def test_damage_with_no_target_or_defense_waits_for_both(game):
    game.damage(game.ogre, 10, parent=game.attack(game.ogre, None, "Maul (Swung)"))
    assert waits(exchange(game)) == {Wait.TARGET, Wait.DEFENSE}


def test_an_undone_exchange_waits_for_nothing(game):
    game.damage(game.ogre, 10, parent=game.swing())
    assert waits(exchange(game)) == {Wait.DEFENSE, Wait.APPLY}
    game.say("undo")
    assert waits(exchange(game)) == set()


def test_a_hit_that_the_gm_turns_into_a_miss_waits_for_no_damage(game):
    game.swing()
    game.parry(by=-2)
    game.say("die attack 18")
    assert "Nothing is waiting" in game.say("status")


def test_nothing_can_assign_to_an_exchange(game):
    game.swing()
    with pytest.raises(FrozenInstanceError):
        exchange(game).injury = InjuryState.CONFIRMED


def test_resolving_an_exchange_changes_nothing_in_it(game):
    game.damage(game.ogre, 12, parent=game.swing())
    game.defend(game.knight, "dodge", by=-3)
    game.configure(auto_injury=True, auto_move=True)
    tokens = [game.ogre.view(), game.knight.view()]
    event = BaseEvent(id="look", after=0, author=GM, settings=game.world.settings, tokens=tokens)
    before = dump(exchange(game))

    findings = resolve_exchange(game.link.table.begin(event, 9), exchange(game)).findings

    assert (findings.injury, findings.auto_move) == ("automatic", True)
    assert set(findings.rolls.totals) == {"stand", "knockdown"}
    assert dump(exchange(game)) == before
