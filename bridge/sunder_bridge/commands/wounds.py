"""`/sunder wound`, `location` and `critical`: all that Game Aid's damage dialog lets a GM change."""

import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import get_args

from sunder_bridge.commands.call import Call, whole_number
from sunder_bridge.commands.history import check_dependents, take_scope
from sunder_bridge.commands.names import choose, keyword, matches
from sunder_bridge.commands.overrides import MOST_DAMAGE, is_own_blow, refuse_own_blow, roll_again
from sunder_bridge.handlers.update import update_exchange
from sunder_bridge.protocol.settings import RANDOM_LOCATION
from sunder_bridge.sheets.places import find_place, places
from sunder_bridge.sheets.rolls import MOST_HITS
from sunder_bridge.state.adjustments import CRITICALS, HARMLESS, LARGE_AREA, NO, NONE, YES, weakness_name
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.token import FP, HP, TokenState
from sunder_bridge.text.message import Message, Text, term
from sunder_bridge.text.steps import die_label
from sunder_bridge.text.view import Control
from sunder_rules import DAMAGE_TYPES, CriticalHit, Damage, DamageError, Mishap, Tolerance
from sunder_rules.book.modifiers import HIT_LOCATIONS
from sunder_rules.model.damage import KNOWN_WORDS, MAX_DICE, type_named

Reader = Callable[[str, Text], str]
"""Puts what was typed for a control of that name in the form to store. Raises Refused, naming it."""

_YES_OR_NO = {
    **dict.fromkeys((YES, "on", "true", "y", ""), YES),
    **dict.fromkeys((NO, "off", "false", "n", NONE), NO),
}
_UNSET = ("default", "sheet", "-")


def _flag(typed: str, what: Text) -> str:
    if typed.casefold() not in _YES_OR_NO:
        raise Refused("wound-yes_or_no", what=what, typed=typed[:40])
    return _YES_OR_NO[typed.casefold()]


def _whole(least: int, most: int, off: int | None = None) -> Reader:
    def read(typed: str, what: Text) -> str:
        if off is not None and typed and _YES_OR_NO.get(typed.casefold()) == NO:
            return str(off)
        return str(
            whole_number(
                typed.casefold().strip("x× ").removesuffix("yd").removesuffix("yards"), least, most, what
            )
        )

    return read


def _decimal(least: str, most: int) -> Reader:
    def read(typed: str, what: Text) -> str:
        if typed and _YES_OR_NO.get(typed.casefold()) == NO:
            return "0" if least.startswith("-") else "1"
        figure = typed.casefold().strip("x×() ").replace(",", ".").replace("−", "-")
        try:
            number = Fraction(figure) if len(figure) < 12 and "e" not in figure else None
        except (ValueError, ZeroDivisionError):
            number = None
        if number is None or not Fraction(least) <= number <= most:
            raise Refused("wound-decimal", what=what, least=least, most=most, typed=typed[:40])
        return str(number) if "/" in figure else f"{float(number):g}"

    return read


def _one_of(choices: Iterable[str], others: Mapping[str, str] | None = None) -> Reader:
    return lambda typed, _: keyword(typed, choices, "choice", others)


def _type(typed: str, _: Text) -> str:
    if (kind := type_named(typed)) is None:
        raise Refused("wound-type", typed=typed[:40], types=DAMAGE_TYPES)
    return kind


def _words(typed: str, _: Text) -> str:
    words = typed.casefold().replace(",", " ").split()
    if unknown := next((word for word in words if word not in (*KNOWN_WORDS, NONE)), None):
        raise Refused("wound-word", typed=unknown[:40], words=KNOWN_WORDS)
    return " ".join(dict.fromkeys(word for word in words if word != NONE)) or NONE


def _divisor(typed: str, what: Text) -> str:
    ignores = typed.casefold().strip("() ") in ("∞", "inf", "-1", "ignore", "ignores", "ignores dr")
    return "ignores" if ignores else _decimal("0.01", 1000)(typed, what)


def _blunt_trauma(typed: str, what: Text) -> str:
    return _YES_OR_NO.get(typed.casefold()) or _whole(0, MOST_DAMAGE)(typed, what)


