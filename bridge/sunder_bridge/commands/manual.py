"""`/sunder help` and the docs' command reference, both from the registry."""

from sunder_bridge.commands.registry import GROUPS, Command
from sunder_bridge.text.catalog import english
from sunder_bridge.text.message import Message, Text
from sunder_bridge.text.view import Card, Control, Fact, Line
from sunder_rules import forced_outcomes

_COLUMNS = ("command", "does", "who")
FOR_THE_GM = ("undo", "die damage 9", "force holds", "gear", "repairs")
FOR_A_PLAYER = ("gear", "beat", "grip two", "recover", "pickup")
"""An example of each of the things that they do most."""
_ONLY_SHOW = ("gear", "repairs")


def _details(command: Command) -> list[Message]:
    key = f"details-{command.name}"
    return [Message(key, outcomes=forced_outcomes())] if english().has(key) else []


def _headings() -> list[Text]:
    return [Message(f"manual-heading_{column}") for column in _COLUMNS]


def _example(line: str) -> Message:
    return Message(f"common-{line.split()[0]}", example=f"/sunder {line}")


def help_card(*, gm: bool) -> Card:
    """Opens with what a GM, or a player, does most, and then lists the commands that he may use."""
    # The chat shows a card's foot, so a long one would push its opening out of sight.
    card = Card(
        Message("manual-title"), working=[Line(Message("manual-reading")), Line(Message("manual-names"))]
    )
    card.facts = [
        Fact(_example(line), controls=[Control(Message("manual-show"), line)] if line in _ONLY_SHOW else ())
        for line in (FOR_THE_GM if gm else FOR_A_PLAYER)
    ]
    card.table = [_headings()[:2]]
    for commands in GROUPS.values():
        allowed = [command for command in commands if gm or command.who != "gm"]
        card.table += [[command.usage, command.summary] for command in allowed]
        card.working += [Line(details, command.name) for command in allowed for details in _details(command)]
    return card


def command_card(command: Command) -> Card:
    """Explains one command."""
    notes: list[Text] = [command.summary, *_details(command), Message(f"manual-{command.who}")]
    return Card(f"/sunder {command.usage}", notes=notes)


def reference() -> str:
    """Writes docs/commands.md."""
    say = english().say
    lines = [f"# {say(Message('manual-title'))}", ""]
    for paragraph in ("intro", "reading", "names", "resting", "macros"):
        lines += [say(Message(f"manual-{paragraph}")), ""]
    lines += [
        f"## {say(Message('manual-common'))}",
        "",
        *(f"- {say(_example(one))}" for one in FOR_THE_GM),
        "",
    ]
    for group, commands in GROUPS.items():
        lines += [f"## {say(Message(f'manual-{group}'))}", "", _row(*map(say, _headings())), "|---|---|---|"]
        for command in commands:
            does = " ".join(map(say, [command.summary, *_details(command)]))
            lines.append(_row(f"`{command.usage}`", does, say(Message(f"manual-{command.who}"))))
        lines.append("")
    return "\n".join(lines)


def _row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"
