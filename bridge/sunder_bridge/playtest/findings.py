"""A playtest's findings, as JSON and as the rows that the terminal and the page both show."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from sunder_bridge.playtest.duel import TACTICS
from sunder_bridge.playtest.duelist import EVENTS, Plan
from sunder_bridge.playtest.runner import Playtest
from sunder_bridge.playtest.tally import CONFIDENCE, Estimate, Tally, mean

EVENT_TITLES = dict(
    zip(
        EVENTS,
        (
            "Weapon damaged",
            "Weapon broken",
            "Weapon knocked loose",
            "Shield damaged",
            "Shield broken",
            "Knocked back",
        ),
        strict=True,
    )
)


class FindingRow(NamedTuple):
    """One line of findings, with a cell for each preset."""

    title: str
    cells: list[str]


def names(playtest: Playtest) -> tuple[str, str]:
    """Give the two fighters' names, numbered if they are the same."""
    one, other = (plan.sheet.name for plan in playtest.plans)
    return (f"{one} (1)", f"{other} (2)") if one == other else (one, other)


def arms(plan: Plan) -> str:
    """Describe the weapon and shield that a fighter starts with."""
    blow, fighter = plan.loadouts[0][:2]
    return f"{blow.label}, {blow.damage}" + (f", with {fighter.shield.name}" if fighter.shield else "")


def method(playtest: Playtest) -> str:
    """Say how the duels were run, and what the margins of error mean."""
    switches = "".join(f", {name} {str(value).lower()}" for name, value in playtest.switches.items())
    return (
        f"{playtest.duels:,} duels under each preset, seed {playtest.seed}{switches}. "
        f"± is the farther end of a {CONFIDENCE:.0%} confidence interval."
    )


def _shown(estimate: Estimate | None, scale: int, unit: str) -> str:
    if estimate is None:
        return "-"
    value, low, high = estimate
    margin = "" if low is None or high is None else f" ±{max(value - low, high - value) * scale:.1f}"
    return f"{value * scale:.1f}{unit}{margin}"


def sections(playtest: Playtest) -> dict[str, list[FindingRow]]:
    """Group lines under their headings, each with a cell for every preset."""

    def line(title: str, find: Callable[[Tally], Estimate | None], *, seconds: bool = False) -> FindingRow:
        scale, unit = (1, " s") if seconds else (100, "%")
        return FindingRow(title, [_shown(find(tally), scale, unit) for tally in playtest.tallies.values()])

    def event_lines(side: int, event: str) -> Iterator[FindingRow]:
        yield line(EVENT_TITLES[event], lambda tally: tally.how_often(side, event))
        happened = any(tally.when(side, event) for tally in playtest.tallies.values())
        if happened and event.endswith(("broken", "dropped")):
            yield line("  after", lambda tally: mean(tally.when(side, event)), seconds=True)

    def side_lines(side: int) -> list[FindingRow]:
        events = (each for event in events_of(playtest.plans[side]) for each in event_lines(side, event))
        return [line("Wins", lambda tally: tally.wins(side)), *events]

    overall = [
        line("Length", lambda tally: mean(tally.seconds), seconds=True),
        line("Draws", lambda tally: tally.wins(None)),
        line("Blunt share of injury", Tally.blunt_share),
    ]
    return {
        **{name: side_lines(side) for side, name in enumerate(names(playtest))},
        "The duel itself": overall,
    }


def events_of(plan: Plan) -> list[str]:
    """List the events that can befall a fighter with this gear."""
    has = {
        "weapon": plan.loadouts[0].blow.armed,
        "shield": any(loadout.fighter.shield for loadout in plan.loadouts),
    }
    return [event for event in EVENTS if has.get(event.partition("_")[0], True)]


def as_json(playtest: Playtest) -> dict[str, Any]:
    """Give the findings as `sunder playtest --json` prints them."""
    return {
        "fighters": [{"name": plan.sheet.name, "fights_with": arms(plan)} for plan in playtest.plans],
        "duels": playtest.duels,
        "seed": playtest.seed,
        "switches": dict(playtest.switches),
        "confidence": CONFIDENCE,
        "tactics": list(TACTICS),
        "presets": {name: _tally_json(tally) for name, tally in playtest.tallies.items()},
    }


def _estimate_json(estimate: Estimate | None) -> dict[str, float | None] | None:
    if estimate is None:
        return None
    return {key: None if figure is None else round(figure, 5) for key, figure in estimate._asdict().items()}


def _tally_json(tally: Tally) -> dict[str, Any]:
    def side_json(side: int) -> dict[str, Any]:
        events = {
            event: {
                "share": _estimate_json(tally.how_often(side, event)),
                "seconds": _estimate_json(mean(tally.when(side, event))),
            }
            for event in EVENTS
        }
        return {"wins": _estimate_json(tally.wins(side)), **events}

    return {
        "fighters": [side_json(0), side_json(1)],
        "draws": _estimate_json(tally.wins(None)),
        "seconds": _estimate_json(mean(tally.seconds)),
        "blunt_share": _estimate_json(tally.blunt_share()),
    }
