"""The consequences of a ruling, a line each. An NPC's figures are in the GM's wording only."""

from collections.abc import Iterator
from typing import NamedTuple

from sunder_bridge.rulings.consequences import sunders_part
from sunder_bridge.rulings.resolve import Resolution
from sunder_bridge.rulings.tasks import TaskResult
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.wear import Wear
from sunder_bridge.text.message import Figure, Message, Text, term
from sunder_bridge.text.view import Tone
from sunder_rules import CONDITIONS, ItemOutcome, Location, Side, SideOutcome

_IMPLIED = {"unconscious": ("stunned", "prone"), "stunned": ("prone",)}


class Told(NamedTuple):
    """One fact as the GM reads it, and as the players do, if they are told it at all."""

    exact: Message
    public: Message | None
    tone: Tone


def _plain(tone: Tone, key: str, **figures: Figure) -> Told:
    message = Message(key, **figures)
    return Told(message, message, tone)


def _figured(tone: Tone, key: str, *, is_open: bool, **figures: Figure) -> Told:
    exact = Message(key, **figures)
    return Told(exact, exact if is_open else Message(f"{key}_vague", **figures), tone)


def _item_facts(name: Text, before: Wear, after: ItemOutcome, *, is_open: bool) -> Iterator[Told]:
    if after.injury:
        tone: Tone = "worn" if after.hp > 0 else "bad"
        is_open = is_open and not before.secrets
        yield _figured(
            tone, "fact-worn", is_open=is_open, item=name, lost=after.injury, hp=after.hp, full=after.max_hp
        )
    if after.state != before.state:
        if after.state == "broken" and after.remnant:
            yield _plain("bad", "fact-remnant", item=name, remnant=term("remnant", after.remnant))
        else:
            yield _plain("gone", f"fact-{after.state}", item=name)
        if after.piece:
            yield _plain("info", "fact-piece", piece=term("piece", after.piece))
    if after.hold == "dropped" and after.flung:
        yield _plain("bad", "fact-flung", item=name, yards=after.flung)
    elif after.hold != "ready":
        yield _plain("bad", f"fact-{after.hold}", item=name)
    if after.stuck:
        yield _plain("info", "fact-stuck", item=name)


def _injury(who: Text, fate: SideOutcome, *, written: bool, is_open: bool) -> Iterator[Told]:
    kind = Message("fact-bruise") if fate.blunt else term("type", fate.injury_type or "cr")
    where = term("location", fate.location or "torso")
    key = "fact-injury" if written else "fact-injury_due"
    yield _figured("bad", key, is_open=is_open, name=who, injury=fate.injury, kind=kind, where=where)
    if fate.shock:
        wound = Message("fact-shock_major_wound" if fate.major_wound else "fact-shock", shock=abs(fate.shock))
    elif fate.major_wound:
        wound = Message("fact-major_wound")
    else:
        return
    yield Told(wound, wound if is_open else None, "worn")


def _no_injury(location: Location, resolution: Resolution) -> Told:
    if not resolution.certain:
        key = "fact-would_stop"
    else:
        key = "fact-pierced" if resolution.outcome.result == "defended" else "fact-stopped"
    return _plain("info", key, where=term("location", location))


def _aftereffects(who: Text, fate: SideOutcome, *, is_open: bool) -> Iterator[Told]:
    if fate.crippled:
        key = "fact-part_destroyed" if fate.part_destroyed else "fact-crippled"
        yield _plain("gone", key, name=who, where=term("location", fate.crippled))
    if fate.armor_wear:
        yield _figured("worn", "fact-armor_wear", is_open=is_open, name=who, wear=fate.armor_wear)
    if fate.knockback:
        yield _plain("worn", "fact-knockback", name=who, yards=fate.knockback)
    yield from (Told(message, message, "bad") for message in _conditions(who, fate))


def _conditions(who: Text, fate: SideOutcome) -> list[Message]:
    """Tells the conditions that an outcome leaves a fighter in, less those that go without saying."""
    suffered = [condition for condition in CONDITIONS if getattr(fate, condition)]
    implied = {lesser for condition in suffered for lesser in _IMPLIED.get(condition, ())}
    return [Message(f"fact-{condition}", name=who) for condition in suffered if condition not in implied]


def task_facts(result: TaskResult) -> list[Message]:
    """Tells what a rule that is no attack did to its fighter, beyond the item that its headline is about."""
    who, fate = result.owner.name, result.outcome.defender
    told: list[Told] = []
    for _, item, before, after in [] if result.task.item else result.touched:
        told += _item_facts(Message("owned", name=who, item=item.name), before, after, is_open=False)
    if fate.injury:
        told += _injury(who, fate, written=True, is_open=False)
    told += _aftereffects(who, fate, is_open=False)
    # The GM and the players read the same lines, so an NPC's figures stay out of them.
    lines = (one.exact if result.owner.is_player else one.public for one in told)
    return list(filter(None, lines))


def facts(exchange: ExchangeRecord, resolution: Resolution, side: Side, *, is_open: bool) -> Iterator[Told]:
    """Tells what came of an exchange for one side. `is_open` if the players may see that side's figures."""
    inputs = resolution.inputs
    fate = sunders_part(exchange, getattr(resolution.outcome, side))
    who, foe = exchange.names if side == "attacker" else exchange.names[::-1]
    for _, item, before, after in inputs.touched(side, fate):
        yield from _item_facts(Message("owned", name=who, item=item.name), before, after, is_open=is_open)
    if side == "attacker" or inputs.fighters[side]:
        if fate.injury:
            yield from _injury(who, fate, written=exchange.confirmed, is_open=is_open)
        elif fate.location:
            yield _no_injury(fate.location, resolution)
        yield from _aftereffects(who, fate, is_open=is_open)
    if fate.penalty:
        beaten = None if fate.penalty_on in (None, "all") else inputs.items[side].get(fate.penalty_on)
        if beaten:
            yield _plain("bad", "fact-beaten_item", name=who, foe=foe, penalty=fate.penalty, item=beaten.name)
        else:
            yield _plain("bad", "fact-beaten", name=who, foe=foe, penalty=fate.penalty)
    if fate.control_points:
        yield _plain("info", "fact-control", name=who, points=fate.control_points)
