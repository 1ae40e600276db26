"""The party's card of repairs: what is damaged, the ways to mend each, and the time and money so far."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sunder_bridge.cards.repair_jobs import state_of
from sunder_bridge.cards.roll_buttons import roll_controls
from sunder_bridge.rulings.repair_bill import Bill, add_up, jobs_of, jobs_on, unused_parts, waiting_job
from sunder_bridge.rulings.repairables import Repairable, repairable, repairables
from sunder_bridge.state.records import ManualRuling
from sunder_bridge.state.repairs import Cost, RepairCard
from sunder_bridge.state.token import TokenState
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.amounts import duration, money
from sunder_bridge.text.message import Message, Text
from sunder_bridge.text.view import Card, Control, Fact, Line, Tone, quoted
from sunder_rules.house import smith
from sunder_rules.model.success import LEAST_SKILL
from sunder_rules.repairing import RepairNeed

_COLUMNS = ("owner", "parts", "smith", "new", "total")


def party_of(transaction: Transaction, stop: RepairCard) -> list[TokenState]:
    """Gives those of its tokens that are still there, with each linked character once."""
    transaction.need(*stop.tokens)
    party: dict[str, TokenState] = {}
    for fighter in filter(None, map(transaction.readable, stop.tokens)):
        party.setdefault(fighter.view.actor if fighter.view.linked else fighter.uuid, fighter)
    return list(party.values())


def smiths_for(thing: Repairable, party: Sequence[TokenState]) -> list[tuple[TokenState, int]]:
    """Lists those who have Armoury, with their levels for this thing, the best first."""
    levels = ((one, one.sheet.armoury(thing.specialty)) for one in party)
    return sorted(((one, level) for one, level in levels if level is not None), key=lambda pair: -pair[1])


def players_may_see(thing: Repairable) -> bool:
    """Tells whether it is a player's, with nothing hidden about it."""
    owner = thing.owner
    return owner.is_player and not (owner.view.hidden or any(wear.secrets for wear in thing.wear))


def _price_box(token: str, item: str) -> Control:
    return Control(Message("repairs-give_price"), f"set {quoted(item)} price", token, typed=True)


