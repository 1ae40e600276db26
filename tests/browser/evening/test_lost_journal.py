"""What is on the sheets when the journal that knew its end is lost, or the world is restored."""

import pytest

from tests.browser.stoppable import Stoppable

OFFER = "was running"


@pytest.fixture
def server(tmp_path, dice):
    server = Stoppable(tmp_path, make_roller=lambda _: dice)
    yield server
    server.stop()


@pytest.fixture
def lose_journal(table, server, gm, tmp_path):
    table.expect_error("WebSocket connection to")
    table.set_game_aid("add-shock-at-turn", "Immediately")

    def lose_journal(how="missing"):
        gm.wait_for_link()
        if how == "restored":
            gm.js("""() => {
                const ledger = game.settings.get("gurps-sunder", "ledger");
                return game.settings.set("gurps-sunder", "ledger", { ...ledger, ruling: ledger.ruling - 2 });
            }""")
            gm.reload()
        else:
            server.stop()
            gm.wait_for_link("down")
            for file in tmp_path.glob("journal.sqlite3*"):
                file.unlink()
            if how == "damaged":
                (tmp_path / "journal.sqlite3").write_bytes(b"not a journal" * 1000)
            server.start()
            gm.js("() => document.dispatchEvent(new Event('visibilitychange'))")
        gm.wait_for_link()

    return lose_journal


def shock(gm, attacker, weapon, victim):
    gm.click_damage_link(gm.attack(attacker, weapon, target=victim), dice=[1, 2])
    gm.answer("Apply")


@pytest.mark.parametrize("how", ["missing", "damaged", "restored"])
def test_the_gm_is_offered_to_clear_each_shock_and_none_is_cleared_unasked(table, gm, lose_journal, how):
    spearman = table.add_token("spearman", name="Spearman", linked=True, at=(4, 4))
    base = table.add_actor("orc")
    orc, other = (table.add_token(base, name=f"Orc {n}", at=(n, 3)) for n in (1, 2))
    table.start_combat(other, orc, spearman)
    shock(gm, other, "Axe (Swung)", spearman)
    shock(gm, other, "Axe (Swung)", orc)
    lose_journal(how)
    assert [table.statuses(one) for one in (spearman, orc)] == [{"shock3"}, {"shock2"}]
    assert "Orc 2" not in gm.card(OFFER)

    gm.click(gm.card(OFFER), "Clear Orc 1's shock")
    assert [table.statuses(one) for one in (spearman, orc)] == [{"shock3"}, set()]
    gm.click(gm.card(OFFER), "Clear Spearman's shock")
    assert table.statuses(spearman) == set()

    gm.reload()
    table.next_turn()
    assert len([card for card in gm.cards() if OFFER in card]) == 1


def test_tokens_on_a_scene_that_was_left_and_a_character_with_no_token_are_found(table, gm, lose_journal):
    knight = table.add_token("knight", name="Knight", linked=True, at=(4, 4))
    spearman = table.add_actor("spearman", name="Spearman")
    token = table.add_token(spearman, linked=True, at=(5, 4))
    orc = table.add_token("orc", name="Orc", at=(4, 3))
    archer = table.add_token("archer", name="Archer", at=(3, 3))
    elsewhere = table.add_scene()
    table.start_combat(orc, token, archer, knight)
    shock(gm, orc, "Axe (Swung)", token)
    shock(gm, orc, "Axe (Swung)", archer)
    gm.select(knight)
    gm.say("/sunder grip defensive")
    assert table.flags(knight)["declared"] == ["grip defensive"]
    table.delete_token(token)
    gm.view(elsewhere)
    lose_journal()

    assert table.flags(knight)["declared"] == []
    assert "grip" not in [modifier["id"] for modifier in table.flags(knight)["modifiers"]]
    assert "Defensive Grip" in gm.card(OFFER)
    gm.click(gm.card(OFFER), "Clear Spearman's shock")
    gm.click(gm.card(OFFER), "Clear Archer's shock")
    assert [table.statuses(one) for one in (spearman, archer)] == [set(), set()]
