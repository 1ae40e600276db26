"""Commands that carry an exchange forward, or put its rolls where they belong."""

from dataclasses import replace

from sunder_bridge.commands.call import Call
from sunder_bridge.commands.history import clear_the_way, scope_of
from sunder_bridge.commands.names import choose
from sunder_bridge.handlers.drops import open_dialog
from sunder_bridge.handlers.rolls import aim_at
from sunder_bridge.handlers.update import revise, settle
from sunder_bridge.rulings.ledger import reconcile
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.records import Blow, Bout, DefenseRoll, Stray
from sunder_bridge.text.catalog import say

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
    author = call.session.author
    return author.gm or any(one.uuid == token and author.id in one.owners for one in call.event.roster)


def _for_a_player(call: Call, bout: Bout, token: str | None) -> None:
    if not call.session.author.gm:
        if bout.hidden or bout.held:
            raise Refused("command.no_ruling", number=bout.number)
        call.fighter(token)


def roll(call: Call) -> None:
    bout = call.bout(lambda bout: any(_owns(call, token) for _, token in bout.waiting), "roll")
    waiting = list(bout.waiting)
    if bout.lands and not bout.blow and "damage" not in bout.dice and "damage" not in dict(waiting):
        waiting += [("damage", bout.attacker)] * (call.rest.casefold() == "damage")
    if not waiting:
        raise Refused("none.roll")
    mine = next((pair for pair in waiting if _owns(call, pair[1])), waiting[0])
    named = [(pair[0], pair) for pair in waiting]
    name, token = choose(call.rest, named, say("what.die", number=bout.number)) if call.words else mine
    _for_a_player(call, bout, token)
    settle(call.session, bout, {name})


def _clashed(bout: Bout) -> bool:
    return bout.defense is not None and bout.defense.kind == "clashing_parry"


def choose_option(call: Call) -> None:
    scope = scope_of(call)
    bout = call.bout(_clashed, "clash")
    if not _clashed(bout):
        raise Refused("none.clash")
    choice = call.one_of(_CHOICES, "choice")
    other, side = _CHOICES[choice]
    _for_a_player(call, bout, getattr(bout, side))
    if not call.session.author.gm and (bout.applied or bout.number not in call.session.head.fresh):
        raise Refused("undo.for_the_gm")
    clear_the_way(call, scope, bout)
    bout.choices = (*(kept for kept in bout.choices if kept not in (other, choice)), choice)
    settle(call.session, bout)


def apply(call: Call) -> None:
    scope, anyway = scope_of(call), call.takes("anyway")
    call.words_name_token()
    named = call.named_tokens()

    def waits(bout: Bout) -> bool:
        due = bout.unapplied or bout.held is not None or (bout.open_to_defense and not bout.applied)
        return bout.shown and (bout.defended if anyway else due) and all(map(bout.may_hit, named))

    bout = call.bout(waits, "apply")
    if call.session.settings.preview:
        raise Refused("refusal.preview")
    redirected = bool(named) and named != [bout.defender]
    if bout.elsewhere or (bout.applied and not (anyway or redirected or bout.held)):
        raise Refused("drop.again", number=bout.number, name=bout.names[1])
    if anyway or redirected:
        clear_the_way(call, scope, bout)
    if bout.defender is None or redirected:
        victims = [fighter for fighter in call.fighters() if fighter.uuid != bout.attacker]
        if len(victims) != 1 or (bout.defenses and victims[0].uuid != bout.defender):
            raise Refused("exchange.one_victim")
        # Whoever was wounded in error gets it all back first.
        reconcile(call.session, bout, ())
        aim_at(bout, victims[0])
    if anyway:
        if bout.spares:
            _use_damage(bout, bout.spares[-1])
        bout.dice, bout.overridden = bout.dice | {"defense": "fail"}, True
    if bout.held:
        # It was worked out on sheets that may have changed since.
        bout.held, bout.basis = None, None
    # Applying a stopped blow that hurt nobody must not decide an injury that an override may bring.
    bout.applied = bool(anyway) or bout.unapplied or not bout.defended
    settle(call.session, bout)


def move(call: Call) -> None:
    bout = call.bout(lambda bout: bout.shown and not bout.moved)
    if bout.moved:
        raise Refused("exchange.moved", number=bout.number, name=bout.names[1])
    bout.moved = True
    report = settle(call.session, bout)
    if not (report and report.certain and report.outcome.defender.knockback) or bout.held:
        raise Refused("exchange.no_knockback", number=bout.number)
    if not report.movable:
        raise Refused("exchange.not_viewed", name=bout.names[1], yards=report.outcome.defender.knockback)


