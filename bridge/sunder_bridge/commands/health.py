"""Commands for what follows a wound: the GM's word on a death, and the rolls of a wounded fighter."""

from sunder_bridge.commands.call import Call
from sunder_bridge.handlers import turn_rolls
from sunder_bridge.handlers.manual_rulings import start_tasks
from sunder_bridge.handlers.ruling_updates import update_ruling
from sunder_bridge.rulings.tasks import STUNS, waits_for_a_roll
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.records import ManualRuling
from sunder_bridge.state.ruling import WoundingRuling
from sunder_bridge.state.token import TokenState


def decide_death(call: Call) -> None:
    """Lets a fighter die whom the rules have killed, which is `kill`, or spares him."""
    call.words_name_token()
    ruling = call.rolled(lambda one: isinstance(one, WoundingRuling) and bool(one.deaths), "death")
    if not (isinstance(ruling, WoundingRuling) and ruling.deaths):
        raise Refused("none-death")
    ruling.decide_deaths("dies" if call.name == "kill" else "spared")
    update_ruling(call.transaction, ruling)


def _procedures(roll: str, fighter: TokenState) -> list[str]:
    if roll == "stun":
        return [procedure for procedure, condition in STUNS.items() if fighter.has_condition(condition)]
    if fighter.has_condition("dead"):
        return []
    if roll == "death":
        return ["mortal_wound"]
    return ["consciousness"] if fighter.hp <= 0 and not fighter.has_condition("unconscious") else []


def check(call: Call) -> None:
    """Calls for a roll that no turn has: to stay conscious, to end a stun, or to outlast a mortal wound."""
    roll = call.one_of(("consciousness", "stun", "death"), "roll", {"mortal wound": "death"})
    fighters = call.fighters()
    tasks = [
        turn_rolls.health_task(procedure, fighter)
        for fighter in fighters
        for procedure in _procedures(roll, fighter)
    ]
    if not tasks:
        raise Refused(f"check-no_{roll}", name=tuple(fighter.name for fighter in fighters))
    start_tasks(call.transaction, tasks, fighters)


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
