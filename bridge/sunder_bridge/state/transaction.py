"""The work on one event. Nothing here touches the table until the whole event has been ruled on."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from hashlib import blake2b
from typing import Literal, NamedTuple, TypeVar

from sunder_bridge.protocol.base import SHEET_SUFFIX
from sunder_bridge.protocol.events import BaseEvent, CommandEvent, RollEvent, TokenView
from sunder_bridge.protocol.settings import DialogSettings, Settings
from sunder_bridge.protocol.writes import SettingsWrite, Write
from sunder_bridge.sheets import Word
from sunder_bridge.sheets.world_corrections import WorldCorrection
from sunder_bridge.state.effects import Effect
from sunder_bridge.state.errors import Refused, TooLarge
from sunder_bridge.state.exchange import ExchangeRecord
from sunder_bridge.state.interface import Job, NeedSheets, WorldSetup
from sunder_bridge.state.links import LinkedToken, TokenReplaced
from sunder_bridge.state.questions import Question, UnpairedRoll
from sunder_bridge.state.readers import catalog_of
from sunder_bridge.state.records import Memory, Revision, Ruling
from sunder_bridge.state.settings import (
    corrections_of,
    leaves_injury_to_game_aid,
    rules_for,
    switches_in_force,
    words_of,
)
from sunder_bridge.state.sheet_cache import WorldReading
from sunder_bridge.state.stance import AT_EASE, Stance
from sunder_bridge.state.stored.flags import load_flags
from sunder_bridge.state.token import TokenState, WorldActor
from sunder_bridge.text.catalog import Catalog, catalog_for
from sunder_bridge.text.message import Message, Text
from sunder_bridge.text.view import Card
from sunder_rules import Rules

E = TypeVar("E", bound=Ruling)
_UNTOLD = DialogSettings()
_MOST_CANDIDATES = 20


class Posting(NamedTuple):
    """A card on its way to the chat. With none `for_gm`, the card is taken out of the chat."""

    write_id: str
    for_gm: Card | None
    for_all: Card | None = None
    user: str | None = None
    if_there: bool | None = None


class Notice(NamedTuple):
    """A passing notification on its way to one user."""

    write_id: str
    user: str
    text: Text
    level: Literal["info", "warn"]


class WriteIds:
    """The ids of one event's writes, which are the same on every repeat."""

    def __init__(self, stem: str) -> None:
        self._stem = stem
        self._made = 0

    def __call__(self) -> str:
        """Makes the next one."""
        self._made += 1
        return f"{self._stem}-{self._made}"


def _is_of_the_moment(text: Text) -> bool:
    """What a sheet has just now must stay out of a summary, which is quoted later."""
    return isinstance(text, Message) and text.key.startswith("since-")


