"""Scenarios: exchanges written as JSON, for `sunder resolve` and `sunder odds`."""

from sunder_bridge.scenario.files import read_documents
from sunder_bridge.scenario.reading import Scenario, read_scenario

__all__ = ["Scenario", "read_documents", "read_scenario"]
