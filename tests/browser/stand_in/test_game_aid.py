"""What the fake Game Aid must do as the real one does. Run these on both to keep the fake honest."""

import pytest


@pytest.fixture
def knight(table, player):
    return table.add_token("knight", owner=player)


@pytest.fixture
def orcs(table):
    orc = table.add_actor("orc")
    return [table.add_token(orc, name=f"Orc {number}") for number in (1, 2)]


def last_roll(client, *keys):
    return client.js("(keys) => keys.map((key) => GURPS.lastTargetedRoll[key])", keys)


def test_a_success_roll_leaves_only_markup_and_a_global_on_every_page(table, gm, player, knight, orcs):
    parry = player.parry(knight, "Broadsword (Swung)", by=3, modifiers={"retreat": 1})

    link = f'[@{knight.actor.id}@P:"Broadsword (Swung)"]'
    assert last_roll(gm, "chatthing", "thing", "finaltarget", "rtotal") == [link, "Broadsword", 14, 11]
    assert table.world.find(f"ChatMessage.{parry}")["flags"] == {}

    player.dodge(knight, total=17)
    assert last_roll(gm, "thing", "origtarget", "failure") == ["DODGE", 11, True]
    player.parry(knight, by=0)
    assert last_roll(gm, "thing", "origtarget", "margin") == ["PARRY", 13, 0]
    player.block(knight, "Medium Shield (Shield Bash)", dice=[1, 1, 2])
    assert last_roll(gm, "prefix", "isCritSuccess") == ["Block:", True]


def test_the_damage_link_under_an_unlinked_copys_attack_rolls_as_the_base_actor(table, gm, knight, orcs):
    attack = gm.attack(orcs[1], "Axe (Swung)", target=knight)
    damage = gm.click_damage_link(attack, dice=[4, 5])

    attack, damage = (table.world.find(f"ChatMessage.{id_}") for id_ in (attack, damage))
    assert (attack["speaker"]["token"], damage["speaker"]["token"]) == (orcs[1].id, orcs[0].id)
    transfer = damage["flags"]["gurps"]["transfer"]
    blow = {
        key: transfer["payload"][0][key]
        for key in ("attacker", "dice", "damage", "damageType", "armorDivisor")
    }
    assert blow == {
        "attacker": orcs[0].actor.id,
        "dice": "2d+1",
        "damage": 10,
        "damageType": "cut",
        "armorDivisor": 0,
    }
    assert transfer["userTarget"] == knight.id


def test_dropped_damage_opens_a_dialog_that_writes_hp(table, gm, player, knight, orcs):
    damage = player.damage(knight, "Broadsword (Swung)", dice=[2, 3])
    gm.drop_damage(damage, orcs[0])
    assert table.hp(orcs[0]) == 15

    gm.apply_in_game_aid()
    assert [table.hp(orcs[0]), table.hp(orcs[1]), table.hp(orcs[0].actor)] == [10, 15, 15]


@pytest.mark.parametrize(("auto_add", "score"), [(True, 6), (False, 13)])
def test_statuses_bring_their_modifiers_only_with_automatic_modifiers_on(
    table, player, knight, auto_add, score
):
    table.set_auto_add(auto_add)
    for status in ("kneel", "prone", "stun"):
        table.set_status(knight, status)
    assert table.statuses(knight) == {"prone", "stun"}

    player.parry(knight, "Broadsword (Swung)")
    assert last_roll(player, "finaltarget") == [score]


def test_brackets_become_links_even_in_attributes_and_from_entities(gm):
    content = """<p data-x='["a"]'>[DX], &#91;HT&#93;, <span>[</span>IQ<span>]</span>"""
    content += " but not <span>&#91;</span>ST<span>&#93;</span></p>"
    gm.js("async (content) => void (await ChatMessage.create({content}))", content)

    assert [link.text for link in gm.look(".message-content .gurpslink")] == ["DX", "HT", "IQ"]
    assert 'data-x="[]"' in gm.messages()[-1].html


@pytest.mark.layout("0.18", reason="Game Aid 1.0 stores no rows: see test_newer_game_aid.py")
def test_prepared_data_differs_from_what_is_stored(table, gm, knight):
    read = "(s) => [s.attributes.ST.value, s.melee['00000'].level]"
    both = gm.js(
        f"(uuid) => [fromUuidSync(uuid), fromUuidSync(uuid).toObject()].map((a) => ({read})(a.system))",
        knight.actor.uuid,
    )
    assert both == [[13, 15], [10, ""]]


