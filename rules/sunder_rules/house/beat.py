"""Beats (A5): a blow at a weapon or shield, to knock it out of line or out of the hand."""

from collections.abc import Iterable

from sunder_rules.book import objects, strength
from sunder_rules.model.damage import Formula
from sunder_rules.model.errors import MissingFigureError
from sunder_rules.model.exchange import Side
from sunder_rules.model.gear import Shield
from sunder_rules.model.rolls import RollSpec
from sunder_rules.runtime.contact import DAMAGE_ROLL, basic_damage
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import BOTH, EXCHANGE, PUBLIC, Note, Resolver

_RESIST_ROLL = RollSpec("resist", own_roll=True)

_SHIELD_BEAT = Note("beat.with_shield", "A5")
_TRAINED = Note("beat.trained", "A5")
_TRAINED_BLOW = Note("beat.trained_blow", "A5")
_UNOPPOSED = Note("beat.unopposed", "A5", PUBLIC)
_SPOILED = Note("beat.spoiled", "A5", PUBLIC)
_RESISTS = Note("beat.resists", "A5")
_FAILS = Note("beat.fails", "A5", PUBLIC)
_PENALTY = Note("beat.penalty", "A5", PUBLIC)
_PENALTY_ALL = Note("beat.penalty_all", "A5", PUBLIC)
_DISARMED = Note("beat.disarmed", "A5", BOTH)


def shield_beat_st(shield: Shield) -> int:
    """Rate a shield at twice the least ST whose Basic Lift covers its weight: 18 for 15 lb."""
    st = 1
    while strength.basic_lift(st) < shield.weight:
        st += 1
    return 2 * st


def beat_modifier(penalties: Iterable[int]) -> int:
    """Find the modifier to a defense from all the beats that bear on it. Only the worst of them counts."""
    return -max(penalties, default=0)


def spoil(resolver: Resolver, target: HeldItem) -> None:
    """End a beat that a critical defense has spoiled."""
    resolver.note(_SPOILED, target)
    resolver.put(EXCHANGE, result="defended")
    objects.use(resolver, target)


def strike(resolver: Resolver, target: HeldItem, *, margin: int | None) -> None:
    """Settle a beat that lands.

    `margin` is the defense's, or None when a critical hit leaves it unopposed.
    """
    blow = _blow(resolver)
    if resolver.rules.beat_damages_weapon:
        resolver.consequence(objects.take_blow, target, blow)
    else:
        objects.use(resolver, target)
    if margin is None:
        resolver.note(_UNOPPOSED, target)
        net = blow
    else:
        trained = _training(resolver, "defender")
        item_st = _item_st(target)
        dice = strength.thrust(resolver.defender.st + trained + item_st)
        net = resolver.roll(
            _RESIST_ROLL, "defender", dice, lambda total: max(0, blow - max(0, total + margin))
        )
        if trained:
            resolver.note(_TRAINED, "defender", bonus=trained)
        resolver.note(
            _RESISTS, target, _RESIST_ROLL, st=resolver.defender.st + trained, item_st=item_st, margin=margin
        )
    resolver.consequence(_outcome, target, net)


def _blow(resolver: Resolver) -> int:
    striker, trained = resolver.striker, _training(resolver, "attacker")
    if striker and striker.kind == "shield":
        st, item_st = (resolver.attacker.striking_st or resolver.attacker.st) + trained, _item_st(striker)
        dice: Formula = strength.thrust(st + item_st)
        blow = resolver.roll(DAMAGE_ROLL, "attacker", dice, lambda total: max(0, total))
        resolver.note(_SHIELD_BEAT, striker, DAMAGE_ROLL, st=st, item_st=item_st)
        return blow
    blow = basic_damage(resolver)
    # A point of ST is worth a point of swing damage, or half a point of thrust.
    bonus = trained if resolver.attack.motion == "swing" else trained // 2
    if bonus:
        resolver.note(_TRAINED_BLOW, "attacker", trained=trained, bonus=bonus)
    return blow + bonus


def _training(resolver: Resolver, side: Side) -> int:
    if not resolver.rules.trained_st:
        return 0
    fighter = resolver.attacker if side == "attacker" else resolver.defender
    skill = fighter.skill if fighter.skill is not None or side == "attacker" else resolver.defense.skill
    if skill is None:
        raise MissingFigureError(f"{side}.skill", "trained_st needs the weapon skill, a whole number")
    return strength.training_bonus(skill, fighter.dx)


def _item_st(item: HeldItem) -> int:
    if isinstance(item.gear, Shield):
        return shield_beat_st(item.gear)
    if item.gear.min_st is None:
        raise MissingFigureError(f"{item.path}.min_st", "a beat needs the weapon's ST, a whole number")
    return item.gear.min_st


def _outcome(resolver: Resolver, target: HeldItem, net: int) -> None:
    resolver.put(EXCHANGE, result="hit" if net else "defended")
    if not net:
        resolver.note(_FAILS, target)
        return
    everything = resolver.rules.beat_all_defenses
    resolver.put("defender", penalty=net, penalty_on="all" if everything else target.slot)
    resolver.note(_PENALTY_ALL if everything else _PENALTY, target, penalty=net)
    st = resolver.defender.st + _training(resolver, "defender")
    both_hands = target.slot == "weapon" and (
        resolver.defender.grip != "one_hand" or resolver.defense.kind == "supported_parry"
    )
    limit = st if both_hands else (st + 1) // 2
    if net > limit and not target.strapped:
        resolver.put(target, hold="dropped")
        resolver.note(_DISARMED, target, net=net, limit=limit)
