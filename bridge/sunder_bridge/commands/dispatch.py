"""Finds the command that was typed, checks who typed it, and runs it."""

from sunder_bridge.commands import manual
from sunder_bridge.commands.call import Call
from sunder_bridge.commands.grammar import parse
from sunder_bridge.commands.names import nearest
from sunder_bridge.commands.registry import COMMANDS, Command
from sunder_bridge.protocol.events import CommandEvent
from sunder_bridge.table.errors import Refused
from sunder_bridge.table.session import Session

_OTHER_NAMES = {
    "": "help",
    "?": "help",
    "sunder": "strike",
    "words": "word",
    "pick": "pickup",
    "fix": "repair",
}


def _command(typed: str) -> Command:
    name = _OTHER_NAMES.get(typed, typed)
    if name in COMMANDS:
        return COMMANDS[name]
    close = nearest(name, COMMANDS) or next((known for known in COMMANDS if known.startswith(name)), None)
    raise Refused("command.close" if close else "command.unknown", typed=typed[:60], close=close)


def on_command(session: Session, event: CommandEvent) -> None:
    typed = parse(event.text)
    command = _command(typed.verb)
    if command.who == "gm" and not event.author.gm:
        raise Refused(
            "command.gm_only_ready" if command.name == "ready" else "command.gm_only", name=command.name
        )
    if command.run:
        if typed.verb == "pick" and typed.words[:1] == ["up"]:
            del typed.words[0]
        command.run(Call(session, event, typed, command.name, command.usage))
    elif command.name != "help":
        session.reply(manual.command_card(command))
    elif typed.words:
        session.reply(manual.command_card(_command(typed.words[0].casefold())))
    else:
        session.reply(manual.help_card(event.author.gm))
