"""Play goes on in the worlds of making/evenings.py, with the figures that the release itself gave."""

from copy import deepcopy

import pytest

from sunder_bridge.demo.players import player
from tests.released.game import AXE, RAPIER, STAFF, SWORD
from tests.released.sheets import changes, commands_on, sheets_of, words_on
from tests.released.worlds import read_sample

WORLDS, RECORDS = read_sample("worlds.json"), read_sample("records.json")
FELLED = {"shock4", "stun", "prone", "sunder-dropped"}
DROPPED = {"hold": "dropped"}


def record(game, number):
    return RECORDS[game.world.name][f"ruling:{number}"]


def card(game, number):
    """That ruling's card as it is in the chat."""
    return game.world.cards[record(game, number)["card"]]


async def press(game, command, value=None, **more):
    """Uses the button that the release stored for this command, and gives what it changed."""
    stored = (action for old in WORLDS[game.world.name]["cards"] for action in old["actions"])
    action = next(action for action in stored if action["command"] == command)
    selected = [game.world.tokens[action["token"]]] if action["token"] else []
    before = sheets_of(game.world)
    await game.say(command if value is None else f'{command} "{value}"', *selected, **more)
    return changes(before, sheets_of(game.world))


def drawn(game):
    """The cards of the last answer."""
    return [write for write in game.answer.writes if write.type == "card"]


def modifiers(token):
    return [(pending["value"], pending["rolls"]) for pending in token.flags.get("modifiers", [])]


@pytest.mark.parametrize("name", sorted(set(WORLDS) - {"unacknowledged"}))
async def test_a_world_is_welcomed_where_it_left_off(reopen, name):
    game = await reopen(name)
    before = sheets_of(game.world)
    assert game.world.ruling == WORLDS[name]["ruling"]

    await game.say("gear", *game.world.tokens.values())

    assert game.answer.ruling == WORLDS[name]["ruling"] + 1
    assert len(drawn(game)) == len(before)
    assert sheets_of(game.world) == before


async def test_an_answer_that_the_world_never_heard_is_sent_on_connecting(reopen):
    game = await reopen("unacknowledged")

    assert (game.world.ruling, game.orc.hp, game.orc.actor.statuses) == (5, 9, {"shock4"})
    assert await press(game, "undo #1") == {"Orc": {"hp": 15, "statuses": set()}}


async def test_an_old_event_that_is_sent_again_gets_its_first_answer(reopen):
    game = await reopen("no_combat")
    again = game.players.command("damage #1 4").model_copy(update={"id": "old-message000000008"})

    await game.link.send(game.link.with_sheets(again))
    answer = await game.link.receive()

    assert answer.ruling == game.world.ruling == 8
    assert answer.writes[-1] == card(game, 1)


