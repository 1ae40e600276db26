"""Fuzzes one parser with atheris. An input that breaks it is saved, and given back to reproduce the fault."""

import argparse
import sys
from pathlib import Path

import atheris


def main() -> None:
    """Fuzzes the parser that is named."""
    with atheris.instrument_imports(include=["sunder_bridge", "sunder_rules"]):
        from scripts.trials.targets import TARGETS

    parser = argparse.ArgumentParser(prog="scripts/fuzz", description=__doc__)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("saved", nargs="*", help="saved inputs to run in place of fuzzing")
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--folder", type=Path, default=Path(".fuzz"), help="for the corpus and what is found")
    options = parser.parse_args()
    corpus = options.folder / options.target
    corpus.mkdir(parents=True, exist_ok=True)
    flags = [
        f"-max_total_time={round(options.minutes * 60)}",
        f"-artifact_prefix={corpus}-",
        "-max_len=256",
        "-len_control=0",
        "-timeout=30",
        "-print_final_stats=1",
    ]
    atheris.Setup([sys.argv[0], *flags, *(options.saved or [str(corpus)])], TARGETS[options.target])
    atheris.Fuzz()


if __name__ == "__main__":
    main()
