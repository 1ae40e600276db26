"""Fuzzes one parser with atheris. An input that breaks it is saved, and given back to reproduce the fault."""

import argparse
import gc
import math
import os
import sys
import time
from pathlib import Path
from random import Random
from types import FunctionType

import atheris

from scripts.trials.fuzzing.choices import Choices
from scripts.trials.fuzzing.tally import InputTally
from scripts.trials.fuzzing.targets import TARGETS

STEERED_BY = {
    "damage": ("sunder_rules.model",),
    "sheets": (
        "sunder_bridge.sheets.infer",
        "sunder_bridge.sheets.parse.damage",
        "sunder_bridge.sheets.parse.figures",
    ),
    "commands": ("sunder_bridge.commands", "sunder_bridge.handlers"),
    "messages": ("sunder_bridge.server.frames", "sunder_bridge.handlers", "sunder_bridge.pairing"),
}
"""The code whose branches steer each fuzzer. The rest runs too, but untraced, which is much faster."""
FIRST_INPUTS = 200
REPORT_EVERY = 10_000


def main() -> None:
    """Fuzzes the parser that is named."""
    parser = argparse.ArgumentParser(prog="scripts/fuzz", description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("saved", nargs="*", type=Path, help="saved inputs to run in place of fuzzing")
    parser.add_argument("--minutes", type=float, help="stop after so long; without --inputs, 10")
    parser.add_argument("--inputs", type=int, help="stop after so many different inputs")
    parser.add_argument("--folder", type=Path, default=Path(".fuzz"), help="for the corpus and what is found")
    options = parser.parse_args()
    for saved in options.saved:
        TARGETS[options.target](Choices(saved.read_bytes()))
    if not options.saved:
        minutes = options.minutes or (math.inf if options.inputs else 10)
        _fuzz(options.target, options.folder / options.target, options.inputs or math.inf, minutes)


def _fuzz(name: str, corpus: Path, inputs: float, minutes: float) -> None:
    corpus.mkdir(parents=True, exist_ok=True)
    # Left to itself the fuzzer starts from a byte or two, with which nearly every choice is the first.
    for seed in range(FIRST_INPUTS):
        (corpus / f"seed-{seed}").write_bytes(Random(seed).randbytes(48))
    tally, end = InputTally(TARGETS[name], corpus), time.monotonic() + minutes * 60
    tally.run(b"")  # Sets the scene before anything is traced.
    _trace(STEERED_BY[name])
    gc.freeze()

    def run(data: bytes) -> None:
        before = tally.inputs
        tally.run(data)
        done = tally.inputs >= inputs or time.monotonic() >= end
        if done or (tally.inputs > before and tally.inputs % REPORT_EVERY == 0):
            counts = f"{tally.inputs:,} inputs, {len(tally.faults)} faults"
            print(f"{name}: {counts}, {time.process_time() / 60:.1f} minutes of CPU", flush=True)
        if done:
            os._exit(bool(tally.faults))  # libFuzzer would report any other exit as a crash.

    flags = [f"-artifact_prefix={corpus}-", "-max_len=256", "-len_control=0", "-timeout=120", "-verbosity=0"]
    # If a branch taken more often counted as new, the longest and slowest inputs would crowd out the rest.
    atheris.Setup([sys.argv[0], *flags, "-use_counters=0", str(corpus)], run)
    atheris.Fuzz()


def _trace(packages: tuple[str, ...]) -> None:
    """Atheris's own import hook can't choose less than a whole top-level package."""
    for function in gc.get_objects():
        if isinstance(function, FunctionType) and (function.__module__ or "").startswith(packages):
            # Tracing comparisons is slow, and teaches nothing where bytes only pick from lists.
            function.__code__ = atheris.patch_code(function.__code__, trace_dataflow=False)


if __name__ == "__main__":
    main()
