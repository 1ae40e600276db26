"""Finds the attacks that a dodge, parry or block from the sheet could be meant for."""

from sunder_bridge.pairing import timing
from sunder_bridge.pairing.attacks import may_be_a_slip
from sunder_bridge.pairing.readings import MOST_READINGS, Match, alike, lapsed_hits, reading, rolled_hits
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.questions import LuckChoice, Reading, RepeatedAttack, UnpairedRoll
from sunder_bridge.state.table_rolls import DefenseRoll
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import awaits_defense


def match_defense(transaction: Transaction, roll: UnpairedRoll, defense: DefenseRoll) -> Match:
    """Finds a defense's readings, among the attacks that were rolled before it."""
    token = roll.token
    hits = [hit for hit in rolled_hits(transaction) if hit.number < roll.number and hit.attacker != token]
    on_him = [hit for hit in hits if hit.may_hit(token)]
    failed = just_failed(transaction, roll)
    second = [reading(roll, failed, "second")] if failed and takes_as_second(failed, defense) else []
    if second and not any(one.number > second[0].exchange for one in _his_in_question(transaction, roll)):
        return Match(tuple(second), certain=True)

    waiting = [hit for hit in on_him if not hit.defenses and awaits_defense(hit)]
    rivals = [hit for hit in waiting if not timing.passed_over(transaction, hit, roll)]
    late = [hit for hit in rivals if timing.too_late_to_defend(transaction, hit, roll)]
    timely = [hit for hit in rivals if hit not in late]
    if len({hit.attacker for hit in timely}) > 1:
        timely.sort(key=lambda hit: hit.defender is None)
    readings = [reading(roll, hit, "waiting") for hit in (*timely, *sorted(late, key=lambda hit: -hit.run))]
    skipped = [hit for hit in waiting if hit not in rivals and timing.may_yet_turn_to(transaction, hit, roll)]
    aimed_at_him = any(hit.defender or hit.targets for hit in rivals)
    others = _other_readings(transaction, roll, defense, hits, timely[0] if timely else None)
    if late and defense.kind == "dodge":
        others = [one for one in others if not _is_a_friends_attack(transaction, one, token)]
    if second:
        readings += second
    elif failed and (not aimed_at_him or may_be_luck(transaction, failed, defense)):
        readings += [reading(roll, hit, "waiting") for hit in skipped]
        readings.append(_after_a_failure(transaction, roll, failed, defense))
    elif timely and not (late or skipped or others) and _is_plain(transaction, roll, defense, timely, hits):
        return Match(tuple(readings), certain=True)
    elif failed:
        readings.append(_after_a_failure(transaction, roll, failed, defense))
    for more in (others, [reading(roll, hit, "waiting") for hit in skipped]):
        known = {one.exchange for one in readings}
        readings += [one for one in more if one.exchange not in known]
    return Match(tuple(readings[:MOST_READINGS]))


def _is_plain(
    transaction: Transaction,
    roll: UnpairedRoll,
    defense: DefenseRoll,
    waiting: list[ExchangeRecord],
    hits: list[ExchangeRecord],
) -> bool:
    """Whether a defense is for the first of the attacks that wait for it, when no other could have it."""
    first, asking = waiting[0], bool(transaction.questions())
    if not _order_decides(transaction, waiting) or (
        asking and _waits_for_an_answer(transaction, roll, first)
    ):
        return False
    later = (hit for hit in hits if hit.number > first.number and timing.in_one_run(first, hit))
    if any(hit.defenses and hit.defender == roll.token and not hit.attack.one_of_several for hit in later):
        return False  # He has met the roll that may have replaced it.
    claimed = asking and _met_by_another(transaction, roll, waiting)
    if defense.kind == "dodge":
        # People dodge a trap or a falling rock too, so a Dodge does not show that he was attacked.
        return not (claimed or _is_unproven(transaction, first))
    return not (claimed and len(waiting) > 1) and not _may_be_an_afterthought(roll, defense, first, hits)


def _is_unproven(transaction: Transaction, hit: ExchangeRecord) -> bool:
    """Whether it is still open that he was attacked at all."""
    return _victim_in_doubt(hit) or may_be_a_slip(transaction, hit)


def _victim_in_doubt(hit: ExchangeRecord) -> bool:
    """Whether the attack named nobody, or its damage or a drop has named someone else than it did."""
    return not (hit.defender or hit.targets) or hit.needs_apply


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
    if _victim_in_doubt(first):
        return False  # They may be on two foes, who defend in any order.
    numbers = {hit.number for hit in waiting}
    asked_about = any(
        isinstance(question, RepeatedAttack) and numbers <= set(question.about)
        for question in transaction.questions()
    )
    # Of two, the first takes the defense under every answer. Of more, the first alone may be a slip.
    first_serves = asked_about and (len(rest) == 1 or all(alike(first, hit) for hit in rest))
    several = first_serves or all(hit.attack.one_of_several for hit in rest)
    # If damage was rolled for the first alone, the table may have passed over its defense.
    return several and all(
        timing.in_one_run(first, hit) and hit.defender == first.defender and (hit.damage or not first.damage)
        for hit in rest
    )


def _his_in_question(transaction: Transaction, roll: UnpairedRoll) -> list[UnpairedRoll]:
    """His earlier defenses that somebody is being asked about."""
    return [
        earlier
        for earlier in transaction.questions()
        if isinstance(earlier, UnpairedRoll)
        and earlier.defense
        and earlier.readings
        and earlier.token == roll.token
        and earlier.number < roll.number
    ]


