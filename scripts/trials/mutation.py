"""Turns a fuzzer's bytes into choices, and into edits of a JSON document that is otherwise sound."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

T = TypeVar("T")

ODD_VALUES: tuple[object, ...] = (
    *(None, True, False, "", " ", "0", "-", "NaN", "1e999", "²", "٣", "9" * 5000, "<b>[DX]</b>", "{0}%s"),
    *(0, 1, -1, 3, 18, 100_000, -100_000, 2**53, 0.5, -0.0, 1e308, 1e-308),
    *(
        "2d-1 (2) cut",
        "200d+9999x1000 cr dkb",
        "sw+2 cut",
        "4/2*",
        "12†",
        "1,5 kg",
        "8 oz",
        "C,1",
        "0U",
        "No",
    ),
)
MAX_EDITS = 6


class Choices:
    """Once the bytes run out, every choice is the first."""

    def __init__(self, data: bytes) -> None:
        self._data = data

    def __bool__(self) -> bool:
        return bool(self._data)

    def take(self, count: int) -> bytes:
        """Takes that many bytes."""
        taken, self._data = self._data[:count], self._data[count:]
        return taken

    def below(self, limit: int) -> int:
        """Takes a whole number below the limit."""
        return int.from_bytes(self.take(1 if limit <= 256 else 2)) % limit

    def among(self, options: Sequence[T]) -> T:
        """Picks one of the options."""
        return options[self.below(len(options))]

    def text(self) -> str:
        """Takes a short text."""
        return self.take(self.below(40)).decode(errors="replace")


def mutate(document: Any, choices: Choices) -> None:
    """Replaces, removes, copies or splices a few values, in place."""
    for _ in range(MAX_EDITS):
        places = list(_places(document))
        if not choices or not places:
            return
        holder, key = choices.among(places)
        match choices.below(7):
            case 0:
                holder[key] = choices.among(ODD_VALUES)
            case 1:
                holder[key] = choices.text()
            case 2:
                del holder[key]
            case 3:
                other, other_key = choices.among(places)
                holder[key] = _copy(other[other_key])
            case 4:
                holder[key] = choices.among(([], {}, [holder[key]], {"00000": holder[key]}))
            case 5:
                holder[key] = choices.below(256) - 128
            case _:
                old = str(holder[key])[:100]
                cut = choices.below(len(old) + 1)
                holder[key] = old[:cut] + choices.text() + old[cut:]


def _places(node: Any) -> Iterator[tuple[Any, Any]]:
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from _places(node[key])


def _copy(node: Any) -> Any:
    if isinstance(node, dict):
        return {key: _copy(value) for key, value in node.items()}
    return [_copy(value) for value in node] if isinstance(node, list) else node
