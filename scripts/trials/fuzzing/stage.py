"""A world with its table, which checks every answer, and of which each input gets a cheap copy."""

from copy import copy
from dataclasses import replace
from typing import Any, Self

import orjson

from sunder_bridge.demo.actors import Actor, Token
from sunder_bridge.demo.link import DirectLink
from sunder_bridge.demo.players import Players
from sunder_bridge.demo.world import World
from sunder_bridge.protocol.events import Event, FailedEvent, RollEvent
from sunder_bridge.protocol.messages import Answer
from sunder_bridge.protocol.writes import ActorWrite, Write
from sunder_bridge.server.frames import encode
from sunder_bridge.state.interface import TableResult, WorldSetup
from sunder_bridge.state.stored import records
from sunder_bridge.table import Table


def own_data(actor: Actor) -> dict[str, Any]:
    """Gives an actor's data to be changed. Until then it is shared with the copies of his world."""
    data: dict[str, Any] = orjson.loads(orjson.dumps(actor.data))
    actor.data = data
    return data


class SharingWorld(World):
    """A world whose copies share each actor's data until it is written."""

    def write(self, write: Write) -> None:
        """Applies one write, to this copy alone."""
        if isinstance(write, ActorWrite) and (write.deltas or write.rows):
            token = self.tokens.get(write.target)
            if actor := token.actor if token else self.actors.get(write.target):
                own_data(actor)
        super().write(write)

    def fork(self) -> Self:
        """Makes a copy that can change without changing this one."""
        fork = copy(self)
        vars(fork).update({name: dict(value) for name, value in vars(self).items() if type(value) is dict})
        fork.actors = {uuid: _fork_actor(actor) for uuid, actor in self.actors.items()}
        for uuid, token in self.tokens.items():
            base = fork.actors[token.base.uuid]
            actor = base if token.actor is token.base else _fork_actor(token.actor)
            fork.tokens[uuid] = Token(
                uuid,
                token.name,
                base,
                actor,
                token.owners,
                token.at,
                token.hidden,
                token.moves,
                [*token.applied],
            )
        return fork


def _fork_actor(old: Actor) -> Actor:
    changing = dict(old.flags), list(old.applied), set(old.statuses)
    return Actor(old.uuid, old.data, *changing, old.sheet, old.sheet_format, old.owners)


class Stage(DirectLink):
    """One moment of a game night."""

    world: SharingWorld
    table: Table

    def __init__(self, world: SharingWorld, setup: WorldSetup) -> None:
        super().__init__(world, Table({}, setup))
        self.players = Players(world)
        self.rolls: tuple[RollEvent, ...] = ()
        """Those made so far, the latest first."""

    @property
    def tokens(self) -> list[Token]:
        """Those on the scene."""
        return list(self.world.tokens.values())

    def fork(self) -> Self:
        """Makes a copy on which play can go on. Rulings are shared, since a table edits only copies."""
        fork, memory = copy(self), self.table.memory
        fork.world, fork.table, fork.players = self.world.fork(), copy(self.table), copy(self.players)
        fork.players._world = fork.world
        fork.table.memory = replace(memory, rulings=dict(memory.rulings), stances=dict(memory.stances))
        return fork

    def play(self, event: Event, *, run_jobs: bool = False) -> TableResult:
        """Has the table rule on an event, checks the result, and applies it."""
        result = super().play(event, run_jobs=run_jobs)
        check_records(result)
        if isinstance(event, RollEvent):
            self.rolls = (event, *self.rolls)
        return result

    def apply(self, answer: Answer) -> FailedEvent | None:
        """Checks an answer, and applies it."""
        check_answer(answer)
        return super().apply(answer)


def check_answer(answer: Answer) -> None:
    """Checks that an answer can be sent and read, and that users' text is still text on its cards."""
    Answer.model_validate_json(encode(answer))
    for write in answer.writes:
        if write.type == "card":
            html = write.html + (write.gm_html or "")
            assert "<img" not in html
            assert "[DX]" not in html


def check_records(result: TableResult) -> None:
    """Checks that what is stored can be loaded. Each record is read by itself, so the new ones will do."""
    records.load_memory({key: stored for key, stored in result.records.items() if stored is not None})
