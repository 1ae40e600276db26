"""Short bits of play that several of these files need."""

from sunder_bridge import fighters
from sunder_bridge.sheets.versions import format_for

REGISTERED_SHEETS = ("classic", "modern", "npc")


def imported(name):
    """A fighter as 1.0's importers store one: each attack is on its own Item, and has no name of its own."""
    return fighters.load(name, format_for("1.0.0-alpha"))


def hit(gm, orc, victim):
    """The card of a blow that waits for Apply: 4 cutting, which is 3 injury to the spearman."""
    attack = gm.attack(orc, "Axe (Swung)", target=victim)
    gm.dodge(victim, by=-1)
    gm.click_damage_link(attack, dice=[1, 2])
    return gm.card()


def tell(gm, token, *lines):
    gm.select(token)
    for line in lines:
        gm.say(f"/sunder {line}")


def doctor(gm):
    gm.say("/sunder doctor")
    return gm.messages()[-1]


def pieces(table, token, name):
    """The stored `system` of each of 1.0's Items of that name."""
    return [item["system"] for item in table.actor(token)["items"] if item["name"] == name]


def our_writes(table, since=0):
    return [write for write in table.hub.writes[since:] if "gurps-sunder" in repr(write.get("options"))]
