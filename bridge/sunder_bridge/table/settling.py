"""Resolves an exchange with all that is known of it, and brings its sheets and its card up to date."""

from collections.abc import Container

from sunder_bridge.cards.exchange import exchange_cards, undone_cards
from sunder_bridge.table.choices import rules_for
from sunder_bridge.table.consequences import effects_of
from sunder_bridge.table.dice import BoutDice, die_name
from sunder_bridge.table.ledger import reconcile
from sunder_bridge.table.records import Bout
from sunder_bridge.table.report import Report
from sunder_bridge.table.session import Session
from sunder_bridge.table.staging import Cast, stage
from sunder_rules import Outcome, resolve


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


def rule_on(session: Session, bout: Bout, released: Container[str] = ()) -> Report:
    cast = stage(session, bout)
    settings, defender = session.settings, cast.fighters["defender"]
    unavoidable = bout.denies_defense or bout.attack.skill is None or cast.basis["defender"].helpless
    decided = bool(bout.defenses) or unavoidable or bout.applied or bout.elsewhere
    certain = not bout.lands or (decided and defender is not None)
    # A status or a move would show the players what a blind roll did.
    concealed = bout.hidden and not (defender and defender.view.hidden)
    automatic = certain and not bout.held and not concealed
    wounded = bout.applied or bout.held == "preview" or (automatic and settings.auto_injury)
    wounded = wounded and not bout.elsewhere

    outcome, dice = _resolve(session, bout, cast, released, certain, wounded)
    injured = bool(outcome.defender.injury or outcome.defender.crippled)
    if dice.held and certain and not (injured or wounded):
        outcome, dice = _resolve(session, bout, cast, released, certain, True)
    injured = (injured or (concealed and outcome.defender.prone)) and cast.supported
    if injured and wounded and not bout.held:
        bout.applied = True
    bout.unapplied = injured and not (bout.applied or bout.elsewhere) and defender is not None

    rollers = {"attacker": bout.attacker, "defender": bout.defender}
    bout.waiting = tuple((die_name(request), rollers[request.side]) for request in dice.asked)

    movable = bool(defender and defender.view.viewed and cast.fighters["attacker"])
    if outcome.defender.knockback and movable and automatic and settings.auto_move and not bout.unapplied:
        bout.moved = bout.moved or not (bout.elsewhere or bout.walked_on)
    return Report(cast, outcome, dice.asked, certain, movable, _swappable(session, bout))


def _resolve(
    session: Session, bout: Bout, cast: Cast, released: Container[str], certain: bool, wounded: bool
) -> tuple[Outcome, BoutDice]:
    rolling = (certain and cast.supported) or "damage" in released
    dice = BoutDice(session, bout, cast, released, certain=rolling, wounded=wounded)
    return resolve(cast.exchange, rules_for(bout.preset, bout.switches), dice), dice


def _swappable(session: Session, bout: Bout) -> bool:
    rival = session.entry(bout.rival)
    return isinstance(rival, Bout) and not rival.undone and bool(rival.defenses or bout.defenses)


def revise(session: Session, *bouts: Bout) -> None:
    """Resolves exchanges afresh on the sheets as they would be without them, oldest first."""
    ordered = sorted(bouts, key=lambda bout: bout.number)
    for bout in reversed(ordered):
        reconcile(session, bout, ())
        bout.basis = None
    for bout in ordered:
        settle(session, bout)
