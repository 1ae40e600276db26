"""Equipment that Game Aid has moved from one sheet to another, or that was changed on its own sheet."""

from sunder_bridge.handlers import gear_questions
from sunder_bridge.handlers.loot import Holding, attacks_passed, corrections_passed, damage_passed, state_of
from sunder_bridge.handlers.manual_rulings import IN_HAND, make_ruling
from sunder_bridge.protocol.events import EditedEvent, HandedEvent
from sunder_bridge.sheets.infer.sources import short_id
from sunder_bridge.sheets.parse.text import name_key
from sunder_bridge.sheets.stock import is_unlisted
from sunder_bridge.state.effects import Effect
from sunder_bridge.state.stance import GearQuestion
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Message, Text
from sunder_bridge.text.view import quoted


def on_edited(transaction: Transaction, event: EditedEvent) -> None:
    """Reads the sheet, which is enough to bring its badges, questions and waiting wounds up to date."""
    transaction.readable(event.token)


def on_handed(transaction: Transaction, event: HandedEvent) -> None:
    """Has wear and corrections follow a dragged item, or asks the GM if it is not clear where they belong."""
    transaction.need(event.giver, event.taker)
    giver, taker = transaction.fighter(event.giver), transaction.fighter(event.taker)
    if giver is None or taker is None or transaction.share_a_sheet(giver.uuid, taker.uuid):
        return
    source, copy = _holding(giver, event.item, event.name), _holding(taker, event.into, event.name)
    wear = source.wear
    if transaction.settings.preview:
        if wear.damaged:
            gear_questions.ask(giver, _question(event, source, copy))
        return
    in_doubt = wear.damaged and (event.kept or event.merged)
    effects, lines = ([], []) if event.merged or wear.gone else attacks_passed(transaction, source, copy)
    effects += [] if event.merged else corrections_passed(source, copy)
    if in_doubt:
        gear_questions.ask(giver, _question(event, source, copy))
    elif wear.damaged:
        effects += damage_passed(source, copy)
    if wear.gone and not event.merged:
        # The row stood for an item that somebody else has, and so does its copy.
        effects.append(copy.change({"spent": event.count, "stack": event.count}))
    if not event.kept:
        effects += _left_behind(source)
    if effects:
        state = state_of(wear, copy.full_hp)
        key = "loot-dragged" if wear.damaged and not in_doubt else "loot-dragged_plain"
        title = Message(key, giver=giver.name, taker=taker.name, item=event.name, state=state)
        make_ruling(
            transaction,
            title,
            effects,
            lines,
            seen=[giver, taker] if giver.is_player and taker.is_player else [],
        )


def rest_of_a_drag(transaction: Transaction, source: Holding, copy: Holding) -> list[Effect]:
    """Gives what a drag during preview has left undone: the attacks go along, and the giver's are gone."""
    was_asked = any((one.kind, one.about) == ("dragged", source.id) for one in source.owner.stance.questions)
    if not (was_asked and is_unlisted(source.id)) or source.wear.gone:
        return []
    return [*attacks_passed(transaction, source, copy)[0], *_left_behind(source)]


def _holding(owner: TokenState, uuid: str, name: str) -> Holding:
    """Attack rows that outlast their equipment row stand for it. A spare of the same name does not."""
    item_id = short_id(uuid or f"name:{name_key(name)}")
    left = None if owner.sheet.stock.row(item_id) else owner.sheet.item(item_id, name)
    return Holding(owner, left.id if left and is_unlisted(left.id) else item_id, name)


def _left_behind(source: Holding) -> list[Effect]:
    """None of it lies on the ground any more, and attack rows that Game Aid has left show that it is gone."""
    wear, item = source.wear, source.owner.sheet.item(source.id)
    effects: list[Effect] = [source.lifted(piece) for piece in wear.thrown]
    effects += [source.change(IN_HAND)] if wear.hold != "ready" else []
    if item:
        effects.append(source.change({"spent": item.count, "stack": item.count}))
    elif wear.spent:
        effects.append(source.change({"spent": 0, "stack": 0}))
    return effects


def _question(event: HandedEvent, source: Holding, copy: Holding) -> GearQuestion:
    giver, taker = source.owner, copy.owner
    give = f"give {quoted(source.id)} from {quoted(giver.lasting_id)} to {quoted(taker.lasting_id)}"
    onto = f"{give} as {quoted(copy.id)}"
    answers: list[tuple[Text, str]] = []
    if event.merged and taker.sheet.stock.row(copy.id) and taker.sheet.item(copy.id):
        answers.append((Message("loot-own_row"), f"{onto} add"))
    label = "loot-replace_wear" if copy.wear.damaged else "loot-in_hand" if event.merged else "loot-worn_one"
    answers.append((Message(label), f"{onto} anyway"))
    answers.append((Message("loot-whole_one" if event.kept else "loot-leave"), f"{give} no"))
    text = Message(
        "loot-which_went" if event.kept else "loot-merged" if event.merged else "loot-in_preview",
        giver=giver.name,
        taker=taker.name,
        item=source.name,
        count=event.count,
        state=state_of(source.wear, source.full_hp or copy.full_hp),
    )
    return GearQuestion(kind="dragged", about=source.id, text=text, answers=tuple(answers))
