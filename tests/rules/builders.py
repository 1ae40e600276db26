"""Fighters and exchanges for the tests of the rules."""

from fractions import Fraction

from sunder_rules import (
    Attack,
    Damage,
    Defense,
    Exchange,
    Fighter,
    FixedDice,
    Layer,
    PlayDice,
    Shield,
    Weapon,
    make_rules,
    resolve,
)
from tests.catalogs import describe

KNIFE = Weapon("knife", Fraction(1), "Knife", 6, 0)
SHORTSWORD = Weapon("sword", Fraction(2), "Shortsword", 8)  # DR 6, HP 10
BROADSWORD = Weapon("sword", Fraction(3), "Broadsword", 10)  # DR 6, HP 11
GREATSWORD = Weapon("sword", Fraction(7), "Greatsword", 12, 2)  # DR 6, HP 15
AXE = Weapon("axe", Fraction(4), "Axe", 11)  # DR 4, HP 12
SPEAR = Weapon("spear", Fraction(4), "Spear", 9, 2)  # DR 4, HP 12
STAFF = Weapon("staff", Fraction(4), "Staff", 7, 2)  # DR 4, HP 12
FLAIL = Weapon("flail", Fraction(6), "Flail", 12)  # DR 4, HP 14
WHIP = Weapon("whip", Fraction(2), "Whip", 6, 3)  # DR 2, HP 10
MAUL = Weapon("two_handed_axe", Fraction(12), "Maul", 13, 2)  # DR 4, HP 18
CLAWS = Weapon("natural", Fraction(0), "Claws")
SHIELD = Shield(Fraction(14), 2, "Shield")  # DR 4, HP 20
PLATE = Layer("plate", 6)
MAIL = Layer("mail", 4, 2, flexible=True)
CLOTH = Layer("fibrous", 4, flexible=True)


def fighter(weapon=None, st=10, **fields):
    return Fighter(st, weapon=weapon, **fields)


def swing(damage="2d cut", skill=14, **fields):
    return Attack(skill, "swing", Damage.parse(damage), **fields)


def thrust(damage="2d imp", skill=14, **fields):
    return Attack(skill, "thrust", Damage.parse(damage), **fields)


def parry(score=12, kind="parry", **fields):
    return Defense(kind, score, **fields)


def clash(damage="2d cut", score=12, skill=16, **fields):
    return Defense("clashing_parry", score, skill, Damage.parse(damage), **fields)


BLOCK = Defense("block", 12)
DODGE = Defense("dodge", 12)
NONE = Defense()


def _kind_to_the_defender(request):
    return 5 if request.target is not None else request.formula.highest


def rule(attacker, defender, attack, defense=NONE, rules=None, /, **dice):
    """Resolve with the given dice, `__` standing for a dot. The attack rolls 10, and other checks 5."""
    switches = dict(rules or {})
    totals = {"attack": 10} | {name.replace("__", "."): total for name, total in dice.items()}
    exchange = Exchange(attacker, defender, attack, defense)
    outcome = resolve(
        exchange,
        make_rules(switches.pop("preset", "standard"), switches),
        FixedDice(totals, PlayDice(_kind_to_the_defender)),
    )
    # Whatever a test reaches can also be put into words.
    assert all(describe(step, exchange).endswith(".") for step in outcome.steps)
    return outcome


def rolled(outcome):
    return [roll.name for roll in outcome.rolls]


def target(outcome, name):
    return next(roll.target for roll in outcome.rolls if roll.name == name)


def hit(text, *armor, rules=None, weapon=BROADSWORD, dice=None, attack=None, **defender):
    """A blow of fixed damage, such as `9 cut`."""
    blow = thrust(text, **(attack or {}))
    return rule(fighter(weapon), fighter(armor=armor, **defender), blow, NONE, rules, **(dice or {}))


def wound(*args, **fields):
    after = hit(*args, **fields).defender
    return after.injury, after.injury_type


def at(location, text, **defender):
    return hit(text, attack={"location": location}, **defender)


def keys(outcome):
    return [step.key for step in outcome.steps]
