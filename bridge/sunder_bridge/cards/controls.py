"""The buttons of an exchange's card. Each runs a `/sunder` command that could be typed as well."""

from collections.abc import Iterator

from sunder_bridge.cards.roll_buttons import damage_controls, roll_controls
from sunder_bridge.cards.wound_controls import WoundControls
from sunder_bridge.rulings.dice import die_name, rolls_of
from sunder_bridge.rulings.forcing import outcomes_to_force, rollers_of
from sunder_bridge.rulings.resolve import Resolution
from sunder_bridge.state.effects import Throw
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.interface import WorldSetup
from sunder_bridge.state.records import ManualRuling
from sunder_bridge.state.ruling import RulingRecord, WoundingRuling
from sunder_bridge.state.token import HP
from sunder_bridge.state.waits import Wait, waits
from sunder_bridge.text.message import Message, Text, term
from sunder_bridge.text.steps import die_label
from sunder_bridge.text.view import Control, quoted
from sunder_rules import SIDES


def _defenses(exchange: ExchangeRecord, resolution: Resolution) -> Iterator[Control]:
    aimed = resolution.inputs.items["defender"].get(resolution.inputs.exchange.attack.at)
    defender = resolution.inputs.fighters["defender"]
    for item, key in ((aimed, "block" if exchange.attack.aim.at_shield else "parry"), (None, "dodge")):
        if (item or key == "dodge") and defender and (otf := defender.format.defense_roll(item)):
            yield Control(
                Message(f"control-{key}"), otf=otf, token=exchange.defender, exchange=exchange.number
            )


def _choices(exchange: ExchangeRecord, resolution: Resolution) -> Iterator[Control]:
    """What a Clashing Parry leaves to one of the fighters."""
    defense, number = resolution.inputs.exchange.defense, exchange.number
    options = []
    if not exchange.defended and not exchange.confirmed:
        options.append(("weapon", "target", exchange.attacker))
    if (
        exchange.defended
        and defense.damage
        and defense.damage.type == "imp"
        and "shield" in resolution.inputs.items["attacker"]
    ):
        options.append(("impale", "crush", exchange.defender))
    if resolution.outcome.defender.control_points or "no_bind" in exchange.choices:
        options.append(("no_bind", "bind", exchange.defender))
    for special, plain, token in options:
        choice = plain if special in exchange.choices else special
        yield Control(Message(f"choice-{choice}"), f"choose #{number} {choice}", token)


def shared_controls(exchange: ExchangeRecord, resolution: Resolution, world: WorldSetup) -> Iterator[Control]:
    """Gives the controls that a token's owner may press too."""
    inputs, outcome, number = resolution.inputs, resolution.outcome, exchange.number
    for waiting in exchange.rolls.waiting:
        yield from roll_controls(exchange, waiting, world)
    if (
        exchange.attack.aim.kind != "strike"
        and exchange.defender
        and not (resolution.certain or world.prompts)
    ):
        yield from _defenses(exchange, resolution)
    if resolution.certain and resolution.needs_damage and exchange.held != "asking":
        if exchange.damage_rolls and (world.prompts or not inputs.can_roll_damage):
            yield from damage_controls(exchange)
        elif inputs.can_roll_damage:
            label = Message("control-roll", die=die_label("damage"))
            yield Control(label, f"roll #{number} damage", exchange.attacker)
    if inputs.exchange.defense.kind == "clashing_parry":
        yield from _choices(exchange, resolution)
    for effect in exchange.effects:
        thrower = inputs.fighters["attacker"]
        if isinstance(effect, Throw) and thrower and effect.piece in thrower.wear_of(effect.item).thrown:
            yield Control(Message("control-pickup"), f"pickup {quoted(effect.piece.marker)}", effect.token)
    for side in SIDES:
        fighter = inputs.fighters[side]
        for slot, item in inputs.items[side].items():
            fate = getattr(outcome, side)
            after = None if fate.dead or fate.unconscious else getattr(fate, slot)
            if fighter and after and after.hold != "ready" and fighter.wear_of(item.id).hold == after.hold:
                command = "pickup" if after.hold == "dropped" else "recover"
                yield Control(Message(f"control-{command}"), f"{command} {quoted(item.id)}", fighter.uuid)


def undo_bar(ruling: RulingRecord) -> list[Control]:
    """Gives Undo, or else Redo in another place, so that a double click does not take the undoing back."""
    if ruling.undone:
        redo = Control(Message("control-redo"), f"redo #{ruling.number}", slot="main")
        return [redo, Control(Message("tag-undone"), slot="undo")]
    return [Control(Message("control-undo"), f"undo #{ruling.number}", slot="undo")]


def reveal_control(ruling: ExchangeRecord | ManualRuling) -> Control:
    """Gives the next step of a ruling that was rolled blind. Its injury may still need Apply after that."""
    pending = isinstance(ruling, ExchangeRecord) and ruling.injury_pending
    label = Message("control-reveal" if pending else "control-reveal_and_write")
    return Control(label, f"reveal #{ruling.number}", primary=True)


