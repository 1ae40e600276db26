"""Eighty untidy evenings give the very writes and records that they gave when the transcript was taken.

Run as a module, this takes the transcript again. Do that only when play is changed on purpose.
"""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from tests.bridge.table.evening import UntidyEvening

DIGESTS = Path(__file__).with_name("transcript.json")
EVENINGS = 80


def transcript(seed):
    """Each answer, with the records that it changed."""
    lines, known = [], {}

    def note(game, answer):
        records = game.link.records
        changed = {key: json.loads(record) for key, record in records.items() if known.get(key) is not record}
        changed |= dict.fromkeys(known.keys() - records.keys())
        lines.append({"answer": answer.model_dump(mode="json"), "records": changed})
        known.clear()
        known.update(records)

    UntidyEvening(seed, note).play()
    return lines


def digests(seed):
    lines = transcript(seed)
    return {
        part: sha256(json.dumps([line[part] for line in lines], sort_keys=True).encode()).hexdigest()[:16]
        for part in ("answer", "records")
    }


@pytest.mark.parametrize("seed", range(EVENINGS))
def test_an_evening_plays_as_its_transcript_has_it(seed):
    assert digests(seed) == json.loads(DIGESTS.read_text(encoding="utf-8"))[seed]


if __name__ == "__main__":
    rows = ",\n".join(json.dumps(digests(seed)) for seed in range(EVENINGS))
    DIGESTS.write_text(f"[\n{rows}\n]\n", encoding="utf-8")
