"""Reads an outcome as effects on the two tokens."""

from collections.abc import Iterator

from sunder_bridge.rulings.inputs import Cast, layer_id, shield_arm
from sunder_bridge.sheets.game_aid_018.live import PRONE, STUNNED, UNCONSCIOUS
from sunder_bridge.state.copying import replace
from sunder_bridge.state.effects import Change, Effect, Hindrance, Injury, Push, Secret, Status, Wearing
from sunder_bridge.state.flags import Wear
from sunder_bridge.state.records import Bout
from sunder_bridge.state.stance import Lasting
from sunder_bridge.state.token import Combatant
from sunder_bridge.state.transaction import Session
from sunder_bridge.text.catalog import say
from sunder_rules import SIDES, ItemOutcome, Outcome, Side, SideOutcome


def damage_effects(token: str, name: str, before: Wear, after: ItemOutcome) -> Iterator[Effect]:
    """What became of an item's HP and state."""
    if lost := after.max_hp - before.lost - after.hp:
        yield Wearing(token=token, item=before.id, name=name, by=lost)
    if (after.state, after.remnant) != (before.state, before.remnant):
        yield Change(
            token=token, item=before.id, name=name, after={"state": after.state, "remnant": after.remnant}
        )


def _gear(
    session: Session, bout: Bout, cast: Cast, side: Side, token: str, fate: SideOutcome
) -> Iterator[Effect]:
    for slot, item, before, after in cast.touched(side, fate):
        effects = list(damage_effects(token, item.name, before, after))
        if after.hold not in ("ready", before.hold) and before.hold != "dropped":
            marker = session.derived_id(f"{bout.card}/{side}/{slot}") if after.hold == "dropped" else None
            hold = {"hold": after.hold, "flung": after.flung, "marker": marker}
            loosed = Change(token=token, item=item.id, name=item.name, after=hold)
            # Whatever the injury makes him let go of waits with the injury.
            if not (bout.unapplied and (fate.stunned or fate.crippled)) or (
                loosed in bout.effects and not fate.stunned
            ):
                effects.append(loosed)
        if effects and bout.hidden:
            effects.append(Secret(token=token, item=item.id, name=item.name, ruling=bout.number))
        yield from effects


def _armor(bout: Bout, cast: Cast, fighter: Combatant, fate: SideOutcome) -> Iterator[Effect]:
    aimed = cast.exchange.attack.location
    armor = fighter.sheet.armor_at(aimed) if fate.location == aimed else shield_arm(fighter)
    if armor and fate.worn_layer is not None and fate.worn_layer < len(armor.layers):
        item = layer_id(armor, fate.worn_layer)
        name = armor.layers[fate.worn_layer].name or say("fact.armor_name", where=armor.where)
        yield Wearing(token=fighter.uuid, item=item, name=name, by=fate.armor_wear)
        if bout.hidden:
            yield Secret(token=fighter.uuid, item=item, name=name, ruling=bout.number)


def _hindrance(bout: Bout, fighter: Combatant, lasting: Lasting) -> Hindrance:
    """One that is only revised ends when the first would have."""
    if not any(
        isinstance(effect, Hindrance) and (effect.token, effect.lasting.kind) == (fighter.uuid, lasting.kind)
        for effect in bout.effects
    ):
        return Hindrance.of(fighter.uuid, lasting)
    for running in fighter.stance.lasting:
        if (running.kind, running.ruling) == (lasting.kind, lasting.ruling):
            return Hindrance.of(fighter.uuid, replace(lasting, begun=running.begun, round=running.round))
    return Hindrance.of(fighter.uuid, lasting, over=True)


def _body(session: Session, bout: Bout, fighter: Combatant, fate: SideOutcome) -> Iterator[Effect]:
    head, token = session.head, fighter.uuid
    if fate.injury:
        yield Injury(token=token, amount=fate.injury)
    if fate.shock:
        # Injury that is applied once the victim's turn has come still ends with that turn.
        begun = head.in_combat and head.combatant == token and bout.turn != head.turn
        shock = Lasting(
            kind="shock",
            ruling=bout.number,
            value=abs(fate.shock),
            waits_for=token,
            begun=begun,
            round=head.round,
        )
        yield _hindrance(bout, fighter, shock)
    for status, suffered in ((STUNNED, fate.stunned), (PRONE, fate.prone), (UNCONSCIOUS, fate.unconscious)):
        if suffered:
            yield Status(token=token, status=status)


def effects_of(session: Session, bout: Bout, cast: Cast, outcome: Outcome) -> Iterator[Effect]:
    for side in SIDES:
        fighter, fate = cast.fighters[side], getattr(outcome, side)
        if fighter is None:
            continue
        token, foe = fighter.uuid, bout.defender if side == "attacker" else bout.attacker
        yield from _gear(session, bout, cast, side, token, fate)
        if fate.armor_wear and not bout.unapplied:
            yield from _armor(bout, cast, fighter, fate)
        if not (bout.unapplied or bout.elsewhere):
            yield from _body(session, bout, fighter, fate)
        if fate.penalty and foe:
            beaten = cast.items[side].get(fate.penalty_on)
            penalty = Lasting(
                kind="beat",
                ruling=bout.number,
                value=fate.penalty,
                item=beaten.id if beaten else None,
                waits_for=foe,
                round=session.head.round,
                secret=bout.hidden,
            )
            yield _hindrance(bout, fighter, penalty)
        if fate.knockback and bout.moved and foe:
            yield Push(token=token, away_from=foe, yards=fate.knockback)
