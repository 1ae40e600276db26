"""`dataclasses.replace` for our plain records, without the inspection that makes it slow."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(record, /, **changes):
        copy = object.__new__(type(record))
        copy.__dict__.update(record.__dict__, **changes)
        return copy


__all__ = ["replace"]
