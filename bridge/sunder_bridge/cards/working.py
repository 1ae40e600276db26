"""An exchange's working, for the GM and for the players."""

from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from sunder_bridge.cards.audience import Audience
from sunder_bridge.rulings.last_word import is_about_a_wound
from sunder_bridge.rulings.resolve import Resolution
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.text.message import Message, Text, term
from sunder_bridge.text.steps import Narrator
from sunder_bridge.text.view import Line
from sunder_rules import SIDES, Side, Step

_MOST_SUMS = 6
_SUMS = (
    "armor.stopped", "armor.penetrated", "armor.blunt_trauma", "edge.converted", "edge.fails", "injury",
    "injury.vulnerable", "injury.reduced", "injury.diffuse", "injury.capped",
)  # fmt: skip
_AFTEREFFECTS = ("injury.shock", "injury.major", "knockdown", "crippled", "death")


class Working(NamedTuple):
    """Every step, those that the players may read, and the few that do the sum of a wound."""

    exact: list[Line]
    public: list[Line]
    sums: list[Text]


def working_of(
    exchange: ExchangeRecord,
    resolution: Resolution,
    audiences: Mapping[Side, Audience],
    open_sides: Set[Side],
) -> Working:
    """Puts the steps into messages. The players get those that show only the figures of the `open_sides`."""
    inputs, working = resolution.inputs, Working([], [], [])
    narrator = Narrator(inputs.exchange, dict(zip(SIDES, exchange.names, strict=True)))
    for step in resolution.outcome.steps if inputs.supported else ():
        line, audience = Line(narrator.step(step), step.source), audiences[step.side]
        working.exact.append(line)
        if resolution.dialog.show_math and step.key in _SUMS and len(working.sums) < _MOST_SUMS:
            working.sums.append(line.text)
        if not step.reveals <= open_sides:
            continue
        if not _is_private(step, audience):
            working.public.append(line)
        elif audience.owners:
            working.public.append(line._replace(owners=audience.owners))
    return working


def _is_private(step: Step, audience: Audience) -> bool:
    if "hp" in step.figures and step.item is None and audience.owners:
        return True
    return (audience.quiet and is_about_a_wound(step)) or (
        audience.quiet_effects and step.key.startswith(_AFTEREFFECTS)
    )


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
