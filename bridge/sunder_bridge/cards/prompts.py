"""All that waits for somebody, as prompts: the buttons under a roll, and the list beside the light."""

from collections.abc import Iterable, Iterator
from typing import Any

from sunder_bridge.cards.feint import feint_result
from sunder_bridge.cards.questions import asked_now, wording
from sunder_bridge.cards.roll_buttons import damage_controls, real_roll, roll_controls
from sunder_bridge.protocol.prompts import Button, Prompt, PromptKind
from sunder_bridge.rulings.luck import LuckyRoll, rolls_for_luck
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.questions import LuckChoice, Question, RepeatedAttack
from sunder_bridge.state.records import ManualRuling
from sunder_bridge.state.ruling import RolledRuling
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import Wait, awaits_damage, awaits_defense, waits
from sunder_bridge.text.message import Message, Text, term
from sunder_bridge.text.steps import die_label
from sunder_bridge.text.view import Control
from sunder_rules.book.luck import REROLLS

MOST_RULINGS = 30
"""Of more that wait, only the latest are listed. `/sunder status` has them all."""


def prompts(transaction: Transaction) -> list[Prompt]:
    """Lists what waits after this event: the questions, then each ruling's next step, then declarations."""
    if transaction.settings.paused:
        return []
    maker, fresh = _PromptMaker(transaction), transaction.turn_state.fresh
    waiting = [
        ruling
        for ruling in transaction.newest_first()
        if isinstance(ruling, RolledRuling)
        and not ruling.undone
        and (ruling.number in fresh or ruling.rolls.waiting or _awaits_the_gm(ruling))
    ]
    made = [maker.question(question) for question in asked_now(transaction)]
    for steps in reversed(
        [steps for ruling in waiting if (steps := list(maker.steps(ruling)))][:MOST_RULINGS]
    ):
        made += steps
    return made + list(maker.declarations())


def _awaits_the_gm(ruling: RolledRuling) -> bool:
    return (
        isinstance(ruling, ExchangeRecord)
        and ruling.shown
        and bool(ruling.injury_pending or ruling.held or ruling.damage_due)
    )


