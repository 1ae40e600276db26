"""The GM's changes to an exchange's dice. It is resolved again with all its other dice kept."""

from sunder_bridge.cards.controls import die_label
from sunder_bridge.commands.call import Call, whole_number
from sunder_bridge.commands.grammar import split
from sunder_bridge.commands.history import clear_the_way, scope_of
from sunder_bridge.commands.names import choose, hit_location, listed, matches
from sunder_bridge.handlers.turns import keep_fresh
from sunder_bridge.handlers.update import settle
from sunder_bridge.rulings.dice import die_name, rolls_of, throw
from sunder_bridge.rulings.forcing import FORCES, decided_by, outcomes_to_force
from sunder_bridge.rulings.resolve import rule_on
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.records import Bout, DefenseRoll
from sunder_bridge.text.catalog import say
from sunder_rules import Forced, Outcome, Request, Rolled

MOST_DAMAGE = 100_000
_VERDICTS: dict[str, Forced] = {
    **dict.fromkeys(("pass", "passes", "success", "succeed", "succeeds"), "pass"),
    **dict.fromkeys(("fail", "fails", "failure"), "fail"),
}
_OTHER_OUTCOMES = {
    **{f"{thing} {fate}": fate for thing in ("blade", "weapon", "shield") for fate in ("holds", "breaks")},
    **{say(f"force.{name}"): name for name in FORCES},
    **dict.fromkeys(("grip", "keeps grip"), "keeps"),
    **dict.fromkeys(("loses grip", "drops it", "drops weapon"), "drops"),
}


def _exchange(call: Call) -> Bout:
    """The latest, even one that had no card because nothing came of it."""
    scope = scope_of(call)
    bout = call.bout(lambda bout: bout.shown or bool(bout.defenses))
    clear_the_way(call, scope, bout)
    bout.overridden = True
    # A card's text box sends its words as one.
    call.words[:] = [word.text for word in split(call.rest)]
    return bout


def _resolve_again(call: Call, bout: Bout) -> None:
    """A miss that has become a hit now waits for its defense and damage like any other."""
    changed = "attack" in bout.dice and not (bout.defenses or bout.blow)
    if changed and bout.lands and bout.number not in call.session.head.fresh:
        keep_fresh(call.session, bout)
    settle(call.session, bout)


def _preview(call: Call, bout: Bout) -> Outcome:
    return rule_on(call.session, bout).outcome


def _die(call: Call, bout: Bout, typed: str) -> tuple[str, Request | Rolled]:
    outcome = _preview(call, bout)
    dice = {die_name(roll): roll for roll in rolls_of(outcome)}
    named, typed = [(name, name) for name in dice], typed.replace("defence", "defense")
    if not matches(typed, named):
        labeled = [(die_label(name), name) for name in dice]
        named = labeled if matches(typed, labeled) else named
    name = choose(typed, named, say("what.die", number=bout.number))
    return name, dice[name]


def _set(bout: Bout, dice: dict[str, int | Forced]) -> None:
    bout.dice = bout.dice | dice
    bout.set_by_gm = tuple(dict.fromkeys((*bout.set_by_gm, *dice)))


def die(call: Call) -> None:
    bout = _exchange(call)
    if len(call.words) < 2:
        raise call.misused()
    typed = call.words.pop()
    name, roll = _die(call, bout, call.rest)
    verdict = _VERDICTS.get(typed.casefold()) if roll.target is not None else None
    least, most = (0, MOST_DAMAGE) if name == "damage" else (roll.formula.lowest, roll.formula.highest)
    _set(bout, {name: verdict or whole_number(typed, least, most, die_label(name))})
    _resolve_again(call, bout)


def damage(call: Call) -> None:
    bout = _exchange(call)
    _set(bout, {"damage": whole_number(call.rest, 0, MOST_DAMAGE, die_label("damage"))})
    settle(call.session, bout)


def reroll(call: Call) -> None:
    bout = _exchange(call)
    if not call.words:
        raise call.misused()
    name, roll = _die(call, bout, call.rest)
    if not roll.formula.dice:
        raise Refused("override.no_dice", number=bout.number)
    attempt = bout.attempts.get(name, 0) + 1
    bout.attempts = bout.attempts | {name: attempt}
    bout.dice = bout.dice | {name: throw(call.session, bout.number, name, roll.formula, attempt)}
    bout.set_by_gm = tuple(kept for kept in bout.set_by_gm if kept != name)
    _resolve_again(call, bout)


def location(call: Call) -> None:
    """Until the injury is applied, naming the location is ordinary play."""
    scope = scope_of(call)
    if not call.words:
        raise call.misused()
    bout = call.bout()
    bout.location = hit_location(call.rest)
    clear_the_way(call, scope, bout)
    bout.overridden = bout.overridden or bout.applied
    settle(call.session, bout)


def force(call: Call) -> None:
    bout = _exchange(call)
    name = call.one_of(FORCES, "outcome", _OTHER_OUTCOMES)
    if name == "hit" and not bout.lands:
        _set(bout, {"attack": "pass"})
        _resolve_again(call, bout)
        return
    if name == "defended" and bout.defender and not bout.defenses:
        bout.defenses = (DefenseRoll(token=bout.defender, kind="dodge", score=10, total=10),)
    if name == "defended" and bout.denies_defense:
        raise Refused("override.critical", number=bout.number)
    outcome = _preview(call, bout)
    if name not in outcomes_to_force(outcome):
        if name != "hit" or bout.defenses:
            others = listed(outcomes_to_force(outcome))
            raise Refused("override.no_such_roll", number=bout.number, outcome=name, others=others)
        bout.applied = True
    # Deciding one roll can bring on another of the kind: a blade that is not destroyed may still break.
    while not (decided := decided_by(outcome, name)).items() <= bout.dice.items():
        _set(bout, dict(decided))
        outcome = _preview(call, bout)
    settle(call.session, bout)
