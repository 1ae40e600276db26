"""The errors that the rules raise. Each says what was wrong and what is taken instead."""


class RulesError(ValueError):
    """Input that the rules cannot work with."""


class DamageError(RulesError):
    """A damage string that cannot be read."""


class TooManyWaysError(RulesError):
    """An exchange whose dice can fall in more ways than exact odds will count."""


class FieldError(RulesError):
    """A fault in one named field, such as `rules.parry` or `dice.attack`."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(field, problem)
        self.field = field
        self.problem = problem

    def __str__(self) -> str:
        return f"{self.field}: {self.problem}"


class MissingFigureError(FieldError):
    """A rule needs an optional figure that was not given, such as `defender.weapon.min_st`."""
