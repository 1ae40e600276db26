"""The next step of each ruling that is not done, and who must take it."""

from collections.abc import Iterator

from sunder_bridge.cards.controls import death_controls, reveal_control
from sunder_bridge.cards.feint import feint_result
from sunder_bridge.cards.prompts.draft import Draft
from sunder_bridge.cards.roll_buttons import damage_controls, roll_controls
from sunder_bridge.rulings.feint import is_unspent
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.records import ManualRuling
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import Wait, awaits_damage, awaits_defense, awaits_target, waits
from sunder_bridge.text.message import Message, Text, term
from sunder_bridge.text.steps import die_label
from sunder_bridge.text.view import Control


def of_exchange(transaction: Transaction, exchange: ExchangeRecord) -> Iterator[Draft]:
    """Gives the roll that the table owes an exchange, the rolls of the rules that wait, and Apply."""
    if draft := _next_roll(transaction, exchange):
        turn_state = transaction.turn_state
        left_behind = exchange.run < turn_state.run and (
            exchange.turn != turn_state.turn or exchange.run < turn_state.run - 1
        )
        if left_behind and not exchange.has_written:
            dismiss = Control(Message("button-dismiss"), f"undo #{exchange.number}", gm_only=True)
            draft = draft._replace(
                text=Message("prompt-earlier", prompt=draft.text),
                controls=[*draft.controls, dismiss],
                left_behind=True,
            )
        yield draft
    yield from waiting_rolls(transaction, exchange)
    yield from of_deaths(exchange)
    aimed = not awaits_target(exchange)
    if exchange.blind and exchange.shown and aimed and not exchange.held:
        yield from of_blind_roll(exchange)
    elif exchange.shown and aimed and exchange.held != "preview" and Wait.APPLY in waits(exchange):
        apply = Control(Message("control-apply_ruling"), f"apply #{exchange.number}", primary=True)
        yield Draft("apply", None, exchange.summary, [apply])


def of_blind_roll(ruling: ExchangeRecord | ManualRuling) -> Iterator[Draft]:
    """Keeps a ruling in the GM's sight while it waits to be revealed, and so to be written."""
    if ruling.blind:
        yield Draft("apply", None, Message("prompt-blind", summary=ruling.summary), [reveal_control(ruling)])


def of_deaths(ruling: ExchangeRecord | ManualRuling) -> Iterator[Draft]:
    """Asks the GM about a fighter who dies only on his word."""
    if ruling.dying:
        name = (
            ruling.names[ruling.dying[0] != ruling.attacker] if isinstance(ruling, ExchangeRecord) else None
        )
        text = Message("fact-death_waiting", name=name) if name else ruling.summary
        yield Draft("apply", None, text, list(death_controls(ruling)), name="death")


def _next_roll(transaction: Transaction, exchange: ExchangeRecord) -> Draft | None:
    in_play = exchange.number in transaction.turn_state.fresh
    if not exchange.lands or exchange.in_game_aid or not (in_play or exchange.defended):
        return None
    message, his_own = exchange.attack.message, _is_his_to_know(exchange)

    def text(key: str) -> Message:
        attacker, defender = exchange.names_for(exchange.attacker)
        return Message(key, attacker=attacker, defender=defender, attack=_attack_name(transaction, exchange))

    if awaits_target(exchange):
        target = [_take_target(exchange)]
        return Draft("target", exchange.attacker, text("prompt-target"), target, message, open=his_own)
    if awaits_defense(exchange) and exchange.defense_rolls:
        key = "prompt-second_defense" if exchange.defenses else "prompt-defense"
        unseen = exchange.hidden and his_own
        said = Message("prompt-defense_unseen", defender=exchange.names[1]) if unseen else text(key)
        return Draft("defense", exchange.defender, said, list(_defenses(exchange)), message, open=unseen)
    on_its_own_button = "damage" in dict(exchange.rolls.waiting)
    if not (awaits_damage(exchange) and exchange.damage_rolls) or on_its_own_button:
        return None
    key = "prompt-damage_undefended" if exchange.undefended and not exchange.defenses else "prompt-damage"
    key = "prompt-damage_for" if _has_a_twin(transaction, exchange) else key
    return Draft(
        "damage", exchange.attacker, text(key), list(damage_controls(exchange)), message, open=his_own
    )


