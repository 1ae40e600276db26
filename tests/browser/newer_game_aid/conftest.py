"""What Game Aid 1.0 does otherwise, and the checks on writes that came with it."""

import pytest


@pytest.fixture
def orc(table):
    return table.add_token("orc", name="Orc")


@pytest.fixture
def spearman(table):
    """12 HP, and DR 2."""
    return table.add_token("spearman", name="Spearman", linked=True)
