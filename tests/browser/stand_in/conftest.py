import pytest


@pytest.fixture
def table(new_table):
    """These tests are of the stand-in itself, so Sunder is not installed."""
    return new_table()
