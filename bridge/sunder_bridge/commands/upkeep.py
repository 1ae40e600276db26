"""What befalls gear outside an exchange: damage and repairs."""

from sunder_bridge.cards.repairs import smiths_for
from sunder_bridge.commands import overrides
from sunder_bridge.commands.call import Call, is_number, whole_number
from sunder_bridge.commands.names import matches
from sunder_bridge.handlers.manual_rulings import make_ruling, start_tasks
from sunder_bridge.handlers.repairs import job_task, open_stop, smith_figures
from sunder_bridge.rulings.inputs import snapshot_of
from sunder_bridge.rulings.repair_jobs import ROLL
from sunder_bridge.rulings.repairables import Repairable, repairable, repairables
from sunder_bridge.sheets import Item
from sunder_bridge.state.effects import Effect, ItemChange, ItemDamage
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.records import Task
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.wear import Wear, WearChange
from sunder_bridge.text.message import Message
from sunder_bridge.text.view import Control, quoted
from sunder_rules import (
    Damage,
    DamageError,
)
from sunder_rules.model.damage import IGNORES_DR

_WHOLE: WearChange = {"state": "sound", "remnant": None}


def _task(procedure: str, fighter: TokenState, item: Item, **figures: int | str) -> Task:
    return Task(
        procedure=procedure, token=fighter.uuid, item=item.id, figures=figures, snapshot=snapshot_of(fighter)
    )


def _blow(call: Call) -> tuple[str, Damage]:
    """A bare number is HP lost; with a type it is a blow, which DR resists."""
    for at in range(1, len(call.words)):
        text = " ".join(call.words[at:])
        for written, divisor in ((text, None), (f"{text} cr", IGNORES_DR)):
            try:
                blow = Damage.parse(written)
            except DamageError:
                continue
            # In `dagger 2 5` the 2 is part of the name.
            if not blow.words or not blow.words[0][0].isdigit():
                return " ".join(call.words[:at]), blow._replace(divisor=divisor or blow.divisor)
    raise call.misused()


def damage(call: Call) -> None:
    """Damages an item, or with a ruling's number, sets that ruling's damage."""
    plain = [word for word in call.words if word.casefold() not in ("all", "only", "to")]
    if not call.numbers and len(plain) == 2 and all(map(is_number, plain)):
        call.numbers.append(int(call.words.pop(0)))
    if call.numbers or (len(plain) == 1 and is_number(plain[0])):
        overrides.damage(call)
        return
    call.takes("hp")
    typed, blow = _blow(call)
    tasks = [
        _task("damage", fighter, call.item(fighter, typed), damage=str(blow)) for fighter in call.fighters()
    ]
    start_tasks(call.transaction, tasks, asked_for=True)


def as_new(token: str, wear: Wear) -> list[Effect]:
    """Gives the effects that make an item whole."""
    # Both are there even if one changes nothing now, since it may when the ruling is redone.
    return [
        ItemDamage(token=token, item=wear.id, name=wear.name, by=-wear.lost),
        ItemChange(token=token, item=wear.id, name=wear.name, after=_WHOLE),
    ]


def _damaged(call: Call, fighter: TokenState) -> list[Wear]:
    damaged = [wear for wear in fighter.wear.values() if wear.lost or wear.state != "sound"]
    if not call.words or call.rest.casefold() == "all":
        return damaged
    armor = [(f"{wear.name} {wear.id}", wear) for wear in damaged if wear.on_armor]
    if call.rest in fighter.wear:
        wanted = [fighter.wear[call.rest]]
    elif piece := repairable(fighter, call.rest):
        wanted = [fighter.wear_of(wear.id) for wear in piece.wear]
    elif not matches(call.rest, [(item.name, item) for item in fighter.gear]) and matches(call.rest, armor):
        wanted = [wear for _, wear in matches(call.rest, armor)]
    else:
        likely = [item for item in fighter.gear if fighter.wear_of(item.id) in damaged]
        wanted = [fighter.wear_of(call.item(fighter, call.rest, likely).id)]
    return [wear for wear in wanted if wear in damaged]


def _armoury(call: Call, thing: Repairable) -> tuple[TokenState, int]:
    """A skill that is typed, a smith who is named, the owner, or else the best among the players' tokens."""
    by, fighter = call.clause("by"), thing.owner
    if is_number(by):
        return fighter, whole_number(by, 1, 50, Message("what-armoury"))
    smiths = [call.fighter(call.uuid_of(by))] if by else [fighter]
    if not by and fighter.is_player:
        party = [one.uuid for one in call.event.roster if one.owners]
        call.transaction.need(*party)
        smiths += filter(None, map(call.transaction.readable, party))
    skilled = smiths_for(thing, smiths)
    if not skilled:
        name = quoted(thing.id)
        raise Refused(
            "upkeep-no_armoury",
            Control(Message("control-skill"), f"repair {name} by", fighter.uuid, typed=True),
            Control(Message("control-mend"), f"repair {name} full", fighter.uuid),
            name=smiths[0].name,
        )
    return skilled[0]


def mend(call: Call) -> None:
    """Repairs what is damaged, by an Armoury roll or in full."""
    outright = call.takes("full", "fully", "outright")
    fighters = call.fighters()
    effects: list[Effect] = []
    lines: list[Message] = []
    tasks = []
    for fighter in fighters:
        damaged = _damaged(call, fighter)
        said: dict[Message, None] = {}  # A piece of armor has wear at each location that it covers.
        for wear in damaged if outright else ():
            item = fighter.sheet.item(wear.id)
            effects += as_new(fighter.uuid, wear)
            name = item.name if item else fighter.name_of(wear.id, wear.name)
            said[Message("upkeep-repaired", name=fighter.name, item=name)] = None
        lines += said
        for thing in () if outright else repairables(fighter):
            if not {wear.id for wear in damaged}.isdisjoint(wear.id for wear in thing.wear):
                tasks.append(job_task(call.transaction, ROLL, thing, **smith_figures(*_armoury(call, thing))))
    if tasks:
        # The players' card of repairs totals only the jobs that they are shown.
        public = open_stop(call.transaction) and all(fighter.is_player for fighter in fighters)
        smiths = [call.fighter(str(task.figures["smith"])) for task in tasks]
        start_tasks(call.transaction, tasks, [*fighters, *smiths] if public else (), asked_for=True)
    elif lines:
        make_ruling(call.transaction, lines[0], effects, lines[1:])
    else:
        raise Refused("upkeep-nothing_damaged", name=tuple(fighter.name for fighter in fighters))
