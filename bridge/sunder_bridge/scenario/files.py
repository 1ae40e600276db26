"""Finds the scenarios in a file: one JSON object, a list of them, or JSON Lines."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from sunder_rules import RulesError

_SPACE = re.compile(r"[\s\ufeff]*")
# After a fault, the next line that is not the inside or the end of a pretty-printed object.
_NEXT_DOCUMENT = re.compile(r'^(?:[^\s"}\]]|[ \t]+\{.*"attacker")', re.MULTILINE)


def read_documents(file: str) -> list[object]:
    """Read each JSON value in a file (`-` is standard input), with a RulesError in place of each fault."""
    try:
        data = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
        text = data.decode(json.detect_encoding(data))
    except OSError as error:
        return [RulesError(f"cannot read {file}: {error.strerror}")]
    except UnicodeError:
        return [RulesError(f"cannot read {file}: it is not UTF-8 text; save it as UTF-8")]
    return list(_documents("\n".join(re.split(r"\r\n?", text)))) or [RulesError(f"{file} holds no scenario")]


def _documents(text: str) -> Iterator[object]:
    decoder = json.JSONDecoder()
    position = 0
    while (position := _skip_space(text, position)) < len(text):
        try:
            value, position = decoder.raw_decode(text, position)
        except (ValueError, RecursionError) as error:
            line_end = text.find("\n", position)
            resumed = _NEXT_DOCUMENT.search(text, line_end + 1) if line_end >= 0 else None
            end = resumed.start() if resumed else len(text)
            yield RulesError(_explain(error, text, position, end))
            position = end
        else:
            yield from value if isinstance(value, list) and value else [value]


def _skip_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position


def _explain(error: Exception, text: str, start: int, end: int) -> str:
    first_line = text.count("\n", 0, start) + 1
    if not isinstance(error, json.JSONDecodeError):
        return f"line {first_line}: the JSON is nested too deeply, or a number in it is too long"
    if error.pos >= end:
        return f"line {first_line}: not valid JSON: it ends before its brackets are closed"
    return f"line {error.lineno}, column {error.colno}: not valid JSON: {error.msg}"
