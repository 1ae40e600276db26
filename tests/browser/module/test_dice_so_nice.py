"""Each roll is answered with a wound of 1 and a card. No time passes unless a test skips it."""

import pytest

from tests.browser.module.scripted import card, wound


@pytest.fixture
def onlooker(table):
    return table.join("player2")


@pytest.fixture
def play(table, server, gm, player, knight):
    """Loads the pages, and gives the block in which dice may be left in the air."""

    def play():
        table.configure(dice_so_nice=True)
        for nth in range(3):
            server.answer(wound(knight, 1), card("ouch", card=f"ScriptedCard000{nth}"))
        return table.unsettled()

    return play


def choose(client, **settings):
    client.js("(settings) => void Object.assign(game.dice3d.chosen, settings)", settings)


NOT_WATCHING = {
    "dice off": lambda gm: choose(gm, enabled=False),
    "own dice only": lambda gm: choose(gm, onlyOwn=True),
    "hidden tab": lambda gm: gm.do("hideTab", True),
    "no canvas": lambda gm: gm.js("() => { game.dice3d.chosen.skip = true; delete game.dice3d; }"),
}


def test_a_ruling_waits_for_the_dice_to_land(table, gm, knight, play):
    with play():
        gm.dodge(knight)
        assert (table.hp(knight), gm.cards()) == (14, [])
        table.land_dice()
        assert (table.hp(knight), gm.card().text) == (13, "ouch")


@pytest.mark.parametrize("first", ["gm", "player"])
def test_a_ruling_waits_for_both_the_rollers_dice_and_the_gms(table, gm, player, knight, play, first):
    with play():
        player.dodge(knight)
        table.land_dice(gm if first == "gm" else player)
        assert table.hp(knight) == 14
        table.land_dice()
        assert (table.hp(knight), len(player.cards())) == (13, 1)


@pytest.mark.parametrize("why", NOT_WATCHING)
def test_a_ruling_waits_for_the_rollers_dice_when_the_gm_sees_none(table, gm, player, knight, play, why):
    with play():
        NOT_WATCHING[why](gm)
        player.dodge(knight)
        assert (table.hp(knight), player.cards()) == (14, [])
        table.land_dice(player)
        assert (table.hp(knight), len(player.cards())) == (13, 1)


def test_nothing_waits_for_dice_that_are_not_shown(table, gm, player, knight, play):
    usual = {"enabled": True, "inCombat": True, "immediately": False, "skip": False}
    with play():
        table.start_combat(knight)
        for nth, unusual in enumerate([{"inCombat": False}, {"immediately": True}, {"skip": True}], 1):
            for client in (gm, player):
                choose(client, **usual | unusual)
            player.dodge(knight)
            assert (table.hp(knight), len(player.cards())) == (14 - nth, nth), unusual


def test_a_blind_roll_waits_only_for_the_gms_dice(table, gm, player, knight, play):
    with play():
        player.roll_mode("blind")
        player.dodge(knight)
        assert table.hp(knight) == 14
        table.land_dice(gm)
        assert table.hp(knight) == 13


def test_a_roll_that_landed_while_another_was_awaited_does_not_wait_again(table, gm, knight, play):
    with play():
        _, second, _ = (gm.dodge(knight) for _ in range(3))
        table.land_dice(message=second)
        assert table.hp(knight) == 14
        table.land_dice()
        assert (table.hp(knight), len(gm.cards())) == (11, 3)


def test_rolls_that_are_thrown_in_turn_are_each_waited_for(table, player, knight, play):
    with play():
        for nth, roll in enumerate([player.dodge(knight) for _ in range(3)]):
            table.skip_time(5)
            assert table.hp(knight) == 14 - nth
            table.land_dice(message=roll)
        assert table.hp(knight) == 11


@pytest.mark.parametrize("how", ["looks away", "leaves", "never lands"])
def test_the_wait_for_a_roller_ends(table, gm, player, knight, play, how):
    with play():
        player.dodge(knight)
        table.land_dice(gm)
        if how == "looks away":
            player.do("hideTab", True)
        elif how == "leaves":
            player.leave()
        else:
            gm.skip_time(11)
        assert (table.hp(knight), len(gm.cards())) == (13, 1)


def test_dice_that_the_roller_must_throw_by_hand_are_given_longer(table, gm, player, knight, play):
    pending = (
        "(message) => void message.updateSource({'flags.dice-so-nice.interactiveThrow.state': 'pending'})"
    )
    with play():
        player.js(f"() => void Hooks.on('preCreateChatMessage', {pending})")
        player.dodge(knight)
        table.skip_time(20)
        assert table.hp(knight) == 14
        table.skip_time(11)
        assert table.hp(knight) == 13


def test_only_the_roller_can_say_that_his_dice_have_landed(table, gm, player, onlooker, knight, play):
    with play():
        roll = player.dodge(knight)
        table.land_dice(gm, onlooker)
        onlooker.js("(message) => game.socket.emit('module.gurps-sunder', {type: 'landed', message})", roll)
        assert table.hp(knight) == 14
        table.land_dice()


@pytest.mark.parametrize("lands", [True, False], ids=["they land", "they never do"])
def test_an_onlooker_is_shown_the_card_after_his_own_dice(table, gm, player, knight, play, lands):
    with play():
        gm.dodge(knight)
        table.land_dice(gm)
        assert (len(gm.cards()), player.cards()) == (1, [])
        table.land_dice(player) if lands else player.skip_time(11)
        assert len(player.cards()) == 1
