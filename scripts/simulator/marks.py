"""What stands on the sheets, in the terms that writes are judged in."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from sunder_bridge.demo.actors import Token

HP = "HP"
CONDITIONS = {"stunned": "stun", "prone": "prone", "unconscious": "disabled"}
"""Game Aid's status for each of the rules' conditions."""
BEATEN = "sunder-beaten"
_SHOCK = {f"shock{level}": level for level in range(1, 5)}


class Spot(NamedTuple):
    """A token's HP, or one of its items."""

    token: str
    thing: str


class Mark(NamedTuple):
    """A status of a token, or an item's being broken, destroyed, unready or dropped."""

    spot: Spot
    word: str


@dataclass(frozen=True)
class Marks:
    """One token's sheet at one moment."""

    token: str
    hp: int
    wear: list[dict[str, Any]]
    statuses: frozenset[str]
    modifiers: list[dict[str, Any]]

    @classmethod
    def of(cls, token: Token) -> "Marks":
        """Reads a token. A write replaces a flag whole, so none needs copying."""
        flags, actor = token.flags, token.actor
        hp = actor.data["system"]["HP"]["value"]
        return cls(
            token.uuid, hp, flags.get("wear", []), frozenset(actor.statuses), flags.get("modifiers", [])
        )

    @property
    def shock(self) -> int:
        """The shock penalty, from 0 to 4."""
        return max((_SHOCK.get(status, 0) for status in self.statuses), default=0)

    @property
    def losses(self) -> dict[Spot, int]:
        """Figures that rise by the HP that the token or an item loses."""
        lost = {Spot(self.token, wear["id"]): wear.get("lost", 0) for wear in self.wear}
        return lost | {Spot(self.token, HP): -self.hp}

    @property
    def marks(self) -> set[Mark]:
        """All but shock, and the icons that only repeat the wear."""
        words = {status for status in self.statuses if status == BEATEN or not status.startswith("sunder-")}
        found = {Mark(Spot(self.token, HP), word) for word in words if word not in _SHOCK}
        for wear in self.wear:
            spot = Spot(self.token, wear["id"])
            found |= {Mark(spot, wear[key]) for key in ("state", "hold") if key in wear}
        return found

    def worn_by(self, losses: dict[Spot, int]) -> "Marks":
        """Gives the sheet as it would be if its items lost that many more HP."""
        wear = {one["id"]: one for one in self.wear}
        for (token, thing), lost in losses.items():
            if token == self.token and thing != HP and lost:
                was = wear.get(thing, {"id": thing})
                wear[thing] = was | {"lost": was.get("lost", 0) + lost}
        return replace(self, wear=list(wear.values()))

    def owed(self, kind: str, label: str | None) -> list[dict[str, Any]]:
        """Lists the modifiers that the module would put in the bucket for such a roll."""
        return [
            modifier
            for modifier in self.modifiers
            if kind in modifier["rolls"] and (label or "") in (modifier.get("labels") or [label or ""])
        ]
