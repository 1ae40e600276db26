"""The GM's changes to an exchange's dice. It is resolved again with all its other dice kept."""

from sunder_bridge.commands.call import Call, whole_number
from sunder_bridge.commands.grammar import split
from sunder_bridge.commands.history import check_dependents, take_scope
from sunder_bridge.commands.names import choose, hit_location, listed, matches
from sunder_bridge.handlers.turns import keep_fresh
from sunder_bridge.handlers.update import update_exchange
from sunder_bridge.rulings.dice import die_name, rolls_of, throw
from sunder_bridge.rulings.forcing import FORCES, decided_by, outcomes_to_force
from sunder_bridge.rulings.resolve import resolve_exchange
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.text.catalog import english
from sunder_bridge.text.message import Message, term
from sunder_bridge.text.steps import die_label
from sunder_rules import Forced, Outcome, Request, Rolled

MOST_DAMAGE = 100_000
_VERDICTS: dict[str, Forced] = {
    **dict.fromkeys(("pass", "passes", "success", "succeed", "succeeds"), "pass"),
    **dict.fromkeys(("fail", "fails", "failure"), "fail"),
}
_OTHER_OUTCOMES = {
    **{f"{thing} {fate}": fate for thing in ("blade", "weapon", "shield") for fate in ("holds", "breaks")},
    **dict.fromkeys(("grip", "keeps grip"), "keeps"),
    **dict.fromkeys(("loses grip", "drops it", "drops weapon"), "drops"),
}


def _exchange(call: Call) -> ExchangeRecord:
    """The latest, even one that had no card because nothing came of it."""
    scope = take_scope(call)
    exchange = call.exchange(lambda exchange: exchange.shown or bool(exchange.defenses))
    check_dependents(call, scope, exchange)
    exchange.note_override()
    # A card's text box sends its words as one.
    call.words[:] = [word.text for word in split(call.rest)]
    return exchange


def _resolve_again(call: Call, exchange: ExchangeRecord) -> None:
    """A miss that has become a hit now waits for its defense and damage like any other."""
    changed = "attack" in exchange.rolls.totals and not (exchange.defenses or exchange.damage)
    if changed and exchange.lands and exchange.number not in call.transaction.turn_state.fresh:
        keep_fresh(call.transaction, exchange)
    update_exchange(call.transaction, exchange)


def _outcome(call: Call, exchange: ExchangeRecord) -> Outcome:
    return resolve_exchange(call.transaction, exchange).outcome


def _die(call: Call, exchange: ExchangeRecord, typed: str) -> tuple[str, Request | Rolled]:
    outcome = _outcome(call, exchange)
    dice = {die_name(roll): roll for roll in rolls_of(outcome)}
    named, typed = [(name, name) for name in dice], typed.replace("defence", "defense")
    if not matches(typed, named):
        labeled = [(english().say(die_label(name)), name) for name in dice]
        named = labeled if matches(typed, labeled) else named
    name = choose(typed, named, Message("what-die", number=exchange.number))
    return name, dice[name]


def die(call: Call) -> None:
    exchange = _exchange(call)
    if len(call.words) < 2:
        raise call.misused()
    typed = call.words.pop()
    name, roll = _die(call, exchange, call.rest)
    verdict = _VERDICTS.get(typed.casefold()) if roll.target is not None else None
    least, most = (0, MOST_DAMAGE) if name == "damage" else (roll.formula.lowest, roll.formula.highest)
    exchange.override_rolls({name: verdict or whole_number(typed, least, most, die_label(name))})
    _resolve_again(call, exchange)


def damage(call: Call) -> None:
    exchange = _exchange(call)
    exchange.override_rolls({"damage": whole_number(call.rest, 0, MOST_DAMAGE, die_label("damage"))})
    update_exchange(call.transaction, exchange)


def reroll(call: Call) -> None:
    exchange = _exchange(call)
    if not call.words:
        raise call.misused()
    name, roll = _die(call, exchange, call.rest)
    if not roll.formula.dice:
        raise Refused("override-no_dice", number=exchange.number)
    attempt = exchange.rolls.next_attempt(name)
    exchange.reroll(name, throw(call.transaction, exchange.number, name, roll.formula, attempt))
    _resolve_again(call, exchange)


def location(call: Call) -> None:
    """Until the injury is applied, naming the location is ordinary play."""
    scope = take_scope(call)
    if not call.words:
        raise call.misused()
    exchange = call.exchange()
    exchange.set_location(hit_location(call.rest))
    check_dependents(call, scope, exchange)
    update_exchange(call.transaction, exchange)


def force(call: Call) -> None:
    exchange = _exchange(call)
    labels = {english().say(term("force", name)): name for name in FORCES}
    name = call.one_of(FORCES, "outcome", _OTHER_OUTCOMES | labels)
    if name == "hit" and not exchange.lands:
        exchange.override_rolls({"attack": "pass"})
        _resolve_again(call, exchange)
        return
    if name == "defended":
        exchange.assume_defense()
    if name == "defended" and exchange.denies_defense:
        raise Refused("override-critical", number=exchange.number)
    outcome = _outcome(call, exchange)
    if name not in outcomes_to_force(outcome):
        if name != "hit" or exchange.defenses:
            others = listed(outcomes_to_force(outcome))
            raise Refused("override-no_such_roll", number=exchange.number, outcome=name, others=others)
        exchange.confirm()
    # Deciding one roll can bring on another of the kind: a blade that is not destroyed may still break.
    while not (decided := decided_by(outcome, name)).items() <= exchange.rolls.totals.items():
        exchange.override_rolls(dict(decided))
        outcome = _outcome(call, exchange)
    update_exchange(call.transaction, exchange)