def _follow_up(typed: str, _: Text) -> str:
    # A command's words have lost their commas.
    listed = re.sub(r"\b([a-z]{2,}[+-]*) (?=\d)", r"\1, ", typed, flags=re.IGNORECASE)
    try:
        return NONE if _YES_OR_NO.get(typed.casefold()) == NO else str(Damage.parse(listed))
    except DamageError:
        raise Refused("wound-damage", typed=typed[:60], most=MAX_DICE) from None


_READERS: dict[str, Reader] = {
    "dr": _whole(0, 100_000),
    "type": _type,
    "words": _words,
    "divisor": _divisor,
    "multiplier": _whole(1, 1000, off=1),
    "wounding": _decimal("0", 100),
    "extra_wounding": _decimal("-100", 100),
    "half_damage": _flag,
    "shotgun": _whole(0, 1000, off=0),
    "explosion": _whole(0, 10_000, off=0),
    "times": _whole(1, MOST_HITS),
    "hardened": _whole(0, 6, off=0),
    "vulnerability": _decimal("1", 100),
    "damage_reduction": _decimal("1", 1000),
    "tolerance": _one_of(get_args(Tolerance), {"homogenous": "homogeneous", NONE: "living"}),
    "flexible": _flag,
    "blunt_trauma": _blunt_trauma,
    "location_wounding": _flag,
    "follow_up": _follow_up,
    "linked": _flag,
    "male": _flag,
    "stunned": _flag,
    "prone": _flag,
    "direct": _flag,
    "told": _one_of(("quietly", "publicly")),
}
CONTROLS = ("damage", "hits", "pool", *_READERS, "reset")
"""What `/sunder wound` takes, besides the victim's own weaknesses."""
_OTHER_NAMES = {
    "1/2d": "half_damage",
    "half": "half_damage",
    "pellets": "shotgun",
    "yards": "explosion",
    "to": "pool",
}


def _wound_in(call: Call) -> tuple[ExchangeRecord, TokenState]:
    def wounds(one: ExchangeRecord) -> bool:
        return one.shown and (is_own_blow(one) or (one.lands and one.has_damage))

    exchange = call.exchange(wounds)
    refuse_own_blow(exchange)
    if exchange.in_game_aid or exchange.gear_only:
        raise Refused("wound-in_game_aid", number=exchange.number)
    if exchange.defender is None:
        raise Refused("wound-no_victim", number=exchange.number)
    return exchange, call.fighter(exchange.defender)


def _show(call: Call, exchange: ExchangeRecord, scope: str | None) -> None:
    """A wound that is being adjusted is written only by Apply. One that is written changes at once."""
    check_dependents(call, scope, exchange)
    if not exchange.confirmed:
        exchange.wait_for_apply()
    update_exchange(call.transaction, exchange)


def _control_named(words: list[str], victim: TokenState) -> tuple[str, str]:
    """A control's name may be several words, as in `damage reduction 2`. The rest are its value."""
    weaknesses = {weakness.id: weakness_name(weakness.id) for weakness in victim.sheet.traits.weaknesses}
    names = {name: name for name in (*CONTROLS, *weaknesses.values())} | weaknesses | _OTHER_NAMES
    for count in range(len(words), 0, -1):
        if name := names.get("_".join(words[:count]).casefold().replace("-", "_")):
            return name, " ".join(words[count:])
    listed = [(name, name) for name in (*CONTROLS, *weaknesses.values())]
    return choose(words[0], listed, Message("what-control")), " ".join(words[1:])


def _reader(name: str, exchange: ExchangeRecord, victim: TokenState) -> Reader:
    def hits(typed: str, what: Text) -> str:
        count = len(exchange.damage.totals) if exchange.damage else 0
        if not count:
            raise Refused("wound-one_roll", number=exchange.number)
        named = {whole_number(one, 1, count, what) for one in typed.replace(",", " ").split() or [typed]}
        return " ".join(map(str, sorted(named)))

    def pool(typed: str, _: Text) -> str:
        ids = [(pool_id, pool_id) for pool_id in dict.fromkeys((HP, FP, *victim.pools))]
        by_name = [(one.name, one.id) for one in victim.pools.values()]
        return choose(
            typed,
            by_name if matches(typed, by_name) and not matches(typed, ids) else ids,
            Message("what-pool", name=victim.name),
        )

    return {"hits": hits, "pool": pool}.get(name) or _READERS.get(name, _flag)


