"""Where rolls come from. The rules ask for each by name, and only when it can matter."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from sunder_rules.model.errors import FieldError
from sunder_rules.model.rolls import Answer, Forced, Request


class Dice(Protocol):
    """Whatever answers the rules' requests for rolls."""

    def roll(self, request: Request) -> Answer:
        """Answer with a total, a forced verdict, or None for "not yet"."""


class PlayDice:
    """Dice that put each request to a callback."""

    def __init__(self, answer: Callable[[Request], Answer]) -> None:
        self._answer = answer

    def roll(self, request: Request) -> Answer:
        """Ask the callback."""
        return self._answer(request)


class RandomDice:
    """Dice thrown with a generator's `random` method, such as `random.Random(seed).random`."""

    def __init__(self, random: Callable[[], float]) -> None:
        self._random = random

    def roll(self, request: Request) -> int:
        """Throw the request's dice."""
        dice, adds, multiplier = request.formula
        faces = dice
        for _ in range(dice):
            faces += int(self._random() * 6)
        return (faces + adds) * multiplier


class FixedDice:
    """Totals by name, with the rest left to `otherwise`; with none, they wait.

    A list serves a roll that is needed more than once; a single total repeats.
    A total that its dice cannot show raises FieldError when it is asked for.
    """

    def __init__(
        self, totals: Mapping[str, int | Forced | Sequence[int | Forced]], otherwise: Dice | None = None
    ) -> None:
        self._totals = totals
        self._otherwise = otherwise

    def roll(self, request: Request) -> Answer:
        """Answer with the total given for the request's full name, or else ask the other dice."""
        given = self._totals.get(request.name)
        if given is not None and not isinstance(given, int | str):
            given = given[request.occurrence] if request.occurrence < len(given) else None
        if given is None:
            return self._otherwise.roll(request) if self._otherwise else None
        if isinstance(given, int):
            formula = request.formula
            # Damage that cannot roll above 0 is still written as its minimum of 1.
            lowest, highest = formula.lowest, max(formula.highest, 1)
            if not lowest <= given <= highest:
                problem = f"a roll of {formula} takes a total from {lowest} to {highest}, not {given}"
                raise FieldError(f"dice.{request.name}", problem)
        return given
