"""Answers each scenario of a file in turn, so that a bad one does not stop the rest."""

import json
import sys
from collections.abc import Callable

from sunder_bridge.scenario.files import read_documents
from sunder_bridge.scenario.output import Json
from sunder_bridge.scenario.reading import Scenario, read_scenario
from sunder_bridge.text.catalog import english
from sunder_bridge.text.message import Message
from sunder_bridge.text.terminal import printable
from sunder_rules import RulesError


def run(file: str, answer: Callable[[Scenario], Json | list[str]], *, as_json: bool) -> bool:
    """Print each answer: a line of JSON, or lines for a person. False if any scenario was refused."""
    documents = read_documents(file)
    all_good = True
    for number, document in enumerate(documents, 1):
        title = f"Scenario {number}" if len(documents) > 1 else ""
        try:
            scenario = read_scenario(document)
            result = answer(scenario)
        except RulesError as error:
            all_good = False
            if as_json:
                print(json.dumps({"error": str(error)}))
            else:
                print(printable(f"{title or 'Error'}: {error}"), file=sys.stderr)
            continue
        for word in scenario.unknown_words:
            warning = english().say(Message("step-damage-unknown_word", word=word))
            print(printable(f"{title or 'Warning'}: {warning}"), file=sys.stderr)
        if isinstance(result, dict):
            print(json.dumps(result))
            continue
        heading = ": ".join(str(part) for part in (title, scenario.id) if part)
        if number > 1:
            print()
        print("\n".join(map(printable, [heading, *result] if heading else result)))
    return all_good
