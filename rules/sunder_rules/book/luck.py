"""Luck (B66): once in a while, a roll is made three times, and the player keeps one."""

REROLLS = 2
MINUTES_BETWEEN_USES = {"ridiculous_luck": 10, "extraordinary_luck": 30, "luck": 60}
"""Minutes of play, by the level of the trait, the highest first."""
