"""The table's rules and settings, shown and changed from the chat."""

from sunder_bridge.commands.call import Call
from sunder_bridge.commands.names import choose, matches, nearest
from sunder_bridge.protocol.settings import Settings
from sunder_bridge.protocol.writes import SettingsWrite
from sunder_bridge.state.settings import rules_for
from sunder_bridge.text.sentences import say
from sunder_bridge.text.view import Card, Control, Fact, Line
from sunder_rules import PRESETS, SWITCHES, Switch
from sunder_rules.book.modifiers import HIT_LOCATIONS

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


def store(call: Call, **changes: object) -> Settings:
    settings = call.transaction.settings.model_copy(update=changes)
    call.transaction.extras.append(SettingsWrite(id=call.transaction.write_id(), settings=settings))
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


def _value_of(settings: Settings, switch: Switch) -> object:
    holder = settings if switch.name in _TABLE else rules_for(settings.preset, settings.switches)
    return getattr(holder, switch.name)


def _switch_card(settings: Settings, switch: Switch) -> Card:
    now = _shown(_value_of(settings, switch))
    choices = tuple((_shown(value), _shown(value).replace("_", " ")) for value in switch.values)
    label = switch.title if choices else switch.takes
    return Card(
        say("rules.changed", title=switch.title, name=switch.name, value=now),
        notes=[switch.hint] * bool(switch.hint),
        controls=[Control(label, f"rules {switch.name}", choices=choices, value=now, typed=not choices)],
    )


def _set_switch(call: Call, switch: Switch, typed: str) -> Settings:
    settings = call.transaction.settings
    usual = _value_of(Settings(preset=settings.preset), switch)
    words = [(value, value) for value in switch.values if isinstance(value, str)]
    # To a switch of models, `on` is no part of a name.
    if len(typed) > 2 and len(found := matches(typed, words)) == 1:
        typed = found[0][1]
    value = usual if typed.casefold() == "default" else switch.read(typed.replace("−", "-"))
    if switch.name in _TABLE:
        return store(call, **{switch.name: value})
    others = {name: kept for name, kept in settings.switches.items() if name != switch.name}
    return store(call, switches=others if value == usual else others | {switch.name: value})


def rules(call: Call) -> None:
    settings, words = call.transaction.settings, [word for word in call.words if word.casefold() != "to"]
    preset = bool(words) and words[0].casefold() == "preset"
    typed = " ".join(words[preset:])
    presets, switches = [(name, name) for name in PRESETS], list({**SWITCHES, **_TABLE}.items())
    if not typed:
        call.transaction.reply(_card(settings, say("rules.title", preset=settings.preset)))
        return
    # A name or a value may be several words, as in `attack breakage off` and `parry broken blade`.
    split = max(
        (at + 1 for at in range(len(words)) if matches(" ".join(words[: at + 1]), switches)), default=0
    )
    if preset or (not split and (matches(typed, presets) or nearest(typed, PRESETS))):
        settings = store(call, preset=choose(typed, presets, say("what.preset")), switches={})
    else:
        split = split or max(1, len(words) - 1)
        switch = choose(" ".join(words[:split]), switches, say("what.switch"))
        if split == len(words):
            call.transaction.reply(_switch_card(settings, switch))
            return
        settings = _set_switch(call, switch, " ".join(words[split:]))
    call.transaction.reply(_card(settings, say("rules.title_changed", preset=settings.preset)))


def pause(call: Call) -> None:
    store(call, paused=call.name == "pause")
    call.transaction.reply(Card(say(f"rules.{call.name}d")))
