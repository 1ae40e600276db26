"""Each declaration, by the token's menu and by chat, and what it does to the roll and the sheets."""

import pytest

SWUNG, THRUST, AXE = "Broadsword (Swung)", "Broadsword (Thrust)", "Axe (Swung)"

# The menu's button, the same as typed, and what is then owed to the sword.
DECLARATIONS = [
    ("Beat", "beat", {"beat": -4}),
    ("Beat shield", "beat shield", {"beat": -3}),
    ("Strike weapon", "strike", {"strike at gear": -4}),
    ("Strike shield", "strike shield", {"strike at gear": -3}),
    ("Disarm", "disarm", {"disarm": -6}),
    ("Chink", "chink", {"chink": -8}),
    ("Gap", "gap", {"armor gap": -8}),
    ("Cancel", "cancel", {}),
    ("Clashing", "clash", {"Clashing Parry": -1}),
    ("Cross", "cross", {"Cross Parry": 2}),
    ("Supported", "support", {"Supported Parry": 1}),
    ("Cancel", "cancel", {}),
    ("Two hands", "grip two", {"shield stowed": -2}),
    ("Defensive", "grip defensive", {"Defensive Grip": 1, "shield stowed": -2}),
    ("One hand", "grip one", {}),
]


def owed(table, token, label=THRUST):
    return {
        one["label"].removeprefix("Sunder: "): one["value"]
        for one in table.flags(token).get("modifiers", [])
        if one["labels"] is None or label in one["labels"]
    }


def declare(client, token, button):
    client.open_hud(token)
    if not client.look(".sunder-hud"):
        client.press(".sunder-hud-toggle")
    client.press(".sunder-hud", button)


def rolled(client, message):
    """Game Aid's own message, which lists the modifiers that were in the roll."""
    return next(shown for shown in client.messages() if shown.id == message).everything


def test_the_owner_declares_everything_by_one_click_or_by_chat(table, fight, player):
    knight = fight.knight
    player.target(fight.orc)
    player.open_hud(knight)
    player.press(".sunder-hud-toggle")
    for by_menu in (True, False):
        for button, line, modifiers in DECLARATIONS:
            if by_menu:
                player.press(".sunder-hud", button)
            else:
                player.say(f"/sunder {line}")
            assert owed(table, knight) == modifiers, line
            assert line in table.flags(knight)["declared"] or line == "cancel"

    player.press(".sunder-hud", "In hand")
    player.click(player.card("Take in hand"), "Large Knife")
    player.say("/sunder grip defensive")
    gripped = ["Defensive Grip" in owed(table, knight, label) for label in ("Large Knife (Thrust)", THRUST)]
    assert gripped == [True, False]
    player.say("/sunder hand broad")
    player.say("/sunder grip defensive")
    assert "Defensive Grip" in owed(table, knight, THRUST)

    for state, button, line in (("dropped", "Pick up", "pick up"), ("unready", "Ready", "recover")):
        for by_menu in (True, False):
            fight.gm.say(f"/sunder set broad {state} on Knight")
            assert fight.gear(knight) == {"Broadsword": (0, state)}
            if by_menu:
                player.press(".sunder-hud", button)
            else:
                player.say(f"/sunder {line}")
            assert (fight.gear(knight), table.statuses(knight)) == ({}, set())


def test_a_beats_penalty_is_in_the_next_parry_and_ends_by_itself_or_on_a_ready(table, fight, gm):
    """The archer has Disarming at +1."""
    orc, archer = fight.orc, table.add_token("archer", name="Archer", at=(4, 3))

    def beat(damage, defend):
        gm.target(orc)
        declare(gm, archer, "Beat")
        attack = gm.attack(archer, "Edged Rapier (Swung)", target=orc)
        table.rig(damage=damage, resist=2)
        return rolled(gm, attack), rolled(gm, defend())

    table.start_combat(archer, orc)
    attack, _ = beat(5, lambda: gm.dodge(orc, by=-1))
    assert ("Sunder: beat" in attack, "against 13" in gm.card().everything) == (True, True)
    assert (gm.open_sheet(orc).beside("Axe"), table.statuses(orc)) == ("beaten -4", {"sunder-beaten"})

    _, parry = beat(3, lambda: gm.parry(orc, AXE, by=0))
    assert "Sunder: beaten aside" in parry
    assert "against 6" in gm.card().everything
    assert "Sunder added" not in gm.card()
    assert owed(table, orc, AXE) == {"beaten aside": -4}

    declare(gm, orc, "Ready")
    assert (owed(table, orc, AXE), table.statuses(orc)) == ({}, set())
    gm.say("/sunder undo")
    for _ in ("the orc's turn", "the archer's next"):
        table.next_turn()
        assert owed(table, orc, AXE) == {"beaten aside": -4}
    table.next_turn()
    assert (owed(table, orc, AXE), gm.open_sheet(orc).badges) == ({}, [])


