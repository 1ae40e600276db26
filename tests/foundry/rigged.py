"""Sunder's own dice, loaded by a test."""

from collections import defaultdict


class RiggedDice:
    """A `Roller`. Dice that were not rigged come from `otherwise`, which shows 3 on each."""

    def __init__(self):
        self.reset()

    def reset(self):
        self.otherwise = lambda key, count: [3] * count
        self.rolled = {}
        """The faces given for each key, which a repeated question gets again."""
        self._waiting = defaultdict(list)

    def load(self, name, roll):
        self._waiting[name].append(roll)

    @property
    def unused(self):
        return sorted(name for name, rolls in self._waiting.items() if rolls)

    def __call__(self, key, count):
        if len(self.rolled.get(key, ())) != count:
            waiting = self._waiting[key.name]
            self.rolled[key] = faces_for(waiting.pop(0), count) if waiting else self.otherwise(key, count)
        return self.rolled[key]


def faces_for(roll, count):
    """`roll` is the faces themselves, or their sum."""
    faces = [(roll + die) // count for die in range(count)] if isinstance(roll, int) else list(roll)
    if len(faces) != count or not all(1 <= face <= 6 for face in faces):
        raise ValueError(f"{count} dice cannot show {roll}")
    return faces
