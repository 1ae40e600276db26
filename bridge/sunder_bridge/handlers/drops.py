"""A damage roll that is put on a token by hand, which must wound it once."""

from sunder_bridge.handlers import intake
from sunder_bridge.handlers.rolls import aim_at, open_bout
from sunder_bridge.handlers.update import settle
from sunder_bridge.protocol.events import AppliedEvent, DropEvent
from sunder_bridge.protocol.writes import DialogWrite
from sunder_bridge.sheets.game_aid_018.rolls import damage_kind
from sunder_bridge.state.effects import Injury
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.records import AttackRoll, Blow, Bout, Stray
from sunder_bridge.state.settings import default_location
from sunder_bridge.state.stance import Aim
from sunder_bridge.state.token import Combatant
from sunder_bridge.state.transaction import Session
from sunder_bridge.text.catalog import say
from sunder_bridge.text.view import Control


def open_dialog(session: Session, token: str, message: str) -> None:
    session.extras.append(DialogWrite(id=session.write_id(), target=token, message=message))


def _victim(session: Session, token: str) -> Combatant | None:
    victim = session.fighter(token)
    if victim and not session.may_act_for(victim):
        raise Refused("refusal.not_your_token")
    return victim


def _bouts_with(session: Session, message: str) -> list[Bout]:
    return [
        entry
        for entry in session.newest_first()
        if isinstance(entry, Bout)
        and any(blow and blow.message == message for blow in (entry.blow, *entry.spares))
    ]


def _bout_on(bouts: list[Bout], token: str) -> Bout | None:
    fitting = (bout for bout in bouts if bout.defender == token)
    return next(fitting, None) or next((bout for bout in bouts if bout.defender is None), None)


def _misaimed(bouts: list[Bout], event: DropEvent) -> Bout | None:
    """The roll's exchange, if nothing has come of it at its target: the GM is naming the right one."""
    if not event.author.gm or len(bouts) != 1 or (bout := bouts[0]).attacker == event.token:
        return None
    settled = bout.defenses or bout.effects or bout.applied or bout.elsewhere or bout.undone
    return None if settled or bout.attack.aim.kind != "strike" else bout


def _spare(bout: Bout, message: str) -> Blow | None:
    return next((blow for blow in bout.spares if blow.message == message), None)


def _refuse_a_second_wound(session: Session, bout: Bout, spare: Blow | None) -> None:
    if not session.author.gm and (bout.undone or bout.held or bout.hidden or (spare and bout.blow)):
        raise Refused("drop.for_the_gm")
    wounded = bout.elsewhere or (bout.applied and not bout.defended)
    if not bout.undone and (wounded or any(isinstance(effect, Injury) for effect in bout.effects)):
        use = [Control(say("control.use_roll"), f"use #{bout.number}")] * bool(spare and session.author.gm)
        key = "drop.other_roll" if spare else "drop.again"
        raise Refused(key, *use, number=bout.number, name=bout.names[1])


def _withdraw_offer(session: Session, message: str) -> None:
    for entry in list(session.newest_first()):
        if isinstance(entry, Stray) and entry.blow and entry.blow.message == message:
            session.forget(entry)


def on_drop(session: Session, event: DropEvent) -> None:
    settings, victim = session.settings, _victim(session, event.token)
    bouts = _bouts_with(session, event.message)
    found = _bout_on(bouts, event.token) or _misaimed(bouts, event)
    spare = _spare(found, event.message) if found else None
    unruled = damage_kind(event.roll) is None
    if found and spare and found.attack.ranged and found.blow and found.applied and session.author.gm:
        # One shot may score several hits, each with its own damage roll.
        session.edit(found).spares = tuple(blow for blow in found.spares if blow != spare)
        settle(session, session.edit(found))
        found = spare = None
    if found and not unruled:
        _refuse_a_second_wound(session, found, spare)
    if victim is None or unruled or settings.paused or settings.preview:
        open_dialog(session, event.token, event.message)
        return
    if found and found.defended and not found.unapplied:
        anyway = Control(say("control.wound_anyway"), f"apply #{found.number} anyway")
        raise Refused("drop.defended", *[anyway] * session.author.gm, number=found.number, name=victim.name)

    bout = session.edit(found) if found else _new_hit(session, event, bouts)
    if spare and "damage" not in bout.dice:
        bout.spares = tuple(blow for blow in (*bout.spares, bout.blow) if blow and blow != spare)
        bout.blow = spare
    aim_at(bout, victim)
    if bout.undone or bout.held:
        bout.basis = None  # It was worked out on sheets that may have changed since.
    bout.applied, bout.undone, bout.held = True, False, None
    _withdraw_offer(session, event.message)
    settle(session, bout)


def _new_hit(session: Session, event: DropEvent, others: list[Bout]) -> Bout:
    """A hit known only from its damage, or the same roll put on one more token."""
    roll, known = event.roll, others[0].attack if others else None
    attack = AttackRoll(
        message=event.message,
        label=roll.label or (known.label if known else None),
        row=roll.row or (known.row if known else None),
        ranged=bool(known and known.ranged),
        aim=Aim(location=(known and known.aim.location) or default_location(session.settings)),
    )
    bout = open_bout(session, attack, session.fighter(event.attacker), session.head.turn)
    bout.blow = intake.read_blow(event.message, roll, event.hidden, None)
    return bout


def on_applied(session: Session, event: AppliedEvent) -> None:
    """Game Aid has written this hit's injury, so Sunder takes back its own and writes none."""
    victim = _victim(session, event.token)
    if victim is None:
        return
    _withdraw_offer(session, event.message)
    found = _bout_on(_bouts_with(session, event.message), event.token)
    if found is None:
        bout = open_bout(session, AttackRoll(message=event.message, aim=Aim()), None, session.head.turn)
        bout.blow = Blow(message=event.message, total=0, kind=None)
    else:
        bout = session.edit(found)
    aim_at(bout, victim)
    bout.elsewhere, bout.applied = True, False
    if bout.effects:
        bout.held = None  # Injury of our own can't wait to be taken back.
    if found:
        settle(session, bout)
