"""Tests of loot, secrets, repairs and undo, where they meet."""

import pytest

from tests.bridge.together.support import make


@pytest.fixture
def game():
    return make()


@pytest.fixture(params=["today", "released"])
def either(request):
    return make(released=request.param == "released")
