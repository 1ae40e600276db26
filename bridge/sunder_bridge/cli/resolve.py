"""`sunder resolve`: rule on exchanges that are written as JSON."""

from typing import Annotated

import typer


def resolve(
    file: Annotated[str, typer.Argument(help="A scenario, or JSON Lines of them; - is standard input.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON line for each scenario.")] = False,
    seed: Annotated[
        int | None, typer.Option(help="Make the dice that a scenario leaves out repeatable.")
    ] = None,
) -> None:
    """Rule on an exchange written as JSON, and show the working."""
    from random import Random

    from sunder_bridge.scenario import Scenario, batch, output, report
    from sunder_rules import FixedDice, RandomDice, Repair, repair
    from sunder_rules import resolve as rule_on

    thrown = RandomDice(Random(seed).random)

    def answer(scenario: Scenario) -> output.Json | list[str]:
        subject, dice = scenario.subject, FixedDice(scenario.dice, thrown)
        if isinstance(subject, Repair):
            repaired = repair(subject, scenario.rules, dice)
            return (
                output.repair_json(repaired, subject)
                if as_json
                else [*report.repair_lines(repaired, subject)]
            )
        outcome = rule_on(subject, scenario.rules, dice)
        return output.outcome_json(outcome, subject) if as_json else [*report.outcome_lines(outcome, subject)]

    if not batch.run(file, answer, as_json=as_json):
        raise typer.Exit(1)
