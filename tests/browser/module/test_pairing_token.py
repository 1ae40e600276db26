"""However the token is typed or pasted, it is not posted, and not sent to the server as a command."""

from types import SimpleNamespace

import pytest

from sunder_bridge.cli.serve import _greeting
from sunder_bridge.server.access import TokenFile
from tests.browser.module.scripted import Scripted
from tests.foundry.packages import REAL_GAME_AID

CHOSEN = "correct-horse-battery"
STORED = "() => game.settings.get('gurps-sunder', 'token')"

CLEAR = [
    "/sunder pair\n{}",
    "/sunder pair\n\n  {}  \n",
    "/sunder\npair\n{}",
    "/SUNDER Pair: '{}'.",
    "/sunder pair <{}>",
    "/sunder pair \\\\ {}",
    "/sel \\\\ /sunder pair {}",
    "!/sunder pair {}",
    "here goes\n/sunder pair\n{}",
    "ok, /sunder pair {} thanks",
    "{}\n/sunder pair",
    "sunder pair {}",
    "\\sunder pair {}",
    "/ sunder pair {}",
    "/sudner pair {}",
    "/sunder pari\n{}",
    "/sunderpair {}",
    "/pair {}",
    "`/sunder pair {}`",
    "\u200b/sunder\u00a0pair\u200b {}",
    "  Pairing token:   {}",
]
CLEAR_MARKUP = ["<p>/sunder pair<br>{}</p>", "<pre><code>/sunder pair\n<b>{}</b></code></pre>"]
UNCLEAR = ["the key is {}, I think", "/w gm {}", "/sunder {}", "/sunder gear\n{}", "/sel\n{}", "<{}>"]


@pytest.fixture
def server(tmp_path, monkeypatch):
    """With a token as the server makes them."""
    monkeypatch.setattr(Scripted, "token", TokenFile(tmp_path).replace())
    server = Scripted(tmp_path)
    yield server
    server.stop()


def store(gm, token):
    gm.set("gurps-sunder", "token", token)


def assert_kept_secret(table, server, token):
    assert token[:12] not in repr((table.world.documents["ChatMessage"], server.events)).lower()


@pytest.mark.parametrize("made", [True, False], ids=["the server's", "a chosen one"])
def test_a_token_that_is_clearly_meant_for_pairing_is_stored_and_not_posted(table, server, gm, made):
    token = server.token if made else CHOSEN
    for send, text in [(gm.say, text) for text in CLEAR] + [(gm.macro, text) for text in CLEAR_MARKUP]:
        store(gm, "")
        send(text.format(token))
        assert gm.js(STORED) == token, text
        assert_kept_secret(table, server, token)
    assert gm.status()["state"] == ("linked" if made else "refused")


def test_a_player_who_is_handed_the_token_posts_it_in_no_way(table, server, player):
    for text in [*CLEAR, *UNCLEAR, "{}", "/sunder pair{}"]:
        player.say(text.format(server.token))
        assert len(player.notifications_of("warning")) == 1, text
    assert_kept_secret(table, server, server.token)
    assert player.js(STORED) == ""


@pytest.mark.parametrize("stored", [True, False], ids=["stored", "not stored"])
def test_a_token_among_other_words_is_held_back_and_changes_nothing(table, server, gm, stored):
    token = CHOSEN if stored else "0123456789abcdef" * 2
    kept = CHOSEN if stored else server.token
    store(gm, kept)
    wrapped = f"{token[:15]}\n{token[15:]}"
    for text in [text.format(token) for text in UNCLEAR] + [wrapped, token.upper(), token]:
        gm.notifications()
        gm.say(text)
        assert ["pairing token" in notice.text for notice in gm.notifications()] == [True], text
    gm.js("(text) => game.modules.get('gurps-sunder').api.command(text)", f"gear {token}")
    assert_kept_secret(table, server, token)
    assert gm.js(STORED) == kept


def test_the_servers_whole_greeting_pairs_with_its_token_and_address(table, server, gm):
    gm.leave()
    gm = table.join("gm", paired=False)
    listening = SimpleNamespace(token=server.token, url=server.url, manifest_url="http://a:1/module.json")
    gm.say(_greeting(listening, SimpleNamespace(data_dir="/home/gm/sunder"), hide_token=False))
    gm.wait_for_link()
    assert_kept_secret(table, server, server.token)


def test_a_bare_token_pairs_a_browser_that_is_waiting_for_one(table, server, gm):
    for waiting in ("", "an-outdated-token"):
        store(gm, waiting)
        gm.say(server.token)
        assert gm.status()["state"] == "linked"

    gm.say("/sunder pair")
    gm.say(CHOSEN)
    assert (gm.js(STORED), gm.look("#sunder-pairing")) == (CHOSEN, [])
    assert_kept_secret(table, server, server.token)


def test_where_two_words_could_be_the_token_the_window_asks(table, server, gm):
    gm.say("/sunder pair\nopen sesame")
    assert (gm.js(STORED), len(gm.look("#sunder-pairing"))) == (server.token, 1)
    assert_kept_secret(table, server, "sesame")


def test_talk_that_may_hold_a_token_does_not_replace_a_good_one(table, server, gm):
    for text in ("sunder pair failed", "I sunder pairs indiscriminately"):
        gm.say(text)
        assert (gm.js(STORED), len(gm.notifications_of("warning"))) == (server.token, 1)


def test_a_chosen_token_keeps_its_punctuation(gm):
    gm.say("/sunder pair (x+y=z).")
    assert gm.js(STORED) == "(x+y=z)."


def test_the_other_commands_of_a_macro_that_pairs_still_run(table, server, gm):
    store(gm, "")
    gm.macro(f"/sunder pair {server.token} \\\\ /sunder log\n/sunder status")
    assert [event.text for event in server.heard("command")] == ["log", "status"]


def test_no_script_posts_the_stored_token_or_edits_it_into_a_message(table, server, gm):
    gm.js("async (content) => void (await ChatMessage.create({content}))", f"<b>{server.token}</b>")
    assert_kept_secret(table, server, server.token)
    gm.say("hello")
    gm.js("async (flavor) => void (await game.messages.contents[0].update({flavor}))", server.token)
    assert server.token not in repr(table.world.documents)


@pytest.mark.skipif(not REAL_GAME_AID, reason="The fake Game Aid has no links that run chat commands")
def test_a_link_of_game_aids_does_not_post_a_token_on_its_second_line(table, server, gm):
    store(gm, "")
    gm.js("async (otf) => void (await GURPS.executeOTF(otf))", f"[/sunder pair\\\\{server.token}]")
    assert_kept_secret(table, server, server.token)


def test_ordinary_talk_is_still_posted(table, gm):
    talk = [
        "type /sunder pair in the chat, and paste the token",
        "Sunder pairs rolls by itself, unquestionably",
        "I sunder his shield with my pair of battle-axes",
        "A" * 40,
        "1234567890" * 3,
        "maps/0123456789abcdef0123456789abcdef.webp",
        "https://example.org/maps/0123456789abcdef0123456789abcdef.png",
        "Pairing token: not shown (sunder token prints it)",
    ]
    for text in talk:
        gm.say(text)
    assert (len(gm.messages()), gm.notifications()) == (len(talk), [])
