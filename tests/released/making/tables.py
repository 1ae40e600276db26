"""Writes out the tables of table_evenings.py, and picks from further play whatever those do not hold."""

import json

from tests.bridge.table.evening import UntidyEvening, WatchedLink
from tests.released.census import marks_of_flags, marks_of_record
from tests.released.frozen import recorded_flags
from tests.released.making.output import new_files, write_json
from tests.released.making.rarities import RARITIES
from tests.released.making.table_evenings import EVENINGS
from tests.released.tables import TableGame, dump_table_world, records_of

RANDOM_EVENINGS = 40


class Candidates:
    """Of all the records and flags that play has stored, the shortest for each set of marks."""

    def __init__(self):
        self._shortest = {}
        self._seen = set()

    def watch(self, game, _answer=None):
        for key, stored in game.link.records.items():
            if stored not in self._seen:
                self._seen.add(stored)
                record = json.loads(stored)
                self._add(marks_of_record(key, record), "records", [key, record])
        for token in game.world.tokens.values():
            flags = recorded_flags(token.flags)
            self._add(marks_of_flags(flags), "flags", flags)

    def _add(self, marks, kind, sample):
        marks, size = frozenset(marks), len(json.dumps(sample))
        if marks not in self._shortest or size < self._shortest[marks][0]:
            self._shortest[marks] = size, kind, sample

    def pick(self, held):
        """Takes whatever adds the most marks for its size, until nothing adds any."""
        picked, held = {"records": [], "flags": []}, set(held)
        while useful := [marks for marks in self._shortest if marks - held]:
            best = max(useful, key=lambda marks: len(marks - held) / self._shortest[marks][0])
            _, kind, sample = self._shortest[best]
            picked[kind].append(sample)
            held |= best
        return picked


def watched(play, candidates):
    game = TableGame("old")
    game.link = WatchedLink(game.world, lambda _: candidates.watch(game))
    play(game)
    candidates.watch(game)
    return game


def main():
    records_file, worlds_file, picked_file = new_files("records.json", "worlds.json", "picked.json.gz")
    candidates = Candidates()
    games = {evening.__name__: watched(evening, candidates) for evening in EVENINGS}
    for rarity in RARITIES:
        watched(rarity, candidates)
    for seed in range(RANDOM_EVENINGS):
        UntidyEvening(seed, candidates.watch).play()

    records = {name: records_of(game) for name, game in games.items()}
    held = (marks_of_record(key, record) for table in records.values() for key, record in table.items())
    write_json(records_file, records, depth=2)
    write_json(worlds_file, {name: dump_table_world(game) for name, game in games.items()}, depth=3)
    write_json(picked_file, candidates.pick(set().union(*held)), depth=2)


if __name__ == "__main__":
    main()
