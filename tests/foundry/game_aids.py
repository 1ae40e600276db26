"""The copies of Game Aid that a world can run: a fake of each layout, and the real one if it is installed."""

import json
import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tests.foundry.layouts import LAYOUTS
from tests.foundry.world import merge

FAKES = Path(__file__).parent / "game-aid"


@dataclass(frozen=True)
class GameAid:
    folder: Path
    base: str
    """Where a page finds that folder."""

    @cached_property
    def manifest(self):
        return self._read("system.json") | {"base": self.base}

    @property
    def layout(self):
        return LAYOUTS["0.18" if self.manifest["version"].startswith("0.") else "1.0"]

    @property
    def is_real(self):
        return not self.folder.is_relative_to(FAKES)

    @cached_property
    def model(self):
        """Each type of document, with what template.json starts it with. Data models need no template."""
        if not (self.folder / "template.json").exists():
            return self.manifest["documentTypes"]
        filled = {}
        for name, kinds in self._read("template.json").items():
            for kind in kinds["types"]:
                own = dict(kinds.get(kind, {}))
                shared = [kinds["templates"][template] for template in own.pop("templates", [])]
                for layer in [*shared, own]:
                    merge(filled.setdefault(name, {}).setdefault(kind, {}), layer)
        return filled

    def _read(self, name):
        return json.loads((self.folder / name).read_text("utf-8"))


_folder = os.environ.get("SUNDER_GAME_AID")
REAL = GameAid(Path(_folder), "systems/gurps/") if _folder else None
_FAKES = {name: GameAid(FAKES / name, f"systems/fake/{name}/") for name in LAYOUTS}
GAME_AIDS = _FAKES | ({REAL.layout.name: REAL} if REAL else {})
"""By layout. The real one takes the place of its fake."""
