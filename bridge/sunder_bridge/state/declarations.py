"""What each declaring command declares. The commands, a token's flags and its menu all come from here."""

from sunder_bridge.state.stance import Aim
from sunder_rules import DefenseKind, Grip

AIMS: dict[str, Aim] = {
    "beat": Aim(kind="beat"),
    "beat shield": Aim(kind="beat", at_shield=True),
    "strike": Aim(kind="sunder"),
    "strike shield": Aim(kind="sunder", at_shield=True),
    "disarm": Aim(kind="disarm"),
    "disarm shield": Aim(kind="disarm", at_shield=True),
    "chink": Aim(opening="chink"),
    "gap": Aim(opening="gap"),
}
PARRIES: dict[str, DefenseKind] = {
    "clash": "clashing_parry",
    "cross": "cross_parry",
    "support": "supported_parry",
}
GRIPS: dict[str, Grip] = {"grip one": "one_hand", "grip two": "two_hands", "grip defensive": "defensive"}

MENU: dict[str, list[str]] = {
    # Only a buckler can be knocked away, which is too rare for a button.
    "attack": [command for command in AIMS if command != "disarm shield"],
    "parry": list(PARRIES),
    "grip": list(GRIPS),
    "gear": ["hand", "recover", "pickup", "cancel"],
}
"""The commands in a token's menu, by group."""
