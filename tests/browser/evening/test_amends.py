"""What the GM has changed or deleted in the chat is heeded."""


def test_game_aids_dialog_applies_the_damage_that_was_corrected_on_the_card(fight, gm, player):
    player.click_damage_link(fight.slash(5), dice=[2, 3])
    gm.say("/sunder wound damage 8")
    gm.click(gm.card(), "Open in Game Aid")
    gm.apply_in_game_aid()

    # That button takes off the basic damage, which was rolled as 5.
    assert fight.harm() == {"Orc 5": {"HP": 8}}


def test_a_deleted_gear_card_stays_deleted(fight, gm):
    gm.say("/sunder gear Knight")
    gm.delete_message(gm.card())

    gm.say("/sunder set broadsword hp 5 on Knight")

    (card,) = gm.cards()
    assert "is set to 5/" in card
