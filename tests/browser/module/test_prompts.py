"""Who is shown what waits, and where."""

import time

import pytest

from tests.browser.module.scripted import CARD, card, prompt
from tests.foundry.client import MODULE_ID
from tests.foundry.records import ledger_in

DODGE = {"label": "Dodge 11", "otf": "Dodge"}
YIELD = {"label": "No defense", "command": "nodefense 7"}
FORCE = {"label": "Force", "command": "force 7", "gm_only": True}
IN_VIEW = """(selector) => {
  const { top, bottom } = document.querySelector(selector).getBoundingClientRect();
  const log = document.querySelector(".chat-scroll").getBoundingClientRect();
  return top >= log.top && bottom <= log.bottom;
}"""


@pytest.fixture
def attack(gm, knight, orcs):
    return gm.attack(orcs[0], "Axe (Swung)", target=knight)


def chatter(client, lines=30):
    script = (
        "async (length) => void (await ChatMessage.create(Array.from({length}, () => ({content: 'La'}))))"
    )
    client.js(script, lines)


def texts(client):
    return [row.text for row in client.waiting()]


def test_buttons_come_and_go_under_a_roll_with_one_write_and_only_for_those_asked(
    table, server, gm, player, knight, attack
):
    other = table.join("player2")
    table.settle()
    table.hub.writes.clear()
    server.show(gm, prompt("defense", knight, DODGE, YIELD, FORCE, message=attack))
    assert [write["data"][0]["key"] for write in table.hub.writes] == [f"{MODULE_ID}.ledger"]
    assert gm.under(attack).controls == ["Dodge 11", "No defense", "Force"]
    assert player.under(attack).text == "Something waits Dodge 11 No defense"
    assert (other.under(attack), other.look("#sunder-waiting")) == (None, [])

    player.reload()
    assert player.under(attack).controls == player.waiting()[0].controls == ["Dodge 11", "No defense"]
    server.show(gm)
    assert (player.under(attack), player.look("#sunder-waiting")) == (None, [])


def test_a_question_is_shown_as_text_and_its_answer_has_the_clickers_targets(
    server, gm, player, knight, orcs, attack
):
    text = "<b>Which</b> [DX]?"
    answer = {"label": "<i>This</i>", "command": "join 7", "about": attack}
    server.show(gm, prompt("question", knight, answer, text=text, message=attack))
    assert player.under(attack).text == texts(player)[0] == f"{text} <i>This</i>"

    with player.pointing_at("<i>This</i>"):
        assert len(player.look(f".sunder-about[data-message-id='{attack}']")) == 1
    assert player.look(".sunder-about") == []

    player.target(orcs[1])
    player.answer("<i>This</i>")
    event = server.events[-1]
    assert (event.text, event.author.id) == ("join 7", player.user_id)
    assert (event.selected, event.targets) == ([knight.uuid], [orcs[1].uuid])


def test_no_buttons_are_put_on_the_likeness_of_a_message(server, gm, player, knight, attack):
    content = f'<div class="message" data-message-id="{attack}">Click here</div>'
    player.js("async (content) => void (await ChatMessage.create({content}))", content)
    server.show(gm, prompt("defense", knight, YIELD, message=attack))
    assert len(gm.look(".sunder-prompts")) == 1


def test_a_private_roll_gets_no_buttons_for_a_player_who_still_has_the_list(server, gm, player, knight, orcs):
    gm.roll_mode("gm")
    attack = gm.attack(orcs[0], "Axe (Swung)", target=knight)
    server.show(gm, prompt("defense", knight, DODGE, message=attack))
    assert (gm.under(attack).controls, player.under(attack)) == (["Dodge 11"], None)
    assert player.waiting()[0].controls == ["Dodge 11"]


def test_the_gms_list_has_questions_then_his_own_then_the_players_and_no_offer(
    server, gm, player, knight, orcs
):
    server.show(
        gm,
        prompt("declared", knight, text="Beat"),
        prompt("defense", knight, DODGE, text="Hers"),
        prompt("offer", knight, DODGE, text="Luck"),
        prompt("apply", None, FORCE, text="Wound"),
        prompt("defense", orcs[0], DODGE, text="Mook"),
        prompt("question", knight, YIELD, text="Which?"),
    )
    assert [text.split()[0] for text in texts(gm)] == ["Which?", "Wound", "Mook", "Hers", "Beat"]
    assert texts(player) == ["Which? No defense", "Hers Dodge 11", "Beat"]
    assert texts(gm)[3] == "Hers Player Dodge 11"
    player.leave()
    assert texts(gm)[3] == "Hers Player, away Dodge 11"


def test_nothing_waits_for_a_token_that_is_gone(table, server, gm, orcs):
    server.show(gm, *(prompt("defense", orc, DODGE, text=orc.name) for orc in orcs))
    table.delete_token(orcs[0])
    assert texts(gm) == ["Orc 2 Dodge 11"]


