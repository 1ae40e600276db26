"""A damage roll that is put on a token by hand. It wounds once, and only by a figure that has been seen."""

from dataclasses import replace
from typing import NamedTuple

from sunder_bridge.cards.questions import refusal_to_guess
from sunder_bridge.cards.troubles import retry_control
from sunder_bridge.handlers import answers, intake, questions, shares
from sunder_bridge.handlers.joining import aim_at, open_exchange
from sunder_bridge.handlers.update import update_exchange
from sunder_bridge.pairing.damage import has_an_attack, hit_under_a_drop, is_damage_of
from sunder_bridge.pairing.follow_ups import holding
from sunder_bridge.pairing.readings import alike, rolled_hits
from sunder_bridge.pairing.timing import in_one_run
from sunder_bridge.protocol.events import AppliedEvent, DropEvent
from sunder_bridge.protocol.writes import DialogWrite
from sunder_bridge.rulings.resolve import would_wound
from sunder_bridge.state.adjustments import NONE
from sunder_bridge.state.effects import Drain, Injury
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.questions import UnpairedRoll
from sunder_bridge.state.settings import default_location
from sunder_bridge.state.stance import Aim
from sunder_bridge.state.table_rolls import AttackRoll, RolledDamage
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import awaits_damage, awaits_defense
from sunder_bridge.text.message import Message
from sunder_bridge.text.view import Card, Control


def open_dialog(transaction: Transaction, token: str, message: str, total: int | None = None) -> None:
    """Opens Game Aid's own damage dialog for that roll on that token, perhaps with another total."""
    write = DialogWrite(id=transaction.write_id(), target=token, message=message, total=total)
    transaction.extras.append(write)


def explain_conditional_injury(transaction: Transaction) -> None:
    """Tells the GM, once, why Sunder has left all injury to Game Aid's dialog without being asked."""
    by_itself = transaction.dialog.conditional_injury and transaction.settings.injury is None
    if by_itself and not transaction.turn_state.told_of_conditional_injury:
        take_over = Control(Message("control-take_injury"), "rules injury sunder")
        transaction.tell_gm(
            Card(
                Message("dialog-conditional"), notes=[Message("dialog-conditional_why")], controls=[take_over]
            )
        )
    transaction.turn_state.told_of_conditional_injury = by_itself


def _victim(transaction: Transaction, token: str) -> TokenState | None:
    victim = transaction.fighter(token)
    if victim and not transaction.may_act_for(victim):
        raise Refused("refusal-not_your_token")
    return victim


class _Dropped(NamedTuple):
    """A dropped roll as the table knows it. For a follow-up, that is the roll that carries it."""

    damage: RolledDamage
    exchanges: list[ExchangeRecord]
    unpaired: UnpairedRoll | None


def _dropped(transaction: Transaction, message: str, as_sent: RolledDamage) -> _Dropped:
    carriers = holding(transaction, message)
    holders = [carrier.holder for carrier in carriers]
    known = carriers[0].damage if carriers else as_sent
    return _Dropped(
        replace(as_sent, follow_ups=known.follow_ups) if known.message == message else known,
        [holder for holder in holders if isinstance(holder, ExchangeRecord)],
        next((holder for holder in holders if isinstance(holder, UnpairedRoll)), None),
    )


def _exchange_on(exchanges: list[ExchangeRecord], token: str) -> ExchangeRecord | None:
    fitting = (exchange for exchange in exchanges if exchange.defender == token)
    return next(fitting, None) or next(
        (exchange for exchange in exchanges if exchange.defender is None and exchange.attacker != token), None
    )


def _misaimed(transaction: Transaction, dropped: _Dropped, event: DropEvent) -> ExchangeRecord | None:
    """The roll's exchange, if nothing has come of it at its target: the GM is naming the right one."""
    exchanges, shared_out = dropped.exchanges, dropped.damage.explodes or event.picked is not None
    alone = event.author.gm and len(exchanges) == 1 and not shared_out
    its_own = alone and is_damage_of(transaction, dropped.damage, exchanges[0])
    return exchanges[0] if its_own and _may_be_misaimed(exchanges[0], event.token) else None


def _may_be_misaimed(exchange: ExchangeRecord, victim: str) -> bool:
    if exchange.defenses or exchange.has_written or exchange.undone or exchange.attacker == victim:
        return False
    # A roll with no attack is put on several tokens, as a blast's is.
    return exchange.attack.skill is not None and exchange.attack.aim.kind == "strike"


