"""Commands that carry an exchange forward, or put its rolls where they belong."""

from dataclasses import replace

from sunder_bridge.commands.call import Call
from sunder_bridge.commands.history import check_dependents, take_scope
from sunder_bridge.commands.names import choose
from sunder_bridge.handlers.drops import open_dialog
from sunder_bridge.handlers.rolls import aim_at
from sunder_bridge.handlers.update import recompute, update_exchange
from sunder_bridge.rulings.ledger import reconcile
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.records import DefenseRoll, ExchangeRecord, RolledDamage, UnpairedRoll
from sunder_bridge.text.sentences import say

# Each choice of a Clashing Parry: the one that it takes back, and who makes it.
_CHOICES = {
    "weapon": ("target", "attacker"),
    "target": ("weapon", "attacker"),
    "impale": ("crush", "defender"),
    "crush": ("impale", "defender"),
    "bind": ("no_bind", "defender"),
    "no_bind": ("bind", "defender"),
}


def _owns(call: Call, token: str | None) -> bool:
    author = call.transaction.author
    return author.gm or any(one.uuid == token and author.id in one.owners for one in call.event.roster)


def _for_a_player(call: Call, exchange: ExchangeRecord, token: str | None) -> None:
    if not call.transaction.author.gm:
        if exchange.hidden or exchange.held:
            raise Refused("command.no_ruling", number=exchange.number)
        call.fighter(token)


def roll(call: Call) -> None:
    exchange = call.exchange(
        lambda exchange: any(_owns(call, token) for _, token in exchange.waiting), "roll"
    )
    waiting = list(exchange.waiting)
    if (
        exchange.lands
        and not exchange.blow
        and "damage" not in exchange.dice
        and "damage" not in dict(waiting)
    ):
        waiting += [("damage", exchange.attacker)] * (call.rest.casefold() == "damage")
    if not waiting:
        raise Refused("none.roll")
    mine = next((pair for pair in waiting if _owns(call, pair[1])), waiting[0])
    named = [(pair[0], pair) for pair in waiting]
    name, token = choose(call.rest, named, say("what.die", number=exchange.number)) if call.words else mine
    _for_a_player(call, exchange, token)
    update_exchange(call.transaction, exchange, {name})


def _clashed(exchange: ExchangeRecord) -> bool:
    return exchange.defense is not None and exchange.defense.kind == "clashing_parry"


def choose_option(call: Call) -> None:
    scope = take_scope(call)
    exchange = call.exchange(_clashed, "clash")
    if not _clashed(exchange):
        raise Refused("none.clash")
    choice = call.one_of(_CHOICES, "choice")
    other, side = _CHOICES[choice]
    _for_a_player(call, exchange, getattr(exchange, side))
    if not call.transaction.author.gm and (
        exchange.applied or exchange.number not in call.transaction.turn_state.fresh
    ):
        raise Refused("undo.for_the_gm")
    check_dependents(call, scope, exchange)
    exchange.choices = (*(kept for kept in exchange.choices if kept not in (other, choice)), choice)
    update_exchange(call.transaction, exchange)


def apply(call: Call) -> None:
    scope, anyway = take_scope(call), call.takes("anyway")
    call.words_name_token()
    named = call.named_tokens()

    def waits(exchange: ExchangeRecord) -> bool:
        due = (
            exchange.unapplied
            or exchange.held is not None
            or (exchange.open_to_defense and not exchange.applied)
        )
        return exchange.shown and (exchange.defended if anyway else due) and all(map(exchange.may_hit, named))

    exchange = call.exchange(waits, "apply")
    if call.transaction.settings.preview:
        raise Refused("refusal.preview")
    redirected = bool(named) and named != [exchange.defender]
    if exchange.elsewhere or (exchange.applied and not (anyway or redirected or exchange.held)):
        raise Refused("drop.again", number=exchange.number, name=exchange.names[1])
    if anyway or redirected:
        check_dependents(call, scope, exchange)
    if exchange.defender is None or redirected:
        victims = [fighter for fighter in call.fighters() if fighter.uuid != exchange.attacker]
        if len(victims) != 1 or (exchange.defenses and victims[0].uuid != exchange.defender):
            raise Refused("exchange.one_victim")
        # Whoever was wounded in error gets it all back first.
        reconcile(call.transaction, exchange, ())
        aim_at(exchange, victims[0])
    if anyway:
        if exchange.spares:
            _use_damage(exchange, exchange.spares[-1])
        exchange.dice, exchange.overridden = exchange.dice | {"defense": "fail"}, True
    if exchange.held:
        # It was worked out on sheets that may have changed since.
        exchange.held, exchange.basis = None, None
    # Applying a stopped blow that hurt nobody must not decide an injury that an override may bring.
    exchange.applied = bool(anyway) or exchange.unapplied or not exchange.defended
    update_exchange(call.transaction, exchange)


