"""The table's own sentences, by key, from table.toml."""

import tomllib
from importlib.resources import files

_SECTIONS = tomllib.loads(files(__package__).joinpath("table.toml").read_text(encoding="utf-8"))
SENTENCES: dict[str, str] = {
    f"{section}.{key}": text for section, entries in _SECTIONS.items() for key, text in entries.items()
}


def say(key: str, /, **figures: object) -> str:
    """Plain text: whatever draws it escapes it."""
    return SENTENCES[key].format_map(figures)
