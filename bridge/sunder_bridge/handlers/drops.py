"""A damage roll that is put on a token by hand. It wounds once, and only by a figure that has been seen."""

from sunder_bridge.cards.questions import refusal_to_guess
from sunder_bridge.handlers import answers, intake, questions
from sunder_bridge.handlers.joining import aim_at, open_exchange
from sunder_bridge.handlers.update import update_exchange
from sunder_bridge.pairing.damage import hit_under_a_drop
from sunder_bridge.protocol.events import AppliedEvent, DropEvent
from sunder_bridge.protocol.writes import DialogWrite
from sunder_bridge.sheets.rolls import damage_kind
from sunder_bridge.state.effects import Injury
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.questions import UnpairedRoll
from sunder_bridge.state.settings import default_location
from sunder_bridge.state.stance import Aim
from sunder_bridge.state.table_rolls import AttackRoll, RolledDamage
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import awaits_damage
from sunder_bridge.text.message import Message
from sunder_bridge.text.view import Control


def open_dialog(transaction: Transaction, token: str, message: str) -> None:
    """Opens Game Aid's own damage dialog for that roll on that token."""
    transaction.extras.append(DialogWrite(id=transaction.write_id(), target=token, message=message))


def _victim(transaction: Transaction, token: str) -> TokenState | None:
    victim = transaction.fighter(token)
    if victim and not transaction.may_act_for(victim):
        raise Refused("refusal-not_your_token")
    return victim


def _exchanges_with(transaction: Transaction, message: str) -> list[ExchangeRecord]:
    return [
        ruling
        for ruling in transaction.newest_first()
        if isinstance(ruling, ExchangeRecord)
        and any(damage and damage.message == message for damage in (ruling.damage, *ruling.spare_damage))
    ]


def _exchange_on(exchanges: list[ExchangeRecord], token: str) -> ExchangeRecord | None:
    fitting = (exchange for exchange in exchanges if exchange.defender == token)
    return next(fitting, None) or next(
        (exchange for exchange in exchanges if exchange.defender is None and exchange.attacker != token), None
    )


def _misaimed(exchanges: list[ExchangeRecord], event: DropEvent) -> ExchangeRecord | None:
    """The roll's exchange, if nothing has come of it at its target: the GM is naming the right one."""
    alone = event.author.gm and len(exchanges) == 1
    return exchanges[0] if alone and _may_be_misaimed(exchanges[0], event.token) else None


def _may_be_misaimed(exchange: ExchangeRecord, victim: str) -> bool:
    if exchange.defenses or exchange.has_written or exchange.undone or exchange.attacker == victim:
        return False
    # A roll with no attack is put on several tokens, as a blast's is.
    return exchange.attack.skill is not None and exchange.attack.aim.kind == "strike"


def _take_to_its_hit(
    transaction: Transaction, event: DropEvent, others: list[ExchangeRecord]
) -> ExchangeRecord | None:
    """Moves a roll to the attack on the token that it is dropped on, so that no hit wounds twice."""
    damage = intake.read_damage(event.message, event.roll, hidden=event.hidden)
    hit = hit_under_a_drop(transaction, damage, event.attacker, event.token)
    if hit is None:
        return None
    exchange = transaction.edit(hit)
    for other in others:
        if other.has_written and other.damage and other.damage.message == event.message:
            exchange.note_changed_roll(Message("note-also_applied", number=other.number, name=other.names[1]))
        else:
            transaction.edit(other).withdraw_roll(event.message)
            update_exchange(transaction, transaction.edit(other))
    exchange.add_spare_damage(damage)
    return exchange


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
    wounded = wounded or bool(spare and exchange.damage and exchange.effects and not exchange.defended)
    if not exchange.undone and (wounded or any(isinstance(effect, Injury) for effect in exchange.effects)):
        use = (
            [Control(Message("control-use_roll"), f"use #{exchange.number}")]
            if spare and transaction.author.gm
            else []
        )
        key = "drop-other_roll" if spare else "drop-again"
        raise Refused(key, *use, number=exchange.number, name=exchange.names[1])


def _unpaired(transaction: Transaction, message: str) -> UnpairedRoll | None:
    rolls = (ruling for ruling in transaction.newest_first() if isinstance(ruling, UnpairedRoll))
    return next((roll for roll in rolls if roll.damage and roll.damage.message == message), None)