def test_a_long_list_scrolls_and_a_folded_one_opens_for_what_is_new(server, gm, orcs):
    many = [prompt("defense", orcs[0], DODGE, text=f"Blow {n}") for n in range(30)]
    server.show(gm, *many)
    assert gm.js("() => document.getElementById('sunder-waiting').offsetHeight / innerHeight") < 0.6
    gm.press("#sunder-waiting summary")
    server.show(gm, *many[1:])
    assert gm.look("#sunder-waiting")[0].text == "Waiting (29)"
    server.show(gm, *many)
    assert len(gm.waiting()) == 30


@pytest.mark.parametrize("to", ["message", "card"])
def test_a_click_in_the_list_opens_the_chat_at_its_message(server, gm, player, knight, attack, to):
    server.write(gm, card("A card"))
    chatter(gm)
    places = {"message": attack, "card": CARD}
    server.show(gm, prompt("roll", knight, DODGE, **{"card": CARD, to: places[to]}))
    selector = f"[data-message-id='{places[to]}']"
    assert not player.js(IN_VIEW, selector)
    player.js("() => { ui.sidebar.collapse(); ui.chat.element.hidden = true; }")
    player.js("(selector) => { document.querySelector(selector).style.animationDelay = '1000s'; }", selector)
    player.follow("Something")
    assert player.js(IN_VIEW, selector)
    assert len(player.look(f"{selector}.sunder-flash")) == 1


def test_buttons_under_the_last_message_need_no_scrolling(server, gm, player, knight, orcs):
    chatter(gm)
    attack = gm.attack(orcs[0], "Axe (Swung)", target=knight)
    server.show(gm, prompt("defense", knight, DODGE, YIELD, message=attack))
    assert player.js(IN_VIEW, ".sunder-prompts")


def test_an_answer_that_comes_again_does_not_bring_its_list_back(table, server, gm, knight):
    def is_ledger(write):
        return write["name"] == "Setting" and write["data"][0]["key"].endswith("ledger")

    server.show(gm, prompt("defense", knight, DODGE))
    server.prompts = [prompt("damage", knight, YIELD, text="Next")]
    fault = table.reload_after_write(is_ledger)
    gm.say("/sunder anything")
    gm.wait_for_link()
    assert (len(fault.struck), [text.split()[0] for text in texts(gm)]) == (1, ["Next"])

    server.prompts = None
    gm.say("/sunder anything")
    assert ledger_in(table.world)["prompts"] == []


def test_with_the_link_down_everyone_is_told_and_a_roll_is_kept_and_made_once(
    server, gm, player, knight, attack, go_offline, come_back
):
    server.show(gm, prompt("defense", knight, DODGE, YIELD, message=attack))
    go_offline()
    player.reload()
    for client in (gm, player):
        assert "offline" in client.under(attack)
        assert "offline" in client.look("#sunder-waiting")[0]
    player.click(attack, "No defense")
    assert "not linked" in player.notifications()[0].text

    player.click(attack, "Dodge", total=7)
    assert [len(client.look(".sunder-prompts button:disabled")) for client in (gm, player)] == [1, 1]
    come_back()
    assert server.heard("roll")[-1].roll.total == 7
    assert "offline" not in player.under(attack)
    assert player.look(".sunder-prompts button:disabled") == []


def test_buttons_say_why_they_wait_while_sunder_is_paused_or_no_gm_is_here(table, server, gm, player, knight):
    server.show(gm, prompt("defense", knight, DODGE, YIELD))
    table.rules(paused=True)
    assert "paused" in player.look("#sunder-waiting")[0]
    assert len(player.look("#sunder-waiting button:disabled")) == 2
    table.rules(paused=False)
    gm.leave()
    assert "No GM is here" in player.look("#sunder-waiting")[0]


def test_spent_luck_counts_down_and_only_the_gm_may_use_it_early(server, gm, player, knight, attack):
    luck = {"label": "Luck", "otf": "DX11", "die": "defense", "rerolls": 2}
    player.js(
        """() => {
            const start = Date.now(), later = setTimeout;
            Object.assign(globalThis, { passed: 0, wake: null });
            Date.now = () => start + passed;
            setTimeout = (work, ms) => (work.name === "drawPrompts" ? void (wake = work) : later(work, ms));
        }"""
    )
    ready_at = time.time() + 41.25 * 60
    server.show(gm, prompt("offer", knight, luck | {"ready_at": ready_at}, text="", message=attack))
    assert player.under(attack).text == "Luck ready in 42 min"
    assert [len(client.look(".sunder-prompts button:disabled")) for client in (gm, player)] == [0, 1]

    player.js("() => { passed = 60_000; wake(); }")
    assert player.under(attack).text == "Luck ready in 41 min"
    player.js("() => { passed = 43 * 60_000; wake(); }")
    assert player.look(".sunder-prompts button:enabled")[0].text == "Luck"