# fmt: off
BUTTONS = [
    ("unapplied", "apply #1", {"Orc": {"hp": 9, "statuses": {"shock4"}}}),
    ("unapplied", "apply #2", {"Spearman": {"hp": 7, "statuses": {"shock4"}}}),
    ("held", "apply #1", {"Orc": {"hp": 9, "statuses": {"shock4"}}}),
    ("held", "apply #2", {"Spearman": {"hp": 8, "statuses": {"shock4"}}}),
    ("hidden", "apply #2", {"Knight": {"hp": 10}}),
    ("hidden", "reveal #3", {"Spearman": {"statuses": {"sunder-beaten"}}}),
    ("hidden", "apply #4", {"Orc": {"hp": 11, "statuses": {"shock4"}}}),
    ("undone", "redo #1", {"Orc": {"hp": 9, "statuses": {"shock4", "sunder-broken"}}}),
    ("undone", "redo #2", {"Knight": {"statuses": {"sunder-worn"}, "Broadsword": {"lost": 4}}}),
    ("undone", "undo #4", {"Orc": {"statuses": set(), "Axe": None}}),
    ("undone", "redo #5", {"Spearman": {"hp": 3, "statuses": FELLED | {"reeling"}, "Quarterstaff": DROPPED}}),
    ("refused", "retry #2", {"Knight": {"statuses": {"sunder-worn"}, "Broadsword": {"lost": 4}}}),
    ("refused", "retry #3", {"Orc": {"hp": 10, "statuses": {"shock4"}}}),
    ("strays", "tie #3 #1", {"Spearman": {
        "statuses": {"sunder-worn", "sunder-dropped"}, "Quarterstaff": {"lost": 4, **DROPPED}}}),
    ("lasting", "undo #1", {"Orc": {"hp": 15, "statuses": {"sunder-beaten"}}}),
    ("lasting", "undo #2", {"Orc": {"statuses": {"shock2"}}}),
    ("lasting", "undo #4", {"Spearman": {"statuses": {"sunder-beaten"}}}),
    ("declared", "apply #1", {"Spearman": {"statuses": {"sunder-beaten"}}}),
    ("knockback", "move #1", {"Spearman": {"at": (500, 1500)}}),
    ("knockback", "undo #1", {"Spearman": {"hp": 12, "statuses": {"prone"}, "Quarterstaff": None}}),
    ("knockback", "undo #2", {"Orc": {"hp": 15, "statuses": {"kneel"}, "at": (1100, 1000), "Axe": None}}),
    ("put_back", "redo #1", {"Orc": {"hp": 6, "statuses": FELLED, "at": (1200, 1000), "Axe": DROPPED}}),
    ("gear", "undo #4", {"Knight": {"Mail Shirt": None}}),
    ("gear", "undo #11", {"Twin": {"Axe": {"state": "broken"}}}),
    ("gear", "undo #13", {"Orc": {"statuses": {"sunder-dropped"}, "Axe": DROPPED}}),
    ("gear", "undo #15", {"Orc": {"statuses": {"sunder-worn"}, "Small Shield": {"lost": 5}}}),
    ("gear", "undo #17", {"Ogre": {
        "statuses": {"sunder-broken"}, "Maul": {"state": "broken", "remnant": "baton"}}}),
    ("gear", "undo #19", {"Ogre": {"Rock": {"spent": 1}}}),
    ("gear", "apply #21", {"Knight": {"hp": 9}}),
    ("maneuvers", "roll #3 damage", {"Knight": {"Medium Shield": {"lost": 12}}}),
    ("maneuvers", "apply #5", {"Knight": {"hp": 11}}),
]
# fmt: on


@pytest.mark.parametrize(
    ("name", "command", "changed"), BUTTONS, ids=[f"{name}: {command}" for name, command, _ in BUTTONS]
)
async def test_a_button_on_an_old_card_does_what_it_did(reopen, name, command, changed):
    assert await press(await reopen(name), command) == changed


async def test_a_player_makes_the_roll_that_was_waiting(reopen):
    game = await reopen("waiting")

    changed = await press(game, "roll #1 grip", author=player("player"))

    sword = {"lost": 6, **DROPPED}
    assert changed == {"Knight": {"statuses": {"sunder-worn", "sunder-dropped"}, "Broadsword": sword}}
    assert [marker.near for marker in game.world.markers.values()] == [game.knight.uuid]
    assert "roll #1 grip" not in commands_on(card(game, 1))


async def test_a_worlds_own_seed_still_gives_the_same_dice(reopen):
    game = await reopen("maneuvers", seed=None)

    assert await press(game, "roll #3 damage") == {"Knight": {"Medium Shield": {"lost": 6}}}


async def test_open_exchanges_take_the_rolls_that_they_were_waiting_for(reopen):
    game = await reopen("waiting")
    await game.turn(game.ogre)
    message = record(game, 2)["attack"]["message"]

    await game.play(game.players.damage(game.ogre, "3d+6", "cr", 9, parent=message))
    await game.say("apply #2")
    await game.defend(game.spearman, "parry", STAFF, 11, 10)

    assert game.orc.hp == 8
    assert sheets_of(game.world)["Spearman"]["Quarterstaff"]["lost"] == 17
    assert "undo #3" in commands_on(card(game, 3))