def _take_to_its_hit(transaction: Transaction, event: DropEvent, dropped: _Dropped) -> ExchangeRecord | None:
    """Moves a roll to the attack on the token that it is dropped on, so that no hit wounds twice."""
    damage, others, _ = dropped
    placed = any(other.attack.skill is not None for other in others)
    hit = hit_under_a_drop(transaction, damage, event.attacker, event.token, placed=placed)
    if hit is None:
        return None
    exchange = transaction.edit(hit)
    for other in others:
        if other.has_written and other.damage and other.damage.message == damage.message:
            exchange.note_changed_roll(Message("note-also_applied", number=other.number, name=other.names[1]))
        elif not (damage.explodes or damage.totals):
            transaction.edit(other).withdraw_roll(damage.message)
            update_exchange(transaction, transaction.edit(other))
    exchange.add_spare_damage(damage)
    return exchange


def _came_before_its_hit(transaction: Transaction, event: DropEvent, found: ExchangeRecord) -> bool:
    """Whether an earlier drop showed a wound with no attack, and the roller's attack has since hit."""
    damage = found.damage
    if found.attack.skill is not None or found.has_written or found.undone or found.in_game_aid or not damage:
        return False
    hit = hit_under_a_drop(transaction, damage, event.attacker, event.token)
    return hit is not None and hit.attacker == event.attacker and hit.damage is None


def _spare(exchange: ExchangeRecord, message: str) -> RolledDamage | None:
    return next((damage for damage in exchange.spare_damage if damage.message == message), None)


def _refuse_a_second_wound(
    transaction: Transaction, exchange: ExchangeRecord, spare: RolledDamage | None
) -> None:
    if not transaction.author.gm and (
        exchange.undone or exchange.held or exchange.hidden or (spare and exchange.damage)
    ):
        raise Refused("drop-for_the_gm")
    if exchange.in_game_aid and exchange.undone:
        raise Refused("drop-in_game_aid", number=exchange.number, name=exchange.names[1])
    wounded = exchange.in_game_aid or (exchange.confirmed and not exchange.defended)
    wounded = wounded or bool(spare and exchange.damage and exchange.results and not exchange.defended)
    on_him = (effect for effect in exchange.effects if effect.token == exchange.defender)
    is_written = any(isinstance(effect, Injury | Drain) for effect in on_him)
    if exchange.refused and wounded and not (exchange.undone or is_written or spare):
        retry = [retry_control(exchange)] if transaction.author.gm else []
        raise Refused("failed-dropped_again", *retry, number=exchange.number, name=exchange.names[1])
    if not exchange.undone and (wounded or is_written):
        use = (
            [Control(Message("control-use_roll"), f"use #{exchange.number}")]
            if spare and transaction.author.gm
            else []
        )
        key = "drop-other_roll" if spare else "drop-again"
        raise Refused(key, *use, number=exchange.number, name=exchange.names[1])


