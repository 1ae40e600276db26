"""Answers the messages of one world's writer, from its welcome until its connection ends."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from sunder_bridge.journal.errors import JournalDamaged, JournalError
from sunder_bridge.protocol.checkup import Checkup
from sunder_bridge.protocol.events import Event
from sunder_bridge.protocol.messages import Ack, Error, Ping, Pong, Refusal
from sunder_bridge.server.activity import Activity
from sunder_bridge.server.checkup import CheckupTable
from sunder_bridge.server.connection import Connection
from sunder_bridge.server.errors import BadMessage, TurnedAway
from sunder_bridge.server.forecaster import Forecaster
from sunder_bridge.server.frames import encode, read_message
from sunder_bridge.server.jobs import Jobs
from sunder_bridge.server.limits import Allowance, Limits
from sunder_bridge.server.new_sheets import KnownSheets, ReadingQueue
from sunder_bridge.server.world_session import WorldSession
from sunder_bridge.state.readers import catalog_of
from sunder_bridge.text.catalog import Catalog
from sunder_bridge.text.message import Message, Text

log = logging.getLogger(__name__)

SLOW_SECONDS = 0.1
"""After a message that took longer, its world rests for as long again."""
LONGEST_REST = 1


class Facilities(NamedTuple):
    """What all the worlds on a server share."""

    limits: Limits
    jobs: Jobs
    forecaster: Forecaster
    activity: Activity
    reading_queue: ReadingQueue


class Conversation:
    """Carries one connection's messages to its world's session, and the answers back."""

    def __init__(
        self,
        world: str,
        session: WorldSession,
        connection: Connection,
        facilities: Facilities,
        is_writer: Callable[[], bool],
    ) -> None:
        self._world = world
        self._session = session
        self._connection = connection
        self._facilities = facilities
        self._is_writer = is_writer
        self._catalog = session.world.catalog
        self._allowance = Allowance(facilities.limits)
        self._checkup = CheckupTable(session.world)
        self._known_sheets = KnownSheets()
        self._busy_since = 0.0

    async def carry_on(self) -> None:
        """Goes on while it is the writer. Raises ConnectionClosed, TurnedAway or JournalDamaged."""
        connection, outlook, forecaster = self._connection, self._session.outlook, self._facilities.forecaster
        try:
            while True:
                frame = await connection.recv(decode=False)
                # Frames can still be queued for a connection that has lost its place.
                if not self._is_writer():
                    return
                self._busy_since = time.monotonic()
                reply = await self._reply(frame)
                spent = time.monotonic() - self._busy_since
                if reply:
                    await connection.send_text(reply)
                if outlook:
                    forecaster.attend(outlook, connection.send_text)
                # recv() does not yield while frames are queued, and other tables must get their turn.
                await asyncio.sleep(min(spent, LONGEST_REST) if spent > SLOW_SECONDS else 0)
        finally:
            if outlook:
                forecaster.forget(outlook)

    async def _reply(self, frame: bytes) -> bytes | None:
        limits = self._facilities.limits
        if not self._allowance.admits(len(frame)):
            too_fast = Message("closed-too_fast", most=limits.per_second)
            if self._allowance.refused_in_a_row > limits.refusals:
                raise TurnedAway(Refusal.TOO_FAST, self._catalog.say(too_fast))
            return self._error(too_fast, retry=True)
        try:
            message = read_message(frame, limits)
        except BadMessage as error:
            return self._error(error.words, error.event)
        match message:
            case Ping():
                return encode(Pong())
            case Pong():
                self._connection.ponged.set()
            case Ack():
                # The next event's `after` says the same, and is told of any fault.
                with suppress(JournalError):
                    self._session.acknowledge(message.ruling)
            case Checkup():
                return self._check(message)
            case _ if await self._take_turn(message):
                return self._rule(message)
        return None

    async def _take_turn(self, event: Event) -> bool:
        """Has an event with new sheets wait in line. False if the connection has lost its place meanwhile."""
        if self._known_sheets.note(event):
            queued = time.monotonic()
            await self._facilities.reading_queue.wait()
            self._busy_since += time.monotonic() - queued
        return self._is_writer()

    def _check(self, checkup: Checkup) -> bytes:
        try:
            return encode(self._checkup.answer(checkup))
        except Exception as error:
            return _failure(checkup, error, self._catalog)

    def _rule(self, event: Event) -> bytes:
        authors = catalog_of(event.author.id, event, self._catalog)
        try:
            reply = self._session.answer(event)
        except JournalDamaged:
            raise
        except JournalError as error:
            log.warning("%s", error)
            return self._error(error.words, event.id, retry=True)
        except Exception as error:
            return _failure(event, error, authors)
        for job in reply.jobs:
            self._facilities.jobs.start(job, self._world, event, authors, self._connection.send_text)
        self._facilities.activity.note_answer(self._world, reply.frame)
        return reply.frame

    def _error(self, words: Text, event: str | None = None, *, retry: bool = False) -> bytes:
        return encode(Error(message=self._catalog.say(words), event=event, retry=retry))


def _failure(message: Event | Checkup, error: Exception, catalog: Catalog) -> bytes:
    log.error("Sunder failed on a %s event (%s).", message.type, type(error).__name__, exc_info=error)
    return encode(Error(message=catalog.say(Message("server-failed")), event=message.id))
