"""The journal's file: its format, its lock, and what is done when it is damaged."""

import logging
import os
import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from sunder_bridge.journal.errors import JournalDamaged, JournalError, JournalTooNew, explain

log = logging.getLogger(__name__)

JOURNAL_VERSION = 5
"""It rises with the records' version too, so that an earlier server refuses what it could not read."""
FILE_NAME = "journal.sqlite3"

SCHEMA = f"""
BEGIN;
CREATE TABLE worlds (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    seed TEXT NOT NULL,
    salt TEXT NOT NULL
);
CREATE TABLE rulings (
    id INTEGER PRIMARY KEY,  -- The world's id times 2^32, plus a count: its rows lie together, in order.
    world INTEGER NOT NULL,
    event TEXT,              -- Null for a restart, which answers no event.
    number INTEGER NOT NULL,
    prior INTEGER NOT NULL,  -- The world's number when this answer was made.
    acked INTEGER NOT NULL,
    total INTEGER NOT NULL,  -- The bytes that the world's rulings have taken so far, this one included.
    body BLOB NOT NULL       -- zstd of the event less its sheets, a newline, and the answer as it was sent.
);
CREATE UNIQUE INDEX rulings_by_event ON rulings (world, event);
CREATE TABLE records (
    world INTEGER NOT NULL,
    key TEXT NOT NULL,
    value BLOB NOT NULL,
    UNIQUE (world, key)
);
PRAGMA user_version = {JOURNAL_VERSION};
COMMIT;
"""

Statement = tuple[str, Sequence[Any]]


class Database:
    """The journal's SQLite file, opened or made in a folder. A damaged one is set aside for a new one.

    It holds the file's lock from opening to closing, so that two servers can't share it.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.unflushed = False
        try:
            self._connection = self._open()
        except JournalDamaged as damage:
            self._start_anew(damage)

    def read(self, sql: str, *parameters: object) -> list[Any]:
        """Runs a query, and returns its rows. Raises JournalError if the file can't be read."""
        try:
            return self._connection.execute(sql, parameters).fetchall()
        except sqlite3.Error as error:
            raise explain(error, self.path) from error

    def has_worlds(self) -> bool:
        """Tells whether any world has ever had a ruling here."""
        with suppress(JournalError):
            return bool(self.read("SELECT 1 FROM worlds LIMIT 1"))
        return False

    def write(self, *statements: Statement) -> None:
        """Commits all of the statements, or raises JournalError and commits none."""
        try:
            with self._connection:
                for sql, parameters in statements:
                    self._connection.execute(sql, parameters)
        except sqlite3.Error as error:
            raise explain(error, self.path) from error
        self.unflushed = True

    def flush(self) -> None:
        """Makes the commits so far outlive a power cut. Unlike the rest, it is for another thread to call.

        It also spares SQLite's checkpoints, which rulings wait for, most of their wait for the disk.
        """
        self.unflushed = False
        # SQLite keeps no lock on this file, so closing it releases none. A failure shows at the checkpoint.
        with suppress(OSError), Path(f"{self.path}-wal").open("r+b") as log_file:
            os.fsync(log_file.fileno())

    def set_aside(self, damage: JournalDamaged) -> None:
        """Renames the damaged file, logs why, and goes on with an empty journal."""
        self.close()
        self._start_anew(damage)

    def close(self) -> None:
        """Closes the file, which releases its lock."""
        self._connection.close()

    def _start_anew(self, damage: JournalDamaged) -> None:
        # The Foundry world is the record, so play can go on without the old file.
        kept = self.path.with_name(f"journal-damaged-{time.time_ns()}.sqlite3")
        try:
            for suffix in ("", "-wal"):
                if (part := Path(f"{self.path}{suffix}")).exists():
                    part.rename(f"{kept}{suffix}")
        except OSError as error:
            raise JournalError(f"{damage} It can't be moved aside ({error.strerror}): delete it.") from error
        self._connection = self._open()
        log.warning(
            "%s It is kept as %s, and a new one is begun. Sheets are untouched; "
            "earlier rulings can no longer be undone.",
            damage,
            kept.name,
        )

    def _open(self) -> sqlite3.Connection:
        try:
            # It holds the seeds of the dice. SQLite gives its other files the same permissions.
            if not self.path.exists():
                self.path.touch(mode=0o600)
            connection = sqlite3.connect(self.path, timeout=0.5)
        except (OSError, sqlite3.Error) as error:
            raise JournalError(
                f"The journal {self.path} can't be opened ({getattr(error, 'strerror', error)}). "
                "Check the folder's permissions, or choose another with --data-dir."
            ) from error
        try:
            self._prepare(connection)
        except sqlite3.Error as error:
            connection.close()
            raise explain(error, self.path) from error
        except JournalError:
            connection.close()
            raise
        return connection

    def _prepare(self, connection: sqlite3.Connection) -> None:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > JOURNAL_VERSION:
            raise JournalTooNew(
                f"The journal {self.path} was written by a newer Sunder (format {version}; this one reads "
                f"{JOURNAL_VERSION}). Update Sunder, or choose another folder with --data-dir."
            )
        # A ruling takes about 2 KB, which leaves much of a 4 KB page empty. An existing file keeps its size.
        connection.execute("PRAGMA page_size = 8192")
        connection.execute("PRAGMA journal_mode = WAL")
        # A commit outlives the process at once, and a power cut after the next flush.
        connection.execute("PRAGMA synchronous = NORMAL")
        # A checkpoint waits for the disk, so fewer than one ruling in a hundred should meet one.
        connection.execute("PRAGMA wal_autocheckpoint = 4000")
        if version == 0:
            connection.executescript(SCHEMA)
        # Finds a read-only file or a missing table now, rather than in the middle of a fight.
        connection.execute(f"PRAGMA user_version = {JOURNAL_VERSION}")
        connection.execute("SELECT * FROM worlds, rulings, records LIMIT 1").fetchall()
