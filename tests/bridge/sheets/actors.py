"""Small Game Aid actors, written row by row."""

from sunder_bridge.sheets import read_sheet


def listed(rows):
    return {f"{index:05}": row for index, row in enumerate(rows)}


def row(name, mode="Swung", damage="2d cut", **more):
    return {"name": name, "mode": mode, "damage": damage, "st": "10", "reach": "1", "import": "12", **more}


def thing(name, weight=3, notes="", **more):
    return {
        "name": name,
        "weight": weight,
        "notes": notes,
        "count": 1,
        "equipped": True,
        "uuid": f"id-{name}",
        **more,
    }


def place(where="Torso", dr=4, **more):
    return {"where": where, "import": dr, "dr": dr, **more}


def trait(name, notes=""):
    return {"name": name, "notes": notes}


def actor(carried=(), other=(), **lists):
    """ST 13: thrust 1d, swing 2d-1. Other keywords are lists of rows under `system`."""
    system = {
        "attributes": {
            name: {"import": score, "value": 10} for name, score in (("ST", 13), ("DX", 12), ("HT", 11))
        },
        "HP": {"value": 9, "max": 14},
        "thrust": "1d",
        "swing": "2d-1",
        "equipment": {"carried": listed(carried), "other": listed(other)},
        **{name: listed(rows) for name, rows in lists.items()},
    }
    return {"name": "Tester", "type": "character", "system": system}


def line(name, damage, reach="1", **more):
    """An attack as a stat block has it."""
    return {"name": name, "damage": damage, "reach": reach, "import": "13", **more}


def stat_block(*attacks, st=12, iq=10, notes="", traits=(), skills=(), **scores):
    """An actor as the Mook Generator makes it, whose thrust and swing are 1d and 2d whatever its ST."""
    system = {
        "attributes": {
            "ST": {"import": st},
            "DX": {"import": 11},
            "IQ": {"import": iq},
            "HT": {"import": 11},
        },
        "HP": {"value": st, "max": st},
        "thrust": "1d",
        "swing": "2d",
        "melee": listed(attacks),
        "notes": listed([{"notes": notes}]),
        "ads": listed(map(trait, traits)),
        "skills": listed({"name": name, "import": level} for name, level in dict(skills).items()),
        **scores,
    }
    return {"name": "Mook", "type": "character", "system": system}


def mook(*attacks, corrections=(), **parts):
    return read_sheet(stat_block(*attacks, **parts), corrections)


def sheet(corrections=(), words=(), **parts):
    return read_sheet(actor(**parts), corrections, words)


def weapon(name, weight=3, notes="", **fields):
    """The one weapon of an actor with one row and its equipment."""
    (found,) = sheet(melee=[row(name, **fields)], carried=[thing(name, weight, notes)]).weapons
    return found


def layers(found, where="torso"):
    return [(layer.family, layer.dr) for layer in found.layers(where)]
