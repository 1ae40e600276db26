"""Commands for what follows a wound: the GM's word on a death, and the rolls of a wounded fighter."""

from sunder_bridge.commands.call import Call
from sunder_bridge.handlers import leftovers, turn_rolls
from sunder_bridge.handlers.manual_rulings import start_tasks
from sunder_bridge.handlers.ruling_updates import update_ruling
from sunder_bridge.protocol.writes import ActorWrite
from sunder_bridge.rulings.tasks import STUNS, waits_for_a_roll
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.records import ManualRuling
from sunder_bridge.state.ruling import WoundingRuling
from sunder_bridge.state.stored.flags import is_newer
from sunder_bridge.text.message import Message


def decide_death(call: Call) -> None:
    """Lets a fighter die whom the rules have killed, which is `kill`, or spares him."""
    call.words_name_token()
    ruling = call.rolled(lambda one: isinstance(one, WoundingRuling) and bool(one.deaths), "death")
    if not (isinstance(ruling, WoundingRuling) and ruling.deaths):
        raise Refused("none-death")
    ruling.decide_deaths("dies" if call.name == "kill" else "spared", call.named_tokens())
    update_ruling(call.transaction, ruling)


_CHECKS = {"consciousness": ("consciousness",), "stun": tuple(STUNS), "death": ("mortal_wound",)}


def check(call: Call) -> None:
    """Calls for a roll that no turn has: to stay conscious, to end a stun, or to outlast a mortal wound."""
    roll = call.one_of(_CHECKS, "roll", {"mortal wound": "death"})
    transaction, fighters = call.transaction, call.fighters()
    due = [
        (name, fighter)
        for fighter in fighters
        for name in _CHECKS[roll]
        if turn_rolls.is_called_for(transaction, name, fighter)
    ]
    if not due:
        raise Refused(f"check-no_{roll}", name=tuple(fighter.name for fighter in fighters))
    # Each player has a card of his own, so that the GM's word on one is no word on another.
    groups = [[pair for pair in due if not pair[1].is_player], *([pair] for pair in due if pair[1].is_player)]
    for group in filter(None, groups):
        seen = [fighter for _, fighter in group]
        told = all(turn_rolls.is_told(transaction, fighter) for fighter in seen)
        start_tasks(transaction, [turn_rolls.health_task(*pair) for pair in group], seen if told else ())


def clear_shock(call: Call) -> None:
    """Takes off shock that no ruling will end. It reads no sheet, so that none is too large for it."""
    transaction = call.transaction
    if not call.takes("shock"):
        raise call.misused()
    if transaction.settings.preview:
        raise Refused("refusal-preview")
    tokens = call.tokens()
    transaction.need(*tokens)
    if not (views := list(filter(None, map(transaction.view, tokens)))):
        raise Refused("command-token_gone")
    if not (shocked := [view for view in views if leftovers.stray_shock(transaction, view)]):
        raise Refused("leftover-no_shock", name=tuple(view.name for view in views))
    for view in shocked:
        if is_newer(view.flags):
            raise Refused("flags-newer", name=view.name)
        statuses = dict.fromkeys(leftovers.stray_shock(transaction, view), False)
        transaction.extras.append(ActorWrite(id=transaction.write_id(), target=view.uuid, statuses=statuses))
        transaction.notify(Message("leftover-cleared", name=view.name))


def skip(call: Call) -> None:
    """Leaves out the roll to stay conscious, for one who does nothing on his turn."""

    def waits(ruling: object) -> bool:
        waiting = ruling.rolls.waiting if isinstance(ruling, ManualRuling) else ()
        return any(name.endswith("consciousness") and call.owns(token) for name, token in waiting)

    ruling = call.rolled(waits, "roll")
    if not isinstance(ruling, ManualRuling):
        raise Refused("none-roll")
    task = next(
        (one for one in ruling.tasks if one.procedure == "consciousness" and waits_for_a_roll(ruling, one)),
        None,
    )
    if task is None:
        raise Refused("none-roll")
    call.require_owner(ruling, task.token)
    turn_rolls.skip(call.transaction, ruling, task)
