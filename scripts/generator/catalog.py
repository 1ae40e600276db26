"""What the module must know as the server does, as a script for it to import."""

import json
from typing import Any, get_args

from scripts.generator import NOTICE
from sunder_bridge.cards.badges import BEATEN, STANCE_COMMANDS, STATUSES
from sunder_bridge.protocol.base import (
    ACTORS,
    AMENDS,
    GAME_AID_1,
    HANDOVER,
    LANGUAGES,
    LAPSED,
    LINGERING,
    LOOT,
    MAX_MESSAGE_BYTES,
    PROMPTS,
    PROTOCOL_VERSION,
    SHEET_SUFFIX,
    VICTIMS,
    WITHHELD,
    WOUNDS,
)
from sunder_bridge.protocol.checkup import CHECKUP
from sunder_bridge.protocol.events import MAX_TOKENS
from sunder_bridge.protocol.messages import Refusal
from sunder_bridge.protocol.ports import DEFAULT_PORT, SPARE_PORT
from sunder_bridge.protocol.prompts import ODDS
from sunder_bridge.protocol.settings import ALWAYS_TORSO, FOLLOWED_SWITCHES, RANDOM_LOCATION, Settings
from sunder_bridge.protocol.writes import REMEMBERED_MOVES, REMEMBERED_WRITES
from sunder_bridge.rulings.modifiers import FROM_GEAR
from sunder_bridge.sheets import DEFAULT_FORMAT
from sunder_bridge.state.declarations import MENU
from sunder_bridge.state.token import MORTAL_WOUND
from sunder_bridge.text import sources
from sunder_rules.house.smith import FEE_BOUNDS, SKILL_BOUNDS, Smith
from sunder_rules.model.exchange import Location
from sunder_rules.switches import PRESETS, SWITCHES, Switch

CAN = (
    *(PROMPTS, WOUNDS, ACTORS, LOOT, ODDS, WITHHELD, LINGERING, HANDOVER, LAPSED, GAME_AID_1),
    *(CHECKUP, LANGUAGES, AMENDS, VICTIMS),
)
MODELS = ("parry", "shields", "armor", "knockback")
"""The switches that choose among rival rules, which the settings window shows first."""
INJURY = (
    "armor_divisors",
    "location_wounding",
    "body_hits",
    "death_checks",
    "consciousness_rolls",
    "stun_recovery",
    "reeling",
    "crippled_grip",
    "parrying_unarmed",
    "hurting_yourself",
)
"""The book's rules for a wound and what follows it, which the window shows together."""
GROUPS = {"A1": "weapons", "A2": "wear", "A3": "broken_blade", "A4": "armor", "B379": "armor", "A5": "beats"}
"""The settings window's heading for each source's switches. Those of any other source go under `other`."""


def catalog() -> dict[str, Any]:
    """Gathers the catalog, whose shape is `Sunder.Catalog` in types/sunder.d.ts."""
    return {
        "protocol": PROTOCOL_VERSION,
        "can": CAN,
        "languages": sources.LANGUAGES,
        "port": DEFAULT_PORT,
        "sparePort": SPARE_PORT,
        "maxTokens": MAX_TOKENS,
        "maxBytes": MAX_MESSAGE_BYTES,
        "sheetSuffix": SHEET_SUFFIX,
        "lingering": {
            "statuses": (*DEFAULT_FORMAT.shock_levels, BEATEN),
            "badgeCommands": STANCE_COMMANDS,
            "lastingModifiers": FROM_GEAR,
        },
        "conditions": list(DEFAULT_FORMAT.statuses.values()),
        "remembered": {"writes": REMEMBERED_WRITES, "moves": REMEMBERED_MOVES},
        "menu": MENU,
        "statuses": [
            {"id": status, "name": status.removeprefix("sunder-")} for status in (*STATUSES, MORTAL_WOUND)
        ],
        "refusals": {refusal.name: refusal.value for refusal in Refusal},
        "settings": Settings().model_dump(mode="json"),
        "choices": {
            "dice": get_args(Settings.model_fields["dice"].annotation),
            "default_location": (*get_args(Location), RANDOM_LOCATION, ALWAYS_TORSO),
        },
        "smith": {
            "smith_fee": {"usual": Smith().fee, "bounds": FEE_BOUNDS},
            "smith_skill": {"usual": Smith().skill, "bounds": SKILL_BOUNDS},
        },
        "followed": FOLLOWED_SWITCHES,
        "presets": {name: rules._asdict() for name, rules in PRESETS.items()},
        "switches": [_entry(switch) for switch in SWITCHES.values()],
    }


def catalog_script() -> str:
    """Makes the script that exports the catalog."""
    exported = f"export const CATALOG = {json.dumps(catalog(), indent=2)};"
    return f"// {NOTICE}\n\n/** @type {{Sunder.Catalog}} */\n{exported}\n"


def _entry(switch: Switch) -> dict[str, object]:
    group = (
        "models"
        if switch.name in MODELS
        else "injury"
        if switch.name in INJURY
        else GROUPS.get(switch.article, "other")
    )
    entry: dict[str, object] = {"name": switch.name, "group": group}
    if switch.bounds:
        return entry | {"bounds": switch.bounds}
    return entry if isinstance(switch.values[0], bool) else entry | {"choices": switch.values}
