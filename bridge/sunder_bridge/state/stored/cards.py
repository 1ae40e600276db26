"""The stored forms of the cards that are kept up to date, and of what repairs cost."""

from sunder_bridge.state.gear_cards import GearCard
from sunder_bridge.state.repairs import Cost, RepairCard
from sunder_bridge.state.stored.form import StoredForm
from sunder_bridge.state.stored.text import StoredText


class StoredCost(StoredForm):
    """What one job on one item took."""

    loads_as = Cost

    token: str
    owner: str
    item: str
    name: StoredText
    price: int | None
    worker: str
    worker_name: StoredText
    minutes: int
    fee: int
    parts_percent: int
    parts_from: int
    parts_left: bool
    replaced: bool


class StoredRepairCard(StoredForm):
    """One stop for repairs."""

    loads_as = RepairCard

    card: str
    tokens: tuple[str, ...]
    since: int
    jobs: tuple[int, ...]
    modifiers: tuple[tuple[int, int], ...]
    modifier: int
    smith_skill: int
    smith_fee: int
    finished_by: int | None
    combat: str | None
    closed: bool


class StoredGearCard(StoredForm):
    """One user's card of one token's gear."""

    loads_as = GearCard

    card: str
    token: str
    user: str
    gm: bool
    used: int
    opened: str
    own: bool
