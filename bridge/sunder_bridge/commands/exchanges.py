"""Commands that carry an exchange forward, or put its rolls where they belong."""

from sunder_bridge.cards.questions import refusal_to_guess
from sunder_bridge.commands.call import Call
from sunder_bridge.commands.history import check_dependents, take_scope
from sunder_bridge.commands.overrides import is_own_blow, refuse_own_blow
from sunder_bridge.handlers import answers, intake, questions
from sunder_bridge.handlers.handing_over import hand_over
from sunder_bridge.handlers.joining import aim_at
from sunder_bridge.handlers.update import recompute, update_exchange
from sunder_bridge.rulings.ledger import reconcile
from sunder_bridge.state.adjustments import YES
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.questions import UnpairedRoll
from sunder_bridge.state.records import Ruling
from sunder_bridge.state.waits import awaits_target, may_be_applied
from sunder_bridge.text.message import Message
from sunder_bridge.text.view import Control

# Each choice of a Clashing Parry: the one that it takes back, and who makes it.
_CHOICES = {
    "weapon": ("target", "attacker"),
    "target": ("weapon", "attacker"),
    "impale": ("crush", "defender"),
    "crush": ("impale", "defender"),
    "bind": ("no_bind", "defender"),
    "no_bind": ("bind", "defender"),
}


def _clashed(exchange: ExchangeRecord) -> bool:
    return exchange.defense is not None and exchange.defense.kind == "clashing_parry"


def choose_option(call: Call) -> None:
    """Makes a choice that a Clashing Parry leaves open."""
    scope = take_scope(call)
    exchange = call.exchange(_clashed, "clash")
    if not _clashed(exchange):
        raise Refused("none-clash")
    choice = call.one_of(_CHOICES, "choice")
    other, side = _CHOICES[choice]
    call.require_owner(exchange, getattr(exchange, side))
    if not call.transaction.author.gm and (
        exchange.confirmed or exchange.number not in call.transaction.turn_state.fresh
    ):
        raise Refused("undo-for_the_gm")
    check_dependents(call, scope, exchange)
    exchange.choose(choice, instead_of=other)
    update_exchange(call.transaction, exchange)


def apply(call: Call) -> None:
    """Applies a hit's injury, or a ruling that was held."""
    scope, anyway = take_scope(call), call.takes("anyway")
    manner = call.takes("directly", "quietly", "publicly")
    call.words_name_token()
    named = call.named_tokens()

    def is_due(exchange: ExchangeRecord) -> bool:
        due = exchange.defended if anyway else may_be_applied(exchange)
        return exchange.shown and due and all(map(exchange.may_hit, named))

    exchange = call.exchange(is_due, "apply")
    if call.transaction.settings.preview:
        raise Refused("refusal-preview")
    if not anyway and (question := questions.question_about(call.transaction, exchange)):
        raise refusal_to_guess(call.transaction, question)
    redirected = bool(named) and named != [exchange.defender]
    if exchange.in_game_aid or (exchange.confirmed and not (anyway or redirected or exchange.held)):
        wounded = exchange.names[0] if is_own_blow(exchange) else exchange.names[1]
        raise Refused("drop-again", number=exchange.number, name=wounded)
    if anyway or redirected:
        check_dependents(call, scope, exchange)
    if manner:
        exchange.adjust(*(("direct", YES) if manner == "directly" else ("told", manner)))
    if awaits_target(exchange) or redirected:
        victims = [fighter for fighter in call.fighters() if fighter.uuid != exchange.attacker]
        if len(victims) != 1 or (exchange.defenses and victims[0].uuid != exchange.defender):
            raise Refused("exchange-one_victim")
        # Whoever was wounded in error gets it all back first.
        reconcile(call.transaction, exchange, ())
        aim_at(call.transaction, exchange, victims[0])
    if anyway:
        exchange.wound_anyway()
    else:
        exchange.apply()
    update_exchange(call.transaction, exchange)


def move(call: Call) -> None:
    """Moves the defender's token by the knockback."""
    exchange = call.exchange(lambda exchange: exchange.shown and not exchange.moved)
    if exchange.moved:
        raise Refused("exchange-moved", number=exchange.number, name=exchange.names[1])
    if exchange.blind:
        reveal = Control(Message("control-reveal"), f"reveal #{exchange.number}")
        raise Refused("exchange-blind", reveal, number=exchange.number)
    exchange.push()
    resolution = update_exchange(call.transaction, exchange)
    if not exchange.may_move or not (
        resolution and resolution.certain and resolution.outcome.defender.knockback
    ):
        raise Refused("exchange-no_knockback", number=exchange.number)
    if not resolution.movable:
        raise Refused(
            "exchange-not_viewed", name=exchange.names[1], yards=resolution.outcome.defender.knockback
        )


