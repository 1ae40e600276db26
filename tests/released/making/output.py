"""Where a maker writes, and how."""

import gzip
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path


def new_files(*names):
    """Paths in the folder given on the command line. A sample that exists is never written again."""
    if len(sys.argv) != 2:
        sys.exit("Give the folder to write to.")
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        if (folder / name).exists():
            sys.exit(f"{folder / name} exists, and a released sample is never written again.")
    return [folder / name for name in names]


def pack_journal(journal, path):
    with closing(sqlite3.connect(journal)) as database:
        database.execute("VACUUM")
    path.write_bytes(gzip.compress(journal.read_bytes(), mtime=0))


def write_json(path, value, depth):
    """Lines are broken down to `depth`, so that each record or card has one of its own. A `.gz` is packed."""
    written = (_lines(value, depth, "") + "\n").encode()
    path.write_bytes(gzip.compress(written, mtime=0) if path.suffix == ".gz" else written)


def _lines(value, depth, indent):
    if not depth or not value or not isinstance(value, dict | list):
        return json.dumps(value, ensure_ascii=False)
    inner = indent + " "
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + _lines(item, depth - 1, inner) for item in value) + f"\n{indent}]"
    pairs = (f"{inner}{json.dumps(key)}: {_lines(item, depth - 1, inner)}" for key, item in value.items())
    return "{\n" + ",\n".join(pairs) + f"\n{indent}}}"
