"""Each value of the switches that bear on a plain attack, played between two fresh tokens of the GM's."""

from itertools import count

import pytest

from tests.foundry.table import fighter

MAUL, AXE, SWORD = ("ogre", "Maul (Swung)"), ("orc", "Axe (Swung)"), ("knight", "Broadsword (Swung)")
SPEAR, BOW = ("spearman", "Spear (Thrust)"), ("archer", "Longbow")
SHIELDS = {"orc": "Small Shield (Shield Bash)", "knight": "Medium Shield (Shield Bash)"}


class Duels:
    """Each attack is made by 4. Each call gives what the two sheets and the board then show."""

    def __init__(self, table):
        self.table, self.gm, self.rows = table, table.gm, count(1)

    def parried(self, attack, rig, guard=AXE, **switches):
        """The victim parries by 1."""
        tokens = self._attack(attack, guard[0], rig, switches)
        self.gm.parry(tokens[1], guard[1], by=1)
        return self._outcome(*tokens)

    def blocked(self, attack, victim, rig, **switches):
        """The victim blocks by 0."""
        tokens = self._attack(attack, victim, rig, switches)
        self.gm.block(tokens[1], SHIELDS[victim], by=0)
        return self._outcome(*tokens)

    def hit(self, attack, victim, damage, **switches):
        """The victim fails to dodge. `damage` is a Game Aid string and its dice."""
        tokens = self._attack(attack, victim, {}, switches)
        self.gm.dodge(tokens[1], by=-1)
        roll = self.gm.roll_otf(tokens[0], damage[0], dice=damage[1:])
        if self.gm.waiting():  # Sunder asks unless those are the row's own dice.
            self.gm.click(roll, attack[1])
        return self._outcome(*tokens)

    def _attack(self, attack, victim, rig, switches):
        (name, label), row = attack, next(self.rows)
        self.table.dice.reset()
        self.table.rig({"grip": 3} | rig)
        self.table.rules(switches=switches, auto_injury=True, auto_move=True)
        tokens = [self.table.add_token(who, at=(column, row)) for column, who in enumerate((name, victim))]
        self.gm.attack(tokens[0], label, target=tokens[1], ranged=attack == BOW, by=4)
        return tokens

    def _outcome(self, attacker, victim):
        pool = self.table.actor(victim)["system"]["HP"]
        seen = {"HP": pool["max"] - self.table.hp(victim), "yards": self.table.position(victim)[0] // 100 - 1}
        for token in (attacker, victim):
            for wear in self.table.flags(token).get("wear", []):
                seen[wear["name"]] = wear.get("state") or wear.get("hold") or wear.get("lost")
        return {name: value for name, value in seen.items() if value}


@pytest.fixture
def duels(table):
    return Duels(table)


def test_each_model_of_parrying(duels):
    rig = {"damage": [2, 2, 2], "heavy": 1}
    assert duels.parried(MAUL, rig, parry="threshold") == {"Axe": 9}
    assert duels.parried(MAUL, rig, parry="margins") == {"Axe": 12, "Maul": 5}
    assert duels.parried(MAUL, rig | {"defender.weapon.break": 14}, parry="broken_blade") == {"Axe": "broken"}
    assert duels.parried(MAUL, rig, parry="book") == {"Axe": "broken"}
    assert duels.parried(MAUL, rig, parry="off") == {}


def test_each_model_of_shields(duels):
    rig = {"damage": [4, 5], "defender.shield.break": 15}
    assert duels.blocked(SWORD, "orc", rig, shields="book") == {"Small Shield": 7}
    assert duels.blocked(SWORD, "orc", rig, shields="margins") == {"Small Shield": 13}
    assert duels.blocked(SWORD, "orc", rig, shields="broken_blade") == {"Small Shield": "broken"}
    assert duels.blocked(SWORD, "orc", rig, shields="off") == {}


def test_each_model_of_armor(duels):
    eight, nine = ("2d cut", 4, 4), ("2d cut", 4, 5)
    assert duels.hit(AXE, "knight", nine, armor="edge_protection") == {"HP": 5}
    assert duels.hit(AXE, "knight", nine, armor="low_tech") == {"HP": 7}
    assert duels.hit(AXE, "knight", eight, armor="low_tech") == {"HP": 4}
    assert duels.hit(AXE, "knight", eight, armor="book") == {"HP": 6}


def test_each_model_of_knockback(duels):
    cut, blow = ("2d cut", 5, 6), ("2d cr", 5, 6)
    assert duels.hit(SWORD, "orc", cut, knockback="book") == {"HP": 13}
    assert duels.hit(SWORD, "orc", cut, knockback="always") == {"HP": 13, "yards": 1}
    assert duels.hit(MAUL, "orc", blow, knockback="off") == {"HP": 9}
    assert duels.hit(AXE, "knight", cut, extra_knockback=False) == {"HP": 7, "yards": 1}
    assert duels.hit(AXE, "knight", cut, extra_knockback=True) == {"HP": 7, "yards": 2}


def test_the_options_for_weapons(duels):
    assert duels.parried(SWORD, {"grip": 18}, grip_roll=True) == {"Axe": "dropped"}
    assert duels.parried(SWORD, {"grip": 18}, grip_roll=False) == {"Axe": 4}
    assert duels.parried(AXE, {"damage": 3}, SPEAR, attack_breakage=True) == {"Axe": 1}
    assert duels.parried(AXE, {"damage": 3}, SPEAR, attack_breakage=False) == {}
    assert duels.parried(AXE, {"damage": 3}, SPEAR, weight_dr=True) == {}
    assert duels.blocked(AXE, "knight", {"damage": 3}, attack_breakage=True) == {"Axe": 1}


def test_the_options_for_armor(duels):
    padded = fighter("spearman")
    for location in padded["system"]["hitlocations"].values():
        location.update({"dr": 6, "import": 6})
    assert duels.hit(MAUL, padded, ("1d cr", 6), blunt_trauma=True) == {"HP": 1}
    assert duels.hit(MAUL, padded, ("1d cr", 6), blunt_trauma=False) == {}
    assert duels.hit(BOW, "knight", ("2d pi+", 4, 4), bulletproofing=False) == {"HP": 6}
    assert duels.hit(BOW, "knight", ("2d pi+", 4, 4), bulletproofing=True) == {"HP": 4}


def test_the_options_for_cloth(duels):
    stab = ("1d imp", 4)
    assert duels.hit(SPEAR, "spearman", stab, cloth_divisor=False) == {"HP": 2}
    assert duels.hit(SPEAR, "spearman", stab, cloth_divisor=True) == {"HP": 6}
    assert duels.hit(BOW, "spearman", stab, cloth_divisor=True) == {"HP": 2}
    assert duels.hit(BOW, "spearman", stab, cloth_divisor=True, cloth_divisor_arrows=True) == {"HP": 6}


def test_every_value_that_the_form_offers_is_stored_and_ruled_under(table, gm):
    offered = gm.js(
        """(form) => [...document.querySelectorAll(`${form} .sunder-switches [name]`)].map((field) => [
            field.name,
            { checkbox: [true, false], number: [+field.min, +field.max] }[field.type] ??
                [...field.options].map((option) => option.value),
        ])""",
        gm.open_settings(),
    )
    ogre, orc = table.add_token("ogre"), table.add_token("orc")
    for turn in range(max(len(values) for _, values in offered)):
        chosen = {name: values[turn % len(values)] for name, values in offered}
        gm.save_settings(**chosen)
        (form,) = gm.look(gm.open_settings())
        assert {name: str(form.values[name]) for name in chosen} == {n: str(v) for n, v in chosen.items()}

        table.update_actor(orc, {"system.HP.value": 15})
        gm.click_damage_link(gm.attack(ogre, "Maul (Swung)", target=orc, total=4), dice=[1, 1, 1])
        gm.click(gm.card(), "Apply")
        assert table.hp(orc) < 15, chosen
