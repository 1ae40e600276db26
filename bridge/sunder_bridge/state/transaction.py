"""The work on one event. Nothing here touches the table until the whole event has been ruled on."""

from collections.abc import Callable, Iterator, Mapping
from hashlib import blake2b
from itertools import count
from typing import Literal, NamedTuple, TypeVar

from sunder_bridge.protocol.events import BaseEvent
from sunder_bridge.protocol.writes import NoticeWrite, Write
from sunder_bridge.sheets import Word
from sunder_bridge.state.copying import replace
from sunder_bridge.state.effects import Effect
from sunder_bridge.state.flags import read_flags
from sunder_bridge.state.interface import Job, NeedSheets, Roller
from sunder_bridge.state.records import Ruling, TurnState
from sunder_bridge.state.settings import rules_for, words_of
from sunder_bridge.state.stance import AT_EASE, Stance
from sunder_bridge.state.token import TokenState, WorldActor
from sunder_bridge.text.view import Card
from sunder_rules import Rules

E = TypeVar("E", bound=Ruling)


class Posting(NamedTuple):
    """A card on its way to the chat. With none `for_gm`, the card is taken out of the chat."""

    write_id: str
    for_gm: Card | None
    for_all: Card | None = None
    user: str | None = None


class Transaction:
    def __init__(
        self,
        event: BaseEvent,
        event_number: int,
        turn_state: TurnState,
        rulings: Mapping[int, Ruling],
        stances: Mapping[str, Stance],
        roller: Roller,
        salt: str,
    ) -> None:
        self.event = event
        self.settings = event.settings
        self.author = event.author
        self.event_number = event_number
        self.turn_state = replace(turn_state)
        self.roller = roller
        self.stances = stances
        """As they were before this event."""
        self.new_stances: dict[str, Stance] = {}
        """New stances of tokens whose sheets were not needed."""
        self.changed: dict[int, Ruling | None] = {}
        self.effects_before: dict[int, tuple[Effect, ...]] = {}
        self.fighters: dict[str, TokenState] = {}
        self.actors: dict[str, WorldActor] = {}
        self.cards: dict[str, Posting] = {}
        self.extras: list[Write] = []
        self.jobs: list[Job] = []
        self.writes_sheets = not event.settings.preview
        self._rulings = rulings
        self._salt = salt
        self._views = {view.uuid: view for view in event.tokens}
        self._stem = self.derived_id(event.id)
        # Not a method: the fighters hold it, and a cycle would leave each session for the collector.
        self.write_id: Callable[[], str] = map(f"{self._stem}-{{}}".format, count(1)).__next__

    @property
    def rules(self) -> Rules:
        return rules_for(self.settings.preset, self.settings.switches)

    @property
    def words(self) -> tuple[Word, ...]:
        return words_of(self.settings)

    def derived_id(self, seed: str) -> str:
        """A document id that is the same on every repeat, and that no player can foresee."""
        return blake2b(f"{self._salt}/{seed}".encode(), digest_size=8).hexdigest()

    def need(self, *tokens: str | None) -> None:
        missing = [
            token for token in tokens if token and token not in self._views and token not in self.event.absent
        ]
        if missing:
            raise NeedSheets(list(dict.fromkeys(missing)))

    def fighter(self, token: str | None) -> TokenState | None:
        """None if the token is gone, or has no actor."""
        if token in self.fighters:
            return self.fighters[token]
        self.need(token)
        view = self._views.get(token or "")
        if view is None:
            return None
        stored = read_flags(view.flags, view.name)
        actor = self.actors.setdefault(view.actor, WorldActor(stored.corrections, stored.corrections))
        stance = self.new_stances.pop(view.uuid, None) or self.stances.get(view.uuid, AT_EASE)
        fighter = TokenState(view, stored, actor, stance, self.words, self.write_id)
        for twin in self.fighters.values() if view.linked else ():
            if twin.view.linked and twin.view.actor == view.actor:
                # Two linked tokens have one sheet, so neither's write may leave out the other's changes.
                fighter.wear, fighter.statuses = twin.wear, twin.statuses
        self.fighters[view.uuid] = fighter
        return fighter

    def may_act_for(self, fighter: TokenState) -> bool:
        return self.author.gm or self.author.id in fighter.view.owners

    def ruling(self, number: int | None) -> Ruling | None:
        """To be read only: `edit` gives one to change."""
        if number is None:
            return None
        return self.changed[number] if number in self.changed else self._rulings.get(number)

    def newest_first(self) -> Iterator[Ruling]:
        for number in sorted(self._rulings.keys() | self.changed.keys(), reverse=True):
            if ruling := self.ruling(number):
                yield ruling

    def fresh(self) -> Iterator[Ruling]:
        for number in self.turn_state.fresh:
            if (ruling := self.ruling(number)) and not ruling.undone:
                yield ruling

    def edit(self, ruling: E) -> E:
        mine = self.changed.get(ruling.number)
        if not isinstance(mine, type(ruling)):
            mine = self.changed[ruling.number] = replace(ruling)
        return mine

    def add(self, ruling: E) -> E:
        """Takes an entry made with `head.next_number`."""
        self.turn_state.next_number += 1
        self.changed[ruling.number] = ruling
        return ruling

    def forget(self, ruling: Ruling) -> None:
        self.hide(self.edit(ruling))
        self.changed[ruling.number] = None
        if ruling.number not in self._rulings and ruling.number + 1 == self.turn_state.next_number:
            self.turn_state.next_number = ruling.number
        self.turn_state.fresh = tuple(number for number in self.turn_state.fresh if number != ruling.number)

    @property
    def new_card(self) -> str:
        """The id for the card of the one entry that this event may add."""
        return self._stem

    def post(self, card_id: str, for_gm: Card, for_all: Card | None = None, user: str | None = None) -> None:
        """With nothing for all, the card goes to the GMs, or to that one user."""
        self.cards[card_id] = Posting(self.write_id(), for_gm, for_all, user)

    def show(self, ruling: Ruling, for_gm: Card, for_all: Card | None = None) -> None:
        ruling.shown = True
        ruling.summary = " ".join([for_gm.result, *(fact.text for fact in for_gm.facts[:3])])
        self.post(ruling.card, for_gm, for_all)

    def hide(self, ruling: Ruling) -> None:
        if ruling.shown:
            ruling.shown = False
            self.cards[ruling.card] = Posting(self.write_id(), None)

    def tell_gm(self, card: Card) -> None:
        self.post(self.derived_id(self.write_id()), card)

    def reply(self, card: Card) -> None:
        self.post(self.derived_id(self.write_id()), card, user=self.author.id)

    def notify(self, text: str, level: Literal["info", "warn"] = "info") -> None:
        self.extras.append(NoticeWrite(id=self.write_id(), user=self.author.id, text=text, level=level))
