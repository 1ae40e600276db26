"""What a blow does once its defense is known: to the defender, to his items, and to the attacking item."""

from typing import NamedTuple

from sunder_rules.book import disarm, knockback, knockdown, objects
from sunder_rules.house import attack_breakage, broken_blade, clash
from sunder_rules.policies import parry_model
from sunder_rules.runtime.contact import ContactModel, Force, Meeting, Recoil, basic_damage, most_damage
from sunder_rules.runtime.harm import UNHURT, Harm
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import EXCHANGE, PUBLIC, Note, Resolver
from sunder_rules.sequence import backfire, hit, mishaps
from sunder_rules.sequence.suffering import suffer

_BROKEN_THROUGH = Note("defense.broken_through", "A1", PUBLIC)


class Blow(NamedTuple):
    """An attack that hit, as much as the later rules need to know of it."""

    target: HeldItem | None
    """The item that it is aimed at; None for the defender himself."""
    margin: int
    """The attack's margin, where armor wear needs it."""
    force: Force


def undefended(
    resolver: Resolver,
    blow: Blow,
    *,
    used: tuple[HeldItem, ...] = (),
    swept: bool = False,
    harm: Harm = UNHURT,
) -> None:
    """Land the blow. `used` were raised against it in vain; `swept` is B376's push on bare hands."""
    objects.use(resolver, *[item for item in used if item is not blow.target])
    if blow.target and resolver.attack.kind == "disarm":
        resolver.consequence(disarm.contest, blow.target)
        objects.use(resolver, blow.target, resolver.striker)
        return
    resolver.put(EXCHANGE, result="hit")
    recoil = _land(resolver, blow, basic_damage(resolver, blow.force), harm, swept=swept)
    resolver.consequence(_recoil, recoil)


def fumbled(resolver: Resolver, blow: Blow, *, used: tuple[HeldItem, ...]) -> None:
    """Land the blow after a defense that has failed with a mishap. An item that he loses by it is spared."""
    if blow.target is None:
        resolver.put(EXCHANGE, result="hit")
    harm = resolver.step(mishaps.of_defender, used)
    used = tuple([item for item in used if item not in harm.gone])
    if blow.target is None:
        undefended(resolver, blow, used=used, harm=harm)
        return
    if blow.target in harm.gone:
        resolver.put(EXCHANGE, result="hit")
        objects.use(resolver, *used, resolver.striker)
    else:
        resolver.consequence(undefended, blow, used=used)
    suffer(resolver, "defender", harm)


def defended(
    resolver: Resolver,
    blow: Blow,
    model: ContactModel,
    meeting: Meeting,
    *,
    pushed: bool,
    clashing: bool,
    parried: bool,
) -> None:
    """Settle a successful defense, at the cost that `model` sets. `pushed` is False for a clean dodge."""
    clashed = clashing and clash.strikes(resolver)
    contact = model.meet(resolver, meeting._replace(clashed=True) if clashed else meeting)
    recoil = contact.recoil
    if contact.stopped_by and contact.basic is not None:
        recoil = recoil.and_then(attack_breakage.against_item(resolver, contact.stopped_by, contact.basic))
    resolver.put(EXCHANGE, result="defended" if contact.held else "hit")
    if not contact.held:
        resolver.note(_BROKEN_THROUGH, "defender")
        # An item under attack that gave way in its own defense has met its fate already.
        if blow.target not in meeting.guards:
            basic = basic_damage(resolver, blow.force) if contact.basic is None else contact.basic
            recoil = recoil.and_then(_land(resolver, blow, basic, Harm(gone=contact.gone)))
    elif contact.pushes or contact.through or (pushed and blow.target is None and knockback.always(resolver)):
        resolver.consequence(
            _felt_anyway,
            meeting.guards[0] if meeting.guards else None,
            blow.force,
            basic=contact.basic,
            through=contact.through,
            pushes=contact.pushes or knockback.always(resolver),
        )
    armed = parried and meeting.guards and meeting.guards[0].kind != "shield"
    if resolver.rules.parrying_unarmed and armed and contact.held:
        resolver.consequence(backfire.strike_limb, meeting.guards[0])
    resolver.consequence(
        _recoil,
        recoil,
        clasher=meeting.guards[0] if clashed else None,
        mutual=clashed and meeting.square,
        binds=clashing and contact.held and contact.can_bind and clash.binds(resolver),
    )


def _land(resolver: Resolver, blow: Blow, basic: int, harm: Harm, *, swept: bool = False) -> Recoil:
    """Strike the defender, or the item that the blow is aimed at."""
    target = blow.target
    if target is None:
        if resolver.attack.critical == "victim_drops":
            knockdown.let_go(resolver, "defender", harm.gone)
            held = [item for item in resolver.items["defender"].values() if not item.strapped]
            harm = harm._replace(gone=(*harm.gone, *held))
        return resolver.step(hit.land, basic, harm, margin=blow.margin, force=blow.force, swept=swept)
    resolver.consequence(objects.take_blow, target, basic)
    recoil = attack_breakage.against_item(resolver, target, basic)
    return recoil.and_then(parry_model(resolver.rules).on_landing(resolver, basic, target))


def _felt_anyway(
    resolver: Resolver, guard: HeldItem | None, force: Force, *, basic: int | None, through: int, pushes: bool
) -> None:
    """Apply what a defense that held still lets through: knockback, and a point that pierces a shield."""
    if basic is None:
        if not knockback.yards(resolver, most_damage(resolver.attack)):
            return
        basic = basic_damage(resolver, force)
    if guard and through:
        yards = knockback.throw_through_guard(resolver, guard, basic) if pushes else 0
        resolver.consequence(hit.through_shield, guard, through=through, yards=yards)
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
    """Settle the fate of the attacking item, and the bind that it may be caught in."""
    striker, impaled = resolver.striker, 0
    if striker:
        lost = recoil.injury
        if clasher:
            struck, impaled = clash.injure(resolver, clasher, striker, mutual=mutual)
            lost += struck
        at_risk = lost or recoil.strain is not None or striker.hp <= 0
        if at_risk and resolver.step(broken_blade.suffer, striker, injury=lost, strain=recoil.strain):
            return
    if binds:
        clash.bind(resolver, clasher, impaled)
