"""Reads an outcome as effects on tokens."""

from collections.abc import Iterator
from dataclasses import replace

from sunder_bridge.rulings.inputs import EngineInput, Touched
from sunder_bridge.rulings.victim import layer_id, place_hit
from sunder_bridge.sheets import Use
from sunder_bridge.state.effects import (
    ClearStatus,
    Drain,
    Effect,
    HideItem,
    Injury,
    ItemChange,
    ItemDamage,
    Push,
    SetStatus,
    StartPenalty,
    Throw,
)
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.ruling import RulingRecord, WoundingRuling
from sunder_bridge.state.stance import TimedPenalty
from sunder_bridge.state.token import FP, HP, MORTAL_WOUND, TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.wear import Thrown, Wear, WearChange
from sunder_rules import CONDITIONS, SIDES, ItemOutcome, Outcome, Side, SideOutcome, state_changed


def damage_effects(token: str, name: str, before: Wear, after: ItemOutcome) -> Iterator[Effect]:
    """Gives the effects that bring an item's HP and state to what the outcome says."""
    if lost := after.lost - before.lost:
        yield ItemDamage(token=token, item=before.id, name=name, by=lost)
    if state_changed(before, after):
        yield ItemChange(
            token=token, item=before.id, name=name, after={"state": after.state, "remnant": after.remnant}
        )


def loosening(transaction: Transaction, seed: str, token: str, touched: Touched) -> ItemChange | None:
    """Gives the effect that drops an item or leaves it unready. `seed` sets its marker's id."""
    _, item, before, after = touched
    if after.hold in ("ready", before.hold) or before.hold == "dropped":
        return None
    marker = transaction.derived_id(seed) if after.hold == "dropped" else None
    hold: WearChange = {"hold": after.hold, "flung": after.flung, "marker": marker}
    return ItemChange(token=token, item=item.id, name=item.name, after=hold)


def is_given_away(exchange: ExchangeRecord, fighter: TokenState | None, item: str) -> bool:
    """Tells whether an item has gone to somebody else before this exchange could make him let go of it."""
    return bool(fighter and fighter.wear_of(item).gone) and not any(
        isinstance(effect, ItemChange) and effect.item == item and "hold" in effect.after
        for effect in (*exchange.effects, *exchange.overtaken)
    )


def _is_secret(exchange: ExchangeRecord, fighter: TokenState | None) -> bool:
    """A character knows his own sword, so only an NPC's side of a hidden ruling is kept from the players."""
    return exchange.hidden and not (fighter and fighter.is_player)


def _gear(
    transaction: Transaction,
    exchange: ExchangeRecord,
    inputs: EngineInput,
    side: Side,
    token: str,
    fate: SideOutcome,
) -> Iterator[Effect]:
    for touched in inputs.touched(side, fate):
        slot, item, before, after = touched
        effects = list(damage_effects(token, item.name, before, after))
        loosed = loosening(transaction, f"{exchange.card}/{side}/{slot}", token, touched)
        if loosed and not is_given_away(exchange, inputs.fighters[side], item.id):
            # Whatever the injury makes him let go of waits with the injury.
            lets_go = fate.crippled or inputs.exchange.attack.critical == "victim_drops"
            waits = exchange.injury_pending and (fate.stunned or fate.dead or lets_go)
            if not waits or loosed in exchange.effects:
                effects.append(loosed)
        if effects and _is_secret(exchange, inputs.fighters[side]):
            effects.append(HideItem(token=token, item=item.id, name=item.name, ruling=exchange.number))
        yield from effects


def _armor(
    exchange: ExchangeRecord, inputs: EngineInput, fighter: TokenState, fate: SideOutcome
) -> Iterator[Effect]:
    armor = place_hit(fighter.sheet, inputs.aimed, fate).armor if fate.location else inputs.aimed.place.armor
    if armor and fate.worn_layer is not None and fate.worn_layer < len(armor.layers):
        item = layer_id(armor, fate.worn_layer)
        name = armor.layers[fate.worn_layer].name or armor.where
        yield ItemDamage(token=fighter.uuid, item=item, name=name, by=fate.armor_wear)
        if _is_secret(exchange, fighter):
            yield HideItem(token=fighter.uuid, item=item, name=name, ruling=exchange.number)


def _penalty(ruling: RulingRecord, fighter: TokenState, penalty: TimedPenalty) -> StartPenalty:
    """One that is only revised ends when the first would have."""
    if not any(
        isinstance(effect, StartPenalty)
        and (effect.token, effect.penalty.kind) == (fighter.uuid, penalty.kind)
        for effect in (*ruling.effects, *ruling.overtaken)
    ):
        return StartPenalty.of(fighter.uuid, penalty)
    for running in fighter.stance.penalties:
        if (running.kind, running.ruling) == (penalty.kind, penalty.ruling):
            return StartPenalty.of(fighter.uuid, replace(penalty, begun=running.begun, round=running.round))
    return StartPenalty.of(fighter.uuid, penalty, over=True)


