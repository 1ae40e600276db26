"""What the table makes of the rules' outcome: deaths that need the GM, and wounds that are not Sunder's."""

from typing import Any

from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.ruling import WoundingRuling
from sunder_bridge.state.token import TokenState
from sunder_rules import CONDITIONS, Outcome, Request, SideOutcome, Step
from sunder_rules.book.death import DEATH_ROLL

_WOUND = (
    "injury", "injury_type", "location", "body_side", "part", "blunt", "shock", "major_wound", "crippled",
    "part_destroyed", "follow_up_injury", "hp_lost", "fp_lost", *CONDITIONS,
)  # fmt: skip
_NO_WOUND = {name: SideOutcome._field_defaults[name] for name in _WOUND}
_WOUND_STEPS = ("armor", "edge", "injury", "location", "follow_up", "crippled", "knockdown", "death")


def is_about_a_wound(step: Step) -> bool:
    """Tells whether a line of the working is about armor or what gets past it."""
    return step.key.partition(".")[0] in _WOUND_STEPS


def is_hurt(fate: SideOutcome) -> bool:
    """Tells whether an outcome has anything for the GM to apply."""
    return bool(fate.injury or fate.follow_up_injury or fate.crippled)


def is_needless(roll: Request, fate: SideOutcome) -> bool:
    """Tells whether a roll that waits can change nothing, since he has died or passed out by another."""
    return roll.spec.after_injury and roll.spec is not DEATH_ROLL and bool(fate.dead or fate.unconscious)


def needs_the_gms_word(fighter: TokenState | None, fate: SideOutcome) -> bool:
    """Tells whether the rules have killed a player's character, or one whom a trait may keep alive."""
    return bool(fate.dead and fighter and (fighter.is_player or fighter.sheet.traits.defies_death))


def short_of_death(ruling: WoundingRuling, fighter: TokenState | None, fate: SideOutcome) -> SideOutcome:
    """Leaves such a fighter only unconscious, unless the GM has said that he dies."""
    if fighter and needs_the_gms_word(fighter, fate) and ruling.deaths.get(fighter.uuid) != "dies":
        return fate._replace(dead=False, unconscious=True)
    return fate


def _with_his_grip(outcome: Outcome, exchange: ExchangeRecord) -> Outcome:
    """Gives back what the defender dropped only because he was stunned."""
    fate = outcome.defender
    if fate.dead or fate.unconscious or exchange.adjustments.get("critical") == "victim_drops":
        return outcome
    drops = [step for step in outcome.steps if (step.key, step.side) == ("knockdown.drops", "defender")]
    held: dict[str, Any] = {
        step.item: getattr(fate, step.item)._replace(hold="ready") for step in drops if step.item
    }
    steps = tuple(step for step in outcome.steps if step not in drops)
    return outcome._replace(defender=fate._replace(**held), steps=steps)


def sunders_part(exchange: ExchangeRecord, outcome: Outcome) -> Outcome:
    """Gives the outcome less any wound that is left to Game Aid's dialog, and with the GM's ticks."""
    fate, adjustments = outcome.defender, exchange.adjustments
    if exchange.gear_only:
        if fate.location:
            pushed = fate.knockback if outcome.result == "defended" else 0
            fate = fate._replace(**_NO_WOUND)._replace(knockback=pushed)
        told = (step for step in outcome.steps if not is_about_a_wound(step))
        shown = tuple(step for step in told if fate.knockback or not step.key.startswith("knockback"))
        reminders = tuple(name for name in outcome.reminders if name != "critical_hit")
        return outcome._replace(defender=fate, steps=shown, reminders=reminders)
    if exchange.in_game_aid:
        fate = fate._replace(**_NO_WOUND)
    elif fate.location and adjustments:
        if fate.stunned and not adjustments.flag("stunned", otherwise=True):
            outcome = _with_his_grip(outcome, exchange)
            fate = outcome.defender
        fate = fate._replace(
            stunned=adjustments.flag("stunned", otherwise=fate.stunned),
            prone=adjustments.flag("prone", otherwise=fate.prone),
        )
    return outcome if fate is outcome.defender else outcome._replace(defender=fate)
