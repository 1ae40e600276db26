"""The odds, on their card and on the buttons of a defense; and the reasons on a ruling's card."""

import re

import pytest

from tests.foundry.packages import REAL_GAME_AID

BUTTONS = "#sunder-waiting button.sunder-odds"
ROLLED_AGAINST = "() => GURPS.lastTargetedRoll.finaltarget"


def on_buttons(client):
    """What is drawn under each button's label, by the label."""
    return client.js(
        "(selector) => Object.fromEntries([...document.querySelectorAll(selector)].map((button) => "
        "[button.textContent, getComputedStyle(button, '::after').content.slice(1, -1)]))",
        BUTTONS,
    )


def wait_for_odds(client):
    client.table.stage.run(client.frame.locator(f"{BUTTONS}[data-sunder-odds*='%']").first.wait_for())
    return on_buttons(client)


def ask(client, who, foe, words=""):
    client.select(who)
    client.target(foe)
    client.say(f"/sunder odds {words}")


def test_each_defense_button_gains_its_chance_and_risk_and_still_rolls(table, fight, gm, player):
    table.rules(player_odds=True)
    attack = fight.chop(1, fight.knight)
    figures = wait_for_odds(player)
    assert re.fullmatch(r"62% · gear risk \d+%", figures["Dodge 11"])
    assert figures["Parry 13: Broadsword"].startswith("84% · ")
    assert wait_for_odds(gm) == figures
    assert "It stops the attack 62% of the time." in player.under(attack).html

    player.reload()
    assert wait_for_odds(player) == figures
    player.click(attack, "Dodge", by=5)
    assert (player.waiting(), fight.harm()) == ([], {})


def test_the_buttons_are_neither_moved_nor_replaced_when_their_odds_come(table, fight, gm):
    # Notes the buttons as they are first drawn, which is before the server can have sent their odds.
    gm.js(
        """() => {
          const buttons = () => [...document.querySelectorAll("#sunder-waiting button")];
          window.boxes = () => buttons().map((button) => button.getBoundingClientRect().toJSON());
          new MutationObserver(() => {
            const first = { buttons: buttons(), boxes: boxes(), odds: buttons()[0]?.dataset.sunderOdds };
            if (first.buttons.length) window.first ??= first;
          }).observe(document.getElementById("sunder-waiting"), { childList: true, subtree: true });
        }"""
    )
    fight.chop(1, fight.knight)
    wait_for_odds(gm)
    assert gm.js("() => [first.odds, first.buttons.every((button) => button.isConnected)]") == ["", True]
    assert gm.js("() => boxes()") == gm.js("() => first.boxes")


@pytest.mark.parametrize("allowed", [False, True], ids=["not allowed", "hidden foe"])
def test_a_player_is_shown_no_odds_that_are_not_hers(table, fight, gm, player, allowed):
    table.rules(player_odds=allowed)
    table.update_token(fight.orc[1], hidden=allowed)
    fight.chop(1, fight.knight)
    wait_for_odds(gm)
    (row,) = player.waiting()
    assert (row.offers("Dodge"), "%" in row.html, any(on_buttons(player).values())) == (True, False, False)


def test_odds_that_a_status_has_outdated_go_until_they_are_worked_out_again(table, fight, gm):
    fight.chop(1, fight.knight)
    wait_for_odds(gm)
    table.set_status(fight.knight, "stun")
    assert not any(on_buttons(gm).values())
    gm.say("/sunder gear knight")
    assert wait_for_odds(gm)["Dodge 7"].startswith("16%")


def test_a_wounded_fighter_with_a_damaged_sword_has_odds_in_a_combat(table, fight, gm):
    table.start_combat(fight.ogre, fight.knight)
    table.rules(dice="auto")
    table.rig(damage=7, grip=3, knockdown=17)
    gm.click(gm.attack(fight.ogre, "Maul (Swung)", target=fight.knight), "Broadsword", by=3)
    attack = fight.chop(1, fight.knight)
    gm.click(attack, "No defense")
    gm.click(attack, "Damage", dice=[6, 6])
    fight.chop(5, fight.knight)
    gm.answer("Apply")
    assert "stun" in table.statuses(fight.knight)
    assert all("%" in figure for figure in wait_for_odds(gm).values())


