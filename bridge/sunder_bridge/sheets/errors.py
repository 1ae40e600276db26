BRING = "In Foundry, right-click the actor in the Actors sidebar, choose Export Data, and bring that file."
IMPORT_FIRST = f"Import it into the GURPS Game Aid first. {BRING}"


class SheetError(ValueError):
    """A sheet, a correction or a word cannot be used. The message says why, in a GM's terms."""
