"""What the server hears of a roll's message that is deleted."""


def story(server):
    return [
        (event.type, getattr(event, "message", event.id)) for event in server.events if event.type != "turn"
    ]


def test_the_server_hears_who_deleted_a_roll_and_nothing_of_other_messages(server, gm, player, knight):
    first, second = player.dodge(knight), player.dodge(knight)
    player.delete_message(first)
    gm.delete_message(second)
    gm.delete_message(player.roll_otf(knight, "DX"))
    heard = [(event.message, event.author.id) for event in server.heard("deleted")]
    assert heard == [(first, player.user_id), (second, gm.user_id)]


def test_flushing_the_log_deletes_no_roll(server, gm, player, knight):
    dodge = player.dodge(knight)
    gm.flush_chat()
    assert (gm.messages(), story(server)) == ([], [("roll", dodge)])


def test_with_the_link_down_a_deletion_is_kept_and_a_roll_deleted_meanwhile_is_never_sent(
    server, player, knight, go_offline, come_back
):
    sent = player.dodge(knight)
    go_offline()
    player.delete_message(player.dodge(knight))
    player.delete_message(sent)
    come_back()
    assert story(server) == [("roll", sent), ("deleted", sent)]


def test_a_roll_deleted_while_its_dice_are_in_the_air_is_never_sent(table, server, player, knight):
    table.configure(dice_so_nice=True)
    with table.unsettled():
        deleted, kept = player.dodge(knight), player.dodge(knight)
        player.delete_message(deleted)
        table.land_dice()
    assert story(server) == [("roll", kept)]