def _waits_for_an_answer(transaction: Transaction, roll: UnpairedRoll, exchange: ExchangeRecord) -> bool:
    """Whether an earlier defense of his may be the one for this attack, or Luck may yet make another hit."""
    readings = (one for earlier in _his_in_question(transaction, roll) for one in earlier.readings)
    queued = any(one.exchange == exchange.number and one.fit == "waiting" for one in readings)
    return queued or may_yet_be_hit(transaction, roll.token)


def may_yet_be_hit(transaction: Transaction, token: str) -> bool:
    """Tells whether a miss on him has been rolled again by Luck, and no roll has been chosen yet."""
    rerolled = (
        transaction.exchange(choice.exchange)
        for choice in transaction.questions()
        if isinstance(choice, LuckChoice) and choice.die == "attack"
    )
    return any(miss and not miss.lands and miss.may_hit(token) for miss in rerolled)


def _met_by_another(transaction: Transaction, roll: UnpairedRoll, waiting: list[ExchangeRecord]) -> bool:
    """Whether somebody else's defense, still in question, may be for one of the attacks on him."""
    numbers = {hit.number for hit in waiting}
    return any(
        isinstance(other, UnpairedRoll)
        and other.defense
        and other.token != roll.token
        and not numbers.isdisjoint(other.about)
        for other in transaction.questions()
    )


def _may_be_an_afterthought(
    roll: UnpairedRoll, defense: DefenseRoll, waiting: ExchangeRecord, hits: list[ExchangeRecord]
) -> bool:
    """Whether nothing says that this attack is on him, and he has only just met another in the same way."""
    if waiting.defender or waiting.targets:
        return False
    met = (hit.defense for hit in hits if hit.defender == roll.token and hit.attacker != waiting.attacker)
    return any(made and made.run >= waiting.run - 1 and defense.repeats(made) for made in met)


def _other_readings(
    transaction: Transaction,
    roll: UnpairedRoll,
    defense: DefenseRoll,
    hits: list[ExchangeRecord],
    waiting: ExchangeRecord | None,
) -> list[Reading]:
    """The attacks that it could be for if somebody has slipped. `waiting` needs no such assumption."""
    token = roll.token
    if waiting is None:
        return _last_resorts(transaction, roll, defense, hits)
    readings = [
        reading(roll, hit, "waiting")
        for hit in reversed(hits)
        if hit.defender == token and hit.confirmed and timing.applied_before_its_defense(hit, roll, hits)
    ]
    if _is_unproven(transaction, waiting):
        readings += _misaimed(transaction, roll, hits)
    return readings


def _last_resorts(
    transaction: Transaction, roll: UnpairedRoll, defense: DefenseRoll, hits: list[ExchangeRecord]
) -> list[Reading]:
    """With no attack waiting for him: one that was aimed amiss, one that is over, or one long past."""
    token = roll.token
    met = (hit.defense for hit in hits if hit.run == roll.run and hit.defender == token)
    # One more click of a defense that has been made can only be for the same fighter's next attack.
    clicked_again = any(made and defense.repeats(made) for made in met)
    possible = [hit for hit in hits if hit.run == roll.run or not clicked_again]
    unanswered = [hit for hit in reversed(possible) if hit.may_hit(token) and hit.open_to_defense]
    readings = [reading(roll, hit, "waiting") for hit in unanswered if hit.run == roll.run]
    # A parry or a block is always against some attack, so it is worth a question about one further back.
    near = _misaimed(transaction, roll, possible)
    readings += _misaimed(transaction, roll, possible, far=True) if near or defense.kind != "dodge" else []
    readings += [
        reading(roll, hit, "waiting")
        for hit in unanswered
        if hit.run != roll.run and (awaits_defense(hit) or timing.applied_before_its_defense(hit, roll, hits))
    ]
    if readings or any(hit.defender == token for hit in hits):
        return readings
    lapsed = (hit for hit in lapsed_hits(transaction) if hit.defender == token and awaits_defense(hit))
    return [reading(roll, hit, "waiting") for hit in lapsed if not hit.defenses][:1]


def _misaimed(
    transaction: Transaction, roll: UnpairedRoll, hits: list[ExchangeRecord], *, far: bool = False
) -> list[Reading]:
    """The latest attacks on others that nobody has met, newest first."""
    readings = []
    for hit in reversed(hits):
        if hit.may_hit(roll.token) or hit.has_written or not hit.open_to_defense:
            continue
        just_made = (hit.turn, hit.run) == (roll.turn, roll.run)
        lately = (
            hit.run >= roll.run - 1
            and awaits_defense(hit)
            and not timing.has_attacked_again(transaction, hit)
        )
        if just_made or lately or (far and hit.run >= roll.run - timing.RUNS_TO_MOVE_ON):
            if _are_twins(transaction, roll.token, hit.defender):
                readings.append(reading(roll, hit, "twin", gm_only=True))
            readings.append(reading(roll, hit, "misaimed", gm_only=True))
    return readings


def _is_a_friends_attack(transaction: Transaction, found: Reading, token: str) -> bool:
    """Whether it is one player's attack on a foe, and so no rival to a hit that waits on another player."""
    hit = transaction.exchange(found.exchange)
    if hit is None or found.fit != "misaimed":
        return False
    transaction.need(token, hit.attacker, hit.defender)
    roller, attacker, foe = map(transaction.view, (token, hit.attacker, hit.defender))
    return bool(roller and roller.owners and attacker and attacker.owners and foe and not foe.owners)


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
