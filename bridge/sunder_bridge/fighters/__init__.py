"""Sunder's own characters, for the demo, playtests and benchmarks."""

import tomllib
from importlib.resources import files
from typing import Any

from sunder_bridge.fighters.export import as_export

NAMES = ("knight", "ogre", "orc", "spearman", "archer")


def load(name: str) -> dict[str, Any]:
    """A fresh copy of a built-in fighter, as Foundry's Export Data would save it."""
    if name not in NAMES:
        raise ValueError(f"There is no built-in fighter named {name!r}. Choose from {', '.join(NAMES)}.")
    return as_export(tomllib.loads(files(__name__).joinpath(f"{name}.toml").read_text("utf-8")))
