"""Resolves an exchange with all that is known of it, and brings its sheets and its card up to date."""

from collections.abc import Container

from sunder_bridge.cards.exchange import exchange_cards, undone_cards
from sunder_bridge.rulings.consequences import effects_of
from sunder_bridge.rulings.ledger import reconcile
from sunder_bridge.rulings.resolve import Report, rule_on
from sunder_bridge.state.records import Bout
from sunder_bridge.state.transaction import Session


def settle(session: Session, bout: Bout, released: Container[str] = ()) -> Report | None:
    """`bout` is the session's own copy. None if there is nothing to rule on yet."""
    if bout.undone:
        reconcile(session, bout, ())
        session.show(bout, *undone_cards(bout))
        return None
    awaited = bout.lands and not (bout.defenses or bout.blow or "damage" in bout.dice or "damage" in released)
    if awaited and bout.attack.aim.kind == "strike" and not (bout.attack.notes or bout.overridden):
        bout.unapplied, bout.waiting, bout.basis = False, (), None
        reconcile(session, bout, ())
        session.hide(bout)
        return None

    if bout.basis is None and bout.effects:
        reconcile(session, bout, ())  # The new basis must not hold the exchange's own work.
    report = rule_on(session, bout, released)
    if not bout.held:
        standing = report.certain and report.cast.supported
        effects = list(effects_of(session, bout, report.cast, report.outcome)) if standing else []
        reconcile(session, bout, effects)
    if not bout.shown:
        bout.changed = session.ruling
    show_ruling(session, bout, report)
    if not bout.effects and _yet_to_strike_gear(bout, report):
        bout.basis = None
    return report


def _yet_to_strike_gear(bout: Bout, report: Report) -> bool:
    """Other blows may wear the gear first, and then this one must find it as they left it."""
    if not report.certain:
        return bout.attack.aim.kind != "strike"
    return any(roll.name == "damage" for roll in report.outcome.waiting)


def show_ruling(session: Session, bout: Bout, report: Report) -> None:
    if cards := exchange_cards(bout, report):
        session.show(bout, *cards)
    else:
        session.hide(bout)


def revise(session: Session, *bouts: Bout) -> None:
    """Resolves exchanges afresh on the sheets as they would be without them, oldest first."""
    ordered = sorted(bouts, key=lambda bout: bout.number)
    for bout in reversed(ordered):
        reconcile(session, bout, ())
        bout.basis = None
    for bout in ordered:
        settle(session, bout)