def test_each_declared_attack_carries_its_modifier_and_does_its_own_harm(table, fight, gm):
    knight, orc = fight.knight, fight.orc

    def attack(line, label, skill):
        gm.target(orc)
        gm.say(f"/sunder {line} on Knight")
        message = gm.attack(knight, label, target=orc, total=7)
        gm.dodge(orc, by=-3)
        return message, f"rolled 7 against {skill}"

    for line, skill, gear in (
        ("strike", 11, {"Axe": (3,)}),
        ("strike shield", 12, {"Axe": (3,), "Small Shield": (1,)}),
    ):
        message, working = attack(line, SWUNG, skill)
        gm.click_damage_link(message, dice=[2, 3])
        assert working in gm.card().everything
        assert (fight.gear(orc), table.hp(orc)) == (gear, 15)

    table.rules(auto_injury=True)
    for line, hp in (("chink", 11), ("gap", 5)):
        message, working = attack(line, THRUST, 7)
        gm.click_damage_link(message, dice=[1])
        assert (working in gm.card().everything, table.hp(orc)) == (True, hp)

    table.rig({"attacker.contest": 6, "defender.contest": 16})
    _, working = attack("disarm", SWUNG, 9)
    assert working in gm.card().everything
    assert (fight.gear(orc)["Axe"], len(gm.markers())) == ((3, "dropped"), 1)
    assert not any("Sunder added" in card for card in gm.cards())


def test_each_declared_parry_and_grip_carries_its_modifier_and_meets_the_blow(table, fight, gm):
    knight = fight.knight
    for line, score, gear in (
        ("support", 14, {"Broadsword": (3,)}),
        ("cross knife", 15, {"Broadsword": (3,), "Large Knife": (3,)}),
        ("grip defensive", 12, {"Broadsword": (6,), "Large Knife": (3,)}),
    ):
        gm.say(f"/sunder {line} on Knight")
        fight.next_second()
        fight.parried(damage=9)
        assert f"against {score}, made by 3" in gm.card().everything
        assert fight.gear(knight) == gear

    fight.next_second()
    for line in ("grip one", "clash"):
        gm.say(f"/sunder {line} on Knight")
    attack = gm.attack(fight.ogre, "Maul (Swung)", target=knight)
    gm.parry(knight, SWUNG, by=-2)
    gm.click_damage_link(attack, dice=[1, 1, 1])
    assert "rolled 14 against 12" in gm.card().everything
    gm.click(gm.card(), "Hit the weapon instead")
    assert (fight.gear(knight)["Broadsword"], table.hp(knight)) == ((9,), 14)
    gm.say("/sunder choose target")
    assert (fight.gear(knight)["Broadsword"], gm.card().offers("Apply 7 injury")) == ((6,), True)
    assert not any("Sunder added" in card for card in gm.cards())


@pytest.mark.parametrize("then", ["roll", "turn", "Apply"])
@pytest.mark.parametrize("declared", ["beat", "disarm"])
def test_a_beat_or_disarm_that_allows_no_defense_waits_for_what_comes_next(
    table, fight, gm, player, declared, then
):
    table.start_combat(fight.knight, fight.orc)
    table.rig({"damage": 4, "attacker.contest": 4, "defender.contest": 16})
    player.select(fight.knight)
    player.target(fight.orc)
    player.say(f"/sunder {declared}")
    player.attack(fight.knight, SWUNG, target=fight.orc, total=3)
    assert ("in case it was a slip" in gm.card(), owed(table, fight.orc, AXE)) == (True, {})
    assert fight.gear(fight.orc) == {}

    {
        "roll": lambda: gm.attack(fight.ogre, "Maul (Swung)", target=fight.knight, by=-2),
        "turn": table.next_turn,
        "Apply": lambda: gm.click(gm.card(), "Apply"),
    }[then]()
    if declared == "beat":
        assert list(owed(table, fight.orc, AXE).values()) == [-4]
    else:
        assert fight.gear(fight.orc) == {"Axe": (0, "dropped")}
