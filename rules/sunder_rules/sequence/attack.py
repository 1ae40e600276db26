"""The attack roll, and what it leads to."""

from sunder_rules.book import objects
from sunder_rules.model.errors import MissingFigureError
from sunder_rules.model.rolls import RollSpec
from sunder_rules.model.success import Check
from sunder_rules.policies import criticals_for, leading_model
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import EXCHANGE, PUBLIC, Note, Resolver, without_margin
from sunder_rules.sequence import beats, defense, mishaps, verdicts

_ATTACK_ROLL = RollSpec("attack")

_HITS = Note("attack.hits", "B369")
_MISSES = Note("attack.misses", "B369")
_HOPELESS = Note("attack.hopeless", "B344")
_NO_TARGET = Note("attack.no_target", "B400", PUBLIC)
_UNKNOWN_WORD = Note("damage.unknown_word", "Sunder", PUBLIC)
_USELESS = Note("item.useless", "B485", PUBLIC)


def run(resolver: Resolver) -> None:
    """Run a whole exchange: the attack roll, then a miss, a beat, or a defense and what the blow does."""
    target = _target(resolver)
    attack = _attack_roll(resolver)
    for word in resolver.attack.damage.unknown_words if attack.passed else ():
        resolver.note(_UNKNOWN_WORD, "attacker", word=word)
    if resolver.attack.mishap:
        resolver.consequence(mishaps.of_attacker)
    if not attack.passed:
        resolver.put(EXCHANGE, result="missed")
        objects.use(resolver, resolver.striker)
    elif resolver.attack.kind != "strike" and target is None:
        resolver.note(_NO_TARGET, "defender")
        resolver.put(EXCHANGE, result="defended")
        objects.use(resolver, resolver.striker)
    elif target and resolver.attack.kind == "beat":
        unopposed = verdicts.denies_defense(attack, "beat", resolver.rules)
        resolver.consequence(beats.defend, target, unopposed=unopposed)
        objects.use(resolver, resolver.striker)
    else:
        resolver.consequence(defense.defend, target, attack)


def _target(resolver: Resolver) -> HeldItem | None:
    attack = resolver.attack
    if attack.kind == "strike":
        return None
    if getattr(resolver.defender, attack.at) is None:
        raise MissingFigureError(
            f"defender.{attack.at}", f"a {attack.kind} needs the item that it is aimed at"
        )
    item = resolver.items["defender"].get(attack.at)
    # A useless stump can still be smashed, but it is no longer being held against anyone.
    return item if item and (item.usable or (attack.kind == "sunder" and item.state == "broken")) else None


def _attack_roll(resolver: Resolver) -> Check:
    skill, rules, kind = resolver.attack.skill, resolver.rules, resolver.defense.kind
    if resolver.striker is None and (stump := resolver.items["attacker"].get(resolver.attack.using)):
        resolver.note(_USELESS, stump)
    if not verdicts.needs_attack_roll(skill):
        if skill is not None:
            resolver.note(_HOPELESS, "attacker", skill=skill)
        return verdicts.unrolled_attack(skill)
    needs_margin = rules.armor_wear or leading_model(rules, kind).uses_margins

    def reading(check: Check) -> Check:
        return check if check.passed and needs_margin else without_margin(check)

    attack = resolver.test(_ATTACK_ROLL, "attacker", skill, reading)
    resolver.note(_HITS if attack.passed else _MISSES, "attacker", _ATTACK_ROLL)
    if attack.critical and not attack.passed:
        criticals_for(rules, kind).on_attack(resolver, attack)
    return attack
