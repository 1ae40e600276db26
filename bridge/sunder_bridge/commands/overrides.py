"""Commands that make or change a ruling's rolls. It is resolved again with all its other rolls kept."""

from collections.abc import Collection

from sunder_bridge.commands.call import Call, Rollable, whole_number
from sunder_bridge.commands.grammar import split
from sunder_bridge.commands.history import check_dependents, take_scope
from sunder_bridge.commands.names import choose, listed, matches, numbered
from sunder_bridge.handlers import questions, turn_rolls
from sunder_bridge.handlers.ruling_updates import update_ruling
from sunder_bridge.rulings.circumstances import SELF_HITS
from sunder_bridge.rulings.dice import NamedRolls, rolls_of, throw
from sunder_bridge.rulings.feint import rolls_of_feint
from sunder_bridge.rulings.forcing import decided_by, outcomes_to_force, rolls_by
from sunder_bridge.rulings.inputs import build_input
from sunder_bridge.rulings.resolve import resolve_exchange
from sunder_bridge.rulings.tasks import resolve_tasks, task_die_key
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.interface import DieKey
from sunder_bridge.state.records import ManualRuling
from sunder_bridge.state.ruling import WoundingRuling
from sunder_bridge.state.waits import lacks_damage
from sunder_bridge.text.catalog import english
from sunder_bridge.text.message import Message, term
from sunder_bridge.text.steps import die_label
from sunder_rules import SIDES, Forced, Request, Rolled, forced_outcomes
from sunder_rules.model.exchange import SLOTS

MOST_DAMAGE = 100_000
_VERDICTS: dict[str, Forced] = {
    **dict.fromkeys(("pass", "passes", "success", "succeed", "succeeds"), "pass"),
    **dict.fromkeys(("fail", "fails", "failure"), "fail"),
}
_ROLLERS = (*SIDES, *(f"{side}.{slot}" for side in SIDES for slot in SLOTS))
_OTHER_OUTCOMES = {
    **{f"{thing} {fate}": fate for thing in ("blade", "weapon", "shield") for fate in ("holds", "breaks")},
    **dict.fromkeys(("grip", "keeps grip"), "keeps"),
    **dict.fromkeys(("loses grip", "drops it", "drops weapon"), "drops"),
}


def roll(call: Call) -> None:
    """Makes a roll that waits on a button."""
    ruling = call.rolled(lambda ruling: any(call.owns(token) for _, token in ruling.rolls.waiting), "roll")
    waiting = list(ruling.rolls.waiting)
    if isinstance(ruling, ExchangeRecord) and call.rest.casefold() == "damage":
        undamaged = lacks_damage(ruling) and "damage" not in dict(waiting)
        waiting += [("damage", ruling.attacker)] if undamaged else []
    if not waiting:
        raise Refused("none-roll")
    name, token = next((pair for pair in waiting if call.owns(pair[1])), waiting[0])
    if call.words:
        name, token = choose(
            call.rest, [(pair[0], pair) for pair in waiting], Message("what-die", number=ruling.number)
        )
    call.require_owner(ruling, token)
    if isinstance(ruling, ManualRuling):
        call.fighter(token)
        turn_rolls.drop_needless_rolls(call.transaction)
    if (
        name == "damage"
        and isinstance(ruling, ExchangeRecord)
        and not build_input(call.transaction, ruling).can_roll_damage
    ):
        raise Refused("override-casters_dice", name=ruling.names[0])
    update_ruling(call.transaction, ruling, {name})


def _overridden(call: Call) -> Rollable:
    """Finds the ruling that is numbered, or else the latest exchange, even one that came to nothing."""
    scope = take_scope(call)
    # A card's text box sends its words as one.
    call.words[:] = [word.text for word in split(call.rest)]
    misses_too = call.rest.casefold().startswith(("hit", "attack"))

    def is_meant(one: Rollable) -> bool:
        return isinstance(one, ExchangeRecord) and (
            one.shown or bool(one.defenses) or (misses_too and not one.lands)
        )

    ruling = call.rolled(is_meant, "exchange")
    check_dependents(call, scope, ruling)
    if isinstance(ruling, ExchangeRecord):
        ruling.note_override()
        if ruling.held in ("asking", "unanswered"):
            ruling.release()
    return ruling


