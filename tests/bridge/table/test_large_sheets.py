"""A sheet that is withheld for its size stops only what can't be done without it."""

import os

import pytest

from tests.bridge.table.evening import UntidyEvening
from tests.bridge.table.game import ANN, Game, modifiers, set_hp, text_of
from tests.bridge.table.withholding import WithholdingLink

SEEDS = range(int(os.environ.get("SUNDER_EVENINGS", "4")))


@pytest.fixture
def game():
    game = Game(prompts=True)
    game.link = WithholdingLink(game.world)
    game.orc = game.add("orc", name="Orc")
    return game


def enlarge(game, mib, *tokens):
    game.link.sizes |= {token.uuid: mib for token in tokens}


def end_combat(game):
    game.turn(None, ended=list(game.world.tokens))


def shock(game, victim):
    game.strike(victim, 5, "cr")
    game.click("Apply")
    assert any(status.startswith("shock") for status in victim.actor.statuses)


@pytest.mark.parametrize("mib", [5, 9])
def test_turns_end_shock_and_declarations_without_the_sheet(game, mib):
    game.turn(game.knight)
    shock(game, game.orc)
    game.say("disarm", game.orc, targets=[game.knight])
    before = (set(game.orc.actor.statuses), modifiers(game.orc), game.orc.flags["declared"])
    assert "disarm" in before[1]
    enlarge(game, mib, game.orc)

    game.turn(game.orc)
    game.turn(game.ogre)
    assert (game.link.sent, game.told()) == ([], "")
    assert (game.orc.actor.statuses, game.orc.flags["declared"]) == (set(), [])
    assert "disarm" not in modifiers(game.orc)

    game.turn(game.orc)
    assert (game.orc.actor.statuses, game.orc.flags["declared"]) == (before[0], before[2])


def test_shock_ends_on_a_sheet_that_can_no_longer_be_read(game):
    game.turn(game.knight)
    shock(game, game.orc)
    game.orc.actor.sheet = "{"
    end_combat(game)
    assert game.orc.actor.statuses == set()


def test_a_roll_that_a_turn_has_no_room_for_is_put_on_a_button(game):
    enlarge(game, 5, game.ogre, game.orc)
    game.turn(game.ogre)
    game.ogre.actor.statuses.add("stun")
    set_hp(game.orc, 0)
    game.rig(consciousness=18)
    game.turn(game.orc)
    assert "stun" not in game.ogre.actor.statuses
    assert "no ruling on Orc's turn" in game.told()

    card = next(card for card in game.world.cards.values() if "Roll to stay conscious" in card.html)
    game.play(game.players.click(card.actions[0]))
    assert "disabled" in game.orc.actor.statuses


def test_the_end_of_a_combat_lists_the_gear_that_it_can_and_names_whose_it_cannot(game):
    for token, item in ((game.knight, "broadsword"), (game.ogre, "maul"), (game.orc, "axe")):
        game.say(f"set {item} dropped", token)
    enlarge(game, 5, game.ogre, game.orc)
    game.turn(game.knight)
    end_combat(game)
    told = game.told()
    assert ("Broadsword" in told, "Maul" in told, "Axe" in told) == (True, True, False)
    assert "could not list Orc's damaged gear" in told


def test_a_player_is_not_told_the_name_of_a_hidden_token_and_the_gm_is(game):
    enlarge(game, 9, game.orc)
    game.orc.hidden = True
    game.say("beat", game.knight, targets=[game.orc], author=ANN)
    told = {card.user: text_of(card.html) for card in game.world.cards.values()}
    assert "too large" in told["ann"]
    assert "Orc" not in told["ann"]
    assert "Orc's sheet is too large" in told[None]

    game.attack(game.knight, game.orc, "Broadsword (Swung)")
    [notice] = game.world.notices.values()
    assert (notice.user, "Orc" in notice.text) == ("ann", False)


def test_the_repairs_go_on_without_a_huge_member_of_the_party_who_is_named(game):
    archer = game.add("archer", name="Archer", owners=["bo"])
    enlarge(game, 9, archer)
    game.say("set broadsword wear 3", game.knight)
    told = game.say("repairs")
    assert "Broadsword" in told
    assert "Sunder left out Archer" in told


def test_an_archer_whose_sheet_has_grown_does_not_stop_his_targets_own_attack(game):
    archer = game.add("archer", name="Archer")
    game.attack(archer, game.knight, "Longbow", ranged=True)
    enlarge(game, 9, archer)
    game.attack(game.knight, game.orc, "Broadsword (Swung)")
    assert any(text.startswith("Orc") for text in game.waiting())


def test_a_stale_target_with_a_huge_sheet_stops_no_roll_and_no_command(game):
    giant = game.add("ogre", name="Giant")
    enlarge(game, 9, giant)
    stale = {"targets": [giant.uuid]}
    game.attack(game.knight, game.orc, "Broadsword (Swung)")
    game.defend(game.orc, "dodge", by=-1, **stale)
    game.drop(game.damage(game.knight, 6, "cut", **stale), game.orc)
    game.say("apply", giant, targets=[giant])
    assert game.orc.hp < 15

    game.attack(game.ogre, None, "Maul (Swung)", targets=[giant.uuid, game.knight.uuid])
    game.defend(game.knight, "parry", "Broadsword (Swung)", **stale)
    game.defend(game.orc, "dodge", **stale)
    game.damage(game.orc, 5, "cut", **stale)
    for command in ("grip two", "clash", "cancel", "gear", "status", "take", "set axe hp 5", "undo"):
        game.say(command, game.orc, targets=[giant])
    for command in ("status", "log", "rules", "undo", "redo"):
        game.say(command, giant)
    assert [text_of(card.html) for card in game.world.cards.values() if "MiB" in card.html] == []


def test_an_attack_on_a_huge_sheet_is_refused_and_its_damage_is_not_refused_again(game):
    enlarge(game, 9, game.orc)
    attack = game.attack(game.knight, game.orc, "Broadsword (Swung)")
    game.damage(game.knight, 6, "cut", parent=attack, targets=[game.orc.uuid])
    assert sum("MiB" in card.html for card in game.world.cards.values()) == 1


def evening_with(seed, sizes):
    evening = UntidyEvening(seed, lambda *_: None)
    evening.game.link = WithholdingLink(evening.game.world)
    evening.game.link.sizes = {token.uuid: size for token, size in zip(evening.tokens, sizes, strict=False)}
    return evening


@pytest.mark.parametrize("seed", SEEDS)
def test_an_evening_goes_the_same_when_every_sheet_must_be_asked_for(seed):
    usual, large = evening_with(seed, []), evening_with(seed, [1] * 6)
    for _ in range(40):
        usual.play(1)
        large.play(1)
        assert large.state() == usual.state()


@pytest.mark.parametrize("seed", SEEDS)
def test_no_turn_is_refused_whichever_sheets_grow(seed):
    evening = evening_with(seed, [])
    game, chance = evening.game, evening.chance
    for _ in range(12):
        game.link.sizes = {}
        evening.play(3)
        game.say("repairs")
        game.link.sizes = {token.uuid: chance.choice([5, 9]) for token in chance.sample(evening.tokens, 4)}
        for act in (evening.turn, chance.choice([evening.turn, evening.end_combat])):
            act()
            assert "made no ruling on this" not in game.told()
