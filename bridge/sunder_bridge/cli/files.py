"""Opens the files that the command line is given: actor exports, and a table's words."""

import json
from pathlib import Path
from typing import Any

from sunder_bridge.sheets.errors import SheetError, in_english
from sunder_bridge.sheets.parse.words import Word, make_word
from sunder_bridge.sheets.versions import format_of
from sunder_bridge.text.message import Message, Text


def _load(path: Path, advice: Text) -> Any:
    if path.is_dir():
        raise SheetError(f"This is a folder. Name the files in it, such as {path / 'hero.json'}.")
    try:
        content = path.read_bytes()
    except OSError as error:
        raise SheetError(f"This file cannot be opened: {error.strerror}.") from None
    try:
        return json.loads(content)
    except (ValueError, RecursionError) as error:
        raise SheetError(_why_not_json(content, error, in_english(advice))) from None


def _why_not_json(content: bytes, error: Exception, advice: str) -> str:
    if not content.strip():
        return f"This file is empty. {advice}"
    if b"<" in content[:8]:
        import_first = in_english(Message("sheet-import_first"))
        return f"This is XML, as GCA and older GCS write, not Foundry's JSON. {import_first}"
    if isinstance(error, json.JSONDecodeError):
        return f"This is not JSON, or is cut short: see line {error.lineno}, column {error.colno}. {advice}"
    if isinstance(error, UnicodeDecodeError):
        return f"This is not text in UTF-8. {advice}"
    return f"This JSON is nested too deeply, or holds too long a number. {advice}"


def load_actor(path: Path) -> dict[str, Any]:
    """Opens an actor export. The SheetError for anything else says what it is, and what to bring instead."""
    actor = _load(path, Message("sheet-bring"))
    format_of(actor).check(actor)
    return dict(actor)


def load_words(path: Path) -> tuple[Word, ...]:
    """Opens a file of words: an object of word and meaning, or the list that the world stores."""
    advice = 'Write words as {"miecz": "sword", "kolczuga": "mail"}.'
    words = _load(path, advice)
    if isinstance(words, list) and all(isinstance(entry, dict) for entry in words):
        pairs = [(entry.get("word"), entry.get("meaning")) for entry in words]
    else:
        pairs = list(words.items()) if isinstance(words, dict) else [(None, None)]
    if not all(isinstance(part, str) for pair in pairs for part in pair):
        raise SheetError(f"This is not a list of words. {advice}")
    return tuple(make_word(word, meaning) for word, meaning in pairs)