@dataclass(frozen=True)
class _Drawing:
    """One audience's view of one stop."""

    transaction: Transaction
    stop: RepairCard
    party: list[TokenState]
    jobs: list[ManualRuling]
    gm: bool

    def rows(self) -> Iterator[Fact]:
        """An item keeps its row once it is whole, so that no other's buttons slide under the pointer."""
        for thing in (thing for fighter in self.party for thing in repairables(fighter)):
            need, jobs = thing.need(self.transaction.rules), jobs_on(self.jobs, thing.owner.uuid, thing.id)
            if not thing.on_hand or (need.whole and not jobs) or not (self.gm or players_may_see(thing)):
                continue
            text = Message("aftermath-item", name=thing.owner.name, item=thing.name, state=state_of(thing))
            waiting = waiting_job(jobs)
            if waiting and (self.gm or waiting.public):
                yield Fact(text, "worn", list(self._waiting(waiting)))
            elif need.whole or waiting:
                yield Fact(text)
            else:
                tone: Tone = "gone" if need.ruined else "bad" if need.major else "worn"
                text = Message("repairs-row", state=text, need=self._need(thing, need))
                yield Fact(text, tone, list(self._ways(thing, need, jobs[-1].number if jobs else 0)))

    def _need(self, thing: Repairable, need: RepairNeed) -> Message:
        if need.ruined or not need.major:
            return Message("repairs-ruined" if need.ruined else "repairs-minor")
        bought = unused_parts(self.jobs, thing.owner.uuid, thing.id)
        return Message("repairs-major_bought" if bought else "repairs-major")

    def _waiting(self, job: ManualRuling) -> Iterator[Control]:
        for roll in job.rolls.waiting:
            yield from roll_controls(job, roll, self.transaction.world)
        if self.gm:
            yield Control(Message("button-cancel"), f"undo #{job.number}")

    def _ways(self, thing: Repairable, need: RepairNeed, latest: int) -> Iterator[Control]:
        """Each command names the item's latest job, so that a second click finds itself out of date."""
        about = f"{quoted(thing.key)} #{latest}"
        if not need.ruined:
            yield from self._rolls(thing, need, f"repairs roll {about} by")
        if not self.gm:
            return
        if not need.ruined:
            paid = self.stop.smith
            minutes = smith.minutes(paid, need.harm, thing.dollars)
            needs_parts = need.major and not unused_parts(self.jobs, thing.owner.uuid, thing.id)
            label = Message(
                "repairs-smith_and_parts" if needs_parts else "repairs-smith",
                fee=money(smith.fee_in_cents(paid, minutes)),
                time=duration(minutes),
            )
            yield Control(label, f"repairs smith {about}")
        if thing.price is None:
            yield Control(Message("repairs-replace"), f"repairs replace {about}")
            yield _price_box(thing.owner.uuid, thing.id)
        else:
            yield Control(
                Message("repairs-replace_for", price=money(thing.price)), f"repairs replace {about}"
            )

    def _rolls(self, thing: Repairable, need: RepairNeed, command: str) -> Iterator[Control]:
        offers = [
            (one, Message("repairs-by", name=one.name, target=target))
            for one, level in smiths_for(thing, self.party)
            if (target := need.target(level + self.stop.modifier, thing.dollars)) >= LEAST_SKILL
            and (self.gm or (one.is_player and not one.view.hidden))
        ]
        # A player is shown only the buttons of his own characters, and the GM those of all.
        for one, label in offers[:1] if self.gm else offers:
            yield Control(label, f"{command} {quoted(one.uuid)}", one.uuid)
        if self.gm and offers[1:]:
            yield Control(
                Message("repairs-by_another"),
                command,
                choices=tuple((one.uuid, label) for one, label in offers[1:]),
            )
        elif self.gm and not offers:
            yield Control(Message("repairs-by_skill"), command, typed=True)

    def _price_now(self, cost: Cost) -> int | None:
        owner = self.transaction.readable(cost.token)
        thing = repairable(owner, cost.item) if owner else None
        return thing.price if thing else None

    def card(self) -> Card:
        shown = [job for job in self.jobs if self.gm or job.public]
        bill = add_up(shown, self._price_now)
        rows = [] if self.stop.closed else list(self.rows())
        card = Card(_headline(bill, closed=self.stop.closed, has_rows=bool(rows)), "repairs", facts=rows)
        for cost in bill.unpriced:
            key = "repairs-uncounted_new" if cost.replaced else "repairs-uncounted_parts"
            box = [_price_box(cost.token, cost.item)] if self.gm else []
            card.facts.append(Fact(Message(key, name=cost.owner, item=cost.name), "bad", box))
        if forgotten := len(self.stop.jobs) - len(self.jobs):
            card.facts.append(Fact(Message("repairs-forgotten", count=forgotten), "bad"))
        card.table = _accounts(bill)
        card.notes = list(self._notes(bill))
        card.working = [
            Line(Message("log-redo" if job.undone else "log-undo", number=job.number, summary=job.summary))
            for job in shown
        ]
        if self.gm and not self.stop.closed:
            card.fields = list(self._fields()) if rows else []
            card.bar = [Control(Message("repairs-finish"), "repairs done", slot="main")]
        return card

    def _notes(self, bill: Bill) -> Iterator[Text]:
        if bill.minutes:
            each = tuple(
                Message("repairs-worker", name=bill.workers[worker], time=duration(minutes))
                for worker, minutes in bill.minutes.items()
            )
            yield Message("repairs-times", each=each, workers=len(each))
        if bill.accounts:
            yield Message("repairs-takes_nothing")
        if self.gm and not self.stop.closed:
            paid = self.stop.smith
            yield Message("repairs-our_smith", skill=paid.skill, fee=money(100 * paid.fee))

    def _fields(self) -> Iterator[Control]:
        value = f"{self.stop.modifier:+}" if self.stop.modifier else ""
        yield Control(Message("repairs-modifier"), "repairs modifier", value=value, captioned=True, hint="+0")


def _headline(bill: Bill, *, closed: bool, has_rows: bool) -> Message:
    if not bill.accounts:
        return Message(
            "repairs-title_none_done" if closed else "repairs-title" if has_rows else "repairs-title_whole"
        )
    amount = Message("repairs-at_least", amount=money(bill.total)) if bill.unpriced else money(bill.total)
    total = (
        Message("repairs-money_and_time", amount=amount, time=duration(bill.elapsed))
        if bill.elapsed
        else amount
    )
    return Message("repairs-title_closed" if closed else "repairs-title_so_far", total=total)


def _accounts(bill: Bill) -> list[list[Text]]:
    rows: list[list[Text]] = [
        [
            account.name,
            *(money(amount) if amount else "–" for amount in (account.parts, account.fees, account.new)),
            Message("repairs-and_more", amount=money(account.total))
            if account.incomplete
            else money(account.total),
        ]
        for account in bill.accounts.values()
        if account.total or account.incomplete
    ]
    return [[Message(f"repairs-heading_{column}") for column in _COLUMNS], *rows] if rows else []


def repair_cards(transaction: Transaction, stop: RepairCard) -> tuple[Card, Card | None]:
    """Makes the GM's card, and the players' if any of them is there."""
    party, jobs = party_of(transaction, stop), jobs_of(transaction, stop)
    public = any(fighter.is_player for fighter in party) or any(job.public for job in jobs)
    for_gm = _Drawing(transaction, stop, party, jobs, gm=True).card()
    return for_gm, _Drawing(transaction, stop, party, jobs, gm=False).card() if public else None
