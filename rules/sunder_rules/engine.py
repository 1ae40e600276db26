"""One exchange from the attack roll to its last consequence. Each rule that it calls has its own file."""

from collections.abc import Callable
from typing import NamedTuple

from sunder_rules.book import defense, disarm, heavy_weapons, hit, knockback, objects
from sunder_rules.book.defense import Guard
from sunder_rules.house import attack_breakage, beat, broken_blade, clash, margins
from sunder_rules.model.damage import Damage
from sunder_rules.model.errors import MissingFigureError
from sunder_rules.model.exchange import Attack, Exchange, Fighter, Slot
from sunder_rules.model.item import HeldItem
from sunder_rules.model.outcome import Outcome
from sunder_rules.model.rolls import RollSpec
from sunder_rules.model.success import LEAST_SKILL, Check
from sunder_rules.runtime.contact import NO_RECOIL, Contact, Force, Meeting, Model, Recoil, basic_damage
from sunder_rules.runtime.dice import Dice
from sunder_rules.runtime.play import Play
from sunder_rules.runtime.resolver import EXCHANGE, PUBLIC, Note, Resolver, in_full, without_margin
from sunder_rules.switches import Rules

_ATTACK_ROLL = RollSpec("attack")

_HITS = Note("attack.hits", "B369")
_MISSES = Note("attack.misses", "B369")
_HOPELESS = Note("attack.hopeless", "B344")
_NO_DEFENSE = Note("attack.critical", "B381", PUBLIC)
_NO_TARGET = Note("attack.no_target", "B400", PUBLIC)
_USELESS = Note("item.useless", "B485", PUBLIC)
_BROKEN_THROUGH = Note("defense.broken_through", "A1", PUBLIC)
_CLASH_EXPOSED = Note("clash.exposed", "A1", PUBLIC)

_NOBODY = Fighter(10)
_NO_ATTACK = Attack(None, "thrust", Damage(0))
_SURE_HIT = Check(True, 0, False)
_UNDEFENDED = Guard("none")


class _Blow(NamedTuple):
    """An attack that hit, as much as the later rules need to know of it."""

    target: HeldItem | None
    """The item that it is aimed at; None for the defender himself."""
    margin: int
    """The attack's margin, where armor wear needs it."""
    force: Force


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


def item_damage(owner: Fighter, slot: Slot, damage: Damage) -> Exchange:
    """An exchange in which damage simply befalls one of the defender's items."""
    return Exchange(_NOBODY, owner, Attack(None, "thrust", damage, "sunder", slot, ranged=True))


def run(resolver: Resolver) -> None:
    """The attack roll, then one of: a miss, a beat, or a defense and what the blow does."""
    target = _target(resolver)
    attack = _attack_roll(resolver)
    if not attack.passed:
        resolver.put(EXCHANGE, result="missed")
        objects.use(resolver, resolver.striker)
    elif resolver.attack.kind != "strike" and target is None:
        resolver.note(_NO_TARGET, "defender")
        resolver.put(EXCHANGE, result="defended")
        objects.use(resolver, resolver.striker)
    elif target and resolver.attack.kind == "beat":
        resolver.consequence(_beat, target, critical=attack.critical)
        objects.use(resolver, resolver.striker)
    else:
        resolver.consequence(_defend, target, attack)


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
    skill, by_margins = resolver.attack.skill, defense.by_margins(resolver)
    if resolver.striker is None and (stump := resolver.items["attacker"].get(resolver.attack.using)):
        resolver.note(_USELESS, stump)
    if skill is None:
        return _SURE_HIT
    if skill < LEAST_SKILL:
        resolver.note(_HOPELESS, "attacker", skill=skill)
        return Check(False, 0, False)
    needs_margin = resolver.rules.armor_wear or by_margins

    def reading(check: Check) -> Check:
        return check if check.passed and needs_margin else without_margin(check)

    attack = resolver.test(_ATTACK_ROLL, "attacker", skill, reading)
    resolver.note(_HITS if attack.passed else _MISSES, "attacker", _ATTACK_ROLL)
    if attack.critical and not attack.passed:
        if by_margins:
            margins.fumble(resolver, resolver.striker)
        else:
            resolver.remind("critical_miss")
    return attack