class _PromptMaker:
    def __init__(self, transaction: Transaction) -> None:
        self._transaction = transaction
        self._world = transaction.world
        self._say = transaction.world.catalog.say
        self._in_question = {
            number
            for question in transaction.questions()
            if isinstance(question, RepeatedAttack | LuckChoice)
            for number in question.about
        }

    def _button(self, control: Control, **more: Any) -> Button:
        return Button(
            label=self._say(control.label),
            command=control.command,
            otf=control.otf,
            token=control.token,
            exchange=control.exchange,
            die=control.die,
            primary=control.primary,
            **more,
        )

    def _prompt(
        self,
        ruling: ExchangeRecord | FeintRecord | ManualRuling,
        kind: PromptKind,
        token: str | None,
        text: Text,
        controls: Iterable[Control | Button],
        *,
        message: str | None = None,
        name: str = "",
    ) -> Prompt:
        """A ruling that is kept from the players asks nothing of them."""
        if isinstance(ruling, ExchangeRecord):
            secret = ruling.hidden or ruling.held == "late"
        else:
            secret = ruling.secret if isinstance(ruling, FeintRecord) else not ruling.public
        return Prompt(
            id=f"{ruling.number}/{name or kind}",
            kind=kind,
            ruling=ruling.number,
            token=None if secret else token,
            text=self._say(text),
            message=message,
            card=ruling.card if ruling.shown else None,
            buttons=[one if isinstance(one, Button) else self._button(one) for one in controls],
        )

    def question(self, question: Question) -> Prompt:
        said = wording(self._transaction, question)
        return Prompt(
            id=f"{question.number}/question",
            kind="question",
            ruling=question.number,
            token=None if said.secret else question.token,
            text=self._say(said.text),
            message=said.message,
            buttons=[self._button(one.control, about=one.about, gm_only=one.gm_only) for one in said.choices],
        )

    def steps(self, ruling: ExchangeRecord | FeintRecord | ManualRuling) -> Iterator[Prompt]:
        if isinstance(ruling, ExchangeRecord):
            if ruling.held == "preview" and not self._transaction.settings.preview:
                return
            yield from self._next_roll(ruling)
            yield from self._apply(ruling)
            if ruling.number in self._transaction.turn_state.fresh and ruling.number not in self._in_question:
                yield from self._offers(ruling)
        elif isinstance(ruling, FeintRecord):
            yield from self._feint(ruling)
        for waiting in ruling.rolls.waiting:
            name, token = waiting
            text: Text = Message("prompt-task", die=die_label(name), summary=ruling.summary)
            message = None
            if not isinstance(ruling, ManualRuling):
                who = ruling.names[token != ruling.attacker]
                text = Message("prompt-roll", name=who, die=die_label(name))
                message = ruling.attack.message if name in ("damage", "feint") else None
            controls = roll_controls(ruling, waiting, self._world)
            kind: PromptKind = "damage" if name == "damage" else "roll"
            yield self._prompt(ruling, kind, token, text, controls, message=message, name=name)

    def _next_roll(self, exchange: ExchangeRecord) -> Iterator[Prompt]:
        number, message = exchange.number, exchange.attack.message
        in_play = number in self._transaction.turn_state.fresh
        if not exchange.lands or exchange.in_game_aid or not (in_play or exchange.defended):
            return
        attacker, defender = exchange.names
        figures = {
            "attacker": attacker,
            "defender": defender,
            "attack": self._attack_name(exchange),
        }
        if exchange.defender is None:
            take = Control(Message("button-target"), f"target #{number}", exchange.attacker, primary=True)
            yield self._prompt(
                exchange,
                "target",
                exchange.attacker,
                Message("prompt-target", **figures),
                [take],
                message=message,
            )
        elif awaits_defense(exchange) and exchange.defense_rolls:
            text = Message("prompt-second_defense" if exchange.defenses else "prompt-defense", **figures)
            yield self._prompt(
                exchange, "defense", exchange.defender, text, self._defenses(exchange), message=message
            )
        elif (
            awaits_damage(exchange)
            and exchange.damage_rolls
            and exchange.held != "asking"
            and "damage" not in dict(exchange.rolls.waiting)
        ):
            key = (
                "prompt-damage_undefended"
                if exchange.undefended and not exchange.defenses
                else "prompt-damage"
            )
            text, rolls = Message(key, **figures), damage_controls(exchange)
            yield self._prompt(exchange, "damage", exchange.attacker, text, rolls, message=message)

    def _attack_name(self, exchange: ExchangeRecord) -> Text:
        """Two orcs' axes are told apart by what was rolled."""
        name, same = exchange.attack.label or Message("card-blow"), (exchange.names, exchange.attack.label)
        twins = any(
            other.number != exchange.number
            and (other.names, other.attack.label) == same
            and awaits_damage(other)
            for other in self._transaction.fresh_exchanges()
        )
        return Message("answer-rolled", attack=name, total=exchange.attack.total) if twins else name

    def _defenses(self, exchange: ExchangeRecord) -> Iterator[Control]:
        tried = [(one.kind == "dodge", one.item) for one in exchange.defenses]
        for roll in exchange.defense_rolls:
            if (roll.kind == "dodge", roll.item) not in tried:
                yield Control(roll.label, None, exchange.defender, otf=roll.otf, exchange=exchange.number)
        yield Control(Message("control-no_defense"), f"undefended #{exchange.number}", exchange.defender)

    def _apply(self, exchange: ExchangeRecord) -> Iterator[Prompt]:
        if (
            exchange.shown
            and exchange.defender
            and exchange.held != "preview"
            and Wait.APPLY in waits(exchange)
        ):
            apply = Control(Message("control-apply_ruling"), f"apply #{exchange.number}", primary=True)
            yield self._prompt(exchange, "apply", None, exchange.summary, [apply])

    def _offers(self, exchange: ExchangeRecord) -> Iterator[Prompt]:
        """What may be done about the latest rolls, though nothing waits for it."""
        turn_state, number, message = self._transaction.turn_state, exchange.number, exchange.attack.message
        if exchange.run < turn_state.run - 1:
            return
        for token in exchange.luck:
            for roll in rolls_for_luck(exchange, token):
                if roll.worth_offering and (button := self._luck(exchange, token, roll)):
                    name = f"luck/{roll.die}/{token}"
                    yield self._prompt(
                        exchange, "offer", token, "", [button], message=roll.message, name=name
                    )
        if exchange.defenses or exchange.damage or exchange.has_written or exchange.attack.skill is None:
            return
        if not exchange.lands:
            count = Control(Message("button-count_as_hit"), f"force #{number} hit")
            yield self._prompt(exchange, "offer", None, "", [count], message=message, name="hit")
            return
        controls = []
        if exchange.defender:
            controls.append(Control(Message("button-retarget"), f"target #{number}", exchange.attacker))
        # In combat the maneuver says so.
        if not (turn_state.in_combat or exchange.attack.ranged) and exchange.attack.aim.kind == "strike":
            controls.append(Control(Message("button-feint"), f"feint #{number}", exchange.attacker))
        if controls:
            yield self._prompt(exchange, "offer", exchange.attacker, "", controls, message=message)

    def _luck(self, exchange: ExchangeRecord, token: str, roll: LuckyRoll) -> Button | None:
        otf = real_roll(self._world, roll.die, roll.target, roll.formula, luck=True)
        otf = otf or next((one.otf for one in exchange.damage_rolls), "")
        key = "button-luck_against" if roll.die == "attack" and token != exchange.attacker else "button-luck"
        label = Message(key, minutes=exchange.luck[token])
        control = Control(label, None, token, otf=otf, exchange=exchange.number, die=roll.die)
        ready_at = self._transaction.stance_of(token).luck_returns
        return self._button(control, rerolls=REROLLS, ready_at=ready_at) if otf else None

    def _feint(self, feint: FeintRecord) -> Iterator[Prompt]:
        number, message, text = feint.number, feint.attack.message, feint_result(feint)
        if feint.defender is None and feint.penalty is None:
            take = Control(Message("button-target"), f"target #{number}", feint.attacker, primary=True)
            yield self._prompt(feint, "target", feint.attacker, text, [take], message=message)
        elif feint.penalty and self._is_unspent(feint):
            yield self._prompt(feint, "declared", feint.attacker, text, [], message=message)
        if feint.run == self._transaction.turn_state.run and self._is_unspent(feint):
            undo = Control(Message("button-no_feint"), f"feint #{number} no", feint.attacker)
            yield self._prompt(feint, "offer", feint.attacker, "", [undo], message=message)

    def _is_unspent(self, feint: FeintRecord) -> bool:
        turn_state = self._transaction.turn_state
        if any(one.feint == feint.number for one in self._transaction.fresh_exchanges()):
            return False
        if feint.turn == turn_state.turn or feint.at_once:
            return feint.turn == turn_state.turn
        next_turn = (feint.round + 1, feint.attacker)
        over = any((ended.round, ended.combatant) == next_turn for ended in turn_state.ended)
        return not over and turn_state.round <= feint.round + 1

    def declarations(self) -> Iterator[Prompt]:
        transaction = self._transaction
        for token in dict.fromkeys((*transaction.stances, *transaction.fighters)):
            stance = transaction.stance_of(token)
            declared: list[Text] = (
                [term("modifier", stance.aim.opening or stance.aim.kind)] if stance.aim else []
            )
            declared += [term("modifier", stance.guard)] if stance.guard else []
            if declared and stance.declared:
                yield Prompt(
                    id=f"{token}/declared",
                    kind="declared",
                    token=token,
                    text=self._say(
                        Message("prompt-declared", name=stance.declared.name, what=tuple(declared))
                    ),
                    buttons=[self._button(Control(Message("button-cancel"), "cancel", token))],
                )
