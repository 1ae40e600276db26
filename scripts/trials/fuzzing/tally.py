"""Gives a target each different input once, counts them, and saves one input for each different fault."""

import traceback
from collections.abc import Callable
from hashlib import sha1
from pathlib import Path

from scripts.trials.fuzzing.choices import Choices


class InputTally:
    """A target often leaves the end of an input unread. One that differs only there is a repeat."""

    def __init__(self, target: Callable[[Choices], None], stem: Path) -> None:
        """Inputs that break the target are saved under names that start with `stem`."""
        self._target = target
        self._stem = stem
        self._read_whole: set[int] = set()
        self._read_in_part: set[int] = set()
        self.inputs = 0
        self.faults: dict[tuple[type, str, int | None], Path] = {}

    def run(self, data: bytes) -> None:
        """Tries one input, unless it is a repeat."""
        starts = (hash(data[:length]) for length in range(len(data)))
        if hash(data) in self._read_whole or not self._read_in_part.isdisjoint(starts):
            return
        self.inputs += 1
        choices = Choices(data)
        try:
            self._target(choices)
        except Exception as error:
            self._note(error, data)
        (self._read_in_part if choices else self._read_whole).add(hash(choices.taken))

    def _note(self, error: Exception, data: bytes) -> None:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        if (fault := (type(error), frame.filename, frame.lineno)) in self.faults:
            return
        saved = self.faults[fault] = Path(f"{self._stem}-crash-{sha1(data).hexdigest()[:12]}")
        saved.write_bytes(data)
        print(*traceback.format_exception(error), f"Input {self.inputs:,} is in {saved}", sep="", flush=True)