def test_the_card_leads_with_the_answer_and_counts_the_fight_as_it_stands(table, fight, gm):
    table.set_status(fight.orc[1], "stun")
    gm.select(fight.knight)
    gm.target(fight.orc[1])
    gm.say("/sunder beat")
    ask(gm, fight.knight, fight.orc[1], "broadsword swung")
    card = gm.wait_for_card("best defense")
    assert ("-4 beat" in card, "-4 stunned" in card) == (True, True)
    assert ("Beaten aside" in card, "Beaten aside" in card.everything) == (False, True)


def test_a_players_card_counts_her_bucket_and_has_none_of_her_foes_figures(table, fight, player):
    table.rules(player_odds=True)
    player.js("() => void GURPS.ModifierBucket.addModifier(-5, 'to hit Neck')")
    ask(player, fight.knight, fight.orc[1])
    mine, theirs = player.wait_for_card("against Orc 1"), player.wait_for_card("against Knight")
    assert "Skill 10 at the neck for 2d cut, against Dodge, Parry, Block" in mine
    assert ("Dodge 11" in theirs, "Skill" in theirs.everything, "2d+1" in theirs.everything) == (
        True,
        False,
        False,
    )


@pytest.mark.skipif(
    not REAL_GAME_AID, reason="The fake Game Aid adds no modifiers for statuses and maneuvers"
)
@pytest.mark.parametrize(
    ("attacker", "maneuver", "defender", "guarding"),
    [
        (["shock2"], "aoa_determined", ["stun"], None),
        (["kneel"], "attack", ["prone"], "aod_parry"),
        (["crouch"], "move_and_attack", ["sit", "reeling"], "aod_dodge"),
        (["prone"], "attack", ["nauseated", "crawl"], "attack"),
    ],
)
def test_the_scores_that_are_counted_are_those_that_game_aid_then_rolls_against(
    table, fight, gm, attacker, maneuver, defender, guarding
):
    knight, orc = fight.knight, fight.orc[1]
    table.start_combat(orc, knight)
    if guarding:
        table.set_maneuver(orc, guarding)
    table.next_turn()
    table.set_maneuver(knight, maneuver)
    for token, statuses in ((knight, attacker), (orc, defender)):
        for status in statuses:
            table.set_status(token, status)
    ask(gm, knight, orc, "broadsword swung")
    counted = re.search(r"Skill (\d+).*Dodge (-?\d+), Parry (-?\d+)", gm.wait_for_card("against Orc 1").text)

    gm.attack(knight, "Broadsword (Swung)", target=orc, total=7)
    rolled = [gm.js(ROLLED_AGAINST)]
    gm.dodge(orc)
    rolled.append(gm.js(ROLLED_AGAINST))
    gm.parry(orc, "Axe (Swung)")
    assert [*rolled, gm.js(ROLLED_AGAINST)] == [int(score) for score in counted.groups()]


@pytest.mark.skipif(not REAL_GAME_AID, reason="The fake Game Aid does not keep a size modifier on the sheet")
def test_a_big_foe_is_as_easy_to_hit_as_game_aid_makes_him(fight, gm):
    ask(gm, fight.knight, fight.ogre, "broadsword swung")
    skill = int(re.search(r"Skill (\d+)", gm.wait_for_card("against Ogre").text)[1])
    gm.attack(fight.knight, "Broadsword (Swung)", target=fight.ogre)
    assert gm.js(ROLLED_AGAINST) == skill


def test_a_rulings_card_says_why_without_being_unfolded(table, fight, gm, player):
    table.rig(damage=[4, 4], grip=3)
    player.click(fight.chop(2, fight.spearman), "Spear", by=1)
    reason = "The parry was made by 1, so the blow lands on Spearman's Spear"
    assert (f"{reason}." in player.card(), f"{reason} (it takes 2" in gm.card()) == (True, True)


@pytest.mark.parametrize("who", ["gm2", "gm"], ids=["another GM", "another tab"])
def test_the_gms_odds_are_sent_on_once_another_browser_would_show_them(table, fight, gm, who):
    packets = []
    table.hub.on_take = lambda call: packets.append(call["data"]) if call["name"] == "Packet" else None
    attack = fight.chop(1, fight.knight)
    figures = wait_for_odds(gm)
    gm.click(attack, "Dodge", by=5)
    assert "gear risk" not in str(packets)

    other = table.join(who, tab="second")
    fight.chop(2, fight.knight)
    assert wait_for_odds(other) == figures
    table.set_status(fight.knight, "stun")
    assert on_buttons(other) == on_buttons(gm) != figures