def _use_damage(bout: Bout, blow: Blow | None) -> None:
    kept = (*bout.spares, bout.blow)
    bout.blow, bout.spares = blow, tuple(spare for spare in kept if spare and spare != blow)
    bout.dice = {name: total for name, total in bout.dice.items() if name != "damage"}


def use(call: Call) -> None:
    scope = scope_of(call)
    bout = call.bout(lambda bout: bool(bout.spares), "spare")
    if not bout.spares:
        raise Refused("none.spare")
    clear_the_way(call, scope, bout)
    _use_damage(bout, bout.spares[-1])
    bout.overridden = True
    settle(call.session, bout)


def _use_defense(call: Call, bout: Bout, defenses: tuple[DefenseRoll, ...]) -> None:
    if defenses:
        token = defenses[-1].token
        # An attack with no defense yet may have had the wrong target.
        if not bout.may_hit(token) and (bout.defenses or token == bout.attacker):
            raise Refused("exchange.other_defender", number=bout.number, name=bout.names[1])
        aim_at(bout, call.fighter(token))
    bout.defenses = defenses
    bout.dice = {name: total for name, total in bout.dice.items() if name != "defense"}


def _exchange_rolls(call: Call, first: Bout, second: Bout, damage: bool) -> None:
    if damage:
        if first.attacker != second.attacker:
            raise Refused("exchange.other_attacker", number=second.number, name=second.names[0])
        first.blow, second.blow = second.blow, first.blow
    else:
        mine, theirs = first.defenses, second.defenses
        _use_defense(call, first, theirs)
        _use_defense(call, second, mine)
        first.rival, second.rival = second.number, first.number
    for bout in (first, second):
        # What was rolled, or applied, for the wrong pairing does not carry over to the right one.
        bout.dice, bout.set_by_gm, bout.applied, bout.moved = {}, (), False, False
    revise(call.session, first, second)


def tie(call: Call) -> None:
    scope = scope_of(call)
    damage = call.takes("damage", "defense", "defence") == "damage"
    if len(set(call.numbers)) != 2 or len(call.numbers) != 2:
        raise call.misused()
    source, bout = call.numbered(call.numbers[0]), call.standing(call.numbered(call.numbers[1]))
    if not isinstance(source, Stray):
        other = call.standing(source)
        if not (other.blow if damage else other.defenses):
            raise Refused(f"exchange.no_{'damage' if damage else 'defense'}", number=other.number)
        clear_the_way(call, scope, other, bout)
        _exchange_rolls(call, other, bout, damage)
        return
    clear_the_way(call, scope, bout)
    bout.overridden = bout.overridden or bool(bout.defenses if source.defense else bout.blow)
    if source.defense:
        _use_defense(call, bout, (source.defense,))
    elif source.token != bout.attacker:
        raise Refused("exchange.other_attacker", number=bout.number, name=bout.names[0])
    else:
        _use_damage(bout, source.blow)
    call.session.forget(source)
    if not bout.effects:
        bout.basis = None
    settle(call.session, bout)


def swap(call: Call) -> None:
    scope = scope_of(call)
    bout = call.bout(lambda bout: bout.rival is not None, "swap")
    if bout.rival is None:
        raise Refused("none.swap")
    rival = call.standing(call.numbered(bout.rival))
    clear_the_way(call, scope, bout, rival)
    _exchange_rolls(call, bout, rival, damage=False)


def reveal(call: Call) -> None:
    if call.takes("gear"):
        if call.session.settings.preview:
            raise Refused("refusal.preview")
        for fighter in call.fighters():
            for wear in list(fighter.wear.values()):
                fighter.put(replace(wear, secrets=()))
            call.session.notify(say("exchange.gear_revealed", name=fighter.name))
        return
    bout = call.bout(lambda bout: bout.hidden and bout.shown, "reveal")
    if not bout.hidden:
        raise Refused("exchange.not_hidden", number=bout.number)
    bout.revealed = True
    settle(call.session, bout)


def dialog(call: Call) -> None:
    bout = call.bout(lambda bout: bout.blow is not None)
    if bout.blow is None or bout.defender is None:
        raise Refused("exchange.no_damage", number=bout.number)
    open_dialog(call.session, bout.defender, bout.blow.message)
