"""Turns a fuzzer's bytes into choices."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class Choices:
    """Once the bytes run out, every choice is the first."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self._at = 0

    def __bool__(self) -> bool:
        return self._at < len(self.data)

    @property
    def taken(self) -> bytes:
        """The bytes that have been used."""
        return self.data[: self._at]

    def take(self, count: int) -> bytes:
        """Takes that many bytes."""
        self._at += count
        return self.data[self._at - count : self._at]

    def below(self, limit: int) -> int:
        """Takes a whole number below the limit."""
        return int.from_bytes(self.take(1 if limit <= 256 else 2)) % limit

    def one_in(self, count: int) -> bool:
        """Says yes that seldom, and no once the bytes have run out."""
        return self.below(count) == count - 1

    def among(self, options: Sequence[T]) -> T:
        """Picks one of the options."""
        return options[self.below(len(options))]

    def text(self) -> str:
        """Takes a short text."""
        return self.take(self.below(40)).decode(errors="replace")
