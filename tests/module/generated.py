"""The committed files that are made from Python. `scripts/generate` writes them."""

import json
from pathlib import Path
from typing import get_args

from pydantic import TypeAdapter

from sunder_bridge.cli.serve import DEFAULT_PORT
from sunder_bridge.commands.manual import reference
from sunder_bridge.protocol.base import PROTOCOL_VERSION
from sunder_bridge.protocol.display import Badge, PendingModifier
from sunder_bridge.protocol.events import MAX_TOKENS
from sunder_bridge.protocol.messages import ClientMessage, Hello, Refusal, ServerMessage
from sunder_bridge.protocol.settings import Settings
from sunder_rules.model.exchange import Location
from sunder_rules.switches import PRESETS, SWITCHES

ROOT = Path(__file__).parents[2]
NOTICE = "Made by scripts/generate; do not edit."
UNIONS = {"ClientMessage": ClientMessage, "ServerMessage": ServerMessage}
SUBJECTS = {
    "A1": "weapons",
    "A2": "wear",
    "A3": "broken_blade",
    "A4": "armor",
    "B379": "armor",
    "A5": "beats",
}
SCALARS = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean", "null": "null"}


def schema():
    shapes = {**UNIONS, "Hello": Hello, "Badge": Badge, "PendingModifier": PendingModifier}
    roots, shared = TypeAdapter.json_schemas(
        [(name, "validation", TypeAdapter(s)) for name, s in shapes.items()]
    )
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$comment": NOTICE,
        "title": f"Sunder protocol {PROTOCOL_VERSION}",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in ("Hello", *UNIONS)],
        "$defs": shared["$defs"] | {name: roots[name, "validation"] for name in UNIONS},
    }


def typescript(node):
    if "$ref" in node:
        return node["$ref"].rpartition("/")[2]
    if "const" in node or "enum" in node:
        return " | ".join(map(json.dumps, node.get("enum") or [node["const"]]))
    if options := node.get("anyOf") or node.get("oneOf"):
        return " | ".join(map(typescript, options))
    if "properties" in node:
        # A tag has a default in Python, and is always on the wire.
        required = {"type", *node.get("required", ())}
        fields = (
            f"    {name}{'' if name in required else '?'}: {typescript(field)};\n"
            for name, field in node["properties"].items()
        )
        return f"{{\n{''.join(fields)}  }}"
    if node.get("type") == "array":
        return f"Array<{typescript(node['items'])}>"
    if node.get("type") == "object":
        values = node.get("additionalProperties")
        return f"Record<string, {typescript(values) if isinstance(values, dict) else 'unknown'}>"
    return SCALARS.get(node.get("type"), "unknown")


def declarations():
    shapes = schema()["$defs"]
    shapes["Write"] = shapes["Answer"]["properties"]["writes"]["items"]
    body = "".join(f"  type {name} = {typescript(node)};\n" for name, node in shapes.items())
    return f"/** {NOTICE} */\ndeclare namespace Protocol {{\n{body}}}\n"


def switch_entry(switch):
    # A switch that names several sources chooses among their rival models.
    group = "models" if "," in switch.article else SUBJECTS.get(switch.article, "other")
    entry = {"name": switch.name, "group": group, "title": switch.title, "hint": switch.hint}
    if switch.bounds:
        return entry | {"bounds": switch.bounds}
    return entry if isinstance(switch.values[0], bool) else entry | {"choices": switch.values}


def catalog():
    return {
        "protocol": PROTOCOL_VERSION,
        "port": DEFAULT_PORT,
        "maxTokens": MAX_TOKENS,
        "refusals": {refusal.name: refusal.value for refusal in Refusal},
        "settings": Settings().model_dump(mode="json"),
        "choices": {
            "dice": get_args(Settings.model_fields["dice"].annotation),
            "default_location": get_args(Location),
        },
        "presets": {name: rules._asdict() for name, rules in PRESETS.items()},
        "switches": [switch_entry(switch) for switch in SWITCHES.values()],
    }


def files():
    script = f"// {NOTICE}\n\n/** @type {{Sunder.Catalog}} */\nexport const CATALOG = "
    return {
        "docs/commands.md": reference(),
        "docs/protocol.schema.json": json.dumps(schema(), indent=1) + "\n",
        "types/protocol.d.ts": declarations(),
        "foundry-module/scripts/catalog.js": f"{script}{json.dumps(catalog(), indent=2)};\n",
    }


if __name__ == "__main__":
    for name, text in files().items():
        (ROOT / name).write_text(text, encoding="utf-8", newline="\n")
        print(name)