def test_a_blind_roll_shows_its_roller_nothing(gm, player, knight, orcs):
    player.attack(knight, "Broadsword (Swung)", target=orcs[0], blind=True)
    assert "Broadsword" in gm.messages()[-1]
    assert player.messages()[-1].text == "???"


def test_a_maneuver_is_kept_in_combat_and_turns_go_round(table, gm, player, knight, orcs):
    table.start_combat(knight, *orcs)
    table.set_maneuver(knight, "aoa_strong")
    player.attack(knight, "Broadsword (Swung)", target=orcs[0])
    assert gm.js("(uuid) => fromUuidSync(uuid).actor.system.conditions.maneuver", knight.uuid) == "aoa_strong"

    table.next_turn(by=player)
    assert gm.js("() => game.combat.combatant.name") == "Orc 1"
    table.end_combat()
    assert player.js("() => game.combat") is None


def test_russian_changes_the_words_and_not_the_roll_strings(table, player, knight):
    table.configure(language="ru")
    player.dodge(knight)
    assert "Успех" in player.messages()[-1]
    assert last_roll(player, "chatthing") == [f"[@{knight.actor.id}@Dodge]"]


def test_each_click_takes_its_own_route_through_the_action_table(player, knight, orcs, layout):
    player.js(
        """() => {
            globalThis.calls = [];
            for (const [type, handler] of Object.entries(GURPS.actionFuncs)) {
                const apply = (_handler, _this, [call]) => {
                    const { att, itemPath } = call.action;
                    const words = [type, call.calcOnly && "score", att?.name, itemPath];
                    calls.push(words.filter(Boolean).join(" "));
                    return handler(call);
                };
                GURPS.actionFuncs[type] = new Proxy(handler, { apply });
            }
        }"""
    )
    player.click_damage_link(player.attack(knight, "Broadsword (Thrust)", target=orcs[0]))
    player.damage(knight, "Broadsword (Thrust)")
    player.damage(knight, "Broadsword (Thrust)", sheet="modern")
    player.dodge(knight)

    named = ["attackdamage", "damage Broadsword"]
    # The default sheet of 1.0 names no row with an attack, and names the weapon with its damage.
    attack, damage = ("attack @system.melee.00001", ["damage"]) if layout == "0.18" else ("attack", named)
    routes = [attack, *named, *damage, *named, "attribute score", "attribute"]
    assert player.js("() => calls") == routes


def test_each_further_parry_is_at_minus_4_until_the_fighters_next_turn(table, player, knight, orcs, layout):
    def parry():
        player.parry(knight, "Broadsword (Swung)")
        return last_roll(player, "finaltarget")[0]

    # Game Aid 1.0 counts them only in combat.
    assert [parry(), parry()] == [13, 9 if layout == "0.18" else 13]
    table.start_combat(orcs[0], knight)
    table.next_turn()
    assert [parry(), parry()] == [13, 9]


def test_a_roll_against_a_given_number_takes_the_bucket_and_none_of_the_fighters_penalties(
    table, player, knight
):
    for status in ("shock3", "prone", "stun"):
        table.set_status(knight, status)
    player.roll_otf(knight, '"Grip"DX15', modifiers={"slippery": -1})
    assert last_roll(player, "chatthing", "origtarget", "finaltarget") == [
        f"[@{knight.actor.id}@DX15]",
        15,
        14,
    ]

    player.roll_otf(knight, "ST0")
    assert last_roll(player, "origtarget") == [13]


def test_plain_dice_take_the_bucket_into_their_formula_and_leave_no_record(player, knight):
    player.dodge(knight)
    message = player.roll_otf(knight, "2d-1", dice=[6, 4], modifiers={"tired": -2})
    roll = player.js("(id) => game.messages.get(id).rolls[0]", message)
    assert (roll["formula"], roll["total"], last_roll(player, "thing")) == ("2d6-1+-2", 7, ["DODGE"])


def test_linked_damage_is_two_rolls_with_a_dialog_and_a_message_each(table, player, knight):
    messages = player.roll_otf(knight, "2d cut, 1d burn"), player.confirm()
    transfers = [table.world.find(f"ChatMessage.{id_}")["flags"]["gurps"]["transfer"] for id_ in messages]
    assert [transfer["payload"][0]["damageType"] for transfer in transfers] == ["cut", "burn"]
