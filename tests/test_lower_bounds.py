"""`scripts/lowest` leaves no lower bound untried."""

import pytest

from scripts.trials.lowest import ROOT, pins

PYPROJECT = (ROOT / "pyproject.toml").read_text(encoding="utf-8")


def test_every_lower_bound_but_that_of_python_is_pinned():
    assert len(pins(PYPROJECT)) == PYPROJECT.count(">=") - 1


def test_a_pin_is_the_bound_without_its_ceiling():
    assert "mole.hill==2.1" in pins(PYPROJECT.replace("dev = [", 'dev = ["mole.hill>=2.1,<3",'))


def test_a_dependency_with_no_lower_bound_is_named():
    with pytest.raises(ValueError, match="molehill"):
        pins(PYPROJECT.replace("\ndependencies = [", '\ndependencies = ["molehill",'))