def _is_his_to_know(ruling: ExchangeRecord | FeintRecord | ManualRuling) -> bool:
    """Whether a player still makes his own rolls, however much else of the ruling is hidden from him."""
    if isinstance(ruling, ExchangeRecord):
        return not (ruling.blind or ruling.held == "late")
    return isinstance(ruling, FeintRecord)


def _take_target(ruling: ExchangeRecord | FeintRecord) -> Control:
    return Control(Message("button-target"), f"target #{ruling.number}", ruling.attacker, primary=True)


def _has_a_twin(transaction: Transaction, exchange: ExchangeRecord) -> bool:
    """Two orcs' axes read alike, and are then told apart by what was rolled."""
    same = (exchange.names, exchange.attack.label)
    return any(
        other.number != exchange.number and (other.names, other.attack.label) == same and awaits_damage(other)
        for other in transaction.fresh_exchanges()
    )


def _attack_name(transaction: Transaction, exchange: ExchangeRecord) -> Text:
    attack = exchange.attack
    name = attack.label or Message("card-blow")
    if attack.aim.kind != "strike":
        name = Message("prompt-declared_attack", what=term("modifier", attack.aim.kind), attack=name)
    twin = _has_a_twin(transaction, exchange)
    return Message("answer-rolled", attack=name, total=attack.total) if twin else name


def _defenses(exchange: ExchangeRecord) -> Iterator[Control]:
    tried = [(one.kind == "dodge", one.item) for one in exchange.defenses]
    for roll in exchange.defense_rolls:
        if (roll.kind == "dodge", roll.item) not in tried:
            yield Control(roll.label, None, exchange.defender, otf=roll.otf, exchange=exchange.number)
    yield Control(Message("control-no_defense"), f"undefended #{exchange.number}", exchange.defender)


def waiting_rolls(
    transaction: Transaction, ruling: ExchangeRecord | FeintRecord | ManualRuling
) -> Iterator[Draft]:
    """Gives each of the rules' rolls that waits on a button."""
    for name, token in ruling.rolls.waiting:
        controls = list(roll_controls(ruling, (name, token), transaction.world))
        if isinstance(ruling, ManualRuling):
            asked = Message("prompt-task", die=die_label(name), summary=ruling.summary)
            text, message = ruling.summary if ruling.tasks[0].turn else asked, None
        else:
            stopped = name == "damage" and isinstance(ruling, ExchangeRecord) and ruling.defended
            text = Message(
                "prompt-damage_stopped" if stopped else "prompt-roll",
                name=ruling.names[token != ruling.attacker],
                die=die_label(name),
            )
            message = ruling.attack.message if name in ("damage", "feint") else None
        yield Draft(
            "damage" if name == "damage" else "roll",
            token,
            text,
            controls,
            message,
            name,
            open=_is_his_to_know(ruling),
        )


def of_feint(transaction: Transaction, feint: FeintRecord) -> Iterator[Draft]:
    """Gives what a feint waits for, or reminds the feinter of its margin, for as long as that matters."""
    message, unspent = feint.attack.message, is_unspent(transaction, feint)
    if unspent and feint.defender is None and feint.penalty is None:
        yield Draft("target", feint.attacker, feint_result(feint), [_take_target(feint)], message)
    elif unspent and feint.penalty:
        yield Draft("declared", feint.attacker, feint_result(feint), [], message)
    elif unspent or any(
        one.feint == feint.number and not one.has_written and (one.held or awaits_defense(one))
        for one in transaction.newest_first()
        if isinstance(one, ExchangeRecord) and not one.undone
    ):
        yield from waiting_rolls(transaction, feint)


def declarations(transaction: Transaction) -> Iterator[Draft]:
    """Keeps each declared attack or parry in sight, until it is made or ends."""
    for token in dict.fromkeys((*transaction.stances, *transaction.fighters)):
        stance = transaction.stance_of(token)
        kinds = (stance.aim and (stance.aim.opening or stance.aim.kind), stance.guard)
        if stance.declared and (what := tuple(term("modifier", kind) for kind in kinds if kind)):
            text = Message("prompt-declared", name=stance.declared.name, what=what)
            yield Draft("declared", token, text, [Control(Message("button-cancel"), "cancel", token)])