def on_drop(transaction: Transaction, event: DropEvent) -> None:
    """Wounds the token that a damage roll was dropped on, or shows the wound, or says why there is none."""
    settings, victim = transaction.settings, _victim(transaction, event.token)
    as_sent = intake.read_damage(transaction, event.message, event.roll, hidden=event.hidden)
    if transaction.gear_only or as_sent.kind is None:
        open_dialog(transaction, event.token, event.message)
        return
    damage, exchanges, unpaired = dropped = _dropped(transaction, event.message, as_sent)
    left_to_game_aid = settings.paused or settings.preview
    if (
        victim
        and unpaired
        and not (left_to_game_aid or damage.explodes)
        and _answers_a_question(transaction, unpaired, victim)
    ):
        return
    found = _exchange_on(exchanges, event.token)
    if not (left_to_game_aid or damage.explodes):
        _refuse_while_in_question(transaction, event, damage, found)
    if event.author.gm and not left_to_game_aid:
        if found and _came_before_its_hit(transaction, event, found):
            transaction.forget(found)
            exchanges.remove(found)
            found = None
        own = _misaimed(transaction, dropped, event)
        if found is None and own and own.targets == (event.token,):
            found = own  # An earlier drop took it to the wrong token.
        found = found or _take_to_its_hit(transaction, event, dropped)
    found = found or _misaimed(transaction, dropped, event)
    left_to_game_aid = left_to_game_aid or bool(found and found.gear_only)
    if found and damage.explodes and (found.defended or not found.lands):
        found = None  # The blast catches even one whom the attack did not.
    spare = _spare(found, damage.message) if found else None
    if found and spare and found.attack.ranged and found.damage and found.confirmed and transaction.author.gm:
        # One shot may score several hits, each with its own damage roll.
        transaction.edit(found).remove_spare_damage(spare)
        update_exchange(transaction, transaction.edit(found))
        found = spare = None
    if found and (question := questions.question_about(transaction, found)):
        raise refusal_to_guess(transaction, question)
    if found and not left_to_game_aid and shares.adds_to(transaction, found, event, spare):
        return
    if found and found.held != "more":
        _refuse_a_second_wound(transaction, found, spare)
    if victim is None or left_to_game_aid:
        open_dialog(transaction, event.token, event.message)
        return
    if found and found.defended and not (found.injury_pending or found.held == "more"):
        anyway = Control(Message("control-wound_anyway"), f"apply #{found.number} anyway")
        ways = [anyway] if transaction.author.gm else []
        raise Refused("drop-defended", *ways, number=found.number, name=victim.name)
    if unpaired:
        transaction.forget(unpaired)

    exchange = transaction.edit(found) if found else _new_hit(transaction, event, dropped)
    other_roll = spare is not None and not exchange.has_own_damage
    seen = found and found.shown and found.defender == victim.uuid and not (found.undone or other_roll)
    if seen and _may_be_counted_twice(transaction, exchange):
        raise Refused("drop-only_by_apply", number=exchange.number, name=exchange.names[0])
    if other_roll and _may_be_for_another_hit(transaction, exchange):
        raise Refused("drop-for_another_hit", number=exchange.number, name=exchange.names[0])
    if other_roll:
        exchange.use_damage(spare)
    if exchange.defender not in (None, victim.uuid) and not exchange.targets:
        exchange.note_misaimed()
    aim_at(transaction, exchange, victim)
    if not seen:
        shares.take_share(transaction, exchange, event, exchanges)
    if seen and not _has_come_to_wound(transaction, exchange):
        exchange.take_drop()
    elif found or exchanges or damage.explodes or _contradicted(transaction, event, unpaired):
        exchange.wait_for_apply()
    update_exchange(transaction, exchange)


def _has_come_to_wound(transaction: Transaction, hit: ExchangeRecord) -> bool:
    """Whether its card shows no injury, but a sheet has changed so that there now is some."""
    return not (hit.injury_pending or hit.held) and would_wound(transaction, hit)


def _may_be_for_another_hit(transaction: Transaction, hit: ExchangeRecord) -> bool:
    """Whether a spare roll may be a twin blow's. A defense would put it on gear, with no Apply."""
    twins = (one for one in rolled_hits(transaction) if one.number != hit.number and in_one_run(one, hit))
    return bool(hit.damage) and awaits_defense(hit) and any(alike(one, hit) for one in twins)


def _may_be_counted_twice(transaction: Transaction, hit: ExchangeRecord) -> bool:
    """Whether only a drop made this hit, from a roll that may be an attack's. Another proves no more."""
    damage = hit.damage
    if hit.attack.skill is not None or damage is None or damage.explodes or damage.totals or hit.held:
        return False
    return has_an_attack(transaction, damage, hit.attacker)


def _refuse_while_in_question(
    transaction: Transaction, event: DropEvent, damage: RolledDamage, found: ExchangeRecord | None
) -> None:
    """A drop is no answer, so it moves no roll and makes no hit while the roller's attack is in question."""
    if found and found.attack.skill is not None and not _spare(found, damage.message):
        return
    for question in transaction.questions():
        attacks = filter(None, map(transaction.exchange, question.about))
        if not (isinstance(question, UnpairedRoll) and question.damage) and any(
            one.attacker == event.attacker and is_damage_of(transaction, damage, one) for one in attacks
        ):
            raise refusal_to_guess(transaction, question)