def _beat(resolver: Resolver, target: HeldItem, *, critical: bool) -> None:
    """The defense against a beat (A5). A dodge avoids it; a parry or block only lends its margin."""
    stance = _UNDEFENDED if critical else defense.stance(resolver, target)
    objects.use(resolver, *[item for item in stance.guards if item is not target])
    if stance.manner == "none":
        resolver.consequence(beat.strike, target, margin=None if critical else 0)
        return
    dodging = stance.manner == "dodge"
    check = resolver.test(
        defense.DEFENSE_ROLL, "defender", resolver.defense.score, without_margin if dodging else in_full
    )
    resolver.note(
        defense.DEFENDS if check.passed else defense.FAILS,
        "defender",
        defense.DEFENSE_ROLL,
        defense=resolver.defense.kind,
    )
    if check.passed and dodging:
        resolver.put(EXCHANGE, result="defended")
    elif check.passed and check.critical:
        beat.spoil(resolver, target)
    else:
        resolver.consequence(beat.strike, target, margin=check.margin)


def _defend(resolver: Resolver, target: HeldItem | None, attack: Check) -> None:
    """The defense roll, if one is allowed. It leads to `_undefended` or to `_defended`."""
    by_margins = defense.by_margins(resolver)
    margin = attack.margin if resolver.rules.armor_wear else 0
    blow = _Blow(
        target, margin, margins.force(critical_attack=attack.critical and by_margins, critical_defense=False)
    )
    if attack.critical and not by_margins:
        resolver.note(_NO_DEFENSE, "attacker")
        resolver.remind("critical_hit")
        resolver.consequence(_undefended, blow)
        return
    stance = defense.stance(resolver, target)
    if stance.manner == "none":
        resolver.consequence(_undefended, blow)
        return
    if (
        stance.manner == "parry"
        and resolver.rules.parry == "book"
        and heavy_weapons.too_heavy(resolver, stance.guards)
    ):
        _too_heavy(resolver, blow, stance.guards)
        return

    verdict = defense.roll(resolver, stance)
    if verdict.critical and not by_margins and not (verdict.passed and resolver.attack.ranged):
        resolver.remind("critical_defense" if verdict.passed else "critical_defense_failure")
    if not verdict.passed:
        if verdict.critical and by_margins:
            margins.fumble(resolver, *stance.guards)
        resolver.consequence(
            _undefended, _choice_after_failed_clash(resolver, blow, stance), used=stance.guards
        )
        return

    model, guards = defense.model(resolver, stance, verdict)
    objects.use(resolver, *[item for item in stance.guards if item not in guards])
    if by_margins:
        blow = blow._replace(
            force=margins.force(critical_attack=attack.critical, critical_defense=verdict.critical)
        )
    shift = attack.margin - verdict.margin if model is margins.meet else 0
    pushed = stance.manner != "dodge" or verdict.by_shield
    clashing = resolver.defense.kind == "clashing_parry" and bool(stance.guards) and not verdict.by_shield
    meeting = Meeting(guards, verdict.square, shift, blow.force)
    resolver.consequence(_defended, blow, model, meeting, pushed=pushed, clashing=clashing)


def _choice_after_failed_clash(resolver: Resolver, blow: _Blow, stance: Guard) -> _Blow:
    if resolver.defense.kind != "clashing_parry" or resolver.attack.on_failed_clash != "weapon":
        return blow
    if not stance.guards or resolver.attack.kind != "strike":
        return blow
    resolver.note(_CLASH_EXPOSED, stance.guards[0])
    return blow._replace(target=stance.guards[0])


def _too_heavy(resolver: Resolver, blow: _Blow, guards: tuple[HeldItem, ...]) -> None:
    if blow.target in guards:
        resolver.consequence(_undefended, blow, used=guards)
        return
    if guards:
        resolver.consequence(heavy_weapons.sweep_aside, guards)
    resolver.consequence(_undefended, blow, swept=not guards)


