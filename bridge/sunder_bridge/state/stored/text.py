"""The stored form of text: a message's key and figures, or a plain string, which is shown as it is."""

from typing import Annotated, TypeAlias

from pydantic import BeforeValidator, Field, StrictInt, StrictStr

from sunder_bridge.state.stored.form import StoredForm, loaded
from sunder_bridge.text.message import Message


class StoredMessage(StoredForm):
    """A message. Its key must stay in the catalogs, and ask for no figure that it did not have."""

    key: str
    figures: Annotated[dict[str, "_Figure"], BeforeValidator(dict)]

    def load(self) -> Message:
        """Makes the message."""
        return Message(self.key, **{name: loaded(figure) for name, figure in self.figures.items()})


_FIRST_THAT_FITS = Field(union_mode="left_to_right")
StoredText: TypeAlias = Annotated[StrictStr | StoredMessage, _FIRST_THAT_FITS]
_Figure: TypeAlias = Annotated[
    StrictStr | StrictInt | StoredMessage | tuple[StoredText, ...], _FIRST_THAT_FITS
]
StoredMessage.model_rebuild()
