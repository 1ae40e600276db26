"""What every ruling has: a number, a card, and the effects that stand because of it."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from sunder_bridge.state.effects import Effect
from sunder_bridge.state.roll_log import RollLog
from sunder_bridge.state.settings import rules_for
from sunder_bridge.text.message import Text
from sunder_rules import Forced, Rules


@dataclass(frozen=True, kw_only=True)
class RulingRecord:
    """A ruling changes only through its own methods, and only the copy that `Transaction.edit` gives.

    It is frozen so that nothing else can assign to it. Times are event numbers.
    """

    number: int
    card: str
    shown: bool = False
    effects: tuple[Effect, ...] = ()
    """What stands on the sheets because of it."""
    overtaken: tuple[Effect, ...] = ()
    """What it has taken back after that had been healed, repaired, ended or added to. None is done twice."""
    undone: bool = False
    since: int = 0
    """When it read the sheets."""
    changed: int = 0
    """When it last changed, which decides what a command without a number means."""
    seen: int = 0
    """When its card last showed something new, which decides what a bare undo means."""
    summary: Text = ""
    skipped: tuple[Text, ...] = ()
    """What its undoing had to leave alone."""
    refused: Text = ""
    """Why some of it is not on the sheets."""

    def _become(self, changed: Self) -> None:
        vars(self).update(vars(changed))

    def undo(self) -> None:
        """Marks it as undone. Bringing it up to date then takes its effects back."""
        self._become(replace(self, undone=True))

    def redo(self, now: int) -> None:
        """Makes it stand again, as a ruling made now."""
        self._become(replace(self, undone=False, since=now, skipped=()))

    def in_place_of(self, present: "RulingRecord | None") -> Self:
        """Gives a copy of this version, with what the present one has on the sheets and in the chat."""
        there = present or RulingRecord(number=self.number, card=self.card)
        return replace(self, effects=there.effects, overtaken=there.overtaken, shown=there.shown, skipped=())

    def note_change(self, now: int) -> None:
        """Makes it the latest ruling to have changed."""
        if self.changed != now:
            self._become(replace(self, changed=now))

    def note_effects(
        self, effects: tuple[Effect, ...], overtaken: tuple[Effect, ...], skipped: tuple[Text, ...], now: int
    ) -> None:
        """Records what now stands on the sheets, and what had to be left alone on the way."""
        self._become(replace(self, effects=effects, overtaken=overtaken, skipped=skipped, changed=now))

    def rebase_effect(self, effect: Effect, rebased: Effect) -> None:
        """Changes what one effect goes back to, when the ruling under it is taken away."""
        effects, overtaken = (
            tuple(rebased if one is effect else one for one in some)
            for some in (self.effects, self.overtaken)
        )
        self._become(replace(self, effects=effects, overtaken=overtaken))

    def restore_effects(self, effects: tuple[Effect, ...], overtaken: tuple[Effect, ...]) -> None:
        """Goes back to what stood before a write that Foundry refused."""
        self._become(replace(self, effects=effects, overtaken=overtaken))

    def forget_overtaken(self, *effects: Effect) -> None:
        """Has these effects, or with none all of them, made anew when it next stands."""
        kept = tuple(one for one in self.overtaken if effects and one not in effects)
        self._become(replace(self, overtaken=kept))

    def note_for_the_gm(self, note: Text) -> None:
        """Adds to what the GM's card says of its last change."""
        self._become(replace(self, skipped=(*self.skipped, note)))

    def note_seen(self, now: int) -> None:
        """Records when its card last showed something new."""
        self._become(replace(self, seen=now))

    def note_refusal(self, reason: Text) -> None:
        """Records that Foundry refused a write."""
        self._become(replace(self, refused=reason))

    def clear_refusal(self) -> None:
        """Forgets a refused write, since it is being tried again."""
        if self.refused:
            self._become(replace(self, refused=""))

    def note_card(self, summary: Text) -> None:
        """Records that its card is in the chat, and what it says in short."""
        self._become(replace(self, shown=True, summary=summary))

    def note_no_card(self) -> None:
        """Records that its card has left the chat."""
        self._become(replace(self, shown=False))


@dataclass(frozen=True, kw_only=True)
class RolledRuling(RulingRecord):
    """A ruling that the rules can roll for. It keeps its rolls, and the rules that it was made under."""

    preset: str
    switches: Mapping[str, bool | int | str]
    rolls: RollLog = field(default_factory=RollLog)

    @property
    def rules(self) -> Rules:
        """The rules that it was made under."""
        return rules_for(self.preset, self.switches)

    def override_rolls(self, totals: Mapping[str, int | Forced]) -> None:
        """Sets rolls as the GM says."""
        self._become(replace(self, rolls=self.rolls.overridden(totals)))

    def force_rolls(self, verdicts: Mapping[str, Forced]) -> None:
        """Decides rolls as the GM says."""
        self._become(replace(self, rolls=self.rolls.forced(verdicts)))

    def unforce_roll(self, name: str) -> None:
        """Lets a roll that was decided count as it fell again."""
        self._become(replace(self, rolls=self.rolls.unforced(name)))

    def keep_attempts(self, attempts: Mapping[str, int]) -> None:
        """Counts these rerolls as made, so that the next one differs from them."""
        self._become(replace(self, rolls=replace(self.rolls, attempts={**self.rolls.attempts, **attempts})))

    def take_own_roll(self, name: str, message: str, total: int, modifier: int) -> None:
        """Takes a roll that waited for a player's dice."""
        self._become(replace(self, rolls=self.rolls.with_own(name, message, total, modifier)))

    def reroll(self, name: str, total: int) -> None:
        """Puts a roll's next attempt in place of what stood."""
        self._become(replace(self, rolls=self.rolls.rerolled(name, total)))


DeathVerdict = Literal["waiting", "dies", "spared"]


@dataclass(frozen=True, kw_only=True)
class WoundingRuling(RolledRuling):
    """A ruling that can kill. Some fighters, a player's among them, die only on the GM's word."""

    deaths: Mapping[str, DeathVerdict] = field(default_factory=dict)
    """That word, for each such token that the rules have killed."""

    @property
    def dying(self) -> list[str]:
        """The tokens whose death waits for the GM."""
        return [] if self.undone else [token for token, word in self.deaths.items() if word == "waiting"]

    def note_killed(self, tokens: Iterable[str]) -> None:
        """Records whom the rules have killed, of those who need the GM's word."""
        deaths = {token: self.deaths.get(token, "waiting") for token in tokens}
        if deaths or self.deaths:
            self._become(replace(self, deaths=deaths))

    def decide_deaths(self, verdict: DeathVerdict, tokens: Collection[str] = ()) -> None:
        """Takes the GM's word on these tokens, or with none, on them all."""
        decided = {token: verdict for token in self.deaths if not tokens or token in tokens}
        self._become(replace(self, deaths={**self.deaths, **decided}))