def _answers_a_question(transaction: Transaction, roll: UnpairedRoll, victim: TokenState) -> bool:
    """The drop names the victim, which may leave a roll that was in question only one hit to belong to."""
    hits = list(filter(None, map(transaction.exchange, roll.about)))
    its_own = [hit for hit in hits if roll.damage and is_damage_of(transaction, roll.damage, hit)]
    fitting = [hit for hit in hits if hit.may_hit(victim.uuid)]
    if not fitting and transaction.author.gm:
        # Other dice on another token have nothing to do with the hit, as with a falling rock.
        fitting = [hit for hit in its_own if _may_be_misaimed(hit, victim.uuid)]
    if not fitting:
        if (
            roll.damage
            and its_own
            and not hit_under_a_drop(transaction, roll.damage, roll.token, victim.uuid)
        ):
            raise refusal_to_guess(transaction, roll)  # A drop on the wrong token must not use the roll up.
        return False
    # Gear is written with no Apply, so a roll from another row must not reach it this way.
    other_row = fitting[0] not in its_own
    on_gear = fitting[0].defended or awaits_defense(fitting[0]) or fitting[0].attack.aim.kind != "strike"
    if (
        len(fitting) > 1
        or (other_row and on_gear)
        or not (transaction.author.gm or victim.uuid == roll.token)
    ):
        raise refusal_to_guess(transaction, roll)
    exchange = transaction.edit(fitting[0])
    aim_at(transaction, exchange, victim)
    exchange.wait_for_apply()
    answers.place(transaction, roll, exchange)
    if exchange.defended:
        transaction.notify(Message("drop-defended", number=exchange.number, name=victim.name))
    return True


def _contradicted(transaction: Transaction, event: DropEvent, unpaired: UnpairedRoll | None) -> bool:
    """Whether the roller's target, or an attack or feint in play, speaks against a plain hit on him."""
    if unpaired and (unpaired.readings or (unpaired.targets and event.token not in unpaired.targets)):
        return True
    if any(isinstance(one, FeintRecord) and one.attacker == event.attacker for one in transaction.fresh()):
        return True
    return any(
        exchange.attacker == event.attacker or (exchange.defender == event.token and awaits_damage(exchange))
        for exchange in transaction.fresh_exchanges()
    )


def _new_hit(transaction: Transaction, event: DropEvent, dropped: _Dropped) -> ExchangeRecord:
    """A hit known only from its damage, or the same roll put on one more token."""
    damage, others, _ = dropped
    roll = event.roll
    known = others[0].attack if others and is_damage_of(transaction, damage, others[0]) else None
    attack = AttackRoll(
        message=damage.message,
        label=roll.label or (known.label if known else None),
        row=roll.row or (known.row if known else None),
        ranged=bool(known and known.ranged),
        aim=Aim(
            location=(known and known.aim.location)
            or default_location(transaction.settings, transaction.dialog)
        ),
        place=known.place if known else "",
    )
    attacker = None if event.attacker == event.token else transaction.fighter(event.attacker)
    exchange = open_exchange(transaction, attack, attacker)
    exchange.set_damage(damage)
    for other in () if damage.explodes or damage.totals else others:
        if other.attack.skill is not None and other.defender:
            exchange.note_changed_roll(Message("note-same_roll", number=other.number, name=other.names[1]))
    return exchange


def on_applied(transaction: Transaction, event: AppliedEvent) -> None:
    """Leaves a hit's injury to Game Aid, whose dialog has written it, and takes back any of Sunder's own."""
    victim = _victim(transaction, event.token)
    if victim is None:
        return
    unknown = RolledDamage(message=event.message, total=0, kind=None)
    damage, exchanges, unpaired = _dropped(transaction, event.message, unknown)
    if damage.message != event.message:
        _leave_follow_up(transaction, event, exchanges)
        exchanges, unpaired = [], None
    if unpaired:
        transaction.forget(unpaired)
    found = _exchange_on(exchanges, event.token)
    if found is None:
        exchange = open_exchange(transaction, AttackRoll(message=event.message, aim=Aim()), None)
        exchange.set_damage(unknown)
    else:
        exchange = transaction.edit(found)
    aim_at(transaction, exchange, victim)
    if exchange.confirmed:
        exchange.note_changed_roll(Message("note-left_to_game_aid"))
    exchange.hand_to_game_aid()
    if found:
        update_exchange(transaction, exchange)


def _leave_follow_up(transaction: Transaction, event: AppliedEvent, exchanges: list[ExchangeRecord]) -> None:
    """The dialog has applied only a follow-up, so its carrier goes on without one."""
    for found in exchanges:
        if found.defender == event.token and not (found.undone or found.in_game_aid):
            exchange = transaction.edit(found)
            exchange.adjust("follow_up", NONE)
            exchange.note_changed_roll(Message("note-follow_up_in_game_aid"))
            update_exchange(transaction, exchange)
