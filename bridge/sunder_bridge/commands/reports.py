"""Commands that only look: at gear, at past rulings, and at what is waiting."""

from itertools import islice

from sunder_bridge.cards.controls import die_label
from sunder_bridge.cards.gear import gear_card
from sunder_bridge.commands.call import Call, whole_number
from sunder_bridge.state.records import Bout, Entry, Stray
from sunder_bridge.text.catalog import say
from sunder_bridge.text.view import Card, Control, Fact

_LOGGED = 10
_MOST_LOGGED = 100


def gear(call: Call) -> None:
    call.words_name_token()
    for fighter in call.fighters():
        call.session.reply(gear_card(fighter, call.session.author.gm))


def log(call: Call) -> None:
    count = whole_number(call.rest, 1, _MOST_LOGGED, "log") if call.words else _LOGGED
    rulings = (entry for entry in call.entries() if entry.shown and not isinstance(entry, Stray))
    card = Card(say("log.title"))
    for entry in reversed(list(islice(rulings, count))):
        command = "redo" if entry.undone else "undo"
        text = say(f"log.{command}", number=entry.number, summary=entry.summary)
        card.facts.append(
            Fact(text, controls=[Control(say(f"control.{command}"), f"{command} #{entry.number}")])
        )
    call.session.reply(card if card.facts else Card(say("log.empty")))


def _waiting(entry: Entry, fresh: bool) -> Fact | None:
    if not isinstance(entry, Bout) or entry.undone or entry.held == "preview":
        return None
    number, (attacker, defender) = entry.number, entry.names
    if entry.unapplied or (entry.held and entry.shown):
        apply = Control(say("control.apply_ruling"), f"apply #{number}")
        return Fact(say("status.unapplied", number=number, summary=entry.summary), "bad", [apply])
    if entry.waiting:
        rolls = [
            Control(say("control.roll", die=die_label(name)), f"roll #{number} {name}")
            for name, _ in entry.waiting
        ]
        return Fact(say("status.roll", number=number, attacker=attacker, defender=defender), "worn", rolls)
    if fresh and entry.open_to_defense and not (entry.applied or entry.elsewhere):
        return Fact(say("status.defense", number=number, attacker=attacker, defender=defender))
    if fresh and not (entry.defended or entry.blow or "damage" in entry.dice):
        return Fact(say("status.damage", number=number, attacker=attacker, defender=defender))
    return None


def status(call: Call) -> None:
    session = call.session
    settings = session.settings
    mode = "paused" if settings.paused else "preview" if settings.preview else "running"
    waiting = (_waiting(entry, entry.number in session.head.fresh) for entry in call.entries())
    card = Card(
        say(f"status.{mode}", preset=settings.preset, changed=len(settings.switches), dice=settings.dice)
    )
    card.facts = list(islice(filter(None, waiting), _MOST_LOGGED))[::-1]
    card.notes = [] if card.facts else [say("status.idle")]
    session.reply(card)
