"""Makes the committed files that follow from the Python. `scripts/generate` writes them."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
NOTICE = "Made by scripts/generate; do not edit."
