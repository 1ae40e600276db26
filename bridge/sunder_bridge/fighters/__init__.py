"""Sunder's own characters, for the demo, playtests and benchmarks."""

import tomllib
from importlib.resources import files
from typing import Any

from sunder_bridge.sheets import DEFAULT_FORMAT, SheetFormat

NAMES = ("knight", "ogre", "orc", "spearman", "archer")


def describe(name: str) -> dict[str, Any]:
    """Reads a fresh copy of a built-in fighter's description, which any format can lay out."""
    if name not in NAMES:
        raise ValueError(f"There is no built-in fighter named {name!r}. Choose from {', '.join(NAMES)}.")
    return tomllib.loads(files(__name__).joinpath(f"{name}.toml").read_text("utf-8"))


def load(name: str, sheet_format: SheetFormat = DEFAULT_FORMAT) -> dict[str, Any]:
    """Makes a fresh copy of a built-in fighter, as Foundry's Export Data would save it."""
    return sheet_format.export(describe(name))
