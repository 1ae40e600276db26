"""An exchange as resolved: all that its card is made from."""

from collections.abc import Container
from typing import NamedTuple

from sunder_bridge.rulings.dice import BoutDice, die_name
from sunder_bridge.rulings.inputs import Cast, stage
from sunder_bridge.state.records import Bout
from sunder_bridge.state.settings import rules_for
from sunder_bridge.state.transaction import Session
from sunder_rules import Outcome, Request, resolve


class Report(NamedTuple):
    cast: Cast
    outcome: Outcome
    asked: list[Request]
    """The rolls that wait on a button."""
    certain: bool
    """False while a defense may still come, or the target is unknown."""
    movable: bool
    swappable: bool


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