def wound(call: Call) -> None:
    """Changes one thing about a wound, as a control of Game Aid's dialog would."""
    scope = take_scope(call)
    if not call.words:
        raise Refused("wound-which", controls=CONTROLS)
    exchange, victim = _wound_in(call)
    name, typed = _control_named(call.words, victim)
    typed = typed.strip()
    if name == "reset":
        for one in exchange.adjustments.to_reset():
            exchange.adjust(one, None)
        exchange.set_basic_damage(None)
    elif name == "damage":
        total = (
            None if typed.casefold() in _UNSET else whole_number(typed, 0, MOST_DAMAGE, die_label("damage"))
        )
        exchange.set_basic_damage(total)
        exchange.adjust(HARMLESS, YES if total == 0 else None)
    elif typed.casefold() in _UNSET:
        exchange.adjust(name, None)
    else:
        what = term("adjust", name) if name in CONTROLS else name
        exchange.adjust(name, _reader(name, exchange, victim)(typed, what))
    _show(call, exchange, scope)


def location(call: Call) -> None:
    """Changes where a hit lands, or has that rolled on the victim's own table."""
    scope = take_scope(call)
    if not call.words:
        raise call.misused()
    exchange = call.exchange()
    refuse_own_blow(exchange)
    victim, typed = call.transaction.fighter(exchange.defender), call.rest
    special = [(name, name) for name in (RANDOM_LOCATION, LARGE_AREA)]
    place = find_place(victim.sheet, typed) if victim and not matches(typed, special) else None
    own = (
        [(one.key, one.key) for one in places(victim.sheet)]
        if victim
        else [(one, one) for one in HIT_LOCATIONS]
    )
    chosen = place.key if place else choose(typed, own + special, Message("what-location"))
    if chosen != LARGE_AREA and (yards := exchange.adjustments.yards()):
        direct = Control(Message("control-direct_hit"), f"wound #{exchange.number} explosion 0")
        raise Refused("wound-blast", direct, name=exchange.names[1], yards=yards)
    exchange.set_location(chosen)
    if chosen == RANDOM_LOCATION and "location" in exchange.rolls.totals:
        roll_again(call, exchange, "location")
    check_dependents(call, scope, exchange)
    resolution = update_exchange(call.transaction, exchange, {"location", "side"})
    if resolution and exchange.defended and not resolution.outcome.defender.location:
        call.transaction.notify(
            Message("wound-stopped", number=exchange.number, name=exchange.names[1]), "warn"
        )


def critical(call: Call) -> None:
    """Applies the effect that the GM has rolled on his own table of critical hits or misses."""
    scope, whose = take_scope(call), call.takes("attacker", "defender")
    exchange = call.exchange(lambda one: one.shown or bool(one.defenses) or not one.lands)
    effect = call.one_of((*get_args(CriticalHit), *get_args(Mishap), NONE), "effect", _OTHER_EFFECTS)
    if effect in get_args(CriticalHit):
        if not exchange.lands or exchange.in_game_aid or exchange.gear_only:
            raise Refused(
                "wound-no_hit" if not exchange.lands else "wound-in_game_aid", number=exchange.number
            )
        names = ["critical"]
    elif whose or effect != NONE:
        failed = exchange.defense is not None and not exchange.defended
        if whose == "defender" and not failed:
            raise Refused("wound-no_failed_defense", number=exchange.number)
        names = ["defender_mishap" if failed and whose != "attacker" else "mishap"]
    else:
        names = list(CRITICALS)
    for name in names:
        exchange.adjust(name, None if effect == NONE else effect)
    check_dependents(call, scope, exchange)
    if not exchange.shown:
        exchange.note_override()
    update_exchange(call.transaction, exchange)


_OTHER_EFFECTS = {
    "max damage": "maximum",
    "maximum damage": "maximum",
    "double damage": "double",
    "triple damage": "triple",
    "breaks": "broken",
    "drops weapon": "dropped",
    "falls down": "fall",
    "hits himself": "hits_self",
    "hits herself": "hits_self",
}
