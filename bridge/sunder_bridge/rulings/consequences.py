"""Reads an outcome as effects on tokens."""

from collections.abc import Iterator
from dataclasses import replace

from sunder_bridge.rulings.inputs import EngineInput, Touched, layer_id, shield_arm
from sunder_bridge.state.effects import (
    Effect,
    HideItem,
    Injury,
    ItemChange,
    ItemDamage,
    Push,
    SetStatus,
    StartPenalty,
)
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.ruling import RulingRecord
from sunder_bridge.state.stance import TimedPenalty
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.wear import Wear, WearChange
from sunder_rules import CONDITIONS, SIDES, ItemOutcome, Outcome, Side, SideOutcome, state_changed

_WOUND = ("injury", "injury_type", "location", "blunt", "shock", "major_wound", "crippled", "part_destroyed")
_NO_WOUND = {name: SideOutcome._field_defaults[name] for name in (*_WOUND, *CONDITIONS)}


def damage_effects(token: str, name: str, before: Wear, after: ItemOutcome) -> Iterator[Effect]:
    """Gives the effects that bring an item's HP and state to what the outcome says."""
    if lost := after.lost - before.lost:
        yield ItemDamage(token=token, item=before.id, name=name, by=lost)
    if state_changed(before, after):
        yield ItemChange(
            token=token, item=before.id, name=name, after={"state": after.state, "remnant": after.remnant}
        )


def sunders_part(exchange: ExchangeRecord, fate: SideOutcome) -> SideOutcome:
    """Gives a side's outcome less its wound, if Game Aid's dialog has dealt with that."""
    return fate._replace(**_NO_WOUND) if exchange.in_game_aid else fate


def loosening(transaction: Transaction, seed: str, token: str, touched: Touched) -> ItemChange | None:
    """Gives the effect that drops an item or leaves it unready. `seed` sets its marker's id."""
    _, item, before, after = touched
    if after.hold in ("ready", before.hold) or before.hold == "dropped":
        return None
    marker = transaction.derived_id(seed) if after.hold == "dropped" else None
    hold: WearChange = {"hold": after.hold, "flung": after.flung, "marker": marker}
    return ItemChange(token=token, item=item.id, name=item.name, after=hold)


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
        if loosed := loosening(transaction, f"{exchange.card}/{side}/{slot}", token, touched):
            # Whatever the injury makes him let go of waits with the injury.
            waits = exchange.injury_pending and (
                fate.stunned or (fate.crippled and loosed not in exchange.effects)
            )
            if not waits:
                effects.append(loosed)
        if effects and exchange.hidden:
            effects.append(HideItem(token=token, item=item.id, name=item.name, ruling=exchange.number))
        yield from effects


def _armor(
    exchange: ExchangeRecord, inputs: EngineInput, fighter: TokenState, fate: SideOutcome
) -> Iterator[Effect]:
    aimed = inputs.exchange.attack.location
    armor = fighter.sheet.armor_at(aimed) if fate.location == aimed else shield_arm(fighter)
    if armor and fate.worn_layer is not None and fate.worn_layer < len(armor.layers):
        item = layer_id(armor, fate.worn_layer)
        name = armor.layers[fate.worn_layer].name or armor.where
        yield ItemDamage(token=fighter.uuid, item=item, name=name, by=fate.armor_wear)
        if exchange.hidden:
            yield HideItem(token=fighter.uuid, item=item, name=name, ruling=exchange.number)


def _penalty(ruling: RulingRecord, fighter: TokenState, penalty: TimedPenalty) -> StartPenalty:
    """One that is only revised ends when the first would have."""
    if not any(
        isinstance(effect, StartPenalty)
        and (effect.token, effect.penalty.kind) == (fighter.uuid, penalty.kind)
        for effect in ruling.effects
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
    if fate.injury:
        yield Injury(token=token, amount=fate.injury)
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
        )
        yield _penalty(ruling, fighter, shock)
    for condition in CONDITIONS:
        if getattr(fate, condition):
            yield SetStatus(token=token, status=fighter.format.statuses[condition])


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
        if not exchange.injury_pending:
            yield from body_effects(
                transaction, exchange, fighter, sunders_part(exchange, fate), exchange.turn
            )
        if fate.penalty and foe:
            beaten = inputs.items[side].get(fate.penalty_on)
            penalty = TimedPenalty(
                kind="beat",
                ruling=exchange.number,
                value=fate.penalty,
                item=beaten.id if beaten else None,
                waits_for=foe,
                round=transaction.turn_state.round,
                secret=exchange.hidden,
            )
            yield _penalty(exchange, fighter, penalty)
        if fate.knockback and exchange.moved and foe:
            yield Push(token=token, away_from=foe, yards=fate.knockback)
