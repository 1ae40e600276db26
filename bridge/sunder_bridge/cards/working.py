"""An exchange's working, for the GM and for the players."""

import re
from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from sunder_bridge.cards.audience import Audience
from sunder_bridge.cards.reasons import Narrated, as_reason, is_a_reason
from sunder_bridge.rulings.dice import die_name
from sunder_bridge.rulings.last_word import is_about_a_wound
from sunder_bridge.rulings.resolve import Resolution
from sunder_bridge.rulings.tasks import TaskResult
from sunder_bridge.rulings.victim import place_hit
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.roll_log import RollLog
from sunder_bridge.text.message import Message, Text, term
from sunder_bridge.text.places import row_name
from sunder_bridge.text.steps import Narrator, roll_in_words
from sunder_bridge.text.view import Line
from sunder_rules import SIDES, Damage, Side, Step
from sunder_rules.model.damage import IGNORES_DR

_AN_ARTICLE = re.compile(r"A\d")
_MOST_SUMS = 6
_SUMS = (
    "armor.stopped", "armor.penetrated", "armor.blunt_trauma", "edge.converted", "edge.fails", "injury",
    "injury.vulnerable", "injury.reduced", "injury.diffuse", "injury.capped",
)  # fmt: skip
_OF_A_BLOW = ("damage.fixed", "damage.rolled", "item.divisor", "item.injured", "item.unharmed")
_AFTEREFFECTS = ("injury.shock", "injury.major", "knockdown", "crippled", "death")


class Working(NamedTuple):
    """Every step, those that the players may read, the few that do the sum of a wound, and the reasons."""

    exact: list[Line]
    public: list[Line]
    sums: list[Text]
    reasons: list[Line]
    public_reasons: list[Line]


def working_of(
    exchange: ExchangeRecord,
    resolution: Resolution,
    audiences: Mapping[Side, Audience],
    open_sides: Set[Side],
) -> Working:
    """Puts the steps into messages. The players get those that show only the figures of the `open_sides`."""
    inputs, working = resolution.inputs, Working([], [], [], [], [])
    narrator = Narrator(
        inputs.exchange, dict(zip(SIDES, exchange.names, strict=True)), _appendage(resolution)
    )
    steps = [
        Narrated(step, narrator.step(step, typed=_is_typed(step, exchange.rolls)))
        for step in resolution.outcome.steps
        if inputs.supported
    ]
    for narrated in steps:
        step = narrated.step
        if step.side == "defender" and exchange.defender is None:
            continue  # Nobody has been struck, so these would be about a fighter called "no target".
        line, audience = Line(narrated.told, _source(step)), audiences[step.side]
        working.exact.append(line)
        summed = resolution.dialog.show_math and step.key in _SUMS and len(working.sums) < _MOST_SUMS
        if summed and not exchange.in_game_aid:
            working.sums.append(line.text)
        if step.reveals <= open_sides:
            working.public.extend(_for_players(line, step, audience))
        if not is_a_reason(step, steps) or (exchange.in_game_aid and is_about_a_wound(step)):
            continue
        if not summed and (reason := as_reason(narrated, steps, set(SIDES))):
            working.reasons.append(Line(reason))
        if reason := as_reason(narrated, steps, open_sides):
            working.public_reasons.extend(_for_players(Line(reason), step, audience))
    return working


def _is_typed(step: Step, log: RollLog) -> bool:
    return step.roll is not None and log.is_typed(die_name(step.roll))


def _source(step: Step) -> Text:
    """Every GM can read a book's page, but the marks of the articles are ours."""
    return Message("card-house_rule") if _AN_ARTICLE.fullmatch(step.source) else step.source


def _appendage(resolution: Resolution) -> dict[str, Text]:
    """The rules take a wing for an arm and a tail for a leg, and the sheet has its own word."""
    victim, fate = resolution.inputs.fighters["defender"], resolution.outcome.defender
    place = place_hit(victim.sheet, resolution.inputs.aimed, fate) if victim and fate.location else None
    return {place.location: row_name(place.armor.where)} if place and place.armor and place.appendage else {}


def _for_players(line: Line, step: Step, audience: Audience) -> Iterator[Line]:
    if not _is_private(step, audience):
        yield line
    elif audience.owners:
        yield line._replace(owners=audience.owners)


def _is_private(step: Step, audience: Audience) -> bool:
    if "hp" in step.figures and step.item is None and audience.owners:
        return True
    return (audience.quiet and is_about_a_wound(step)) or (
        audience.quiet_effects and step.key.startswith(_AFTEREFFECTS)
    )


def task_working(result: TaskResult, log: RollLog) -> Iterator[Message]:
    """Gives the working of a rule that is no attack."""
    narrator, damage = Narrator(result.fighter), result.task.figures.get("damage")
    # The rules are given a plain loss of HP as a blow that ignores DR, which is nothing that the GM said.
    plain = damage is not None and Damage.parse(str(damage)).divisor == IGNORES_DR
    set_by_gm = [roll for name, roll in result.rolls.items() if log.is_typed(name)]
    for step in result.outcome.steps:
        typed = step.roll in set_by_gm
        if not (plain and step.key in _OF_A_BLOW):
            yield narrator.step(step, typed=typed)
        elif step.key == "damage.rolled" and step.roll:
            yield Message("loss-rolled", roll=roll_in_words(step.roll, typed=typed))
        elif step.key == "item.injured":
            item = narrator.item(step.side, step.item or "weapon")
            yield Message("loss-taken", item=item, lost=step.figures["injury"])


def traits_line(resolution: Resolution) -> Iterator[Line]:
    """Names, for the GM, those of the victim's traits that change a wound with no step of their own."""
    victim = resolution.inputs.exchange.defender
    if not resolution.outcome.defender.location:
        return
    traits: list[Text] = [term("tolerance", victim.tolerance)] if victim.tolerance != "living" else []
    traits += [
        term("trait", name) for name in ("no_brain", "no_vitals", "unnatural") if getattr(victim, name)
    ]
    traits += [term("pain", victim.pain_threshold)] if victim.pain_threshold != "normal" else []
    levels = {name: getattr(victim, name) for name in ("hard_to_kill", "hard_to_subdue")}
    traits += [Message(f"trait-{name}", level=level) for name, level in levels.items() if level]
    if traits:
        yield Line(Message("note-traits", name=victim.name, traits=tuple(traits)))
