"""The passing of turns: what goes stale, and what runs out."""

from collections.abc import Iterable

from sunder_bridge.cards.gear import aftermath_card
from sunder_bridge.handlers.edits import make_edit, readying
from sunder_bridge.protocol.events import TurnEvent
from sunder_bridge.sheets.game_aid_018.live import READY
from sunder_bridge.state.copying import replace
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.records import Bout, Entry
from sunder_bridge.state.stance import Lasting, Stance
from sunder_bridge.state.token import Combatant
from sunder_bridge.state.transaction import Session
from sunder_bridge.text.catalog import say

MOST_FRESH = 50


def _readable(session: Session, token: str | None) -> Combatant | None:
    """One sheet that can't be read must not stop the turns for all. Its own rolls say what is wrong."""
    try:
        return session.fighter(token)
    except Refused:
        return None


def _all_readable(session: Session, tokens: Iterable[str]) -> list[Combatant]:
    return [fighter for token in dict.fromkeys(tokens) if (fighter := _readable(session, token))]


def keep_fresh(session: Session, entry: Entry) -> None:
    session.head.fresh = (*session.head.fresh[1 - MOST_FRESH :], entry.number)


def _go_stale(session: Session, stale: list[Entry]) -> None:
    numbers = {entry.number for entry in stale}
    session.head.fresh = tuple(number for number in session.head.fresh if number not in numbers)
    for entry in stale:
        if isinstance(entry, Bout) and entry.attack.aim.kind != "strike" and entry.open_to_defense:
            _readable(session, entry.defender)  # Its sheet holds the modifiers for a defense against this.


def on_turn(session: Session, event: TurnEvent) -> None:
    head, turn = session.head, event.turn
    if turn.key != head.turn:
        entries = filter(None, map(session.entry, head.fresh))
        _go_stale(session, [entry for entry in entries if getattr(entry, "turn", None) != turn.key])
        if turn.combat is None and head.combat is None:
            _end_hindrances(session)  # A new scene, with no turns to end them by.
    head.turn, head.in_combat = turn.key, turn.combat is not None
    if turn.combat and (turn.combat, turn.round, turn.current) != (head.combat, head.round, head.combatant):
        ending = head.combatant if turn.combat == head.combat else None
        head.combat, head.round, head.combatant = turn.combat, turn.round, turn.current
        session.need(ending, *_running_out(session, ending))
        _finish_ready(session, _readable(session, ending))
        _pass_turn(session, ending, turn.current)
    if event.ended is not None:
        _end_combat(session, event.ended)


def on_attack(session: Session, attacker: Combatant) -> None:
    """Outside combat, one attacker's run of attacks stands for a turn."""
    head = session.head
    ending, head.last_attacker = head.last_attacker, attacker.uuid
    if not head.in_combat and ending != attacker.uuid:
        earlier = [
            entry for entry in session.fresh() if isinstance(entry, Bout) and entry.attacker == attacker.uuid
        ]
        _go_stale(session, list(earlier))
        _pass_turn(session, ending, attacker.uuid)


def _over(effect: Lasting, ending: str | None, round_now: int) -> bool:
    # The round catches a turn that was never seen: the link was down, or the token has left the combat.
    return (effect.begun and effect.waits_for == ending) or round_now > effect.round + 1


def _hindered(session: Session) -> list[tuple[str, Stance]]:
    return [(token, stance) for token, stance in session.stances.items() if stance.lasting]


def _running_out(session: Session, ending: str | None) -> list[str]:
    if session.settings.preview:
        return []
    return [
        token
        for token, stance in _hindered(session)
        if any(_over(effect, ending, session.head.round) for effect in stance.lasting)
    ]


def _pass_turn(session: Session, ending: str | None, starting: str | None) -> None:
    running_out = _running_out(session, ending)
    session.need(*running_out)
    for token, stance in _hindered(session):
        fighter = _readable(session, token) if token in running_out else session.fighters.get(token)
        left = tuple(
            replace(effect, begun=True) if effect.waits_for == starting else effect
            for effect in (fighter.stance if fighter else stance).lasting
            if token not in running_out or not _over(effect, ending, session.head.round)
        )
        if fighter:
            fighter.set_lasting(left)
        elif left != stance.lasting:
            session.restanced[token] = replace(stance, lasting=left)


def _finish_ready(session: Session, fighter: Combatant | None) -> None:
    if fighter and fighter.maneuver == READY and not (session.settings.paused or session.settings.preview):
        effects, lines = readying(fighter, fighter.gear, dropped_too=False)
        if effects:
            make_edit(session, say("edit.recover", name=fighter.name), effects, lines, [fighter])


def _end_hindrances(session: Session) -> None:
    if session.settings.preview:
        return
    hindered = dict(_hindered(session))
    session.need(*hindered)
    for token, stance in hindered.items():
        if fighter := _readable(session, token):
            fighter.set_lasting(())
        else:
            session.restanced[token] = replace(stance, lasting=())


def _end_combat(session: Session, tokens: list[str]) -> None:
    head = session.head
    head.combat, head.round, head.combatant, head.last_attacker = None, 0, None, None
    session.need(*tokens, *dict(_hindered(session)))
    _end_hindrances(session)
    fighters = _all_readable(session, tokens)
    for fighter in () if session.settings.preview else fighters:
        fighter.stance = replace(fighter.stance, aim=None, guard=None, second=None)
    if not session.settings.paused and (card := aftermath_card(fighters)):
        session.tell_gm(card)
