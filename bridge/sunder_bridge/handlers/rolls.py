"""Pairs attacks, defenses and damage, which reach us as unrelated messages among other people's."""

from collections.abc import Iterator
from contextlib import suppress

from sunder_bridge.handlers import intake, offers, turns
from sunder_bridge.handlers.update import settle
from sunder_bridge.protocol.events import DamageRoll, RollEvent, SuccessRoll
from sunder_bridge.sheets.game_aid_018.live import DOUBLE_DEFENSE
from sunder_bridge.sheets.game_aid_018.rolls import damage_kind
from sunder_bridge.state.copying import replace
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.records import AttackRoll, Blow, Bout, DefenseRoll, Stray
from sunder_bridge.state.token import Combatant
from sunder_bridge.state.transaction import Session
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
        bout.defender, bout.basis, bout.items = defender.uuid, None, ()
        bout.names = (bout.names[0], defender.name)
    bout.secret = bout.secret or defender.view.hidden


def _join(session: Session, event: RollEvent, bout: Bout) -> Bout:
    """What the exchange has written stands while it is held."""
    bout = session.edit(bout)
    if not bout.held:
        bout.held = (
            "preview" if session.settings.preview else "late" if event.age > LONG_GAP_SECONDS else None
        )
    return bout


def _stray(
    session: Session,
    event: RollEvent,
    roller: Combatant,
    *,
    defense: DefenseRoll | None = None,
    blow: Blow | None = None,
) -> Stray:
    number, card = session.head.next_number, session.new_card
    return session.add(
        Stray(
            number=number,
            card=card,
            token=roller.uuid,
            name=roller.name,
            turn=event.turn,
            defense=defense,
            blow=blow,
        )
    )


def _note_failure(fighter: Combatant | None, failed: bool) -> None:
    if fighter and fighter.stance.just_failed != failed:
        fighter.stance = replace(fighter.stance, just_failed=failed)


def _attack(session: Session, event: RollEvent, roll: SuccessRoll, attacker: Combatant) -> None:
    targets = [token for token in event.targets if token != attacker.uuid and token not in event.absent]
    defender = session.fighter(targets[0]) if len(targets) == 1 else None
    turns.on_attack(session, attacker)
    _note_failure(attacker, False)
    _note_failure(defender, False)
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


def _just_failed(session: Session, event: RollEvent, defender: Combatant) -> Bout | None:
    """The exchange whose failed defense may yet be followed by a second one, or be rerolled."""
    if not defender.stance.just_failed:
        return None
    failed = [
        bout
        for bout in _fresh_hits(session, event)
        if bout.defender == defender.uuid and bout.defenses and not (bout.defended or bout.denies_defense)
    ]
    return failed[-1] if failed else None


def _repeats(bout: Bout, roll: SuccessRoll, defender: Combatant) -> bool:
    earlier, item = bout.defenses[-1], intake.defending_item(defender, roll)
    return (earlier.kind == "dodge", earlier.item) == (roll.kind == "dodge", item.id if item else None)


def _as_reroll(first: DefenseRoll, again: DefenseRoll) -> DefenseRoll:
    """Luck repeats the same defense, though Game Aid charges it as a second and its declaration is spent."""
    if again.kind == first.kind and again.score >= first.score:
        return again
    return replace(first, total=again.total, hidden=first.hidden or again.hidden)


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
    last = _just_failed(session, event, defender)
    failed = [last] if last and len(last.defenses) == 1 and not _repeats(last, roll, defender) else []
    waiting = [bout for bout in aimed if not (bout.applied or bout.elsewhere)]
    late = [bout for bout in aimed if bout.applied and not bout.elsewhere]
    # With another blow on its way, a second defense is more likely meant for that one.
    return failed + waiting + late if defender.maneuver == DOUBLE_DEFENSE else waiting + failed + late


def _defense(session: Session, event: RollEvent, roll: SuccessRoll, defender: Combatant) -> None:
    candidates = _defense_candidates(session, event, roll, defender)
    defense = intake.read_defense(event, roll, defender, candidates[0] if candidates else None)
    if not candidates:
        if (last := _just_failed(session, event, defender)) and _repeats(last, roll, defender):
            defense = _as_reroll(last.defenses[-1], defense)
        stray = _stray(session, event, defender, defense=defense)
        offers.offer(session, stray)
        turns.keep_fresh(session, stray)
        return
    bout = _join(session, event, candidates[0])
    aim_at(bout, defender)
    bout.defenses += (defense,)
    _note_failure(defender, not bout.defended)
    if not bout.effects:
        bout.basis = None
    if len(candidates) > 1:
        rival = session.edit(candidates[1])
        bout.rival, rival.rival = rival.number, bout.number
        if rival.shown and not session.settings.preview:
            with suppress(Refused):  # This only puts Swap on its card.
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
    kind = damage_kind(roll)
    linked = (bout for bout in mine if bout.attack.label == roll.label and _is_follow_up(kind, bout))
    return next(linked, None) or min(unrolled, key=lambda bout: _unlikeliness(roll, bout), default=None)


def _is_follow_up(kind: str | None, bout: Bout) -> bool:
    """Damage of another type than the attack's first roll is linked to it, as a flaming sword's is."""
    first = bout.blow or next(iter(bout.spares), None)
    return first is not None and first.kind != kind


def _unlikeliness(roll: DamageRoll, bout: Bout) -> tuple[bool, ...]:
    """The attack with the weapon named comes first, then one that got through and still has no damage."""
    return (
        bout.attack.label != roll.label,
        not bout.takes_damage_roll,
        bout.defended,
        ("damage" in bout.dice) != bout.defended,
    )


def _damage(session: Session, event: RollEvent, roll: DamageRoll, attacker: Combatant) -> None:
    found = _damage_candidate(session, event, roll, attacker)
    blow = intake.read_blow(event.id, roll, event.hidden, found.attack if found else None)
    if found is None:
        stray = _stray(session, event, attacker, blow=blow)
        if not offers.offer(session, stray):
            session.forget(stray)
        return
    if _is_follow_up(blow.kind, found):
        return  # It is a hit of its own, once it is dropped on a token.
    if found.defender and session.fighter(found.defender) is None:
        return  # The GM has taken the victim off the board.
    if found.blow or "damage" in found.dice:
        bout = session.edit(found)
        bout.spares = (*bout.spares[-4:], blow)
    else:
        bout = _join(session, event, found)
        bout.blow = blow
    targets = [token for token in event.targets if bout.may_hit(token)]
    if bout.defender is None and len(targets) == 1 and (defender := session.fighter(targets[0])):
        aim_at(bout, defender)
    settle(session, bout)
