"""The rules of Sunder: pure functions over frozen values."""