def _undefended(
    resolver: Resolver, blow: _Blow, *, used: tuple[HeldItem, ...] = (), swept: bool = False
) -> None:
    """The blow lands. `used` were raised against it in vain; `swept` is B376's push on bare hands."""
    objects.use(resolver, *[item for item in used if item is not blow.target])
    if blow.target and resolver.attack.kind == "disarm":
        resolver.consequence(disarm.contest, blow.target)
        objects.use(resolver, blow.target, resolver.striker)
        return
    resolver.put(EXCHANGE, result="hit")
    recoil = _land(resolver, blow, basic_damage(resolver, blow.force), swept=swept)
    resolver.consequence(_recoil, recoil)


def _land(
    resolver: Resolver, blow: _Blow, basic: int, *, gone: tuple[HeldItem, ...] = (), swept: bool = False
) -> Recoil:
    """The blow strikes the defender, or the item that it is aimed at."""
    target = blow.target
    if target is None:
        return resolver.step(hit.land, basic, margin=blow.margin, gone=gone, swept=swept)
    resolver.consequence(objects.take_blow, target, basic)
    dr = objects.divided(target.dr, resolver.attack.damage.divisor)
    recoil = attack_breakage.against_item(resolver, target, basic, dr)
    if resolver.rules.parry == "broken_blade":
        recoil = recoil.and_then(broken_blade.against_item(resolver, basic, target))
    return recoil


def _defended(
    resolver: Resolver, blow: _Blow, model: Model, meeting: Meeting, *, pushed: bool, clashing: bool
) -> None:
    """The defense succeeded, and `model` says at what cost. `pushed` is False for a clean dodge."""
    clashed = clashing and clash.strikes(resolver)
    contact = model(resolver, meeting._replace(clashed=True) if clashed else meeting)
    recoil = contact.recoil
    resolver.put(EXCHANGE, result="defended" if contact.held else "hit")
    if not contact.held:
        resolver.note(_BROKEN_THROUGH, "defender")
        # An item under attack that gave way in its own defense has met its fate already.
        if blow.target not in meeting.guards:
            basic = basic_damage(resolver, blow.force) if contact.basic is None else contact.basic
            recoil = recoil.and_then(_land(resolver, blow, basic, gone=contact.gone))
    elif contact.pushes or contact.through or (pushed and blow.target is None and knockback.always(resolver)):
        guard = meeting.guards[0] if meeting.guards else None
        resolver.consequence(_felt_anyway, guard, blow.force, contact._replace(recoil=NO_RECOIL))
    binds = clashing and contact.held and contact.can_bind and clash.binds(resolver)
    mutual = clashed and meeting.square
    weapon = meeting.guards[0] if clashed else None
    resolver.consequence(_recoil, recoil, clasher=weapon, mutual=mutual, binds=binds)


def _felt_anyway(resolver: Resolver, guard: HeldItem | None, force: Force, contact: Contact) -> None:
    """What a defense that held still lets through: knockback, and a point that pierces a shield."""
    pushes = contact.pushes or knockback.always(resolver)
    if contact.basic is None and not knockback.yards(
        resolver, max(1, resolver.attack.damage.formula.highest)
    ):
        return
    basic = basic_damage(resolver, force) if contact.basic is None else contact.basic
    if guard and contact.through:
        yards = knockback.throw_through_guard(resolver, guard, basic) if pushes else 0
        resolver.consequence(hit.through_shield, guard, through=contact.through, yards=yards)
    else:
        knockback.through_guard(resolver, guard, basic)


def _recoil(
    resolver: Resolver,
    recoil: Recoil,
    *,
    clasher: HeldItem | None = None,
    mutual: bool = False,
    binds: bool = False,
) -> None:
    """The fate of the attacking item, and the bind that it may be caught in."""
    striker, impaled = resolver.striker, 0
    if striker:
        injury = recoil.injury
        if clasher:
            struck, impaled = clash.injure(resolver, clasher, striker, mutual=mutual)
            injury += struck
        at_risk = injury or recoil.strain is not None or striker.hp <= 0
        if at_risk and resolver.step(broken_blade.suffer, striker, injury=injury, strain=recoil.strain):
            return
    if binds:
        clash.bind(resolver, clasher, impaled)
