"""Who is told what of a wound: everyone, the victim's owners, or the GM alone."""

from typing import NamedTuple

from sunder_bridge.protocol.settings import DialogSettings
from sunder_bridge.state.interface import WorldSetup
from sunder_bridge.state.token import TokenState
from sunder_bridge.text.message import Figure, Message
from sunder_bridge.text.view import Tone


class Told(NamedTuple):
    """One fact as the GM reads it, and as the players do, if they are told it at all."""

    exact: Message
    public: Message | None
    tone: Tone
    owners: str | None = None
    """Of the players, only this token's owners are told."""


def plain(tone: Tone, key: str, **figures: Figure) -> Told:
    """Makes a fact that reads the same for everyone."""
    message = Message(key, **figures)
    return Told(message, message, tone)


def figured(tone: Tone, key: str, *, is_open: bool, **figures: Figure) -> Told:
    """Makes a fact whose figures the players get only if it `is_open`."""
    exact = Message(key, **figures)
    return Told(exact, exact if is_open else Message(f"{key}_vague", **figures), tone)


class Audience(NamedTuple):
    """The audience of one fighter's wound."""

    is_player: bool
    owners: str | None = None
    """His token, if the client can show a line to its owners alone."""
    public: bool = False
    """Everyone is told the injury, even an NPC's."""
    quiet: bool = False
    quiet_effects: bool = False
    """Shock, stun and the like are for his owners."""

    def private(self, told: Told) -> Told:
        """Keeps a fact for the GM and his owners."""
        return told._replace(public=told.exact if self.owners else None, owners=self.owners)

    def of_wound(self, told: Told) -> Told:
        """Gives a fact about the wound to those who may have it."""
        return self.private(told) if self.quiet else told

    def of_effect(self, told: Told) -> Told:
        """Gives a fact about what follows from the wound to those who may have it."""
        return self.private(told) if self.quiet or self.quiet_effects else told

    def of_hp(self, told: Told) -> Told:
        """Gives what he has left to his owners, or as his other figures if they can't be singled out."""
        return self.of_wound(told) if self.is_player and not self.owners else self.private(told)


def audience_of(
    fighter: TokenState | None, world: WorldSetup, dialog: DialogSettings, told: str | None
) -> Audience:
    """Finds a wound's audience, by what the GM has `told` the card, or else by Game Aid's settings."""
    is_player = fighter is not None and fighter.is_player
    return Audience(
        is_player,
        fighter.uuid if fighter and is_player and world.wounds else None,
        public=told == "publicly" or (told is None and dialog.public == "always"),
        quiet=told == "quietly" or (told is None and dialog.public == "never"),
        quiet_effects=dialog.whisper_effects and told != "publicly",
    )