def on_drop(transaction: Transaction, event: DropEvent) -> None:
    """Wounds the token that a damage roll was dropped on, or shows the wound, or says why there is none."""
    settings, victim = transaction.settings, _victim(transaction, event.token)
    unpaired, unruled = _unpaired(transaction, event.message), damage_kind(event.roll) is None
    left_to_game_aid = unruled or settings.paused or settings.preview
    if victim and unpaired and not left_to_game_aid and _answers_a_question(transaction, unpaired, victim):
        return
    exchanges = _exchanges_with(transaction, event.message)
    found = _exchange_on(exchanges, event.token)
    if found is None and not left_to_game_aid and event.author.gm:
        found = _take_to_its_hit(transaction, event, exchanges)
    found = found or _misaimed(exchanges, event)
    spare = _spare(found, event.message) if found else None
    if found and spare and found.attack.ranged and found.damage and found.confirmed and transaction.author.gm:
        # One shot may score several hits, each with its own damage roll.
        transaction.edit(found).remove_spare_damage(spare)
        update_exchange(transaction, transaction.edit(found))
        found = spare = None
    if found and not unruled:
        if question := questions.question_about(transaction, found):
            raise refusal_to_guess(transaction, question)
        _refuse_a_second_wound(transaction, found, spare)
    if victim is None or left_to_game_aid:
        open_dialog(transaction, event.token, event.message)
        return
    if found and found.defended and not found.injury_pending:
        anyway = Control(Message("control-wound_anyway"), f"apply #{found.number} anyway")
        ways = [anyway] if transaction.author.gm else []
        raise Refused("drop-defended", *ways, number=found.number, name=victim.name)
    if unpaired:
        transaction.forget(unpaired)

    exchange = transaction.edit(found) if found else _new_hit(transaction, event, exchanges)
    other_roll = spare is not None and not exchange.has_own_damage
    if found and found.shown and found.defender == victim.uuid and not (found.undone or other_roll):
        exchange.take_drop()
    elif found or exchanges or _contradicted(transaction, event, unpaired):
        exchange.wait_for_apply()
    if other_roll:
        exchange.use_damage(spare)
    aim_at(transaction, exchange, victim)
    update_exchange(transaction, exchange)


def _answers_a_question(transaction: Transaction, roll: UnpairedRoll, victim: TokenState) -> bool:
    """The drop names the victim, which may leave a roll that was in question only one hit to belong to."""
    hits = list(filter(None, map(transaction.exchange, roll.about)))
    fitting = [hit for hit in hits if hit.may_hit(victim.uuid)]
    if not fitting and len(hits) == 1 and transaction.author.gm and _may_be_misaimed(hits[0], victim.uuid):
        fitting = hits
    if not fitting:
        return False
    # Gear is written with no Apply, so a roll from another row must not reach it this way.
    other_row = any(one.exchange == fitting[0].number and one.fit == "other_row" for one in roll.readings)
    on_gear = fitting[0].defended or fitting[0].attack.aim.kind != "strike"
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


def _new_hit(transaction: Transaction, event: DropEvent, others: list[ExchangeRecord]) -> ExchangeRecord:
    """A hit known only from its damage, or the same roll put on one more token."""
    roll, known = event.roll, others[0].attack if others else None
    attack = AttackRoll(
        message=event.message,
        label=roll.label or (known.label if known else None),
        row=roll.row or (known.row if known else None),
        ranged=bool(known and known.ranged),
        aim=Aim(location=(known and known.aim.location) or default_location(transaction.settings)),
    )
    attacker = None if event.attacker == event.token else transaction.fighter(event.attacker)
    exchange = open_exchange(transaction, attack, attacker)
    exchange.set_damage(intake.read_damage(event.message, roll, hidden=event.hidden))
    for other in others:
        if other.attack.skill is not None and other.defender:
            exchange.note_changed_roll(Message("note-same_roll", number=other.number, name=other.names[1]))
    return exchange


def on_applied(transaction: Transaction, event: AppliedEvent) -> None:
    """Leaves a hit's injury to Game Aid, whose dialog has written it, and takes back any of Sunder's own."""
    victim = _victim(transaction, event.token)
    if victim is None:
        return
    if unpaired := _unpaired(transaction, event.message):
        transaction.forget(unpaired)
    found = _exchange_on(_exchanges_with(transaction, event.message), event.token)
    if found is None:
        exchange = open_exchange(transaction, AttackRoll(message=event.message, aim=Aim()), None)
        exchange.set_damage(RolledDamage(message=event.message, total=0, kind=None))
    else:
        exchange = transaction.edit(found)
    aim_at(transaction, exchange, victim)
    exchange.hand_to_game_aid()
    if found:
        update_exchange(transaction, exchange)
