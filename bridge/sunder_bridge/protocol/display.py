"""Ready-made values that the bridge keeps in actor flags, for any client to look up."""

from typing import Literal

from sunder_bridge.protocol.base import Model, added_later

RollKind = Literal["attack", "parry", "block", "dodge", "damage"]


class Badge(Model):
    """In `flags.gurps-sunder.badges`. Shown on the sheet to GMs and the actor's owners."""

    equipment: str | None
    """The equipment row's `uuid`. If no row has it, `name` finds the row."""
    name: str
    rows: list[str]
    """The `name` of each melee row to mark."""
    text: str
    title: str
    tone: Literal["info", "worn", "bad", "gone"]
    gm_only: bool = False
    warning: str | None = None
    """Shown to whoever rolls with one of the rows. It never blocks the roll."""
    command: str | None = None
    """Run for this token by a click on the badge."""


class PendingModifier(Model):
    """In `flags.gurps-sunder.modifiers`. Put in Game Aid's bucket when the actor makes such a roll."""

    id: str | None = None
    """What it is for, whatever its label says. Version 1 wrote none."""
    label: str
    value: int
    rolls: list[RollKind]
    labels: list[str] | None = None
    """If given, only for a roll with one of these labels (`Axe (Swung)`); "" stands for a roll with none."""
    unless: str | None = added_later()
    """A regular expression. A bonus in the bucket whose label it matches in any case serves in its place."""
