"""Users' text on its way to a terminal."""


def printable(text: str) -> str:
    """Gives text that cannot move the cursor or recolor a terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
