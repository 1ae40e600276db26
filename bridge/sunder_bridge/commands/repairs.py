"""`repairs`: the party's card of repairs, and the jobs that its buttons start."""

from contextlib import suppress
from dataclasses import replace

from sunder_bridge.cards.repairs import party_of, players_may_see, smiths_for
from sunder_bridge.commands.call import Call, is_number, whole_number
from sunder_bridge.commands.names import choose, keyword, numbered
from sunder_bridge.handlers.manual_rulings import make_ruling, start_tasks
from sunder_bridge.handlers.repairs import job_task, open_stop, post_anew, show, smith_figures
from sunder_bridge.rulings.repair_bill import jobs_of, jobs_on, waiting_job
from sunder_bridge.rulings.repair_jobs import REPLACE, ROLL, SMITH
from sunder_bridge.rulings.repairables import Repairable, repairables
from sunder_bridge.state.errors import Refused, TooLarge
from sunder_bridge.state.records import ManualRuling
from sunder_bridge.state.repairs import RepairCard
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.catalog import english
from sunder_bridge.text.message import Message
from sunder_bridge.text.view import Control
from sunder_rules.model.success import LEAST_SKILL

MOST_IN_PARTY = 40
_MOST_MODIFIER = 10
_JOBS = {"roll": ROLL, "smith": SMITH, "replace": REPLACE}


def _open(call: Call) -> None:
    """The party is the players' tokens on the scene; in a town with no map, those of the last card."""
    transaction = call.transaction
    tokens = [one.uuid for one in call.event.roster if one.owners] + call.named_tokens()
    for others in (*(stop.tokens for stop in transaction.turn_state.repair_cards[-1:]), call.event.selected):
        if not tokens:
            transaction.need(*others[:MOST_IN_PARTY])
            tokens = [token for token in others[:MOST_IN_PARTY] if transaction.readable(token)]
    tokens = list(dict.fromkeys(tokens))
    if not tokens:
        raise Refused("repairs-no_party")
    stop = open_stop(transaction)
    if len({*tokens, *(stop.tokens if stop else ())}) > MOST_IN_PARTY:
        raise Refused("repairs-too_many", most=MOST_IN_PARTY)
    transaction.need(*tokens)
    for token in tokens:
        # None is left out in silence: the author is told of one that is too large, and any other is refused.
        with suppress(TooLarge):
            transaction.fighter(token)
    post_anew(transaction, tokens)


def _thing(call: Call, party: list[TokenState]) -> Repairable:
    gm, named = call.transaction.author.gm, call.named_tokens()
    things = [
        thing
        for one in party
        for thing in repairables(one)
        if thing.on_hand and (gm or players_may_see(thing))
    ]
    if found := next((thing for thing in things if thing.key == call.rest), None):
        return found
    if call.numbers:
        raise Refused("repairs-item_gone")
    if not call.words:
        raise call.misused()
    things = [thing for thing in things if not named or thing.owner.uuid in named]
    damaged = [thing for thing in things if not thing.need(call.transaction.rules).whole]
    names = numbered(
        (english().say(Message("owned", name=thing.owner.name, item=thing.name)), thing) for thing in things
    )
    return choose(call.rest, names, Message("what-party_item"), damaged)


def _smith(call: Call, thing: Repairable, party: list[TokenState]) -> tuple[TokenState, int]:
    """A skill that is typed, a smith who is named, or else the best whom the author may act for."""
    transaction, by = call.transaction, call.clause("by")
    if is_number(by):
        if not transaction.author.gm:
            raise Refused("repairs-gm_only")
        return thing.owner, whole_number(by, 1, 50, Message("what-armoury"))
    if by:
        uuid = by if any(one.uuid == by for one in party) else call.uuid_of(by)
        party = [call.fighter(uuid)]
    if smiths := smiths_for(thing, [one for one in party if transaction.may_act_for(one)]):
        return smiths[0]
    raise Refused("repairs-no_armoury", name=party[0].name) if by else Refused("repairs-no_smith")


def _job(call: Call, stop: RepairCard, procedure: str) -> None:
    transaction = call.transaction
    party = party_of(transaction, stop)
    thing = _thing(call, party)
    jobs, need = (
        jobs_on(jobs_of(transaction, stop), thing.owner.uuid, thing.id),
        thing.need(transaction.rules),
    )
    if call.numbers and jobs and jobs[-1].number != call.numbers[0]:
        transaction.notify(Message("repairs-just_done", number=jobs[-1].number, item=thing.name))
        return
    if waiting := waiting_job(jobs):
        raise Refused("repairs-still_waiting", number=waiting.number, item=thing.name)
    if need.whole:
        raise Refused("repairs-is_whole", name=thing.owner.name, item=thing.name)
    if need.ruined and procedure != REPLACE:
        raise Refused("repairs-past_repair", item=thing.name)
    seen, figures = [thing.owner], dict[str, int | str]()
    if procedure == ROLL:
        smith, skill = _smith(call, thing, party)
        if (target := need.target(skill + stop.modifier, thing.dollars)) < LEAST_SKILL:
            raise Refused("repairs-too_hard", name=smith.name, target=target, least=LEAST_SKILL)
        seen, figures = [thing.owner, smith], smith_figures(smith, skill) | {"modifier": stop.modifier}
    elif call.clause("by"):
        raise call.misused()
    elif procedure == SMITH:
        figures = dict(transaction.settings.smith._asdict())
    start_tasks(
        transaction,
        [job_task(transaction, procedure, thing, **figures)],
        seen if thing.owner.is_player else (),
    )


def _unrolled(transaction: Transaction, stop: RepairCard) -> list[ManualRuling]:
    """Lists the card's jobs whose roll nobody has made."""
    return [job for job in jobs_of(transaction, stop) if job.rolls.waiting and not job.undone]


def _rule(call: Call, title: Message) -> int:
    """Makes a ruling that writes nothing, by which a change to the card is undone. Gives its number."""
    number = call.transaction.turn_state.next_number
    make_ruling(call.transaction, title, ())
    return number


def repairs(call: Call) -> None:
    """Opens the party's card, does a job on it, or closes it."""
    transaction = call.transaction
    verb = keyword(call.words.pop(0), (*_JOBS, "modifier", "done"), "repair_step") if call.words else None
    if verb != "roll" and not transaction.author.gm:
        raise Refused("repairs-gm_only")
    if verb is None:
        _open(call)
        return
    stop = open_stop(transaction)
    if stop is None and not transaction.author.gm:
        raise Refused("repairs-none_open_ask")
    if stop is None:
        raise Refused("repairs-none_open", Control(Message("repairs-open"), "repairs", primary=True))
    if verb == "done":
        if call.words:
            raise call.misused()
        if unmade := _unrolled(transaction, stop):
            cancel = Control(
                Message("repairs-cancel_job", number=unmade[0].number), f"undo #{unmade[0].number}"
            )
            raise Refused("repairs-roll_first", cancel, number=unmade[0].number)
        show(transaction, replace(stop, closed=True, finished_by=_rule(call, Message("repairs-finished"))))
    elif verb == "modifier":
        typed = "0" if call.rest == "default" else call.rest
        modifier = whole_number(typed, -_MOST_MODIFIER, _MOST_MODIFIER, Message("repairs-modifier"))
        number = _rule(call, Message("repairs-modifier_set", modifier=modifier))
        show(transaction, replace(stop, modifiers=(*stop.modifiers, (number, modifier))))
    else:
        _job(call, stop, _JOBS[verb])