def body_effects(
    transaction: Transaction, ruling: RulingRecord, fighter: TokenState, fate: SideOutcome, turn: str
) -> Iterator[Effect]:
    """Gives a fighter's injury, shock and conditions, from a ruling that belongs to that turn."""
    turn_state, token = transaction.turn_state, fighter.uuid
    if fate.hp_lost:
        yield Injury(token=token, amount=fate.hp_lost)
    if fate.fp_lost and FP in fighter.pools:
        yield Drain(token=token, pool=FP, amount=fate.fp_lost)
    if fate.shock:
        # Injury that is applied once the victim's turn has come still ends with that turn.
        begun = turn_state.in_combat and turn_state.combatant == token and turn != turn_state.turn
        shock = TimedPenalty(
            kind="shock",
            ruling=ruling.number,
            value=abs(fate.shock),
            waits_for=token,
            begun=begun,
            round=turn_state.round,
            deferred=transaction.dialog.shock_next_turn and token in turn_state.order,
        )
        yield _penalty(ruling, fighter, shock)
    for condition in ("prone", "dead") if fate.dead else CONDITIONS:
        if getattr(fate, condition):
            yield SetStatus(token=token, status=fighter.format.statuses[condition])
    if fate.mortal_wound and transaction.world.wounds:
        yield SetStatus(token=token, status=MORTAL_WOUND)
    elif fate.dead or (isinstance(ruling, WoundingRuling) and ruling.deaths.get(token) == "spared"):
        yield ClearStatus(token=token, status=MORTAL_WOUND)


def is_thrown(use: Use) -> bool:
    """Tells whether this way of attacking parts the fighter from his weapon."""
    return use.mode.ranged and use.item.missile == "thrown" and use.item.breakable


def is_throw(transaction: Transaction, exchange: ExchangeRecord) -> bool:
    """Tells whether an attack's weapon leaves the hand, as it does before anyone defends."""
    attack = exchange.attack
    thrower = transaction.fighter(exchange.attacker) if attack.ranged else None
    use = thrower.sheet.find_mode(attack.label or "", attack.row, ranged=True) if thrower else None
    return use is not None and is_thrown(use)


def _picked_up(exchange: ExchangeRecord, thrower: TokenState, item: str) -> Throw | None:
    """What has been picked up does not fall anew when the throw turns out to have gone elsewhere."""
    throws = (one for one in (*exchange.effects, *exchange.overtaken) if isinstance(one, Throw))
    mine = (one for one in throws if thrower.wear_of(one.item, one.name).id == item)
    return next((one for one in mine if one.is_overtaken(thrower)), None)


def throwing(transaction: Transaction, exchange: ExchangeRecord, inputs: EngineInput) -> Iterator[Effect]:
    """Gives the effect that takes a thrown weapon out of the hand, if he has one left to throw."""
    use, thrower = inputs.use, inputs.fighters["attacker"]
    fumbled = exchange.adjustments.get("mishap") in ("dropped", "unready", "broken")
    if fumbled or not (use and thrower and is_thrown(use)):
        return
    item = use.item
    if (
        exchange.attack.skill is None
        or inputs.snapshots["attacker"].wear_of(item.id).left_of(item.count) <= 0
    ):
        return
    if picked_up := _picked_up(exchange, thrower, item.id):
        yield picked_up
        return
    yards = 0 if exchange.lands and not exchange.defended else 1
    marker = transaction.derived_id(f"{exchange.card}/thrown/{exchange.defender}/{yards}")
    secret = _is_secret(exchange, thrower)
    # A player's marker must not show where a hidden foe stands.
    beside = (
        None if exchange.hidden and not secret and exchange.defender in exchange.unseen else exchange.defender
    )
    piece = Thrown(marker=marker, beside=beside, yards=yards, stack=item.count, secret=secret)
    yield Throw(token=thrower.uuid, item=item.id, name=item.name, piece=piece)


def effects_of(
    transaction: Transaction, exchange: ExchangeRecord, inputs: EngineInput, outcome: Outcome
) -> Iterator[Effect]:
    """Gives all that should stand on the sheets because of this outcome."""
    for side in SIDES:
        fighter, fate = inputs.fighters[side], getattr(outcome, side)
        if fighter is None:
            continue
        token, foe = fighter.uuid, exchange.defender if side == "attacker" else exchange.attacker
        yield from _gear(transaction, exchange, inputs, side, token, fate)
        if fate.armor_wear and not exchange.injury_pending:
            yield from _armor(exchange, inputs, fighter, fate)
        bodily = body_effects(transaction, exchange, fighter, fate, exchange.turn)
        if exchange.injury_pending:
            # A fall that came before the damage roll does not wait with the injury.
            yield from (one for one in bodily if isinstance(one, SetStatus) and one in exchange.effects)
        else:
            yield from bodily
            if side == "defender" and fate.injury and inputs.pool not in (HP, FP):
                yield Drain(token=token, pool=inputs.pool, amount=fate.injury)
        if fate.penalty and foe:
            beaten = inputs.items[side].get(fate.penalty_on)
            penalty = TimedPenalty(
                kind="beat",
                ruling=exchange.number,
                value=fate.penalty,
                item=beaten.id if beaten else None,
                waits_for=foe,
                round=transaction.turn_state.round,
                secret=_is_secret(exchange, fighter),
            )
            yield _penalty(exchange, fighter, penalty)
        if fate.knockback and exchange.moved and foe:
            yield Push(token=token, away_from=foe, yards=fate.knockback)
