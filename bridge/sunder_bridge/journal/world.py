"""One world's part of the journal."""

import secrets
from collections.abc import Mapping
from hashlib import blake2b
from typing import NamedTuple

import zstandard

from sunder_bridge.journal.database import Database, Statement
from sunder_bridge.journal.errors import JournalError, WorldDamaged

ROWS_PER_WORLD = 2**32
MAX_WORLDS = 1000
MAX_WORLD_BYTES = 500_000_000
_PACKER = zstandard.ZstdCompressor(level=1, write_checksum=True)
STORE_RECORD = (
    "INSERT INTO records VALUES (?, ?, ?) ON CONFLICT (world, key) DO UPDATE SET value = excluded.value"
)


class JournalRow(NamedTuple):
    """A stored ruling's place and figures, without its event and answer."""

    row: int
    number: int
    prior: int
    """The world's number when the answer was made."""
    acked: bool
    total: int


class WorldJournal:
    """One world's rulings and records, and the seed of its dice.

    Only one may be in use for a world at a time. A new world is stored with its first ruling.
    """

    def __init__(
        self,
        database: Database,
        name: str,
        *,
        first_ruling: int = 0,
        fixed_seed: str | None = None,
        max_worlds: int = MAX_WORLDS,
        max_bytes: int = MAX_WORLD_BYTES,
    ) -> None:
        self._database = database
        self._name = name
        self._max_bytes = max_bytes
        self._id: int | None = None
        self._dropped = 0
        """The `total` up to which rulings are known to have been dropped."""
        self.last: JournalRow | None = None
        if found := database.read("SELECT id, seed, salt FROM worlds WHERE name = ?", name):
            self._id, self._secret_seed, self.salt = found[0]
            self.last = self._read_last(found[0][0])
        elif database.read("SELECT count(*) FROM worlds")[0][0] >= max_worlds:
            raise JournalError(f"This server's journal is full at {max_worlds} worlds. Use a new --data-dir.")
        else:
            self._secret_seed = secrets.token_hex(16)
            # With the world's number in it, even a fixed seed makes no card id twice after a journal is lost.
            stem = f"{self._secret_seed if fixed_seed is None else fixed_seed}/{name}/{first_ruling}"
            self.salt = blake2b(stem.encode(), digest_size=16, person=b"salt").hexdigest()
        self.seed: str = self._secret_seed if fixed_seed is None else fixed_seed

    def records(self) -> dict[str, bytes]:
        """Reads the table's stored records, by key."""
        return dict(self._database.read("SELECT key, value FROM records WHERE world = ?", self._id))

    def answer_to(self, event: str) -> tuple[int, bytes] | None:
        """Finds the number and the first answer of an event, or None if it is not in the journal."""
        found = self._database.read(
            "SELECT number, body FROM rulings WHERE world = ? AND event = ?", self._id, event
        )
        return (found[0][0], self._answer_in(found[0][1])) if found else None

    def answer_of(self, ruling: JournalRow) -> bytes:
        """Reads a ruling's answer as it was sent. Raises WorldDamaged if it can't be read."""
        found = self._database.read("SELECT body FROM rulings WHERE id = ?", ruling.row)
        return self._answer_in(found[0][0] if found else b"")

    def commit(
        self,
        *,
        number: int,
        prior: int,
        event_id: str | None,
        event: bytes,
        answer: bytes,
        records: Mapping[str, bytes | None],
    ) -> None:
        """Stores a ruling with the records that it changes, and drops the oldest rulings that do not fit.

        `event` and `answer` are one line of JSON each. A record whose value is None is deleted.
        """
        statements: list[Statement] = []
        world = self._id
        if world is None:
            world = self._database.read("SELECT coalesce(max(id), 0) + 1 FROM worlds")[0][0]
            row = (world, self._name, self._secret_seed, self.salt)
            statements.append(("INSERT INTO worlds VALUES (?, ?, ?, ?)", row))
        body = _PACKER.compress(b"%b\n%b" % (event, answer))
        previous = self.last or JournalRow(world * ROWS_PER_WORLD, 0, 0, True, 0)
        ruling = JournalRow(previous.row + 1, number, prior, False, previous.total + _footprint(body))
        values = (ruling.row, world, event_id, number, prior, ruling.total, body)
        statements.append(("INSERT INTO rulings VALUES (?, ?, ?, ?, ?, 0, ?, ?)", values))
        for key, value in records.items():
            if value is None:
                statements.append(("DELETE FROM records WHERE world = ? AND key = ?", (world, key)))
            else:
                statements.append((STORE_RECORD, (world, key, value)))
        dropped = self._dropped
        if ruling.total - dropped > self._max_bytes:
            dropped, last_dropped = self._oldest_to_drop(world, ruling)
            statements.append(
                ("DELETE FROM rulings WHERE id BETWEEN ? AND ?", (world * ROWS_PER_WORLD, last_dropped))
            )
        self._database.write(*statements)
        self._id, self.last, self._dropped = world, ruling, dropped

    def acknowledge(self, number: int) -> None:
        """Notes that the world has applied the last ruling. Any other number is ignored."""
        if self.last and self.last.number == number and not self.last.acked:
            self._database.write(("UPDATE rulings SET acked = 1 WHERE id = ?", (self.last.row,)))
            self.last = self.last._replace(acked=True)

    def _oldest_to_drop(self, world: int, newest: JournalRow) -> tuple[int, int]:
        """The `total` and row of the ruling that must go, with all before it, for the rest to fit."""
        found = self._database.read(
            "SELECT total, id FROM rulings WHERE id BETWEEN ? AND ? AND total >= ? ORDER BY id LIMIT 1",
            world * ROWS_PER_WORLD,
            newest.row,
            newest.total - self._max_bytes,
        )
        return found[0] if found else (self._dropped, newest.row - 1)

    def _read_last(self, world: int) -> JournalRow | None:
        found = self._database.read(
            "SELECT id, number, prior, acked, total FROM rulings "
            "WHERE id BETWEEN ? AND ? ORDER BY id DESC LIMIT 1",
            world * ROWS_PER_WORLD,
            (world + 1) * ROWS_PER_WORLD - 1,
        )
        return JournalRow(*found[0]) if found else None

    def _answer_in(self, body: bytes) -> bytes:
        try:
            return zstandard.decompress(body).partition(b"\n")[2]
        except (zstandard.ZstdError, TypeError) as error:
            raise WorldDamaged("A stored ruling can't be read.") from error


def set_world_aside(database: Database, name: str) -> None:
    """Keeps a damaged world's rows under another name, so that it starts again as a new world."""
    database.write(("UPDATE worlds SET name = name || ' (damaged, ' || id || ')' WHERE name = ?", (name,)))


def _footprint(body: bytes) -> int:
    # The other columns and the index count too, or a flood of empty rulings would outgrow the limit.
    return len(body) + 100