async def test_a_new_ruling_takes_the_next_number(reopen):
    game = await reopen("strays")

    await game.say("damage axe 1", game.orc)

    assert "undo #8" in commands_on(drawn(game)[0])


@pytest.mark.parametrize(
    ("name", "first", "value", "then", "victim", "hp"),
    [
        ("unapplied", "use #1", None, "apply #1", "orc", 13),
        ("unapplied", "location #1", "neck", "apply #1", "orc", 3),
        ("unapplied", "die #1", "damage 7", "apply #1", "orc", 8),
        ("strays", "tie #4 #2", None, "apply #2", "knight", 9),
        ("strays", "swap #6", None, "apply #5", "archer", 7),
    ],
)
async def test_an_old_hit_can_be_changed_and_then_applied(reopen, name, first, value, then, victim, hp):
    game = await reopen(name)

    await press(game, first, value)
    await game.say(then)

    assert getattr(game, victim).hp == hp


@pytest.mark.parametrize(("number", "victim", "hp"), [(1, "orc", 11), (2, "spearman", 8)])
async def test_a_held_ruling_writes_nothing_until_it_is_applied(reopen, number, victim, hp):
    game = await reopen("held")
    await game.say("rules auto_injury on")

    assert await press(game, f"die #{number}", "damage 5") == {}

    await press(game, f"apply #{number}")
    assert getattr(game, victim).hp == hp


async def test_a_hidden_ruling_stays_hidden_until_it_is_revealed(reopen):
    game = await reopen("hidden")
    await press(game, "apply #2")
    await press(game, "apply #4")
    assert [card(game, number).audience for number in (1, 2, 4)] == ["gm", "gm", "all"]
    assert [badge["gm_only"] for badge in game.knight.flags["badges"]] == [True]

    changed = await press(game, "reveal #1")

    assert changed == {"Knight": {"statuses": {"sunder-worn", "sunder-dropped"}}}
    assert card(game, 1).audience == "all"
    assert [marker.hidden for marker in game.world.markers.values()] == [False]
    assert [badge["gm_only"] for badge in game.knight.flags["badges"]] == [False]


async def test_a_markers_command_picks_the_item_up(reopen):
    game = await reopen("knockback")
    (marker,) = [marker for marker in game.world.markers.values() if marker.near == game.orc.uuid]

    await game.say(marker.command, game.orc)

    assert "Axe" not in sheets_of(game.world)["Orc"]
    assert [marker.near for marker in game.world.markers.values()] == [game.spearman.uuid]


async def test_a_write_sent_by_the_release_can_still_be_reported_as_refused(reopen):
    game = await reopen("knockback")
    ((write, _, _),) = RECORDS["knockback"]["sent"]["writes"]
    game.orc.at, game.orc.moves = game.orc.moves[0].start, []

    await game.report_failure(write)
    assert "retry #2" in commands_on(card(game, 2))
    await game.say("retry #2")

    assert (game.orc.at.x, game.orc.hp) == (1200, 5)


async def test_shock_and_a_beats_penalty_run_out_when_they_would_have(reopen):
    game = await reopen("lasting")
    await game.turn(game.orc, 2)
    assert game.orc.actor.statuses == {"shock2", "sunder-beaten"}

    await game.turn(game.spearman, 2)
    await game.turn(game.knight, 3)
    assert (game.orc.actor.statuses, modifiers(game.orc)) == ({"sunder-beaten"}, [(-5, ["parry"])])

    await game.turn(game.orc, 3)
    assert (game.orc.actor.statuses, modifiers(game.orc)) == (set(), [])


async def test_shock_that_had_run_out_does_not_come_back(reopen):
    game = await reopen("no_combat")

    await game.say("damage #1 6")

    assert (game.orc.hp, game.orc.actor.statuses) == (9, set())


def notes_on(drawn_card):
    return (drawn_card.gm_html or drawn_card.html).count("sunder-note")


async def beat_the_orc(game, **roll):
    """At -4 a roll of 10 hits; were the penalty taken twice, it would miss."""
    await game.turn(game.knight)
    await game.attack(game.knight, game.orc, SWORD, 15, 10, **roll)
    (beat,) = drawn(game)
    return beat


