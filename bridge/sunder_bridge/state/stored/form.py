"""How a stored form and its working class are turned into each other."""

from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict


class StoredForm(BaseModel):
    """The stored keys of one working class. A field has the working name, and an alias if its key differs.

    Nothing passes in silence: a key that is unknown or missing is an error on loading, and so is a field
    that the working class has lost, on loading and on dumping.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", serialize_by_alias=True)
    loads_as: ClassVar[type[Any]]

    @classmethod
    def of(cls, value: object) -> Self:
        """Makes the form of a working value, or of a mapping of its fields."""
        return cls.model_validate(value, from_attributes=True, by_name=True, by_alias=False)

    def load(self) -> Any:
        """Makes the working value."""
        return self.loads_as(**self.loaded_fields())

    def loaded_fields(self) -> dict[str, Any]:
        """Gives each field's working value, by its working name."""
        return {name: loaded(value) for name, value in self}


def loaded(value: object) -> Any:
    """Gives the working value of a form, of a tuple or dict that holds forms, or of anything plain."""
    if isinstance(value, StoredForm):
        return value.load()
    if isinstance(value, dict):
        return {key: loaded(inner) for key, inner in value.items()}
    return tuple(map(loaded, value)) if isinstance(value, tuple) else value
