"""Takes each roll of the table: to its own exchange if that is beyond doubt, and otherwise to a question."""

from dataclasses import replace

from sunder_bridge.handlers import attacks, intake, luck, questions, runs, turn_rolls
from sunder_bridge.handlers.joining import join_damage, join_defense, join_follow_up
from sunder_bridge.handlers.ruling_updates import update_ruling
from sunder_bridge.pairing import defenses
from sunder_bridge.pairing.damage import match_damage, rerolled_by
from sunder_bridge.pairing.follow_ups import carriers_of
from sunder_bridge.pairing.readings import Match, reading
from sunder_bridge.protocol.events import AskedRoll, DamageRoll, RollEvent, SuccessRoll
from sunder_bridge.state.errors import Refused
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.questions import UnpairedRoll
from sunder_bridge.state.records import ManualRuling
from sunder_bridge.state.ruling import RolledRuling
from sunder_bridge.state.table_rolls import DefenseRoll, RolledDamage
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import awaits_defense
from sunder_bridge.text.message import Message


def on_roll(transaction: Transaction, event: RollEvent) -> None:
    """Opens an exchange for an attack, or finds the ruling that any other roll belongs to."""
    if transaction.settings.paused or (roller := transaction.fighter(event.token)) is None:
        return
    if not transaction.may_act_for(roller):
        raise Refused("refusal-not_your_roll")
    runs.note_time(transaction)
    if event.luck:
        luck.on_reroll(transaction, event, roller)
    elif isinstance(event.roll, AskedRoll):
        _own_roll(transaction, event, event.roll)
    elif isinstance(event.roll, DamageRoll):
        _damage(transaction, event, event.roll, roller)
    elif event.roll.kind == "attack":
        attacks.on_attack(transaction, event, event.roll, roller)
    else:
        _defense(transaction, event, event.roll, roller)


def _own_roll(transaction: Transaction, event: RollEvent, roll: AskedRoll) -> None:
    """The first roll stands, as when the player and the GM both press the button."""
    turn_rolls.drop_needless_rolls(transaction)
    ruling, die = transaction.ruling(event.exchange), event.die or ""
    waiting = (
        isinstance(ruling, RolledRuling) and not ruling.undone and (die, event.token) in ruling.rolls.waiting
    )
    if not (isinstance(ruling, RolledRuling) and waiting and die in ruling.rolls.own):
        transaction.notify(Message("roll-not_waiting"), "warn")
        return
    if ruling.rolls.own[die].target is not None and not 3 <= roll.total <= 18:
        raise Refused("refusal-not_three_dice", total=roll.total)
    mine = transaction.edit(ruling)
    blind = intake.is_blind(event, transaction.fighter(event.token))
    if event.hidden and isinstance(mine, ExchangeRecord):
        mine.conceal(blind=blind)
    elif (event.hidden and isinstance(mine, FeintRecord)) or (blind and isinstance(mine, ManualRuling)):
        mine.conceal()
    mine.take_own_roll(die, event.id, roll.total, roll.modifier)
    update_ruling(transaction, mine)


def _unpaired(
    transaction: Transaction,
    event: RollEvent,
    roller: TokenState,
    *,
    defense: DefenseRoll | None = None,
    damage: RolledDamage | None = None,
) -> UnpairedRoll:
    """The record that a roll gets if it joins nothing. It is not added yet."""
    return UnpairedRoll(
        number=transaction.turn_state.next_number,
        card=transaction.new_card,
        token=roller.uuid,
        name=roller.name,
        turn=transaction.turn,
        run=transaction.turn_state.run,
        defense=defense,
        damage=damage,
        targets=tuple(token for token in event.targets if token != roller.uuid and token not in event.absent),
    )


def _from_a_button(roll: UnpairedRoll, named: ExchangeRecord) -> Match:
    """A button is certain of its attack, but may be pressed after the wound is applied."""
    if named.defenses:
        return Match((reading(roll, named, "second"),), certain=True)
    if not named.lands or named.denies_defense or named.in_game_aid:
        return Match()
    return Match((reading(roll, named, "waiting"),), certain=awaits_defense(named) or not named.has_written)


def _defense(transaction: Transaction, event: RollEvent, rolled: SuccessRoll, defender: TokenState) -> None:
    sketch = intake.sketch_defense(event, rolled, defender)
    roll = _unpaired(transaction, event, defender, defense=sketch)
    named = transaction.exchange(event.exchange)
    if named and named.may_hit(defender.uuid):
        if named.defenses and not defenses.takes_as_second(named, sketch):
            transaction.notify(Message("roll-not_waiting"), "warn")
            return
        match = _from_a_button(roll, named)
    else:
        match = defenses.match_defense(transaction, roll, sketch)
    likeliest = transaction.exchange(match.readings[0].exchange) if match.readings else None
    defense = replace(intake.read_defense(event, rolled, defender, likeliest), run=roll.run)
    if likeliest and match.certain:
        rival = match.readings[1].exchange if len(match.readings) > 1 else None
        join_defense(transaction, likeliest, defense, rival=rival)
    elif not luck.takes_defense(transaction, defender, defense, match.readings):
        questions.keep_roll(transaction, replace(roll, defense=defense), match.readings)
        attacks_met = (transaction.exchange(one.exchange) for one in match.readings)
        if not event.author.gm and any(one and one.hidden for one in attacks_met):
            transaction.notify(Message("roll-gm_is_asked"))  # The question itself is kept from him.


def _named_attack(transaction: Transaction, event: RollEvent) -> ExchangeRecord | None:
    """The attack whose own button or damage link made this roll."""
    if event.parent and not event.exchange:
        exchanges = (ruling for ruling in transaction.newest_first() if isinstance(ruling, ExchangeRecord))
        return next((one for one in exchanges if one.attack.message == event.parent and not one.undone), None)
    return transaction.exchange(event.exchange)


def _damage(transaction: Transaction, event: RollEvent, rolled: DamageRoll, attacker: TokenState) -> None:
    damage = intake.read_damage(transaction, event.id, rolled, hidden=event.hidden)
    roll = _unpaired(transaction, event, attacker, damage=damage)
    found = _named_attack(transaction, event)
    if found and found.attacker != attacker.uuid:
        return
    if carriers := carriers_of(transaction, attacker.uuid, damage, rolled.follows, found):
        join_follow_up(transaction, carriers, damage)
        return
    if rolled.follows or (found and found.has_damage and damage.kind is None):
        return  # It is a hit of its own, once it is dropped on a token.
    from_the_sheet = found is None
    if found is None:
        match = match_damage(transaction, roll, damage)
        found = transaction.exchange(match.readings[0].exchange) if match.certain else None
        if found is None:
            questions.keep_roll(transaction, roll, match.readings)
            if rerolled := rerolled_by(transaction, roll, damage):
                luck.offer_on_damage(transaction, attacker, rerolled, damage)
            return
    if found.defender and transaction.fighter(found.defender) is None:
        return  # The GM has taken the victim off the board.
    needless = found.damage is not None or (found.defended and not found.damage_due and found.run != roll.run)
    damage = intake.as_damage_of(found.attack, damage, rolled, attacker)
    join_damage(transaction, found, damage, roll.targets)
    if needless and from_the_sheet:
        questions.keep_roll(transaction, roll, ())  # It may be early for his next attack.
    if needless:
        luck.offer_on_damage(transaction, attacker, found, damage)
