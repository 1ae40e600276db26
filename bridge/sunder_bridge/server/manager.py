"""Lets clients in, keeps one to a world, and opens that world's session for it."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version

from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from sunder_bridge.journal.database import Database
from sunder_bridge.journal.errors import JournalDamaged, JournalError, WorldDamaged
from sunder_bridge.journal.world import WorldJournal, set_world_aside
from sunder_bridge.protocol.base import (
    ACTORS,
    AMENDS,
    GAME_AID_1,
    HANDOVER,
    LANGUAGES,
    LAPSED,
    LINGERING,
    LOOT,
    PROMPTS,
    VICTIMS,
    WITHHELD,
    WOUNDS,
)
from sunder_bridge.protocol.checkup import CHECKUP
from sunder_bridge.protocol.connect import ConnectRequest
from sunder_bridge.protocol.messages import Answer, Hello, Refusal, Welcome
from sunder_bridge.protocol.prompts import ODDS
from sunder_bridge.server.activity import Activity
from sunder_bridge.server.config import Config
from sunder_bridge.server.connect_requests import ConnectRequests
from sunder_bridge.server.connection import Connection
from sunder_bridge.server.conversation import Conversation, Facilities
from sunder_bridge.server.errors import TurnedAway
from sunder_bridge.server.forecaster import Forecaster
from sunder_bridge.server.frames import encode, read_hello, writers_catalog
from sunder_bridge.server.jobs import Jobs
from sunder_bridge.server.new_sheets import ReadingQueue
from sunder_bridge.server.outlook import Outlook
from sunder_bridge.server.status import Changes
from sunder_bridge.server.world_session import WorldSession
from sunder_bridge.sheets import format_for, is_untried
from sunder_bridge.state.interface import WorldSetup
from sunder_bridge.table import Table
from sunder_bridge.text.message import Message

log = logging.getLogger(__name__)

BEGUN_ANEW = "The journal was damaged, and a new one is begun."


class ConnectionManager:
    """Serves every connection, and knows which one is each world's writer."""

    def __init__(
        self, config: Config, database: Database, jobs: Jobs, forecaster: Forecaster, token: Callable[[], str]
    ) -> None:
        changes = Changes()
        self.requests = ConnectRequests(config.limits, changes, token)
        self.activity = Activity(changes, ever_linked=database.has_worlds())
        self._config = config
        self._limits = config.limits
        self._database = database
        self._facilities = Facilities(config.limits, jobs, forecaster, self.activity, ReadingQueue())
        self._token = token
        self._writers: dict[str, Connection] = {}
        self._closing: set[asyncio.Task[None]] = set()
        self._version = version("gurps-sunder")

    async def attend(self, connection: Connection) -> None:
        """Serves one connection from its hello to its end."""
        with suppress(ConnectionClosed):
            try:
                hello = await self._hello(connection)
                if isinstance(hello, ConnectRequest):
                    await self.requests.attend(connection, hello)
                    return
                await self._claim(hello, connection)
                try:
                    await self._converse(hello, connection)
                finally:
                    if self._writers.get(hello.world) is connection:
                        del self._writers[hello.world]
                    if hello.world not in self._writers:
                        self.activity.note_left(hello.world)
                    log.info("World %a has disconnected.", hello.world)
            except TurnedAway as refusal:
                await connection.close(refusal.code, refusal.reason)

    def drop_old_tokens(self) -> None:
        """Ends the connections that came in with a token that has since been replaced."""
        token = self._token()
        for world, connection in list(self._writers.items()):
            if connection.token != token:
                self._dismiss(world, Refusal.TOKEN, "The pairing token was replaced. Paste the new one.")

    async def _hello(self, connection: Connection) -> Hello | ConnectRequest:
        try:
            async with asyncio.timeout_at(connection.hello_deadline):
                frame = await connection.recv(decode=False)
        except TimeoutError:
            raise TurnedAway(Refusal.NO_HELLO, "No hello arrived in time.") from None
        token = self._token()
        hello = read_hello(frame, token)
        if isinstance(hello, Hello):
            connection.admit(token)
            connection.page_answers = HANDOVER in hello.can
        return hello

    async def _claim(self, hello: Hello, connection: Connection) -> None:
        world = hello.world
        while writer := self._writers.get(world):
            if await writer.answers_ping():
                raise TurnedAway(Refusal.TAKEN, "Another GM or tab is already connected for this world.")
            writer.transport.abort()
            if self._writers.get(world) is writer:
                del self._writers[world]
        if len(self._writers) >= self._limits.connected_worlds:
            full = Message("closed-full", most=self._limits.connected_worlds)
            raise TurnedAway(Refusal.TOO_FAST, writers_catalog(hello.language, hello.can).say(full))
        self._writers[world] = connection

    async def _converse(self, hello: Hello, connection: Connection) -> None:
        session, welcome = self._open_world(hello)
        log.info("World %a has connected.", hello.world)
        self.activity.note_linked(hello)
        await connection.send_text(encode(welcome))
        conversation = Conversation(
            hello.world,
            session,
            connection,
            self._facilities,
            is_writer=lambda: self._writers.get(hello.world) is connection,
        )
        try:
            await conversation.carry_on()
        except JournalDamaged as damage:
            self._recover(damage, hello.world)
            self._dismiss(hello.world, CloseCode.SERVICE_RESTART, BEGUN_ANEW)
            await connection.wait_closed()

    def _open_world(self, hello: Hello, *, may_recover: bool = True) -> tuple[WorldSession, Welcome]:
        # A client that knows only 0.18 could not make the writes of another layout.
        game_aid = hello.game_aid if GAME_AID_1 in hello.can else None
        catalog = writers_catalog(hello.language, hello.can)
        try:
            journal = WorldJournal(
                self._database,
                hello.world,
                first_ruling=hello.ruling,
                fixed_seed=self._config.seed,
                max_worlds=self._limits.stored_worlds,
                max_bytes=self._limits.world_bytes,
            )
            world = WorldSetup(
                roller=self._config.make_roller(journal.seed),
                salt=journal.salt,
                sheet_format=format_for(game_aid),
                untried=game_aid if is_untried(game_aid) else None,
                catalog=catalog,
                language=hello.language or "",
                prompts=PROMPTS in hello.can,
                wounds=WOUNDS in hello.can,
                actors=ACTORS in hello.can,
                loot=LOOT in hello.can,
                amends=AMENDS in hello.can,
                victims=VICTIMS in hello.can,
            )
            outlook = Outlook() if world.prompts and ODDS in hello.can else None
            session = WorldSession(journal, self._config.make_table or Table, world, outlook)
            # Until a new writer has waited out the last, its world's number may be behind.
            handover = session.handover() if HANDOVER in hello.can else None
            overdue = None if handover else session.catch_up(hello.ruling)
        except JournalError as error:
            if may_recover and isinstance(error, JournalDamaged):
                self._recover(error, hello.world)
                return self._open_world(hello, may_recover=False)
            log.warning("%s", error)
            raise TurnedAway(Refusal.JOURNAL, catalog.say(Message("closed-journal"))) from error
        pending = Answer.model_validate_json(overdue) if overdue else None
        return session, self._welcome(hello, session).model_copy(
            update={"pending": pending, "handover": handover}
        )

    def _welcome(self, hello: Hello, session: WorldSession) -> Welcome:
        world, checks_fields = session.world, GAME_AID_1 in hello.can
        sheet_format = world.sheet_format
        known = {PROMPTS: world.prompts, WOUNDS: world.wounds, ACTORS: world.actors, LOOT: world.loot}
        known |= {ODDS: session.outlook is not None}
        asked_for = (HANDOVER, LAPSED, WITHHELD, LINGERING, GAME_AID_1, CHECKUP, LANGUAGES)
        known |= {word: word in hello.can for word in asked_for}
        return Welcome(
            server=self._version,
            fields={path: None if keys is None else list(keys) for path, keys in sheet_format.fields.items()},
            live=list(sheet_format.live_paths),
            can=[word for word, used in known.items() if used] or None,
            written=list(sheet_format.written_paths) if checks_fields else None,
            vital=list(sheet_format.vital_paths) if checks_fields else None,
            untried=True if world.untried else None,
        )

    def _recover(self, damage: JournalDamaged, world: str) -> None:
        """Sets the damaged part aside. A world that the journal then does not know has its GM told."""
        try:
            if isinstance(damage, WorldDamaged):
                log.error(
                    "The journal of world %a is damaged. %s It is begun anew.", world, damage, exc_info=damage
                )
                set_world_aside(self._database, world)
                return
            for other in self._writers.keys() - {world}:
                self._dismiss(other, CloseCode.SERVICE_RESTART, BEGUN_ANEW)
            self._database.set_aside(damage)
        except JournalError as error:
            log.warning("%s Then start Sunder again.", error)

    def _dismiss(self, world: str, code: int, reason: str) -> None:
        closing = asyncio.create_task(self._writers.pop(world).close(code, reason))
        self._closing.add(closing)
        closing.add_done_callback(self._closing.discard)
