"""The ways to run the rules in play: on an exchange, or on one fighter."""

from collections.abc import Callable

from sunder_rules.model.damage import Damage
from sunder_rules.model.exchange import Attack, Defense, Exchange, Fighter, Slot
from sunder_rules.model.outcome import Outcome
from sunder_rules.policies import parry_model
from sunder_rules.runtime.dice import Dice, FixedDice
from sunder_rules.runtime.play import Play
from sunder_rules.runtime.resolver import Resolver
from sunder_rules.sequence.attack import run
from sunder_rules.sequence.defense import outweighed, raise_guard
from sunder_rules.switches import Rules

_NOBODY = Fighter(10)
_NO_ATTACK = Attack(None, "thrust", Damage(0))


def resolve(exchange: Exchange, rules: Rules, dice: Dice) -> Outcome:
    """Rule on one exchange. If the dice answer "not yet", the outcome says what it is `waiting` for.

    Raises MissingFigureError when a rule that comes into play needs an optional figure that is absent.
    """
    resolver = Play(exchange, rules, dice)
    resolver.consequence(run)
    return resolver.outcome()


def resolve_alone(rule: Callable[[Resolver], object], fighter: Fighter, rules: Rules, dice: Dice) -> Outcome:
    """Apply a rule that is no attack to one fighter, who is the `defender` of the resolver and the outcome.

    If the dice answer "not yet", the outcome says what it is `waiting` for, as that of an exchange does.
    """
    resolver = Play(Exchange(_NOBODY, fighter, _NO_ATTACK), rules, dice)
    resolver.consequence(rule)
    return resolver.outcome()


def too_heavy_to_parry(attacker: Fighter, defender: Fighter, attack: Attack, rules: Rules) -> bool:
    """Say, before any roll, whether the rules in force let this attack sweep a plain parry aside (B376)."""
    if not parry_model(rules).has_weight_limit:
        return False
    resolver = Play(Exchange(attacker, defender, attack, Defense("parry")), rules, FixedDice({}))
    return outweighed(resolver, raise_guard(resolver, None))


def item_damage(owner: Fighter, slot: Slot, damage: Damage) -> Exchange:
    """Make an exchange in which damage simply befalls one of the defender's items."""
    return Exchange(_NOBODY, owner, Attack(None, "thrust", damage, "sunder", slot, ranged=True))
