"""The table's rules and settings, shown and changed from the chat."""

from sunder_bridge.cards.view import Card, Control, Fact, Line
from sunder_bridge.commands.call import Call
from sunder_bridge.commands.names import choose, matches
from sunder_bridge.protocol.settings import Settings
from sunder_bridge.protocol.writes import SettingsWrite
from sunder_bridge.sheets import make_word, meanings
from sunder_bridge.table.choices import rules_for
from sunder_bridge.table.errors import Refused
from sunder_bridge.text.catalog import say
from sunder_rules import PRESETS, SWITCHES, Switch
from sunder_rules.modifiers import HIT_LOCATIONS

MOST_WORDS = 1000
_TABLE = {
    name: Switch(name, "", say(f"setting.{name}"), "", values)
    for name, values in (
        ("dice", ("players", "auto", "ask")),
        ("preview", (True, False)),
        ("auto_injury", (True, False)),
        ("auto_move", (True, False)),
        ("default_location", tuple(HIT_LOCATIONS)),
        ("player_odds", (True, False)),
    )
}


def _store(call: Call, **changes: object) -> Settings:
    settings = call.session.settings.model_copy(update=changes)
    call.session.extras.append(SettingsWrite(id=call.session.write_id(), settings=settings))
    return settings


def _shown(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def _card(settings: Settings, title: str) -> Card:
    rules = rules_for(settings.preset, settings.switches)
    card = Card(title, notes=[say("rules.how")])
    card.facts = [
        Fact(say("rules.changed", title=SWITCHES[name].title, name=name, value=_shown(value)), "worn")
        for name, value in rules._asdict().items()
        if value != getattr(rules_for(settings.preset, {}), name)
    ]
    card.table = [say("rules.headings").split("|")]
    card.table += [[switch.title, name, _shown(getattr(settings, name))] for name, switch in _TABLE.items()]
    presets = tuple((preset, preset.replace("_", " ")) for preset in PRESETS)
    card.controls = [Control(say("rules.preset"), "rules preset", choices=presets, value=settings.preset)]
    card.working = [
        Line(f"{name}: {_shown(getattr(rules, name))}. {switch.hint}", switch.article)
        for name, switch in SWITCHES.items()
    ]
    return card


def rules(call: Call) -> None:
    settings = call.session.settings
    words = [*call.words, *(word for pair in call.clauses.items() for word in pair if pair[0] == "on")]
    words += [call.clauses["to"]] if "to" in call.clauses else []
    if words[:1] == ["preset"] and len(words) > 1:
        words = words[1:]
    presets = [(preset, preset) for preset in PRESETS]
    if matches(" ".join(words), presets) or len(words) == 1:
        settings = _store(call, preset=choose(" ".join(words), presets, say("what.preset")), switches={})
    elif words:
        named = [(name, switch) for name, switch in {**SWITCHES, **_TABLE}.items()]
        # A value may be two words, as in `parry broken blade`.
        split = max(
            (at for at in range(1, len(words)) if matches(" ".join(words[:at]), named)),
            default=len(words) - 1,
        )
        switch = choose(" ".join(words[:split]), named, say("what.switch"))
        value = switch.read(" ".join(words[split:]))
        if switch.name in _TABLE:
            settings = _store(call, **{switch.name: value})
        else:
            switches = {name: kept for name, kept in settings.switches.items() if name != switch.name}
            if value != getattr(rules_for(settings.preset, {}), switch.name):
                switches[switch.name] = value
            settings = _store(call, switches=switches)
    key = "rules.title_changed" if words else "rules.title"
    call.session.reply(_card(settings, say(key, preset=settings.preset)))


def pause(call: Call) -> None:
    _store(call, paused=call.name == "pause")
    call.session.reply(Card(say(f"rules.{call.name}d")))


def word(call: Call) -> None:
    words = list(call.session.settings.words)
    if "as" in call.clauses:
        call.words.append(call.clauses["as"])
    if not call.words:
        card = Card(say("words.title" if words else "words.none"))
        card.facts = [Fact(f"{one.get('word')}: {one.get('meaning')}") for one in words]
        card.working = [Line(f"{heading}: {', '.join(known)}") for heading, known in meanings().items()]
        call.session.reply(card)
        return
    if call.rest.casefold() == "forget all":
        _store(call, words=[])
        call.session.notify(say("words.none"))
        return
    meaning = call.words.pop()
    if not call.words:
        raise call.misused()
    kept = [one for one in words if str(one.get("word")).casefold() != call.rest.casefold()]
    if meaning.casefold() == "forget":
        if kept == words:
            raise Refused("words.unknown", word=call.rest)
        call.session.notify(say("words.forgotten", word=call.rest))
    elif len(kept) >= MOST_WORDS:
        raise Refused("words.too_many", most=MOST_WORDS)
    else:
        added = make_word(call.rest, meaning)
        kept.append(added.model_dump())
        call.session.notify(say("words.added", word=added.word, meaning=added.meaning))
    _store(call, words=kept)
