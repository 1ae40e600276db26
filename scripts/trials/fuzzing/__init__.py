"""The fuzzers: their targets, and the game nights from which each input starts."""
