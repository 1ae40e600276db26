"""How often Sunder writes wrongly, and how often it asks, at simulated tables."""

from concurrent.futures import ProcessPoolExecutor

from scripts.simulator.run import Sums, fights, tally

SEED = "1"
EXCHANGES = 10_000


def _play(tidy: bool) -> Sums:
    return tally(fights(SEED, EXCHANGES, tidy=tidy))


def measure() -> dict[str, float]:
    """Plays 10,000 tidy exchanges and as many untidy ones, side by side."""
    with ProcessPoolExecutor(2) as pool:
        tidy, untidy = pool.map(_play, (True, False))
    return {
        "wrong_writes": untidy.wrong_writes,
        "wrong_writes_answered": untidy.wrong_answered,
        "wrong_writes_tidy": tidy.wrong_writes + tidy.wrong_answered,
        "questions_tidy": tidy.questions / tidy.exchanges,
        "questions_untidy": untidy.questions / untidy.exchanges,
        "wounds_unwritten": untidy.unwritten_wounds / untidy.wounds,
        "no_trace": untidy.exceptions.total(),
    }
