"""Plays fights twice against a real server, once with faults, and checks that they end the same."""

import argparse
import asyncio
import sys
import tempfile
from pathlib import Path

from scripts.trials import protocol_faults
from scripts.trials.module_faults.run import RunPlan, trials
from scripts.trials.module_faults.saboteur import KINDS
from scripts.trials.protocol_faults import FaultReport


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/faults", description=__doc__)
    add = parser.add_argument
    add("--faults", type=int, default=1000, help="play fights until so many have struck")
    add("--seed", default="1")
    add("--fight", type=int, metavar="NUMBER", help="play that fight alone, and tell its story")
    add("--kind", action="append", choices=KINDS, metavar="KIND", help=f"only these: {'; '.join(KINDS)}")
    add(
        "--at",
        default="",
        metavar="WORDS",
        help="strike only at writes with these in their line of the story",
    )
    add("--jobs", type=int, default=2, help="fights at a time, each with a browser and a server")
    add("--checkout", type=Path, metavar="FOLDER", help="try the module and the server that are there")
    add("--stories", type=Path, metavar="FOLDER", help="keep the stories of the fights that fail")
    add("--protocol", action="store_true", help="use the Python client, and no browser")
    options = parser.parse_args()
    if options.protocol and (
        options.fight is not None or options.kind or options.at or options.checkout or options.stories
    ):
        parser.error("--protocol takes only --faults and --seed")
    if options.checkout and not (options.checkout / "foundry-module/module.json").is_file():
        parser.error(f"{options.checkout} is no checkout of Sunder")
    if options.jobs < 1:
        parser.error("--jobs must be 1 or more")
    return options


def _in_the_browser(options: argparse.Namespace) -> FaultReport:
    report = FaultReport()
    plan = RunPlan(
        options.seed, options.kind or list(KINDS), options.at, options.checkout and options.checkout.resolve()
    )
    for trial in trials(plan, options.faults, options.jobs, options.fight):
        report.faults += trial.faults
        report.fights += 1
        report.events += trial.steps
        report.cards += trial.cards
        report.differences += [f"fight {trial.name}: {line}" for line in trial.differences]
        story = "\n".join([*trial.story, *trial.differences])
        if options.fight is not None:
            print("\n".join(trial.story))
        if options.stories and trial.differences:
            options.stories.mkdir(parents=True, exist_ok=True)
            (options.stories / f"{trial.name.replace('/', '-')}.txt").write_text(f"{story}\n", "utf-8")
        verdict = "ENDED OTHERWISE" if trial.differences else "ended the same"
        print(f"Fight {trial.name} {verdict}; {report.faults.total()} faults so far.", file=sys.stderr)
    return report


def main() -> None:
    """Runs the faults, and prints the report."""
    options = _options()
    if options.protocol:
        with tempfile.TemporaryDirectory() as folder:
            report = asyncio.run(protocol_faults.run(options.faults, options.seed, Path(folder)))
    else:
        report = _in_the_browser(options)
    for fault, count in sorted(report.faults.items()):
        print(f"{count:6}  {fault}")
    what = "events" if options.protocol else "steps"
    print(
        f"{report.faults.total():6}  faults in {report.fights} fights of {report.events} {what}", flush=True
    )
    if report.differences:
        sys.exit("These ended otherwise than without faults:\n" + "\n".join(report.differences))
    if options.fight is None and report.faults.total() < options.faults:
        sys.exit("Too few faults found a write to strike at.")
    print(f"Every sheet, and all {report.cards} cards, ended as they did without faults.")


if __name__ == "__main__":
    main()