def _main_control(exchange: ExchangeRecord, resolution: Resolution) -> Control | None:
    waiting, outcome = waits(exchange), resolution.outcome
    injury = outcome.defender.injury + outcome.defender.follow_up_injury or outcome.attacker.injury
    apply = Control(Message("control-apply_ruling"), f"apply #{exchange.number}", primary=True, slot="main")
    if exchange.held == "asking":
        return Control(Message("control-asking"), slot="main")
    if exchange.held:
        return apply._replace(primary=exchange.held != "preview")
    if Wait.TARGET in waiting:
        return apply._replace(label=Message("control-apply_selected"))
    if exchange.blind:
        return reveal_control(exchange)._replace(slot="main")
    if Wait.APPLY in waiting:
        key = "control-apply" if resolution.inputs.pool == HP else "control-apply_drain"
        return apply._replace(label=Message(key, injury=injury)) if injury else apply
    if not resolution.certain:
        return apply._replace(label=Message("control-no_defense"), primary=False)
    is_applied = exchange.confirmed and injury and not exchange.refused
    return Control(Message("control-applied"), slot="main") if is_applied else None


def gm_bar(exchange: ExchangeRecord, resolution: Resolution) -> Iterator[Control]:
    """Gives the GM's main controls. One that has been used stays in its place, and does nothing."""
    fate, number = resolution.outcome.defender, exchange.number
    if main := _main_control(exchange, resolution):
        yield main
    if wound := WoundControls.of(exchange, resolution):
        yield wound.location()
    if fate.knockback and exchange.moved and not exchange.blind:
        yield Control(Message("control-moved"), slot="move")
    elif fate.knockback and resolution.certain and resolution.movable and exchange.may_move:
        yield Control(Message("control-move", yards=fate.knockback), f"move #{number}", slot="move")
    yield from undo_bar(exchange)


def death_controls(ruling: WoundingRuling) -> Iterator[Control]:
    """Gives the GM's choice about a fighter who dies only on his word."""
    if ruling.dying:
        yield Control(Message("control-kill"), f"kill #{ruling.number}", gm_only=True)
        yield Control(Message("control-spare"), f"spare #{ruling.number}", gm_only=True)


def _swap_label(rival: ExchangeRecord) -> Message:
    """Its number is not enough, since an attack that nothing has come of has no card to show it."""
    name = rival.attack.label or Message("card-blow")
    rolled = Message("answer-rolled", attack=name, total=rival.attack.total)
    attack = Message("answer-waiting", attacker=rival.names[0], attack=rolled)
    return Message("control-swap", number=rival.number, attack=attack)


def gm_controls(exchange: ExchangeRecord, resolution: Resolution) -> Iterator[Control]:
    """Gives the GM's other controls on the card's face."""
    number = exchange.number
    yield from death_controls(exchange)
    for side, fighter in resolution.inputs.fighters.items():
        if fighter and exchange.confirmed and getattr(resolution.outcome, side).mortal_wound:
            yield Control(Message("control-half_hour"), "check death", fighter.uuid)
    if resolution.carried_by:
        yield Control(
            Message("control-follows_up", number=resolution.carried_by),
            f"tie #{number} #{resolution.carried_by} follow-up",
        )
    if exchange.spare_damage:
        yield Control(Message("control-use_roll_of", total=exchange.spare_damage[-1].total), f"use #{number}")
    if resolution.rival:
        yield Control(_swap_label(resolution.rival), f"swap #{number}")
    if exchange.hidden and not (exchange.blind and exchange.defender and not exchange.held):
        yield Control(Message("control-reveal"), f"reveal #{number}")
    if exchange.hidden:
        yield Control(Message("control-reveal_fight"), f"reveal #{number} fight")


def _rollers_names(exchange: ExchangeRecord, resolution: Resolution) -> dict[str, Text]:
    names: dict[str, Text] = dict(zip(SIDES, exchange.names, strict=True))
    for side in SIDES:
        for slot, item in resolution.inputs.items[side].items():
            names[f"{side}.{slot}"] = Message("owned", name=names[side], item=item.name)
    return names


def _forcible(exchange: ExchangeRecord, resolution: Resolution) -> Iterator[tuple[str, Text]]:
    """An outcome that could befall either fighter, or several items, is offered for each."""
    rolls = rolls_of(resolution.outcome)
    for outcome in outcomes_to_force(rolls):
        rollers, label = rollers_of(rolls, outcome), term("force", outcome)
        if len(rollers) == 1:
            yield outcome, label
            continue
        names = _rollers_names(exchange, resolution)
        for roller in rollers:
            whose = names.get(roller) or names[roller.partition(".")[0]]
            yield f"{outcome} {roller}", Message("control-force_whose", outcome=label, whose=whose)


def override_controls(exchange: ExchangeRecord, resolution: Resolution) -> Iterator[Control]:
    """Gives the GM's controls that are folded away with the working."""
    number, rolls = exchange.number, resolution.outcome.rolls
    if rolls:
        dice = tuple((die_name(roll), die_label(roll.name)) for roll in rolls if roll.formula.dice)
        yield Control(Message("control-reroll"), f"reroll #{number}", choices=dice)
        yield Control(Message("control-die"), f"die #{number}", typed=True)
    if exchange.overridden:
        yield Control(Message("control-undo_change"), f"undo #{number} change")
    if forcible := tuple(_forcible(exchange, resolution)):
        yield Control(Message("control-force"), f"force #{number}", choices=forcible)
    if (
        exchange.damage
        and exchange.defender
        and not exchange.in_game_aid
        and resolution.outcome.result == "hit"
    ):
        yield Control(Message("control-dialog"), f"dialog #{number}")
