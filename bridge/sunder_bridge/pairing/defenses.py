"""Finds the attacks that a dodge, parry or block from the sheet could be meant for."""

from sunder_bridge.pairing import timing
from sunder_bridge.pairing.readings import MOST_READINGS, Match, lapsed_hits, reading, rolled_hits
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.questions import Reading, RepeatedAttack, UnpairedRoll
from sunder_bridge.state.table_rolls import DefenseRoll
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import awaits_defense


def match_defense(transaction: Transaction, roll: UnpairedRoll, defense: DefenseRoll) -> Match:
    """Finds a defense's readings, among the attacks that were rolled before it."""
    token = roll.token
    hits = [hit for hit in rolled_hits(transaction) if hit.number < roll.number and hit.attacker != token]
    on_him = [hit for hit in hits if hit.may_hit(token)]
    failed = just_failed(transaction, roll)
    if failed and takes_as_second(failed, defense):
        return Match((reading(roll, failed, "second"),), certain=True)

    waiting = [hit for hit in on_him if not hit.defenses and awaits_defense(hit)]
    rivals = [hit for hit in waiting if not timing.passed_over(transaction, hit, roll)]
    late = [hit for hit in rivals if timing.too_late_to_defend(transaction, hit, roll)]
    timely = [hit for hit in rivals if hit not in late]
    if len({hit.attacker for hit in timely}) > 1:
        timely.sort(key=lambda hit: hit.defender is None)
    readings = [reading(roll, hit, "waiting") for hit in (*timely, *sorted(late, key=lambda hit: -hit.run))]
    skipped = [hit for hit in waiting if hit not in rivals and timing.may_yet_turn_to(transaction, hit, roll)]
    aimed_at_him = any(hit.defender or hit.targets for hit in rivals)
    if failed and (not aimed_at_him or may_be_luck(transaction, failed, defense)):
        readings += [reading(roll, hit, "waiting") for hit in skipped]
        readings.append(_after_a_failure(transaction, roll, failed, defense))
    elif (
        timely
        and not (late or skipped)
        and _order_decides(transaction, timely)
        and not _queued(transaction, roll, timely[0])
        and not _may_be_anothers(transaction, roll, timely)
        and not _may_be_an_afterthought(roll, defense, timely[0], hits)
    ):
        return Match(tuple(readings), certain=True)
    if not timely:
        known = {one.exchange for one in readings}
        readings += [
            one for one in _last_resorts(transaction, roll, defense, hits) if one.exchange not in known
        ]
    if readings:
        known = {one.exchange for one in readings}
        readings += [reading(roll, hit, "waiting") for hit in skipped if hit.number not in known]
    return Match(tuple(readings[:MOST_READINGS]))


def just_failed(transaction: Transaction, roll: UnpairedRoll) -> ExchangeRecord | None:
    """Finds the exchange in which the roller's last defense failed, if he has not fought since."""
    if not transaction.stance_of(roll.token).just_failed:
        return None
    failed = [
        (hit.defense.run, hit.number, hit)
        for hit in rolled_hits(transaction)
        if hit.defender == roll.token and hit.defense and hit.number < roll.number and not hit.defended
    ]
    if not failed:
        return None
    run, _, last = max(failed)
    return last if (last.turn == roll.turn or run == roll.run) and not last.denies_defense else None


def takes_as_second(exchange: ExchangeRecord, defense: DefenseRoll) -> bool:
    """Tells whether this is the second defense that an All-Out Defense (Double) is waiting for."""
    waiting = exchange.open_to_second_defense and awaits_defense(exchange)
    return waiting and not defense.repeats(exchange.defenses[0])


def may_be_luck(transaction: Transaction, failed: ExchangeRecord, defense: DefenseRoll) -> bool:
    """Tells whether this is a failed defense rolled again, by someone who has Luck to spend."""
    lucky = defense.token in failed.luck and transaction.stance_of(defense.token).has_luck_at(
        transaction.time
    )
    return lucky and defense.repeats(failed.defenses[-1])


def _after_a_failure(
    transaction: Transaction, roll: UnpairedRoll, failed: ExchangeRecord, defense: DefenseRoll
) -> Reading:
    """Reads a further defense against one attack. Without Luck, only the GM can allow it."""
    second = len(failed.defenses) == 1 and not defense.repeats(failed.defenses[0])
    allowed = may_be_luck(transaction, failed, defense)
    return reading(roll, failed, "second" if second else "instead", gm_only=not allowed)


def _order_decides(transaction: Transaction, waiting: list[ExchangeRecord]) -> bool:
    """One fighter's several attacks are defended in the order of their rolls."""
    first, *rest = waiting
    if not rest:
        return True
    numbers = {hit.number for hit in waiting}
    asked_about = any(
        isinstance(question, RepeatedAttack) and numbers <= set(question.about)
        for question in transaction.questions()
    )
    several = asked_about or all(hit.attack.one_of_several for hit in rest)
    # If damage was rolled for the first alone, the table may have passed over its defense.
    return several and all(
        timing.in_one_run(first, hit) and hit.defender == first.defender and (hit.damage or not first.damage)
        for hit in rest
    )