async def test_a_declared_beat_is_rolled_with_the_stored_modifier_and_draws_no_note(reopen):
    game = await reopen("declared")
    stored = {pending["label"]: pending["value"] for pending in game.knight.flags["modifiers"]}
    assert stored == {"Sunder: beat": -4}

    beat = await beat_the_orc(game, modifiers=stored)
    assert (modifiers(game.knight), game.knight.flags["declared"]) == ([], [])
    await game.defend(game.orc, "dodge", None, 9, 14, exchange=2)
    await game.say("damage #2 12")
    assert "sunder-beaten" in game.orc.actor.statuses

    without = await beat_the_orc(await reopen("declared"), modifiers={})
    assert notes_on(beat) == notes_on(without) - 1


async def test_every_declaration_is_still_in_force(reopen):
    game = await reopen("declared")
    tokens = game.world.tokens.values()
    before = [(token.flags["declared"], modifiers(token)) for token in tokens]
    for token in tokens:
        token.actor.flags |= {"declared": [], "modifiers": []}

    await game.say("gear", *tokens)

    assert [(token.flags["declared"], modifiers(token)) for token in tokens] == before


async def test_a_declared_cross_parry_is_made_with_both_blades(reopen):
    game = await reopen("declared")
    await game.say("cancel", game.orc)
    await game.turn(game.orc)
    await game.attack(game.orc, game.archer, AXE)

    await game.defend(game.archer, "parry", RAPIER, 12, 14)
    await game.say("damage #2 14")

    assert game.archer.hp == 11
    assert {"Edged Rapier", "Main-Gauche"} & set(sheets_of(game.world)["Archer"]) == {"Main-Gauche"}


async def test_a_defense_from_an_old_cards_button_joins_its_exchange(reopen):
    game = await reopen("declared")
    dodge = next(action for action in card(game, 1).actions if action.otf == "Dodge")
    await game.turn(game.knight)

    await game.defend(game.world.tokens[dodge.token], "dodge", None, 8, 12, exchange=dodge.exchange)

    assert game.spearman.actor.statuses == {"sunder-beaten"}


@pytest.mark.parametrize(("number", "victim"), [(1, "orc"), (2, "spearman"), (3, "knight")])
async def test_a_hit_that_game_aid_applied_does_not_wound_again(reopen, number, victim):
    game = await reopen("dialog")
    before = sheets_of(game.world)
    roll = game.players.damage(game.knight, "2d", "cut", 6, id=record(game, number)["blow"]["message"])

    await game.drop(roll, getattr(game, victim))
    await game.say(f"apply #{number}")

    assert sheets_of(game.world) == before


async def test_an_exchange_keeps_its_rules_and_the_table_its_settings(reopen):
    game = await reopen("settings")
    stored = WORLDS["settings"]["settings"]

    await game.say("resume")
    await game.say("rules preview off")
    assert game.world.settings.model_dump().items() >= (stored | {"paused": False, "preview": False}).items()

    await game.say("rules preset standard")
    await game.say("rules dice auto")
    await game.say("damage #1 12")

    # Under the standard preset the shield would lose HP instead, and nobody would be knocked back.
    knight = sheets_of(game.world)["Knight"]
    assert (knight["Medium Shield"], knight["at"]) == ({"state": "broken"}, (1200, 1000))


async def test_later_rulings_still_rest_on_earlier_ones(reopen):
    game = await reopen("gear")

    assert await press(game, "undo #16") == {}
    assert commands_on(drawn(game)[0]) >= {"undo #16 all", "undo #16 only"}


async def test_undoing_a_correction_brings_back_the_one_before(reopen):
    game = await reopen("gear")

    await game.say("undo #2 only")

    figures = {(one["field"], one["value"]) for one in game.knight.flags["corrections"]}
    assert figures == {("dr", "5"), ("reach", "2")}


