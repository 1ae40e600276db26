"""A name for code that does not yet ask a `SheetFormat` to lay out a fighter."""

from sunder_bridge.sheets import DEFAULT_FORMAT

as_export = DEFAULT_FORMAT.export