def _queued(transaction: Transaction, roll: UnpairedRoll, exchange: ExchangeRecord) -> bool:
    """Whether an earlier defense of his, still in question, may be the one for this attack."""
    return any(
        isinstance(earlier, UnpairedRoll)
        and earlier.defense
        and earlier.token == roll.token
        and earlier.number < roll.number
        and any(one.exchange == exchange.number and one.fit == "waiting" for one in earlier.readings)
        for earlier in transaction.questions()
    )


def _may_be_anothers(transaction: Transaction, roll: UnpairedRoll, waiting: list[ExchangeRecord]) -> bool:
    """Whether one of several attacks on him may have been met by somebody else, which upsets their order."""
    numbers = {hit.number for hit in waiting}
    return len(waiting) > 1 and any(
        isinstance(other, UnpairedRoll)
        and other.defense
        and other.token != roll.token
        and not numbers.isdisjoint(other.about)
        for other in transaction.questions()
    )


def _may_be_an_afterthought(
    roll: UnpairedRoll, defense: DefenseRoll, waiting: ExchangeRecord, hits: list[ExchangeRecord]
) -> bool:
    """Whether nothing says that this attack is on him, and he has only just met another."""
    if waiting.defender or waiting.targets:
        return False
    met = (hit.defense for hit in hits if hit.defender == roll.token and hit.attacker != waiting.attacker)
    return any(
        made and made.run >= waiting.run - 1 and (defense.kind == "dodge" or defense.repeats(made))
        for made in met
    )


def _last_resorts(
    transaction: Transaction, roll: UnpairedRoll, defense: DefenseRoll, hits: list[ExchangeRecord]
) -> list[Reading]:
    """With no attack waiting for him: one that was aimed amiss, one that is over, or one long past."""
    token = roll.token
    met = (hit.defense for hit in hits if hit.run == roll.run and hit.defender == token)
    # One more click of a defense that has been made can only be for the same fighter's next attack.
    clicked_again = any(made and defense.repeats(made) for made in met)
    newest_first = [hit for hit in reversed(hits) if hit.run == roll.run or not clicked_again]
    misaimed = [
        hit
        for hit in newest_first
        if not (hit.may_hit(token) or hit.defenses or hit.has_written)
        and (awaits_defense(hit) or (hit.open_to_defense and (hit.turn, hit.run) == (roll.turn, roll.run)))
        and not timing.has_attacked_again(transaction, hit)
        and hit.run >= roll.run - 1
    ]
    unanswered = [hit for hit in newest_first if hit.may_hit(token) and hit.open_to_defense]
    over = [hit for hit in unanswered if awaits_defense(hit) or hit.run == roll.run]
    readings = [reading(roll, hit, "waiting") for hit in over if hit.run == roll.run]
    for hit in misaimed:
        if _are_twins(transaction, token, hit.defender):
            readings.append(reading(roll, hit, "twin", gm_only=True))
        readings.append(reading(roll, hit, "misaimed", gm_only=True))
    readings += [reading(roll, hit, "waiting") for hit in over if hit.run != roll.run]
    if readings or any(hit.defender == token for hit in hits):
        return readings
    lapsed = (hit for hit in lapsed_hits(transaction) if hit.defender == token and awaits_defense(hit))
    return [reading(roll, hit, "waiting") for hit in lapsed if not hit.defenses][:1]


def _are_twins(transaction: Transaction, token: str, other: str | None) -> bool:
    """Whether two tokens are of one actor, so that a GM may open the sheet of one for the other."""
    one, two = transaction.view(token), transaction.view(other)
    return one is not None and two is not None and one.actor == two.actor


def made_too_soon_for(transaction: Transaction, roll: UnpairedRoll, exchange: ExchangeRecord) -> bool:
    """Tells whether a defense could be meant for an attack that was not yet rolled, or not yet a hit."""
    if not (exchange.may_hit(roll.token) and awaits_defense(exchange)):
        return False
    if roll.number > exchange.number:
        return True
    if exchange.run > roll.run + 1 or (roll.turn != exchange.turn and not roll.readings):
        return False
    between = [
        other
        for other in transaction.fresh_exchanges()
        if other.number < exchange.number and other.defender == roll.token and other.run >= roll.run
    ]
    # People also defend against a miss or a critical hit, and that explains the roll well enough.
    explained = between and between[-1].number < roll.number and not between[-1].defenses
    needless = bool(explained) and (not between[-1].lands or between[-1].denies_defense)
    return not needless and not any(other.number > roll.number and other.defenses for other in between)
