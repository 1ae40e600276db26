"""`sunder gear`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sunder_bridge.text.terminal import printable

if TYPE_CHECKING:
    from sunder_bridge.sheets import Correction, Sheet, Word

WordsFile = Annotated[
    Path | None,
    typer.Option(
        "--words", help='A JSON file of your own words, such as {"miecz": "sword"}.', metavar="FILE"
    ),
]


def gear(
    files: Annotated[list[Path], typer.Argument(help="Actors, as Foundry's Export Data saves them.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON line for each actor.")] = False,
    words_file: WordsFile = None,
) -> None:
    """Show the weapons, shields and armor that Sunder finds on Game Aid actors."""
    from rich.console import Console

    from sunder_bridge.cli import gear_json, gear_terminal
    from sunder_bridge.sheets import SheetError

    words = open_words(words_file)
    console, failed = Console(), False
    for file in files:
        try:
            sheet = read_export(file, words)
        except SheetError as error:
            failed = True
            message = printable(f"{file}: {error}")
            typer.echo(message, err=True)
            if as_json:
                typer.echo(json.dumps({"error": message}, ensure_ascii=False))
        else:
            if as_json:
                typer.echo(json.dumps(gear_json.as_json(sheet), ensure_ascii=False))
            else:
                console.print(gear_terminal.render(sheet))
    if failed:
        raise typer.Exit(1)


def read_export(file: Path, words: "tuple[Word, ...]" = ()) -> "Sheet":
    """Reads an exported actor, with the corrections that its GM made in Foundry. Raises SheetError."""
    from sunder_bridge.cli.files import load_actor
    from sunder_bridge.protocol.base import MODULE_ID
    from sunder_bridge.sheets import read_sheet
    from sunder_bridge.sheets.confirmations import with_confirmations
    from sunder_bridge.sheets.paths import value_at

    actor = load_actor(file)
    flags = value_at(actor, f"flags.{MODULE_ID}")
    corrections = _corrections(flags, file) if flags and isinstance(flags, dict) else ()
    return with_confirmations(read_sheet(actor, corrections, words), corrections)


def _corrections(flags: dict[str, object], file: Path) -> "tuple[Correction, ...]":
    from sunder_bridge.sheets import SheetError
    from sunder_bridge.state.errors import Refused
    from sunder_bridge.state.stored.flags import load_flags

    try:
        stored = load_flags(flags, file.name)
    except Refused:
        raise SheetError(
            "Sunder's own records on this actor are damaged, or from a newer Sunder. "
            "Update Sunder, or export the actor again."
        ) from None
    return (*stored.corrections, *stored.own_corrections)


def open_words(file: Path | None) -> "tuple[Word, ...]":
    """Opens the file given as `--words`, if any. Exits with the reason if it can't be used."""
    from sunder_bridge.cli.files import load_words
    from sunder_bridge.sheets import SheetError
    from sunder_bridge.text.terminal import printable

    try:
        return load_words(file) if file else ()
    except SheetError as error:
        typer.echo(printable(f"{file}: {error}"), err=True)
        raise typer.Exit(1) from None
