"""Lets an exchange find its gear after a re-import has given the rows of a sheet new ids."""

from collections.abc import Mapping
from dataclasses import replace

from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.snapshot import FighterSnapshot
from sunder_bridge.state.token import TokenState


def with_present_ids(
    exchange: ExchangeRecord, attacker: TokenState | None, defender: TokenState | None
) -> ExchangeRecord:
    """Gives the exchange itself, or a copy that calls each item by the id that it has now."""
    first, second = exchange.snapshots or (FighterSnapshot(), FighterSnapshot())
    ids = _new_ids(attacker, first, exchange.item_names[0]) | _new_ids(
        defender, second, exchange.item_names[1]
    )
    if not ids:
        return exchange

    def now(item: str | None) -> str | None:
        return ids.get(item or "", item)

    def found(snapshot: FighterSnapshot) -> FighterSnapshot:
        wear = tuple(replace(one, id=ids.get(one.id, one.id)) for one in snapshot.wear)
        return replace(snapshot, wear=wear, hand=now(snapshot.hand), shield=now(snapshot.shield))

    return replace(
        exchange,
        snapshots=(found(first), found(second)) if exchange.snapshots else None,
        items=tuple(ids.get(item, item) for item in exchange.items),
        defenses=tuple(
            replace(one, item=now(one.item), second=now(one.second), shield=now(one.shield))
            for one in exchange.defenses
        ),
    )


def _new_ids(
    fighter: TokenState | None, snapshot: FighterSnapshot, used: Mapping[str, str]
) -> dict[str, str]:
    names = {wear.id: wear.name for wear in snapshot.wear} | dict(used)
    ids = {old: fighter.wear_of(old, name).id for old, name in names.items()} if fighter else {}
    return {old: new for old, new in ids.items() if old != new}
