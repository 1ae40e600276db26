"""All that waits for somebody, as prompts: the buttons under a roll, and the list beside the light."""

from collections.abc import Container, Iterator

from sunder_bridge.cards.prompts import gear, offers, steps
from sunder_bridge.cards.prompts.draft import Draft
from sunder_bridge.cards.questions import asked_now, wording
from sunder_bridge.cards.troubles import retry_control
from sunder_bridge.protocol.prompts import Button, Prompt
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.interface import WorldSetup
from sunder_bridge.state.questions import Question
from sunder_bridge.state.records import ManualRuling, Ruling
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.state.waits import waits_out_of_play
from sunder_bridge.text.catalog import Catalog
from sunder_bridge.text.message import Message
from sunder_bridge.text.view import Control

MOST_RULINGS = 30
"""Of more that wait, only the latest are listed. `/sunder status` has them all."""


def prompts(transaction: Transaction) -> list[Prompt]:
    """Lists what waits after this event: the questions, then each ruling's next step, then declarations."""
    if transaction.settings.paused and transaction.next_settings.paused:
        return []
    world, fresh = transaction.world, set(transaction.turn_state.fresh)
    made = []
    for question in asked_now(transaction):
        said = wording(transaction, question)
        draft = Draft(
            "question", None if said.secret else question.token, said.text, said.answers, said.message
        )
        made.append(_in_words(world, draft, str(question.number), question))
    made += [_in_words(world, draft, "gear") for draft in gear.questions(transaction)]
    waiting = [
        (ruling, drafts)
        for ruling in transaction.newest_first()
        if (ruling.shown or ruling.number in fresh)
        and not isinstance(ruling, Question)
        and (ruling.refused or not ruling.undone)
        and (ruling.number in fresh or waits_out_of_play(ruling))
        and (drafts := list(_drafts(transaction, ruling)))
    ]
    latest = [(ruling, draft) for ruling, drafts in reversed(waiting[:MOST_RULINGS]) for draft in drafts]
    for ruling, draft in sorted(latest, key=lambda pair: pair[1].left_behind):
        shown = draft._replace(token=None) if _is_the_gms_alone(ruling) and not draft.open else draft
        made.append(_in_words(world, shown, str(ruling.number), ruling))
    return made + [_in_words(world, draft, draft.token or "") for draft in steps.declarations(transaction)]


def _drafts(transaction: Transaction, ruling: ExchangeRecord | FeintRecord | ManualRuling) -> Iterator[Draft]:
    if ruling.refused:
        text = Message("failed-prompt", number=ruling.number)
        yield Draft("apply", None, text, [retry_control(ruling)], name="retry")
    elif isinstance(ruling, ExchangeRecord):
        if ruling.held != "preview" or transaction.next_settings.preview:
            yield from steps.of_exchange(transaction, ruling)
            yield from offers.on_exchange(transaction, ruling)
    elif isinstance(ruling, FeintRecord):
        yield from steps.of_feint(transaction, ruling)
        yield from offers.on_feint(transaction, ruling)
    else:
        yield from steps.waiting_rolls(transaction, ruling)
        yield from steps.of_deaths(ruling)
        yield from steps.of_blind_roll(ruling)


def _is_the_gms_alone(ruling: ExchangeRecord | FeintRecord | ManualRuling) -> bool:
    if isinstance(ruling, ExchangeRecord):
        return ruling.hidden or ruling.held == "late"
    return ruling.secret if isinstance(ruling, FeintRecord) else not ruling.public


def _is_secret(ruling: Ruling | None) -> bool:
    if isinstance(ruling, ExchangeRecord):
        return ruling.hidden
    return isinstance(ruling, FeintRecord) and ruling.secret


def _victim(ruling: Ruling | None, draft: Draft, rolls: Container[str]) -> str | None:
    if not isinstance(ruling, ExchangeRecord):
        return None
    if draft.kind == "apply" and ruling.injury_pending:
        return ruling.attacker if ruling.health[0] and not ruling.health[1] else ruling.defender
    return ruling.defender if any(one.otf in rolls for one in ruling.damage_rolls) else None


def _in_words(world: WorldSetup, draft: Draft, owner: str, ruling: Ruling | None = None) -> Prompt:
    catalog, rolls = world.catalog, {control.otf for control in draft.controls if control.otf}
    return Prompt(
        id=f"{owner}/{draft.name or draft.kind}",
        kind=draft.kind,
        ruling=ruling.number if ruling else None,
        token=draft.token,
        text=catalog.say(draft.text),
        message=draft.message,
        card=ruling.card if ruling and ruling.shown else None,
        buttons=[_button(catalog, control) for control in draft.controls],
        secret=True if world.victims and rolls and _is_secret(ruling) else None,
        victim=_victim(ruling, draft, rolls) if world.victims else None,
    )


def _button(catalog: Catalog, control: Control) -> Button:
    fields = {name: getattr(control, name) for name in Button.model_fields}
    return Button.model_validate(fields | {"label": catalog.say(control.label)})
