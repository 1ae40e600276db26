"""The fuzzers' properties, on a seeded sample of inputs."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from scripts.trials.fuzzing.choices import Choices
from scripts.trials.fuzzing.targets import TARGETS

EXAMPLES = {"damage": 500, "sheets": 60, "commands": 150, "messages": 300}
FOUND_BY_FUZZING = [("damage", b"1010(22111111)imp"), ("damage", b"1-7 pi")]


@pytest.mark.parametrize("target", TARGETS)
def test_any_input_is_read_or_refused_in_words(target):
    @settings(
        max_examples=EXAMPLES[target],
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.binary(min_size=4, max_size=64))
    def check(data):
        TARGETS[target](Choices(data))

    check()


@pytest.mark.parametrize(("target", "data"), FOUND_BY_FUZZING)
def test_what_fuzzing_found_stays_mended(target, data):
    TARGETS[target](Choices(data))
