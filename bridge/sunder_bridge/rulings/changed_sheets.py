"""What an exchange would write now, against what it wrote before its fighters' sheets changed."""

from collections.abc import Collection, Iterable

from sunder_bridge.rulings.consequences import effects_of, throwing
from sunder_bridge.rulings.resolve import Resolution, resolve_exchange
from sunder_bridge.state.effects import Effect, ItemChange, LossEffect
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.transaction import Transaction


def wanted_effects(
    transaction: Transaction, exchange: ExchangeRecord, resolution: Resolution
) -> list[Effect]:
    """Gives all that should stand on the sheets because of an exchange as resolved."""
    inputs, settled = resolution.inputs, resolution.certain and resolution.inputs.supported
    results = effects_of(transaction, exchange, inputs, resolution.outcome) if settled else ()
    return [*throwing(transaction, exchange, inputs), *results]


def _losses(effects: Iterable[Effect]) -> list[Effect]:
    return [effect for effect in effects if isinstance(effect, LossEffect)]


def sheets_have_changed(transaction: Transaction, exchange: ExchangeRecord, resolution: Resolution) -> bool:
    """Tells whether what it wrote would now come out otherwise, even with none of this event's changes."""
    before = transaction.before(exchange.number)
    if not (
        isinstance(before, ExchangeRecord) and before.snapshots and (written := _losses(exchange.effects))
    ):
        return False
    if before.held or written != _losses(before.effects):
        return False
    wanted = _losses(wanted_effects(transaction, exchange, resolution))
    if all(loss in wanted for loss in written):
        return False
    wanted = _losses(wanted_effects(transaction, before, resolve_exchange(transaction, before)))
    return not all(loss in wanted for loss in written)


def brought_on(transaction: Transaction, exchange: ExchangeRecord, resolution: Resolution) -> list[Effect]:
    """Lists what this event adds to a held exchange, such as a fall. Its losses stay as they are."""
    before = transaction.before(exchange.number)
    if transaction.overrides or exchange.blind or not isinstance(before, ExchangeRecord):
        return []
    anyway = (*exchange.effects, *wanted_effects(transaction, before, resolve_exchange(transaction, before)))
    wanted = wanted_effects(transaction, exchange, resolution)
    return [one for one in wanted if one not in anyway and not isinstance(one, LossEffect)]


def figures_written(effects: Collection[Effect]) -> list[tuple[str, str, str]]:
    """Gives what two versions of a ruling must share, for a sheet to show the same figures."""
    lost = [(one.token, one.kind, str(one.size)) for one in effects if isinstance(one, LossEffect)]
    changes = (one for one in effects if isinstance(one, ItemChange))
    return sorted(
        lost + [(one.token, one.name, one.after.get("state") or one.after["hold"]) for one in changes]
    )


def would_write_otherwise(transaction: Transaction, exchange: ExchangeRecord) -> bool:
    """Tells whether an exchange, resolved on the sheets as they are, gives other figures than it wrote."""
    now = wanted_effects(transaction, exchange, resolve_exchange(transaction, exchange))
    return figures_written(now) != figures_written(exchange.effects)
