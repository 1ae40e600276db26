"""What the table remembers between events."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from pydantic import JsonValue

from sunder_bridge.state.effects import Effect, SetCorrection
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.feint import FeintRecord
from sunder_bridge.state.gear_cards import GearCard
from sunder_bridge.state.links import LinkedTokens
from sunder_bridge.state.questions import Question
from sunder_bridge.state.repairs import Cost, RepairCard
from sunder_bridge.state.roll_log import RollLog
from sunder_bridge.state.ruling import WoundingRuling
from sunder_bridge.state.snapshot import FighterSnapshot
from sunder_bridge.state.stance import Stance, TimedPenalty
from sunder_bridge.text.message import Text


@dataclass(frozen=True, kw_only=True)
class Task:
    """A rule that is applied to one fighter, outside any attack."""

    procedure: str
    """Its name in `rulings.tasks.PROCEDURES`."""
    token: str
    item: str | None = None
    figures: Mapping[str, int | str] = field(default_factory=dict)
    snapshot: FighterSnapshot
    turn: str = ""
    """For a roll that a turn of the tracker called for, that turn."""
    set_aside: Literal["stepped_back", "skipped"] | None = None
    """Why it does not count. Its dice are kept, in case it counts again."""


class Telling(NamedTuple):
    """What a manual ruling's card says."""

    title: Text
    lines: tuple[Text, ...] = ()
    working: tuple[Text, ...] = ()
    costs: tuple[Cost, ...] = ()


@dataclass(frozen=True, kw_only=True)
class ManualRuling(WoundingRuling):
    """A ruling that is no attack: a change made by a command, or by the passing of a turn."""

    title: Text
    wanted: tuple[Effect, ...]
    """What stands on the sheets while it is not undone."""
    lines: tuple[Text, ...] = ()
    working: tuple[Text, ...] = ()
    public: bool = False
    blind: bool = False
    """A player was not shown his own roll, so it is the GM's alone, and writes nothing until revealed."""
    tasks: tuple[Task, ...] = ()
    """If it has any, its effects and its words come from resolving them, and change with its rolls."""
    costs: tuple[Cost, ...] = ()
    """What its repairs took."""

    def conceal(self) -> None:
        """Takes it from the players, after a blind roll."""
        self._become(replace(self, blind=True, public=False))

    def reveal(self) -> None:
        """Gives it back to them."""
        self._become(replace(self, blind=False, public=True))

    def add_task(self, task: Task) -> None:
        """Adds a task, as one more mook's roll joins those of his round."""
        self._become(replace(self, tasks=(*self.tasks, task)))

    def replace_task(self, task: Task, changed: Task) -> None:
        """Changes one task, which keeps its place and so its dice."""
        self._become(replace(self, tasks=tuple(changed if one == task else one for one in self.tasks)))

    def retake_snapshots(self, snapshots: Mapping[str, FighterSnapshot]) -> None:
        """Has its tasks find their fighters as they are in these snapshots, by token."""
        tasks = tuple(replace(task, snapshot=snapshots.get(task.token, task.snapshot)) for task in self.tasks)
        self._become(replace(self, tasks=tasks))

    def note_result(self, wanted: tuple[Effect, ...], telling: Telling, rolls: RollLog) -> None:
        """Keeps what resolving its tasks found."""
        self._become(replace(self, wanted=wanted, rolls=rolls, **telling._asdict()))


Ruling = ExchangeRecord | FeintRecord | ManualRuling | Question


def only_corrects(ruling: Ruling) -> bool:
    """Tells whether a ruling does nothing but correct or confirm figures."""
    wanted = ruling.wanted if isinstance(ruling, ManualRuling) else ()
    return bool(wanted) and all(isinstance(effect, SetCorrection) for effect in wanted)


@dataclass(frozen=True, kw_only=True)
class SentWrites:
    """The last writes to sheets and tokens, kept in case the world refuses one."""

    writes: tuple[tuple[str, str, str], ...] = ()
    """Each one's id, type and target."""
    effects: tuple[tuple[int, tuple[Effect, ...]], ...] = ()
    """The rulings that they served, each with the effects that it had before."""
    overtaken: tuple[tuple[int, tuple[Effect, ...]], ...] = ()
    penalties: tuple[tuple[str, tuple[TimedPenalty, ...]], ...] = ()


@dataclass(frozen=True, kw_only=True)
class EndedTurn:
    """A turn of the present combat that is over, kept in case the GM steps back to it."""

    turn: str
    round: int
    combatant: str | None
    stances: tuple[tuple[str, Stance], ...] = ()
    """By token, those that its ending changed, as they were before."""


AFTER_RESTART = "restart"
"""The name of the turn from the loss of the journal until the tracker is next heard of."""


@dataclass(kw_only=True)
class TurnState:
    """Whose turn it is, and which rulings belong to it."""

    next_number: int = 1
    fresh: tuple[int, ...] = ()
    """The exchanges, feints and questions that are still in play, oldest first."""
    turn: str = ""
    """Sunder's own name for the present turn, which stays as it is when the tracker's index moves."""
    key: str = ""
    """What the client last called it."""
    in_combat: bool = False
    combat: str | None = None
    round: int = 0
    combatant: str | None = None
    last_attacker: str | None = None
    run: int = 0
    """Counts the runs of attacks. One begins with each new attacker, and each new turn's first attack."""
    last_roll_at: float | None = None
    """When the latest roll was made, if its client said."""
    ended: tuple[EndedTurn, ...] = ()
    order: tuple[str, ...] = ()
    """The combatants as the last turn had them, if shock waits for their turns."""
    told_of_conditional_injury: bool = False
    told: tuple[str, ...] = ()
    """What the GM is told only once, and has been: of an update of Game Aid, or of what a sheet has lost."""
    repair_cards: tuple[RepairCard, ...] = ()
    gear_cards: tuple[GearCard, ...] = ()
    """These two are the cards that are kept up to date, oldest first."""


@dataclass(frozen=True, kw_only=True)
class Revision:
    """A command that changed what was there already, kept for a bare undo.

    It holds the other version of each thing: the old one while it stands, and the new one once it is undone.
    Beside each is what must still be there for the two to change places.
    """

    made: int
    typed: str
    rulings: tuple[tuple[int, Ruling | None, int | None], ...] = ()
    """Each one's number, its other version, and when the present version was `seen`."""
    settings: tuple[tuple[str, JsonValue, JsonValue], ...] = ()
    stances: tuple[tuple[str, Stance, Stance], ...] = ()
    final: bool = False
    """What it did can't be taken back."""
    undone_at: int | None = None


@dataclass(kw_only=True)
class Memory:
    """All of one table's records."""

    turn_state: TurnState = field(default_factory=TurnState)
    sent: SentWrites = field(default_factory=SentWrites)
    rulings: dict[int, Ruling] = field(default_factory=dict)
    """By number, oldest first."""
    stances: dict[str, Stance] = field(default_factory=dict)
    """By token, the least recently changed first."""
    revisions: dict[int, Revision] = field(default_factory=dict)
    """By the event that made each, oldest first."""
    links: LinkedTokens = field(default_factory=LinkedTokens)