class Transaction:
    """Everything that one event reads and changes. The table keeps the changes only if it all succeeds."""

    def __init__(self, event: BaseEvent, event_number: int, memory: Memory, world: WorldSetup) -> None:
        self.event = event
        self.untried = world.untried if world.untried != event.cleared else None
        """The version of Game Aid that holds the table in preview, until its GM turns writing on."""
        self.settings = self.in_force(event.settings)
        self.dialog = event.dialog or _UNTOLD
        self.author = event.author
        self.event_number = event_number
        self.turn_state = replace(memory.turn_state)
        self.last_sent = memory.sent
        self.links: Mapping[str, LinkedToken] = memory.links.tokens
        self.revisions: Mapping[int, Revision] = memory.revisions
        self.changed_revisions: dict[int, Revision | None] = {}
        self.only_redrawn: set[int] = set()
        """Rulings to which nothing has happened, though their cards are drawn again."""
        self.overrides = False
        """The event is the GM's own act on a ruling, which alone may change what has been applied."""
        self.moves_on = False
        """The event is a step of the tracker to a later turn, or out of the combat or the scene."""
        self.corrects_the_world = False
        """The event has changed the corrections that serve every item of a name."""
        self.world = world
        self.speak(event.settings.language)
        self.stances: Mapping[str, Stance] = memory.stances
        """As they were before this event."""
        self.new_stances: dict[str, Stance] = {}
        """New stances of tokens whose sheets were not needed."""
        self.changed: dict[int, Ruling | None] = {}
        self.effects_before: dict[int, tuple[Effect, ...]] = {}
        self.overtaken_before: dict[int, tuple[Effect, ...]] = {}
        self.fighters: dict[str, TokenState] = {}
        self.unread: dict[str, Refused | None] = {}
        """The tokens that `readable` has passed over, each with what was wrong if its sheet was wanted."""
        self.actors: dict[str, WorldActor] = {}
        self.cards: dict[str, Posting] = {}
        self.extras: list[Write | Notice] = []
        self.jobs: list[Job] = []
        self.writes_sheets = not self.settings.preview
        self._rulings: Mapping[int, Ruling] = memory.rulings
        self._fresh_before = memory.turn_state.fresh
        self._views = {view.uuid: view for view in event.tokens}
        self._stem = self.derived_id(event.id)
        self.write_id = WriteIds(self._stem)
        self._rulings_added = 0
        self.time = event.at if isinstance(event, RollEvent) else None
        """When a roll was made, if its client says."""

    def speak(self, language: str | None) -> None:
        """Has all that is shared drawn in the table's language, if its client names one."""
        if language:
            self.world = replace(self.world, catalog=catalog_for(language))

    def catalog_of(self, user: str | None) -> Catalog:
        """Gives the catalog for what this user alone is sent, or with none, for what is shared."""
        return catalog_of(user, self.event, self.world.catalog) if user else self.world.catalog

    def store(self, settings: Settings) -> None:
        """Has the world keep these settings."""
        self.extras.append(SettingsWrite(id=self.write_id(), settings=settings))
        self.speak(settings.language)
        if settings.corrections != self.settings.corrections:
            self.world_corrections, self.corrects_the_world = corrections_of(settings), True
            for fighter in self.fighters.values():
                fighter.take_world_corrections(self.world_corrections)

    @property
    def next_settings(self) -> Settings:
        """The settings as this event leaves them."""
        written = (write.settings for write in reversed(self.extras) if isinstance(write, SettingsWrite))
        return self.in_force(next(written, self.settings))

    def in_force(self, stored: Settings) -> Settings:
        """Gives the settings by which a world that stores these is played."""
        return stored.model_copy(update={"preview": True}) if self.untried else stored

    @property
    def rules(self) -> Rules:
        """The rules now in force. Raises RulesError if the settings name none."""
        return rules_for(self.settings.preset, self.switches)

    @property
    def switches(self) -> dict[str, bool | int | str]:
        """What is now laid over the preset, by the table or by Game Aid's settings."""
        return switches_in_force(self.settings, self.dialog)

    @property
    def gear_only(self) -> bool:
        """Whether all injury is left to Game Aid's dialog."""
        return leaves_injury_to_game_aid(self.settings, self.dialog)

    @property
    def turn(self) -> str:
        """The turn in which the event happened. A roll may name one that no event has told of."""
        named = self.event.turn if isinstance(self.event, RollEvent) else ""
        return self.turn_state.turn if named in ("", self.turn_state.key) else named

    @property
    def words(self) -> tuple[Word, ...]:
        """The table's own vocabulary."""
        return words_of(self.settings)

    @cached_property
    def world_corrections(self) -> tuple[WorldCorrection, ...]:
        """The corrections for every item of one name."""
        return corrections_of(self.settings)

    def corrected_actors(self) -> set[str]:
        """Gives the world actors whose corrections this event has changed."""
        return {uuid for uuid, actor in self.actors.items() if actor.corrections != actor.found}

    def reread_corrected(self) -> None:
        """Reads their tokens' sheets again, since a correction for them all is made through one of them."""
        corrected = self.corrected_actors()
        for fighter in self.fighters.values():
            if fighter.view.actor in corrected:
                fighter.reread()

    def derived_id(self, seed: str) -> str:
        """Makes a document id that is the same on every repeat, and that no player can foresee."""
        return blake2b(f"{self.world.salt}/{seed}".encode(), digest_size=8).hexdigest()

    def need(self, *tokens: str | None) -> None:
        """Asks for these tokens by raising NeedSheets, unless the event has them or says they are gone."""
        missing = [
            token for token in tokens if token and token not in self._views and token not in self.event.absent
        ]
        if missing:
            raise NeedSheets(list(dict.fromkeys(missing)))

    def need_sheets(self, *tokens: str | None) -> None:
        """Asks for these tokens as `need` does, and then for any of their sheets that may yet be sent."""
        self.need(*tokens)
        views = filter(None, map(self.view, dict.fromkeys(tokens)))
        if unasked := [view.uuid for view in views if view.withheld and view.withheld.why == "unasked"]:
            raise NeedSheets([token + SHEET_SUFFIX for token in unasked])

    def view(self, token: str | None) -> TokenView | None:
        """Gives a token as it was sent, perhaps without its sheet. Raises NeedSheets."""
        self.need(token)
        return self._views.get(token or "")

    def fighter(self, token: str | None) -> TokenState | None:
        """Gives a token's state, or None if it is gone or has no actor. Raises NeedSheets or Refused."""
        if token in self.fighters:
            return self.fighters[token]
        self.need_sheets(token)
        view = self._views.get(token or "")
        if view is None:
            self._follow_actor(token or "")
            return None
        stored = load_flags(view.flags, view.name)
        if view.withheld:
            raise TooLarge(view, view.withheld, self.author)
        actor = self.actors.setdefault(view.actor, WorldActor(stored.corrections, stored.corrections))
        stance = self.stance_of(view.uuid)
        reading = WorldReading(self.world.sheet_format, self.words, self.world_corrections)
        fighter = TokenState(view, stored, actor, stance, reading, self.write_id)
        for twin in self.fighters.values() if view.linked else ():
            if twin.view.linked and twin.view.actor == view.actor:
                # Two linked tokens have one sheet, so neither's write may leave out the other's changes.
                fighter.wear, fighter.statuses = twin.wear, twin.statuses
        self.new_stances.pop(view.uuid, None)
        self.fighters[view.uuid] = fighter
        return fighter

    def _follow_actor(self, gone: str) -> None:
        """Raises TokenReplaced if another token, or the actor himself, can stand for a linked one."""
        if (link := self.links.get(gone)) is None:
            return
        roster = self.event.roster if isinstance(self.event, CommandEvent) else ()
        alike = [
            one.uuid
            for one in roster
            if one.name == link.name or (one.owners and tuple(one.owners) == link.owners)
        ]
        known = [
            token for token, other in self.links.items() if other.actor == link.actor and token != link.actor
        ]
        for candidates in (
            (),
            (*known[-_MOST_CANDIDATES:], *alike[:_MOST_CANDIDATES]),
            [link.actor] * self.world.actors,
        ):
            self.need(*candidates)
            for view in self._views.values():
                if view.linked and view.actor == link.actor:
                    raise TokenReplaced(gone, view.uuid)

    def readable(
        self, token: str | None, matters: Callable[[TokenView], object] = lambda _: True
    ) -> TokenState | None:
        """Gives a token's state as `fighter` does, or None if its sheet can't be read.

        One such sheet must not stop the turns for all. Its own rolls say what is wrong.
        A sheet that was withheld is asked for only if the rest of the token shows that it `matters`.
        """
        view = self.view(token)
        if view and view.withheld and not matters(view):
            self.unread.setdefault(view.uuid, None)
            return None
        try:
            return self.fighter(token)
        except Refused as refusal:
            self.unread[token or ""] = refusal
            return None

    def share_a_sheet(self, token: str, other: str) -> bool:
        """Tells whether two tokens are the same, or are linked to the same actor."""
        mine, theirs = self.links.get(token), self.links.get(other)
        return token == other or bool(mine and theirs and mine.actor == theirs.actor)

    def may_act_for(self, fighter: TokenState) -> bool:
        """Tells whether the event's author is a GM or owns this token."""
        return self.author.gm or self.author.id in fighter.view.owners

    def ruling(self, number: int | None) -> Ruling | None:
        """Gives the ruling with this number, to be read only: `edit` gives one to change."""
        if number is None:
            return None
        return self.changed[number] if number in self.changed else self._rulings.get(number)

    def before(self, number: int) -> Ruling | None:
        """Gives a ruling as this event found it."""
        return self._rulings.get(number)

    def newest_first(self) -> Iterator[Ruling]:
        """Gives every ruling that is remembered, to be read only."""
        return filter(None, reversed({**self._rulings, **self.changed}.values()))

    def fresh(self) -> Iterator[Ruling]:
        """Gives the rulings that are still in play, oldest first."""
        for number in self.turn_state.fresh:
            if (ruling := self.ruling(number)) and not ruling.undone:
                yield ruling

    def fresh_exchanges(self) -> list[ExchangeRecord]:
        """Gives the exchanges that are still in play, oldest first."""
        return [ruling for ruling in self.fresh() if isinstance(ruling, ExchangeRecord)]

    def questions(self) -> list[Question]:
        """Gives the questions that are open, and the unpaired rolls that may yet become one, oldest first."""
        return [ruling for ruling in self.fresh() if isinstance(ruling, Question)]

    def lately_in_play(self) -> list[ExchangeRecord]:
        """Gives the exchanges that are in play or in question, or were when the event began."""
        before = (self._rulings.get(number) for number in self._fresh_before)
        asked = (number for ruling in before if isinstance(ruling, Question) for number in ruling.about)
        numbers = sorted({*self._fresh_before, *self.turn_state.fresh, *asked, *self.changed})
        return list(filter(None, map(self.exchange, numbers)))

    def exchange(self, number: int | None) -> ExchangeRecord | None:
        """Gives the exchange with this number if it stands, to be read only."""
        ruling = self.ruling(number)
        return ruling if isinstance(ruling, ExchangeRecord) and not ruling.undone else None

    def stance_of(self, token: str) -> Stance:
        """Gives a token's stance as it is now, without asking for its sheet."""
        if token in self.fighters:
            return self.fighters[token].stance
        return self.new_stances.get(token) or self.stances.get(token, AT_EASE)

    def set_stance(self, token: str, stance: Stance) -> None:
        """Changes a token's stance, without asking for its sheet."""
        if token in self.fighters:
            self.fighters[token].stance = stance
        else:
            self.new_stances[token] = stance

    def edit(self, ruling: E) -> E:
        """Gives this event's own copy of a ruling, which may be changed."""
        mine = self.changed.get(ruling.number)
        if not isinstance(mine, type(ruling)):
            mine = self.changed[ruling.number] = replace(ruling)
        return mine

    def note_effects_before(self, ruling: Ruling) -> None:
        """Remembers a ruling's effects before they are changed, in case the world refuses the write."""
        if ruling.number not in self.effects_before:
            self.effects_before[ruling.number] = ruling.effects
            self.overtaken_before |= {ruling.number: ruling.overtaken} if ruling.overtaken else {}

    def keep_fresh(self, ruling: Ruling) -> None:
        """Puts a ruling in play, until it lapses."""
        self.turn_state.fresh = tuple(sorted({*self.turn_state.fresh, ruling.number}))

    def add(self, ruling: E) -> E:
        """Keeps a new ruling, made with `turn_state.next_number` and `new_card`."""
        self.turn_state.next_number += 1
        self._rulings_added += 1
        self.changed[ruling.number] = ruling
        return ruling

    def put_in_place_of(self, old: Ruling, new: E) -> E:
        """Keeps a ruling under another's number and card, and so with its dice and its place in the order."""
        placed = self.changed[old.number] = replace(new, number=old.number, card=old.card, shown=old.shown)
        return placed

    def forget(self, ruling: Ruling) -> None:
        """Drops a ruling, and takes its card out of the chat."""
        self.hide(self.edit(ruling))
        self.changed[ruling.number] = None
        never_seen = ruling.number not in self._rulings or (
            isinstance(ruling, UnpairedRoll) and not (ruling.readings or ruling.summary)
        )
        if never_seen and ruling.number + 1 == self.turn_state.next_number:
            self.turn_state.next_number = ruling.number
        self.turn_state.fresh = tuple(number for number in self.turn_state.fresh if number != ruling.number)

    @property
    def new_card(self) -> str:
        """The id for the card of the next ruling that this event adds."""
        added = self._rulings_added
        return self.derived_id(f"{self.event.id}/ruling/{added}") if added else self._stem

    def post(self, card_id: str, for_gm: Card, for_all: Card | None = None, user: str | None = None) -> None:
        """Posts a card. With nothing `for_all` it goes to the GMs, or to that one `user`."""
        self.cards[card_id] = Posting(self.write_id(), for_gm, for_all, user)

    def only_if_there(self, card_id: str) -> None:
        """Has a card that is being redrawn unasked stay away, if somebody has deleted it."""
        if self.world.amends and card_id in self.cards:
            self.cards[card_id] = self.cards[card_id]._replace(if_there=True)

    def show(self, ruling: Ruling, for_gm: Card, for_all: Card | None = None) -> None:
        """Posts a ruling's own card, or redraws it."""
        lasting = [fact.text for fact in for_gm.facts if not _is_of_the_moment(fact.text)]
        ruling.note_card(Message("card-summary", parts=(for_gm.result, *lasting[:3])))
        self.post(ruling.card, for_gm, for_all)

    def hide(self, ruling: Ruling) -> None:
        """Takes a ruling's card out of the chat, if it has one."""
        if ruling.shown:
            ruling.note_no_card()
            self.unpost(ruling.card)

    def unpost(self, card_id: str) -> None:
        """Takes a card out of the chat."""
        self.cards[card_id] = Posting(self.write_id(), None)

    def tell_gm(self, card: Card) -> None:
        """Whispers a new card to the GMs."""
        self.post(self.derived_id(self.write_id()), card)

    def reply(self, card: Card) -> None:
        """Whispers a new card to the event's author."""
        self.post(self.derived_id(self.write_id()), card, user=self.author.id)

    def notify(self, text: Text, level: Literal["info", "warn"] = "info") -> None:
        """Shows the event's author a passing notification."""
        self.extras.append(Notice(self.write_id(), self.author.id, text, level))