def _resolve_again(call: Call, ruling: Rollable) -> None:
    """A miss that has become a hit now waits for its defense and damage like any other."""
    if isinstance(ruling, ExchangeRecord) and "attack" in ruling.rolls.totals and ruling.lands:
        if not (ruling.defenses or ruling.damage):
            call.transaction.keep_fresh(ruling)
        questions.ask_about_loose_rolls(call.transaction, ruling)
    update_ruling(call.transaction, ruling)


def _rolls(call: Call, ruling: Rollable) -> NamedRolls:
    if isinstance(ruling, ManualRuling):
        return resolve_tasks(call.transaction, ruling).rolls
    if isinstance(ruling, FeintRecord):
        return rolls_of_feint(ruling)
    return rolls_of(resolve_exchange(call.transaction, ruling).outcome)


def _die_among_tasks(call: Call, ruling: ManualRuling, typed: str) -> tuple[str, Request | Rolled]:
    """Each task has rolls of the same names, so they go by their token and item too."""
    named, tokens = [], call.named_tokens()
    for result in resolve_tasks(call.transaction, ruling).results:
        if tokens and result.task.token not in tokens:
            continue
        whose = [result.owner.name, *(item.name for item in result.items.values() if result.task.item)]
        for name, roll in result.rolls.items():
            named.append((" ".join([*whose, english().say(term("die", roll.spec.name))]), (name, roll)))
    return choose(typed, numbered(named), Message("what-die", number=ruling.number))


def _as_on_the_card(call: Call, dice: NamedRolls, typed: str) -> list[tuple[str, str]]:
    """Takes a roll's whole name in the table's language. A part of one might be a slip in English."""
    say = call.transaction.world.catalog.say
    return [(typed, name) for name in dice if say(die_label(name)).casefold() == typed.casefold()]


def _die(call: Call, ruling: Rollable, typed: str) -> tuple[str, Request | Rolled]:
    if isinstance(ruling, ManualRuling) and len(ruling.tasks) > 1:
        return _die_among_tasks(call, ruling, typed)
    dice = _rolls(call, ruling)
    named, typed = [(name, name) for name in dice], typed.replace("defence", "defense")
    typed = "defense" if typed.casefold() in ("dodge", "parry", "block") else typed
    if not matches(typed, named):
        labeled = [(english().say(die_label(name)), name) for name in dice]
        named = labeled if matches(typed, labeled) else _as_on_the_card(call, dice, typed) or named
    name = choose(typed, named, Message("what-die", number=ruling.number))
    return name, dice[name]


def die(call: Call) -> None:
    """Sets one roll's total, or its verdict."""
    ruling = _overridden(call)
    if len(call.words) < 2:
        raise call.misused()
    typed = call.words.pop()
    name, roll = _die(call, ruling, call.rest)
    verdict = _VERDICTS.get(typed.casefold()) if roll.target is not None else None
    least, most = (
        (0, MOST_DAMAGE)
        if roll.name in ("damage", "follow_up")
        else (roll.formula.lowest, roll.formula.highest)
    )
    if verdict:
        _decide(call, ruling, name, verdict)
    else:
        ruling.override_rolls({name: whole_number(typed, least, most, die_label(name))})
    _resolve_again(call, ruling)


def is_own_blow(exchange: ExchangeRecord) -> bool:
    """Tells whether the attacker has missed, and hit himself."""
    return not exchange.lands and exchange.adjustments.get("mishap") in SELF_HITS


def refuse_own_blow(exchange: ExchangeRecord) -> None:
    """Raises Refused for such a blow, since only its own dice change that wound."""
    if is_own_blow(exchange):
        raise Refused("wound-own_blow", number=exchange.number, name=exchange.names[0])


def damage(call: Call) -> None:
    """Sets a ruling's damage roll."""
    ruling = _overridden(call)
    if isinstance(ruling, ExchangeRecord):
        refuse_own_blow(ruling)
    elif "damage" not in _rolls(call, ruling):
        raise Refused("command-no_rolls", number=ruling.number)
    name = _die(call, ruling, "damage")[0] if isinstance(ruling, ManualRuling) else "damage"
    ruling.override_rolls({name: whole_number(call.rest, 0, MOST_DAMAGE, die_label("damage"))})
    update_ruling(call.transaction, ruling)


def reroll(call: Call) -> None:
    """Has Sunder make one roll again."""
    ruling = _overridden(call)
    if not call.words:
        raise call.misused()
    roll_again(call, ruling, call.rest)
    _resolve_again(call, ruling)