def move(call: Call) -> None:
    exchange = call.exchange(lambda exchange: exchange.shown and not exchange.moved)
    if exchange.moved:
        raise Refused("exchange.moved", number=exchange.number, name=exchange.names[1])
    exchange.moved = True
    resolution = update_exchange(call.transaction, exchange)
    if not (resolution and resolution.certain and resolution.outcome.defender.knockback) or exchange.held:
        raise Refused("exchange.no_knockback", number=exchange.number)
    if not resolution.movable:
        raise Refused(
            "exchange.not_viewed", name=exchange.names[1], yards=resolution.outcome.defender.knockback
        )


def _use_damage(exchange: ExchangeRecord, blow: RolledDamage | None) -> None:
    kept = (*exchange.spares, exchange.blow)
    exchange.blow, exchange.spares = blow, tuple(spare for spare in kept if spare and spare != blow)
    exchange.dice = {name: total for name, total in exchange.dice.items() if name != "damage"}


def use(call: Call) -> None:
    scope = take_scope(call)
    exchange = call.exchange(lambda exchange: bool(exchange.spares), "spare")
    if not exchange.spares:
        raise Refused("none.spare")
    check_dependents(call, scope, exchange)
    _use_damage(exchange, exchange.spares[-1])
    exchange.overridden = True
    update_exchange(call.transaction, exchange)


def _use_defense(call: Call, exchange: ExchangeRecord, defenses: tuple[DefenseRoll, ...]) -> None:
    if defenses:
        token = defenses[-1].token
        # An attack with no defense yet may have had the wrong target.
        if not exchange.may_hit(token) and (exchange.defenses or token == exchange.attacker):
            raise Refused("exchange.other_defender", number=exchange.number, name=exchange.names[1])
        aim_at(exchange, call.fighter(token))
    exchange.defenses = defenses
    exchange.dice = {name: total for name, total in exchange.dice.items() if name != "defense"}


def _exchange_rolls(call: Call, first: ExchangeRecord, second: ExchangeRecord, damage: bool) -> None:
    if damage:
        if first.attacker != second.attacker:
            raise Refused("exchange.other_attacker", number=second.number, name=second.names[0])
        first.blow, second.blow = second.blow, first.blow
    else:
        mine, theirs = first.defenses, second.defenses
        _use_defense(call, first, theirs)
        _use_defense(call, second, mine)
        first.rival, second.rival = second.number, first.number
    for exchange in (first, second):
        # What was rolled, or applied, for the wrong pairing does not carry over to the right one.
        exchange.dice, exchange.set_by_gm, exchange.applied, exchange.moved = {}, (), False, False
    recompute(call.transaction, first, second)


def tie(call: Call) -> None:
    scope = take_scope(call)
    damage = call.takes("damage", "defense", "defence") == "damage"
    if len(set(call.numbers)) != 2 or len(call.numbers) != 2:
        raise call.misused()
    source, exchange = call.numbered(call.numbers[0]), call.standing(call.numbered(call.numbers[1]))
    if not isinstance(source, UnpairedRoll):
        other = call.standing(source)
        if not (other.blow if damage else other.defenses):
            raise Refused(f"exchange.no_{'damage' if damage else 'defense'}", number=other.number)
        check_dependents(call, scope, other, exchange)
        _exchange_rolls(call, other, exchange, damage)
        return
    check_dependents(call, scope, exchange)
    exchange.overridden = exchange.overridden or bool(exchange.defenses if source.defense else exchange.blow)
    if source.defense:
        _use_defense(call, exchange, (source.defense,))
    elif source.token != exchange.attacker:
        raise Refused("exchange.other_attacker", number=exchange.number, name=exchange.names[0])
    else:
        _use_damage(exchange, source.blow)
    call.transaction.forget(source)
    if not exchange.effects:
        exchange.basis = None
    update_exchange(call.transaction, exchange)


def swap(call: Call) -> None:
    scope = take_scope(call)
    exchange = call.exchange(lambda exchange: exchange.rival is not None, "swap")
    if exchange.rival is None:
        raise Refused("none.swap")
    rival = call.standing(call.numbered(exchange.rival))
    check_dependents(call, scope, exchange, rival)
    _exchange_rolls(call, exchange, rival, damage=False)


def reveal(call: Call) -> None:
    if call.takes("gear"):
        if call.transaction.settings.preview:
            raise Refused("refusal.preview")
        for fighter in call.fighters():
            for wear in list(fighter.wear.values()):
                fighter.put(replace(wear, secrets=()))
            call.transaction.notify(say("exchange.gear_revealed", name=fighter.name))
        return
    exchange = call.exchange(lambda exchange: exchange.hidden and exchange.shown, "reveal")
    if not exchange.hidden:
        raise Refused("exchange.not_hidden", number=exchange.number)
    exchange.revealed = True
    update_exchange(call.transaction, exchange)


def dialog(call: Call) -> None:
    exchange = call.exchange(lambda exchange: exchange.blow is not None)
    if exchange.blow is None or exchange.defender is None:
        raise Refused("exchange.no_damage", number=exchange.number)
    open_dialog(call.transaction, exchange.defender, exchange.blow.message)
