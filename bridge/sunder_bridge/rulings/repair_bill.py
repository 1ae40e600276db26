"""Adds up the jobs of one stop for repairs, as they stand. Money is in cents."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from sunder_bridge.state.records import ManualRuling
from sunder_bridge.state.repairs import Cost, RepairCard
from sunder_bridge.state.transaction import Transaction
from sunder_bridge.text.message import Text


def jobs_of(transaction: Transaction, stop: RepairCard) -> list[ManualRuling]:
    """Gives its jobs that are remembered, undone or not, oldest first."""
    return [job for job in map(transaction.ruling, stop.jobs) if isinstance(job, ManualRuling)]


def jobs_on(jobs: Iterable[ManualRuling], token: str, item: str) -> list[ManualRuling]:
    """Picks those that are about one item."""
    return [job for job in jobs if any((task.token, task.item) == (token, item) for task in job.tasks)]


def waiting_job(jobs: Iterable[ManualRuling]) -> ManualRuling | None:
    """Finds one that waits for a roll."""
    return next((job for job in jobs if job.rolls.waiting and not job.undone), None)


def costs_of(jobs: Iterable[ManualRuling]) -> Iterator[Cost]:
    """Gives the costs of those whose work is on the sheets."""
    return (cost for job in jobs if not (job.undone or job.refused) for cost in job.costs)


def unused_parts(jobs: Iterable[ManualRuling], token: str, item: str) -> Cost | None:
    """Gives the latest job on an item, if it left a major repair unfinished with the parts bought."""
    costs = [cost for cost in costs_of(jobs) if (cost.token, cost.item) == (token, item)]
    return costs[-1] if costs and costs[-1].parts_left else None


def share_of(price: int, percent: int) -> int:
    """Gives a percentage of a price, to the nearest cent."""
    return (price * percent + 50) // 100


@dataclass
class Charges:
    """What is to be paid for one owner's gear."""

    name: str
    parts: int = 0
    fees: int = 0
    new: int = 0
    incomplete: bool = False
    """Something of his has no price, and is not in these figures."""

    @property
    def total(self) -> int:
        """All three together."""
        return self.parts + self.fees + self.new


@dataclass
class Bill:
    """The money by owner and the minutes by worker, each under its token."""

    accounts: dict[str, Charges] = field(default_factory=dict)
    minutes: Counter[str] = field(default_factory=Counter)
    workers: dict[str, Text] = field(default_factory=dict)
    unpriced: list[Cost] = field(default_factory=list)
    """Parts and replacements that could not be counted."""

    @property
    def total(self) -> int:
        """All the money."""
        return sum(account.total for account in self.accounts.values())

    @property
    def elapsed(self) -> int:
        """The minutes until all is done, with the workers side by side."""
        return max(self.minutes.values(), default=0)


def add_up(jobs: Iterable[ManualRuling], price_now: Callable[[Cost], int | None]) -> Bill:
    """Totals jobs. `price_now` is asked about an item that had no price when its job was done."""
    bill, bought = Bill(), set[tuple[int, str, str]]()
    for cost in costs_of(jobs):
        account = bill.accounts.setdefault(cost.token, Charges(cost.owner))
        account.fees += cost.fee
        if cost.minutes:
            bill.minutes[cost.worker] += cost.minutes
            bill.workers[cost.worker] = cost.worker_name
        parts = (cost.parts_from, cost.token, cost.item)
        if not (cost.replaced or (cost.parts_percent and parts not in bought)):
            continue
        bought.add(parts)
        price = price_now(cost) if cost.price is None else cost.price
        if price is None:
            account.incomplete = True
            bill.unpriced.append(cost)
        elif cost.replaced:
            account.new += price
        else:
            account.parts += share_of(price, cost.parts_percent)
    return bill
