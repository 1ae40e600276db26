"""What scripts/bench measures. Each module has `measure() -> dict[str, float]`."""
