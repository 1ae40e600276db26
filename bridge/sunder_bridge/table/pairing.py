"""Pairs attacks, defenses and damage, which reach us as unrelated messages among other people's."""

from collections.abc import Iterator

from sunder_bridge.protocol.events import DamageRoll, RollEvent, SuccessRoll
from sunder_bridge.sheets.writes import DOUBLE_DEFENSE
from sunder_bridge.table import intake, offers, turns
from sunder_bridge.table.combatant import Combatant
from sunder_bridge.table.errors import Refused
from sunder_bridge.table.records import AttackRoll, Bout, Stray
from sunder_bridge.table.session import Session
from sunder_bridge.table.settling import settle
from sunder_bridge.text.catalog import say

LONG_GAP_SECONDS = 120
"""A roll that waited longer than this for the link is offered, not applied."""


def on_roll(session: Session, event: RollEvent) -> None:
    if session.settings.paused or (roller := session.fighter(event.token)) is None:
        return
    if not session.may_act_for(roller):
        raise Refused("refusal.not_your_roll")
    if isinstance(event.roll, DamageRoll):
        _damage(session, event, event.roll, roller)
    elif event.roll.kind == "attack":
        _attack(session, event, event.roll, roller)
    else:
        _defense(session, event, event.roll, roller)


def open_bout(session: Session, attack: AttackRoll, attacker: Combatant | None, turn: str) -> Bout:
    session.rules  # noqa: B018  (settings that can't be read are refused before anything rests on them)
    bout = Bout(
        number=session.head.next_number,
        card=session.new_card,
        attacker=attacker.uuid if attacker else None,
        names=(attacker.name if attacker else say("card.someone"), say("card.no_one")),
        turn=turn,
        preset=session.settings.preset,
        switches=dict(session.settings.switches),
        attack=attack,
        secret=bool(attacker and attacker.view.hidden),
        held="preview" if session.settings.preview else None,
    )
    return session.add(bout)


def aim_at(bout: Bout, defender: Combatant) -> None:
    if bout.defender != defender.uuid:
        bout.defender, bout.basis = defender.uuid, None
        bout.names = (bout.names[0], defender.name)
    bout.secret = bout.secret or defender.view.hidden


def _join(session: Session, event: RollEvent, bout: Bout) -> Bout:
    bout = session.edit(bout)
    if not bout.effects and not bout.held:
        bout.held = (
            "preview" if session.settings.preview else "late" if event.age > LONG_GAP_SECONDS else None
        )
    return bout


def _attack(session: Session, event: RollEvent, roll: SuccessRoll, attacker: Combatant) -> None:
    targets = [token for token in event.targets if token != attacker.uuid and token not in event.absent]
    defender = session.fighter(targets[0]) if len(targets) == 1 else None
    turns.on_attack(session, attacker)
    attack = intake.read_attack(session, event, roll, attacker, defender)
    bout = _join(session, event, open_bout(session, attack, attacker, event.turn))
    bout.secret = bout.secret or event.hidden
    if defender:
        aim_at(bout, defender)
    else:
        bout.targets = tuple(targets)
    settle(session, bout)
    if bout.lands:
        turns.keep_fresh(session, bout)
        offers.offer_early_defenses(session, bout)
    elif not bout.shown:
        session.forget(bout)


def _fresh_hits(session: Session, event: RollEvent) -> Iterator[Bout]:
    for entry in session.fresh():
        if isinstance(entry, Bout) and entry.turn == event.turn and entry.lands:
            yield entry


def _defense_candidates(
    session: Session, event: RollEvent, roll: SuccessRoll, defender: Combatant
) -> list[Bout]:
    """The exchanges that a defense could join, the likeliest first."""
    named = session.entry(event.exchange)
    if isinstance(named, Bout) and named.may_hit(defender.uuid) and not named.undone:
        return [] if named.defenses else [named]
    hits = [bout for bout in _fresh_hits(session, event) if bout.may_hit(defender.uuid)]
    unanswered = [bout for bout in hits if bout.open_to_defense]
    aimed = [bout for bout in unanswered if bout.defender or bout.targets]
    if not aimed and len({bout.attacker for bout in unanswered}) == 1:
        aimed = unanswered
    item = intake.defending_item(defender, roll)
    tried = (roll.kind == "dodge", item.id if item else None)
    failed = [
        bout
        for bout in reversed(hits)
        if bout.defenses
        and not (bout.defended or bout.denies_defense)
        and all((earlier.kind == "dodge", earlier.item) != tried for earlier in bout.defenses)
    ]
    waiting = [bout for bout in aimed if not (bout.applied or bout.elsewhere)]
    late = [bout for bout in aimed if bout.applied and not bout.elsewhere]
    # With another blow on its way, a second defense is more likely meant for that one.
    return failed[:1] + waiting + late if defender.maneuver == DOUBLE_DEFENSE else waiting + failed[:1] + late


def _defense(session: Session, event: RollEvent, roll: SuccessRoll, defender: Combatant) -> None:
    candidates = _defense_candidates(session, event, roll, defender)
    defense = intake.read_defense(event, roll, defender, candidates[0] if candidates else None)
    if not candidates:
        stray = Stray(
            number=session.head.next_number,
            card=session.new_card,
            token=defender.uuid,
            name=defender.name,
            turn=event.turn,
            defense=defense,
        )
        if not offers.offer(session, session.add(stray)):
            turns.keep_fresh(session, stray)
        return
    bout = _join(session, event, candidates[0])
    aim_at(bout, defender)
    bout.defenses += (defense,)
    if not bout.effects:
        bout.basis = None
    if len(candidates) > 1:
        rival = session.edit(candidates[1])
        bout.rival, rival.rival = rival.number, bout.number
        if rival.shown:
            settle(session, rival)
    settle(session, bout)


def _damage_candidate(
    session: Session, event: RollEvent, roll: DamageRoll, attacker: Combatant
) -> Bout | None:
    if event.parent or event.exchange:
        for entry in session.newest_first():
            if isinstance(entry, Bout) and (
                entry.attack.message == event.parent or entry.number == event.exchange
            ):
                return entry if entry.attacker == attacker.uuid else None
        return None
    mine = [bout for bout in _fresh_hits(session, event) if bout.attacker == attacker.uuid]
    unrolled = [bout for bout in mine if bout.blow is None and not bout.spares]
    # Among equals, a roll that names its weapon goes to the attack made with it.
    unrolled.sort(
        key=lambda bout: (bout.defended, bout.attack.label != roll.label, "damage" not in bout.dice)
    )
    return unrolled[0] if unrolled else None


def _damage(session: Session, event: RollEvent, roll: DamageRoll, attacker: Combatant) -> None:
    found = _damage_candidate(session, event, roll, attacker)
    blow = intake.read_blow(event.id, roll, event.hidden, found.attack if found else None)
    if found is None:
        stray = Stray(
            number=session.head.next_number,
            card=session.new_card,
            token=attacker.uuid,
            name=attacker.name,
            turn=event.turn,
            blow=blow,
        )
        if not offers.offer(session, session.add(stray)):
            session.forget(stray)
        return
    if found.blow and found.blow.kind != blow.kind:
        return  # A linked or follow-up damage of another type is a hit of its own, once it is dropped.
    bout = _join(session, event, found)
    if bout.blow or "damage" in bout.dice:
        bout.spares = (*bout.spares[-4:], blow)
    else:
        bout.blow = blow
    targets = [token for token in event.targets if bout.may_hit(token)]
    if bout.defender is None and len(targets) == 1 and (defender := session.fighter(targets[0])):
        aim_at(bout, defender)
    settle(session, bout)
