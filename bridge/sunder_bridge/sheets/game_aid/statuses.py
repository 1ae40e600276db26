"""Game Aid's ids for statuses and maneuvers."""

from sunder_bridge.sheets.format import Maneuver

STATUSES = {
    # Postures
    "prone": "prone",
    "kneeling": "kneel",
    "crouching": "crouch",
    "sitting": "sit",
    "crawling": "crawl",
    # Combat and movement
    "grappled": "grapple",
    "pinned": "pinned",
    "disarmed": "disarmed",
    "falling": "fall",
    "flying": "fly",
    "sprinting": "sprint",
    "waiting": "waiting",
    # Injury and fatigue
    "stunned": "stun",
    "mentally_stunned": "mentalstun",
    "reeling": "reeling",
    "very_tired": "exhausted",
    "bleeding": "bleed",
    "unconscious": "disabled",
    "dead": "dead",
    # Hazards and lost senses
    "on_fire": "burn",
    "poisoned": "poison",
    "suffocating": "suffocate",
    "blind": "blind",
    "deaf": "deaf",
    "mute": "silence",
    # Afflictions
    "agony": "agony",
    "coughing": "coughing",
    "drowsy": "drowsy",
    "drunk": "drunk",
    "euphoria": "euphoria",
    "moderate_pain": "moderate_pain",
    "severe_pain": "severe_pain",
    "terrible_pain": "terrible_pain",
    "nauseated": "nauseated",
    "retching": "retching",
    "asleep": "sleeping",
    "tipsy": "tipsy",
}
OTHER_POSTURES = tuple(STATUSES[name] for name in ("kneeling", "crouching", "sitting", "crawling"))
SHOCK_LEVELS = ("shock1", "shock2", "shock3", "shock4")
HELPLESS = frozenset(STATUSES[name] for name in ("dead", "asleep", "unconscious"))

_MANEUVERS: dict[str, Maneuver] = {
    "aoa_strong": "all_out_attack_strong",
    "aoa_double": "all_out_attack_double",
    "aoa_feint": "all_out_attack_feint",
    "feint": "feint",
    "aod_double": "all_out_defense_double",
    "ready": "ready",
}
_ALL_OUT_ATTACKS = ("aoa_", "allout_attack", "allout_aim")


def maneuver_named(maneuver_id: str) -> Maneuver:
    """Gives the rulebook's name for one of Game Aid's maneuvers."""
    if maneuver_id in _MANEUVERS:
        return _MANEUVERS[maneuver_id]
    return "all_out_attack" if maneuver_id.startswith(_ALL_OUT_ATTACKS) else "other"
