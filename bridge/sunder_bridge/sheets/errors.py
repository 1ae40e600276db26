class SheetError(ValueError):
    """A sheet, a correction or a word cannot be used. The message says why, in a GM's terms."""