def roll_again(call: Call, ruling: Rollable, typed: str) -> None:
    """Puts a new roll of Sunder's dice in place of the one that is named."""
    name, roll = _die(call, ruling, typed)
    if not roll.formula.dice:
        raise Refused("override-no_dice", number=ruling.number)
    attempt = ruling.rolls.next_attempt(name)
    key = (
        task_die_key(ruling, name, attempt)
        if isinstance(ruling, ManualRuling)
        else DieKey(ruling.number, name, attempt)
    )
    ruling.reroll(name, throw(call.transaction, key, roll.formula))


def _decide(call: Call, ruling: Rollable, name: str, verdict: Forced) -> None:
    """A roll that fell that way by itself counts as it fell, with its own margin."""
    ruling.unforce_roll(name)
    roll = _rolls(call, ruling).get(name)
    fell_so = isinstance(roll, Rolled) and roll.check and roll.check.passed == (verdict == "pass")
    if not fell_so:
        ruling.force_rolls({name: verdict})


def _rolls_meant(call: Call, ruling: Rollable, rollers: Collection[str]) -> NamedRolls:
    """Of a ruling about several tokens, a line that names one decides his rolls alone."""
    named = call.named_tokens()
    if named and isinstance(ruling, ManualRuling):
        results = (one for one in resolve_tasks(call.transaction, ruling).results if one.task.token in named)
        return {name: roll for one in results for name, roll in one.rolls.items()}
    rolls = _rolls(call, ruling)
    return rolls_by(rolls, rollers) if rollers else rolls


def _sides_named(call: Call, exchange: ExchangeRecord, outcome: str) -> list[str]:
    """A name that only finds the exchange, as in `force hit on Ogre`, says nothing of whose roll is meant."""
    named, tokens = call.named_tokens(), (exchange.attacker, exchange.defender)
    sides: list[str] = [side for side, token in zip(SIDES, tokens, strict=True) if token in named]
    if not sides or outcome in ("hit", "defended"):
        return []
    return sides if call.numbers or decided_by(_rolls_meant(call, exchange, sides), outcome) else []


def force(call: Call) -> None:
    """Decides an outcome, by deciding each of the rolls that lead to it."""
    ruling = _overridden(call)
    labels = {english().say(term("force", name)): name for name in forced_outcomes()}
    exchange = ruling if isinstance(ruling, ExchangeRecord) else None
    whose = call.takes(*_ROLLERS) if exchange and len(call.words) > 1 else None
    outcome = call.one_of(forced_outcomes(), "outcome", _OTHER_OUTCOMES | labels)
    rollers = [whose] if whose else _sides_named(call, exchange, outcome) if exchange else []

    def deciding() -> dict[str, Forced]:
        return decided_by(_rolls_meant(call, ruling, rollers), outcome)

    if exchange and outcome == "hit" and not exchange.lands:
        exchange.unforce_roll("attack")
        if not exchange.lands:
            exchange.force_rolls({"attack": "pass"})
        _resolve_again(call, exchange)
        return
    if exchange and outcome == "defended":
        if exchange.denies_defense:
            raise Refused("override-critical", number=exchange.number)
        exchange.assume_defense()

    if exchange and outcome == "hit" and not exchange.defenses:
        exchange.confirm()
    elif not deciding():
        others = outcomes_to_force(_rolls(call, ruling))
        if rollers and outcome in others:
            raise Refused("override-not_his_roll", number=ruling.number, outcome=outcome)
        key = "override-no_such_roll" if others else "override-nothing_to_force"
        raise Refused(key, number=ruling.number, outcome=outcome, others=listed(others))
    # Deciding one roll can bring on another of the kind: a blade that is not destroyed may still break.
    done: set[str] = set()
    while left := [pair for pair in deciding().items() if pair[0] not in done]:
        done.add(left[0][0])
        _decide(call, ruling, *left[0])
    update_ruling(call.transaction, ruling)
    if outcome == "dies" and isinstance(ruling, WoundingRuling) and ruling.dying:
        sides = {"attacker": exchange.attacker, "defender": exchange.defender} if exchange else {}
        meant = [sides.get(side) or "" for side in rollers] or call.named_tokens()
        ruling.decide_deaths("dies", meant)  # That was the GM's word.
        update_ruling(call.transaction, ruling)