@pytest.mark.parametrize("flag", ["wear", "corrections", "own_corrections"])
async def test_a_write_keeps_every_stored_key_of_the_other_items(reopen, flag):
    game = await reopen("gear")
    writes = {
        "wear": [("knight", "damage large knife 1"), ("ogre", "damage maul 1"), ("twin", "damage shield 1")],
        "corrections": [("knight", "set large knife dr 3"), ("orc", "set small shield weight 7")],
        "own_corrections": [("twin", "set torso dr 1 only")],
    }
    for name, command in writes[flag]:
        token = getattr(game, name)
        before = deepcopy(token.flags[flag])

        await game.say(command, token)

        assert token.flags[flag] != before
        for entry in before:
            if entry["name"] != "Large Knife":
                assert any(kept.items() >= entry.items() for kept in token.flags[flag]), entry


@pytest.mark.parametrize(
    ("number", "redraw"), [(2, "damage #2 5 only"), (3, "roll #3 damage"), (5, "apply #5")]
)
async def test_a_redrawn_card_still_shows_the_notes_of_its_rolls(reopen, number, redraw):
    game = await reopen("maneuvers")
    old = record(game, number)
    (note,) = [
        note for roll in (old["attack"], *old["defenses"], old["blow"]) if roll for note in roll["notes"]
    ]

    await game.say(redraw)

    assert card(game, number) in drawn(game)
    assert note in words_on(card(game, number))


@pytest.mark.parametrize(("name", "number"), [("gear", 15), ("gear", 22), ("lasting", 4)])
async def test_a_redrawn_command_still_shows_its_title_lines_and_working(reopen, name, number):
    game = await reopen(name)
    old = record(game, number)

    await press(game, f"undo #{number}")

    redrawn = card(game, number)
    assert f"redo #{number}" in commands_on(redrawn)
    assert redrawn.audience == ("all" if old["public"] else "gm")
    for text in (old["title"], *old["lines"], *old["working"]):
        assert text in words_on(redrawn)


@pytest.mark.parametrize("name", sorted(WORLDS))
async def test_the_log_shows_each_old_summary_with_its_button(reopen, name):
    game = await reopen(name)
    rulings = [old for old in RECORDS[name].values() if old.get("shown") and old["type"] != "stray"]

    await game.say("log 100")

    (log,) = drawn(game)
    assert rulings
    for old in rulings:
        assert old["summary"] in words_on(log)
        assert f"{'redo' if old['undone'] else 'undo'} #{old['number']}" in commands_on(log)


@pytest.mark.parametrize(
    ("name", "commands"),
    [("waiting", {"roll #1 grip"}), ("unapplied", {"apply #1", "apply #2"}), ("held", {"apply #1"})],
)
async def test_the_status_offers_what_was_waiting(reopen, name, commands):
    game = await reopen(name)

    await game.say("status")

    assert commands_on(drawn(game)[0]) >= commands


FULL_HP = {"Knight": 14, "Orc": 15, "Twin": 15, "Ogre": 20, "Spearman": 12, "Archer": 11}
NOT_SUNDERS_DOING = {
    "knockback": {"Orc": {"statuses": {"kneel"}}, "Spearman": {"statuses": {"prone"}, "at": (700, 1300)}},
    "dialog": {"Knight": {"hp": 12}, "Orc": {"hp": 9}, "Spearman": {"hp": 9}},
    "maneuvers": {"Orc": {"statuses": {"pinned", "prone"}}},
}


@pytest.mark.parametrize("name", sorted(WORLDS))
async def test_undoing_everything_restores_the_sheets(reopen, name):
    game = await reopen(name)
    await game.say("rules preview off")

    for number in reversed(range(1, RECORDS[name]["head"]["next_number"])):
        await game.say(f"undo #{number} all")

    fresh = {
        token.name: {"hp": FULL_HP[token.name], "statuses": set(), "at": (1000 + 100 * place, 1000)}
        for place, token in enumerate(game.world.tokens.values())
    }
    assert changes(fresh, sheets_of(game.world)) == NOT_SUNDERS_DOING.get(name, {})
    assert not game.world.markers
    for token in game.world.tokens.values():
        assert token.flags.get("corrections", []) + token.flags.get("own_corrections", []) == []
