"""Tries the rules on real characters: the exchanges between two sheets, and many duels."""
