"""Commands that only look: at gear, at past rulings, and at what is waiting."""

from itertools import islice

from sunder_bridge.cards.controls import death_controls, reveal_control
from sunder_bridge.cards.prompts import prompts
from sunder_bridge.cards.questions import asked_now, question_card
from sunder_bridge.commands.call import Call, whole_number
from sunder_bridge.handlers import gear_cards
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.questions import Question
from sunder_bridge.state.records import ManualRuling, Ruling
from sunder_bridge.state.ruling import RolledRuling
from sunder_bridge.state.waits import Wait, waits
from sunder_bridge.text.message import Message
from sunder_bridge.text.steps import die_label
from sunder_bridge.text.view import Card, Control, Fact

_LOGGED = 10
_MOST_LOGGED = 100


def gear(call: Call) -> None:
    """Shows each token's gear as Sunder reads it."""
    call.words_name_token()
    for fighter in call.fighters():
        gear_cards.show(call.transaction, gear_cards.new_card(call.transaction, fighter))


def log(call: Call) -> None:
    """Lists the latest rulings, each with Undo or Redo."""
    count = whole_number(call.rest, 1, _MOST_LOGGED, "log") if call.words else _LOGGED
    rulings = (ruling for ruling in call.rulings() if ruling.shown and not isinstance(ruling, Question))
    card = Card(Message("log-title"))
    for ruling in reversed(list(islice(rulings, count))):
        command = "redo" if ruling.undone else "undo"
        text = Message(f"log-{command}", number=ruling.number, summary=ruling.summary)
        card.facts.append(
            Fact(text, controls=[Control(Message(f"control-{command}"), f"{command} #{ruling.number}")])
        )
    call.transaction.reply(card if card.facts else Card(Message("log-empty")))


def _rolls(ruling: RolledRuling) -> list[Control]:
    return [
        Control(Message("control-roll", die=die_label(name)), f"roll #{ruling.number} {name}")
        for name, _ in ruling.rolls.waiting
    ]


def _waiting(ruling: Ruling, *, fresh: bool) -> Fact | None:
    if (
        isinstance(ruling, ExchangeRecord | ManualRuling)
        and ruling.blind
        and ruling.shown
        and not ruling.undone
    ):
        summary = Message("prompt-blind", summary=ruling.summary)
        return Fact(
            Message("status-blind", number=ruling.number, summary=summary), "bad", [reveal_control(ruling)]
        )
    if isinstance(ruling, ManualRuling | FeintRecord) and ruling.rolls.waiting and not ruling.undone:
        return Fact(
            Message("status-task", number=ruling.number, summary=ruling.summary), "worn", _rolls(ruling)
        )
    if not isinstance(ruling, ExchangeRecord) or ruling.held == "preview":
        return None
    number, (attacker, defender) = ruling.number, ruling.names
    waiting = waits(ruling)
    if ruling.dying:
        return Fact(
            Message("status-unapplied", number=number, summary=ruling.summary),
            "bad",
            list(death_controls(ruling)),
        )
    if Wait.APPLY in waiting:
        apply = Control(Message("control-apply_ruling"), f"apply #{number}")
        return Fact(Message("status-unapplied", number=number, summary=ruling.summary), "bad", [apply])
    if Wait.ROLL in waiting:
        return Fact(
            Message("status-roll", number=number, attacker=attacker, defender=defender),
            "worn",
            _rolls(ruling),
        )
    if fresh and Wait.DEFENSE in waiting:
        return Fact(Message("status-defense", number=number, attacker=attacker, defender=defender))
    if fresh and Wait.DAMAGE in waiting:
        return Fact(Message("status-damage", number=number, attacker=attacker, defender=defender))
    return None


def _own_status(call: Call) -> Card:
    """A player is told only what his own list would show."""
    named = call.named_tokens()
    his = (one for one in prompts(call.transaction) if call.owns(one.token) and one.kind != "offer")
    facts = [Fact(one.text) for one in his if one.text and (not named or one.token in named)]
    return Card(Message("status-yours" if facts else "status-none_yours"), facts=facts)


def status(call: Call) -> None:
    """Lists what waits for a roll or a click."""
    transaction = call.transaction
    if not transaction.author.gm:
        transaction.reply(_own_status(call))
        return
    settings = transaction.settings
    mode = "paused" if settings.paused else "preview" if settings.preview else "running"
    waiting = (
        _waiting(ruling, fresh=ruling.number in transaction.turn_state.fresh) for ruling in call.rulings()
    )
    card = Card(
        Message(f"status-{mode}", preset=settings.preset, changed=len(settings.switches), dice=settings.dice)
    )
    card.facts = list(islice(filter(None, waiting), _MOST_LOGGED))[::-1]
    for question in () if call.named_tokens() else asked_now(transaction):
        asked = question_card(transaction, question)
        card.facts.append(Fact(asked.result, "worn", asked.controls))
    card.notes = [] if card.facts else [Message("status-idle")]
    if transaction.untried:
        card.notes.append(Message("untried-refusal", version=transaction.untried))
    transaction.reply(card)