def use(call: Call) -> None:
    """Makes the latest spare damage roll count."""
    scope = take_scope(call)
    exchange = call.exchange(lambda exchange: bool(exchange.spare_damage), "spare")
    if not exchange.spare_damage:
        raise Refused("none-spare")
    check_dependents(call, scope, exchange)
    exchange.use_damage(exchange.spare_damage[-1])
    exchange.note_override()
    update_exchange(call.transaction, exchange)


def _exchange_rolls(call: Call, first: ExchangeRecord, second: ExchangeRecord, *, damage: bool) -> None:
    if damage:
        if first.attacker != second.attacker:
            raise Refused("exchange-other_attacker", number=second.number, name=second.names[0])
        rolled = first.damage
        first.set_damage(second.damage)
        second.set_damage(rolled)
    else:
        mine, theirs = first.defenses, second.defenses
        for exchange, rival, defenses in ((first, second, theirs), (second, first, mine)):
            if defenses:
                answers.aim_at_defender(call.transaction, exchange, call.fighter(defenses[-1].token))
            met = tuple(intake.facing(one, call.fighter(one.token), exchange) for one in defenses)
            exchange.replace_defenses(met)
            exchange.note_rival(rival.number)
    for exchange, other in ((first, second), (second, first)):
        if exchange.has_written or exchange.injury_pending:
            die = Message("die-damage" if damage else "die-defense")
            exchange.note_changed_roll(Message("note-swapped", die=die, number=other.number))
        exchange.reset_pairing()
    recompute(call.transaction, first, second)


def _follow_up(call: Call, source: Ruling, exchange: ExchangeRecord) -> None:
    """Makes a damage roll the follow-up of another hit's, and takes back the hit that it was."""
    roll = source if isinstance(source, UnpairedRoll) else call.standing(source)
    if roll.damage is None or exchange.damage is None:
        raise Refused("exchange-no_damage", number=exchange.number if roll.damage else roll.number)
    if isinstance(roll, ExchangeRecord) and roll.attack.skill is not None:
        raise Refused("exchange-own_attack", number=roll.number)
    if exchange.in_game_aid or (isinstance(roll, ExchangeRecord) and roll.in_game_aid):
        raise Refused("wound-in_game_aid", number=exchange.number if exchange.in_game_aid else roll.number)
    carrying = exchange.damage.carrying(roll.damage)
    if carrying == exchange.damage:
        raise Refused("exchange-has_follow_up", number=exchange.number)
    if isinstance(roll, ExchangeRecord) and roll.has_written:
        roll.undo()
        update_exchange(call.transaction, roll)
        roll.set_damage(None)
    else:
        call.transaction.forget(roll)
    exchange.revise_damage(carrying)
    exchange.adjust("follow_up", None)
    update_exchange(call.transaction, exchange)


def tie(call: Call) -> None:
    """Moves a defense or a damage roll to another exchange."""
    scope = take_scope(call)
    what = call.takes("damage", "defense", "defence", "follow-up", "followup", "follow_up") or ""
    damage = what == "damage"
    if len(set(call.numbers)) != 2 or len(call.numbers) != 2:
        raise call.misused()
    source, exchange = call.numbered(call.numbers[0]), call.standing(call.numbered(call.numbers[1]))
    if what.startswith("follow"):
        check_dependents(call, scope, source, exchange)
        _follow_up(call, source, exchange)
        return
    if not isinstance(source, UnpairedRoll):
        other = call.standing(source)
        if not (other.damage if damage else other.defenses):
            raise Refused(f"exchange-no_{'damage' if damage else 'defense'}", number=other.number)
        check_dependents(call, scope, other, exchange)
        _exchange_rolls(call, other, exchange, damage=damage)
        return
    check_dependents(call, scope, exchange)
    answers.place(call.transaction, source, exchange)


def swap(call: Call) -> None:
    """Gives a defense to the other attack that it might have been meant for."""
    scope = take_scope(call)
    exchange = call.exchange(lambda exchange: exchange.rival is not None, "swap")
    if exchange.rival is None:
        raise Refused("none-swap")
    rival = call.standing(call.numbered(exchange.rival))
    for one in (exchange, rival):
        if question := questions.question_about(call.transaction, one):
            raise refusal_to_guess(call.transaction, question)
    check_dependents(call, scope, exchange, rival)
    _exchange_rolls(call, exchange, rival, damage=False)


def dialog(call: Call) -> None:
    """Opens a hit in Game Aid's own damage dialog."""
    exchange = call.exchange(lambda exchange: exchange.damage is not None or is_own_blow(exchange))
    refuse_own_blow(exchange)
    if exchange.damage is None or exchange.defender is None:
        raise Refused("exchange-no_damage", number=exchange.number)
    hand_over(call.transaction, exchange, exchange.damage, exchange.defender)
