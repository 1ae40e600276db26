"""The consequences of an exchange, a line each. An NPC's figures are in the GM's wording only."""

from collections.abc import Iterator
from typing import NamedTuple

from sunder_bridge.rulings.consequences import sunders_part
from sunder_bridge.rulings.resolve import Resolution
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.wear import Wear
from sunder_bridge.text.sentences import say
from sunder_bridge.text.view import Tone
from sunder_rules import ItemOutcome, Side, SideOutcome


class Told(NamedTuple):
    exact: str
    public: str
    tone: Tone


def yards(count: int) -> str:
    return say("fact.one_yard" if count == 1 else "fact.yards", count=count)


def _plain(tone: Tone, key: str, **figures: object) -> Told:
    text = say(key, **figures)
    return Told(text, text, tone)


def _figured(tone: Tone, key: str, is_open: bool, **figures: object) -> Told:
    exact = say(key, **figures)
    return Told(exact, exact if is_open else say(f"{key}_vague", **figures), tone)


def _item(name: str, before: Wear, after: ItemOutcome, is_open: bool) -> Iterator[Told]:
    if after.injury:
        tone: Tone = "worn" if after.hp > 0 else "bad"
        is_open = is_open and not before.secrets
        yield _figured(
            tone, "fact.worn", is_open, item=name, lost=after.injury, hp=after.hp, full=after.max_hp
        )
    if after.state != before.state:
        if after.state == "broken" and after.remnant:
            yield _plain("bad", "fact.remnant", item=name, remnant=after.remnant)
        else:
            yield _plain("gone", f"fact.{after.state}", item=name)
        if after.piece:
            yield _plain("info", "fact.piece", piece=after.piece)
    if after.hold == "dropped" and after.flung:
        yield _plain("bad", "fact.flung", item=name, yards=yards(after.flung))
    elif after.hold != "ready":
        yield _plain("bad", f"fact.{after.hold}", item=name)
    if after.stuck:
        yield _plain("info", "fact.stuck", item=name)


def _body(
    exchange: ExchangeRecord, who: str, fate: SideOutcome, is_open: bool, resolution: Resolution
) -> Iterator[Told]:
    if fate.injury:
        key = "fact.injury" if exchange.confirmed else "fact.injury_due"
        kind = say("fact.bruise") if fate.blunt else fate.injury_type
        yield _figured("bad", key, is_open, name=who, injury=fate.injury, kind=kind, where=fate.location)
        wound = [say("fact.shock", shock=abs(fate.shock))] * bool(fate.shock)
        wound += [say("fact.major_wound")] * fate.major_wound
        if wound:
            text = ", ".join(wound)
            text = f"{text[0].upper()}{text[1:]}."
            yield Told(text, text if is_open else "", "worn")
    elif fate.location:
        key = (
            "fact.would_stop"
            if not resolution.certain
            else "fact.pierced"
            if resolution.outcome.result == "defended"
            else "fact.stopped"
        )
        yield _plain("info", key, where=fate.location)
    if fate.crippled:
        key = "fact.part_destroyed" if fate.part_destroyed else "fact.crippled"
        yield _plain("gone", key, name=who, where=fate.crippled)
    if fate.armor_wear:
        yield _figured("worn", "fact.armor_wear", is_open, name=who, wear=fate.armor_wear)
    if fate.knockback:
        yield _plain("worn", "fact.knockback", name=who, yards=yards(fate.knockback))
    if fate.unconscious or fate.stunned or fate.prone:
        yield _plain(
            "bad",
            f"fact.{'unconscious' if fate.unconscious else 'stunned' if fate.stunned else 'prone'}",
            name=who,
        )


def facts(exchange: ExchangeRecord, resolution: Resolution, side: Side, is_open: bool) -> Iterator[Told]:
    """`is_open` if the players may see this side's figures."""
    inputs = resolution.inputs
    fate: SideOutcome = getattr(resolution.outcome, side)
    who, foe = exchange.names if side == "attacker" else exchange.names[::-1]
    items = inputs.items[side]
    for _, item, before, after in inputs.touched(side, fate):
        yield from _item(say("fact.owned", name=who, item=item.name), before, after, is_open)
    if side == "attacker" or inputs.fighters[side]:
        yield from _body(exchange, who, sunders_part(exchange, fate), is_open, resolution)
    if fate.penalty:
        beaten = None if fate.penalty_on in (None, "all") else items.get(fate.penalty_on)
        key = "fact.beaten_item" if beaten else "fact.beaten"
        yield _plain("bad", key, name=who, foe=foe, penalty=fate.penalty, item=beaten and beaten.name)
    if fate.control_points:
        yield _plain("info", "fact.control", name=who, points=fate.control_points)
