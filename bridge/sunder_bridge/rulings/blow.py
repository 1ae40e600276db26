"""An exchange's damage as the rules take it: from its row, the table's rolls and what the GM has adjusted."""

from fractions import Fraction
from typing import NamedTuple, cast

from sunder_bridge.sheets import Use
from sunder_bridge.sheets.parse.damage import read_dice
from sunder_bridge.sheets.rolls import MOST_HITS
from sunder_bridge.state.adjustments import HARMLESS, NONE, Adjustments
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.snapshot import FighterSnapshot
from sunder_bridge.state.table_rolls import RolledDamage
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.wear import Wear
from sunder_bridge.text.message import Message, Text, term
from sunder_rules import Damage, DamageType, remnant_roll
from sunder_rules.book.modifiers import strong_bonus
from sunder_rules.book.remnants import remnant_damage
from sunder_rules.model.damage import IGNORES_DR

UNKNOWN_DAMAGE = Damage(1)
"""It has a die, so that the rules wait for the table's roll."""


class TableDamage(NamedTuple):
    """The damage, and what the table has rolled for it."""

    damage: Damage
    totals: tuple[int, ...]
    """One for each hit, as the weapon now deals it. Empty until it is rolled."""
    hit_count: int
    follow_up_totals: tuple[int | None, ...]
    notes: list[Text]


def damage_now(who: TokenState, use: Use, wear: Wear) -> Damage | None:
    """Gives a mode's damage, or its remnant's if the weapon is broken."""
    damage = use.mode.damage
    if damage is None or wear.state != "broken" or wear.remnant is None or use.item.role != "weapon":
        return damage
    return remnant_damage(
        wear.remnant, damage, use.mode.motion, swing=who.sheet.swing, thrust=who.sheet.thrust
    )


def rolls_that_count(exchange: ExchangeRecord) -> tuple[int, ...]:
    """Gives which of the damage message's rolls are this exchange's, counting from 0."""
    rolled = exchange.damage
    if rolled is None or not rolled.totals:
        return (0,)
    picked = tuple(place for place in exchange.adjustments.picked() or () if place < len(rolled.totals))
    if picked or not rolled.rolled_for:
        return picked or tuple(range(len(rolled.totals)))
    named = (
        place
        for place, name in enumerate(rolled.rolled_for[: len(rolled.totals)])
        if name == exchange.names[1]
    )
    return (next(named, 0),)


def table_damage(
    exchange: ExchangeRecord, who: TokenState | None, use: Use | None, snapshot: FighterSnapshot
) -> TableDamage:
    """Works out the blow's damage. The roll's type wins over the sheet's, and the GM's over both."""
    rolled, adjustments = exchange.damage, exchange.adjustments
    written = use.mode.damage if use else None
    now = damage_now(who, use, snapshot.wear_of(use.item.id)) if who and use else None
    damage, notes = now or UNKNOWN_DAMAGE, list[Text]()
    totals = [(rolled.totals or (rolled.total,))[at] for at in rolls_that_count(exchange)] if rolled else []
    if rolled and (traits := rolled.traits):
        if written and now and now != written:
            first, totals = totals[0], [remnant_roll(total, whole=written, remnant=now) for total in totals]
            notes.append(Message("note-remnant", rolled=first, total=totals[0], type=term("type", now.type)))
        else:
            carried = damage.follow_ups if traits.type == damage.type else ()
            damage = damage._replace(
                type=traits.type, divisor=traits.divisor, words=traits.words, follow_ups=carried
            )
    # The maximum of a critical hit is that of the dice as rolled, with the bucket in them.
    as_rolled = (use and not use.item.has_set_damage) or (
        adjustments.get("critical") == "maximum" and now == written
    )
    dice = read_dice(rolled.formula) if rolled and as_rolled else None
    if dice:
        damage = damage._replace(dice=dice.dice, adds=dice.adds, multiplier=1)
    elif now:
        bonus = exchange.attack.grip_damage + (strong_bonus(damage) if exchange.attack.strong else 0)
        damage = damage._replace(adds=damage.adds + bonus // damage.multiplier) if bonus else damage
    times = adjustments.whole("times") or 1
    known = exchange.rolls.totals.get("damage", totals[0] if totals else None)
    if isinstance(known, int) and not ((now and damage.dice) or (dice and not use)):
        # With no dice of its own to roll, the damage is just the figure given.
        damage = (
            damage._replace(dice=0, adds=known, multiplier=1) if len(totals) < 2 else damage._replace(dice=1)
        )
    if isinstance(known, int) and len(totals) < 2:
        totals = [known]  # The GM's figure serves each time that it is applied.
    damage, follow_ups = _with_follow_ups(_adjusted(damage, adjustments), rolled, adjustments)
    if known == 0 and HARMLESS in adjustments:
        damage = damage._replace(words=(*damage.words, "nw"))
    all_totals = (tuple(totals) * times)[:MOST_HITS]
    hits = enumerate(rolls_that_count(exchange))
    follow_up_totals = tuple(
        _total_for(roll, place, first=not hit) for hit, place in hits for roll in follow_ups
    )
    return TableDamage(damage, all_totals, len(all_totals) or 1, follow_up_totals, notes)


def _total_for(follow_up: RolledDamage | None, place: int, *, first: bool) -> int | None:
    """A message with several rolls has one for each of its carrier's. A lone roll is the first hit's."""
    if follow_up and follow_up.totals:
        return follow_up.totals[place] if place < len(follow_up.totals) else None
    return follow_up.total if follow_up and first else None


def _adjusted(damage: Damage, adjustments: Adjustments) -> Damage:
    if kind := adjustments.get("type"):
        damage = damage._replace(type=cast(DamageType, kind))
    if words := adjustments.get("words"):
        damage = damage._replace(words=() if words == NONE else tuple(words.split()))
    if divisor := adjustments.get("divisor"):
        damage = damage._replace(divisor=IGNORES_DR if divisor == "ignores" else Fraction(divisor))
    return damage


def _with_follow_ups(
    damage: Damage, rolled: RolledDamage | None, adjustments: Adjustments
) -> tuple[Damage, tuple[RolledDamage | None, ...]]:
    """The row's follow-ups, each with the table's roll of its type, and then any other that was rolled."""
    typed, rolls = adjustments.get("follow_up"), list(rolled.follow_ups if rolled else ())
    if not (typed or rolls or damage.follow_ups):
        return damage, ()
    listed = list(damage.follow_ups)
    if typed == NONE:
        listed, rolls = [], []
    elif typed:
        first = Damage.parse(typed)
        listed = [first._replace(follow_ups=()), *first.follow_ups]
        rolls = [roll for roll in rolls if any(one.dice and one.type == roll.type for one in listed)]
    matched: list[RolledDamage | None] = [None] * len(listed)
    for roll in rolls:
        if (traits := roll.traits) is None:
            continue
        at = next((at for at, one in enumerate(listed) if one.type == traits.type), len(listed))
        dice = read_dice(roll.formula)
        made = (
            listed[at]
            if at < len(listed)
            else traits._replace(dice=dice.dice if dice else 0, adds=dice.adds if dice else 0)
        )
        listed[at : at + 1] = [made if made.dice else made._replace(adds=roll.total, multiplier=1)]
        matched[at : at + 1] = [roll]
    if "linked" in adjustments:
        marked = ("linked",) if adjustments.flag("linked") else ()
        listed = [
            one._replace(words=(*(word for word in one.words if word != "linked"), *marked)) for one in listed
        ]
    return damage._replace(follow_ups=tuple(listed)), tuple(matched)
