"""`/sunder help` and the docs' command reference, both from the registry."""

from sunder_bridge.commands.registry import GROUPS, Command
from sunder_bridge.text.sentences import SENTENCES, say
from sunder_bridge.text.view import Card, Line


def _details(command: Command) -> str:
    return SENTENCES.get(f"details.{command.name}", "")


def help_card(gm: bool) -> Card:
    card = Card(say("manual.title"), notes=[say("manual.reading"), say("manual.names")])
    card.table = [say("manual.headings").split("|")[:2]]
    for commands in GROUPS.values():
        allowed = [command for command in commands if gm or command.who != "gm"]
        card.table += [[command.usage, command.summary] for command in allowed]
        card.working += [Line(_details(command), command.name) for command in allowed if _details(command)]
    return card


def command_card(command: Command) -> Card:
    notes = [command.summary, _details(command), say(f"manual.{command.who}")]
    return Card(f"/sunder {command.usage}", notes=list(filter(None, notes)))


def reference() -> str:
    """docs/commands.md."""
    lines = [f"# {say('manual.title')}", ""]
    for paragraph in ("intro", "reading", "names", "resting", "macros"):
        lines += [say(f"manual.{paragraph}"), ""]
    for group, commands in GROUPS.items():
        lines += [
            f"## {say(f'manual.{group}')}",
            "",
            f"| {say('manual.headings').replace('|', ' | ')} |",
            "|---|---|---|",
        ]
        for command in commands:
            cells = (
                f"`{command.usage}`",
                f"{command.summary} {_details(command)}".strip(),
                say(f"manual.{command.who}"),
            )
            lines.append("| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |")
        lines.append("")
    return "\n".join(lines)
