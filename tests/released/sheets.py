"""What play has done to a world, in figures and with no wording."""

from sunder_bridge.demo.card_text import card_lines

UNWORN = {"lost": 0, "state": "sound", "remnant": None, "hold": "ready", "spent": 0}


def sheet_of(token):
    """HP, statuses, the position, and the wear of each item by its name."""
    wear = {
        entry["name"]: {key: entry[key] for key, usual in UNWORN.items() if entry.get(key, usual) != usual}
        for entry in token.flags.get("wear", [])
    }
    return {"hp": token.hp, "statuses": set(token.actor.statuses), "at": (token.at.x, token.at.y), **wear}


def sheets_of(world):
    return {token.name: sheet_of(token) for token in world.tokens.values()}


def changes(before, after):
    """The new value of whatever differs between two `sheets_of`, by token. Wear that is gone is None."""
    changed = {
        name: {key: now.get(key) for key in before[name] | now if now.get(key) != before[name].get(key)}
        for name, now in after.items()
    }
    return {name: values for name, values in changed.items() if values}


def words_on(card):
    """The text of the GM's version, folds included and buttons left out."""
    return " ".join(cell for line in card_lines(card.gm_html or card.html) for cell in line.cells)


def commands_on(card):
    return {action.command for action in card.actions}
