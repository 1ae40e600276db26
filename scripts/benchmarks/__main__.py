"""Measures Sunder's speed and size, and sets each figure beside its target."""

import argparse
import json
import sys
from importlib import import_module

from rich.console import Console
from rich.table import Table

PARTS = ("rulings", "tables", "journal", "startup", "sheets", "odds", "duels", "pairing", "browser")
TARGETS = {
    "ruling_p99_ms": ("<", 10),
    "tables_100_p99_ms": ("<", 25),
    "journal_10x": ("<=", 1.2),
    "journal_kb": ("<=", 4),
    "sheet_10x": ("<=", 15),
    "rss_mb": ("<", 120),
    "rss_large_sheets_mb": ("<", 120),
    "start_s": ("<", 1),
    "odds_vs_icepool": ("<=", 0.02),
    "odds_worst_ms": ("<", 1000),
    "odds_worst_margins_ms": ("<", 3000),
    "duels_per_s": (">=", 1000),
    "wrong_writes": ("<=", 0),
    "wrong_writes_answered": ("<=", 0),
    "wrong_writes_tidy": ("<=", 0),
    "questions_tidy": ("<=", 0.01),
    "card_round_trips": ("<=", 2),
    "exchange_kb": ("<=", 15),
}


def verdict(key: str, figure: float) -> tuple[str, str]:
    """Gives a figure's target, and whether it is met."""
    if key not in TARGETS:
        return "", ""
    sign, target = TARGETS[key]
    met = {"<": figure < target, "<=": figure <= target, ">=": figure >= target}[sign]
    return f"{sign} {target}", "met" if met else "MISSED"


def main() -> None:
    """Runs the parts that are named, or all, and prints their figures."""
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--json", action="store_true", help="print one JSON object of the figures")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    figures: dict[str, float] = {}
    for part in options.parts or PARTS:
        print(f"Measuring {part}...", file=sys.stderr)
        measured = import_module(f"scripts.benchmarks.{part}").measure()
        figures |= {key: float(f"{figure:.4g}") for key, figure in measured.items()}
    if options.json:
        print(json.dumps(figures))
        return
    table = Table("Key", "Figure", "Target", "")
    for key, figure in figures.items():
        table.add_row(key, f"{figure:g}", *verdict(key, figure))
    Console().print(table)


if __name__ == "__main__":
    main()
