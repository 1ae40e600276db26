"""`sunder odds`: the exact chance of each outcome of an exchange."""

from pathlib import Path
from typing import Annotated

import typer

from sunder_bridge.cli.gear import WordsFile
from sunder_bridge.cli.playtest import odds_between

_ACTORS = "With two actors"


def odds(
    file: Annotated[
        str, typer.Argument(help="A scenario, or JSON Lines of them (- is standard input); or an attacker.")
    ],
    defender: Annotated[
        str | None, typer.Argument(help="A defender. Both are actor exports, or built-in fighters.")
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print every field's chances as fractions.")
    ] = False,
    compare: Annotated[bool, typer.Option("--compare", help="Set the presets side by side.")] = False,
    attack: Annotated[
        str | None, typer.Option(help='Such as "Axe (Swung)"; the best by default.', rich_help_panel=_ACTORS)
    ] = None,
    location: Annotated[
        str | None, typer.Option(help="Where it is aimed; the torso by default.", rich_help_panel=_ACTORS)
    ] = None,
    preset: Annotated[str | None, typer.Option(help="In place of standard.", rich_help_panel=_ACTORS)] = None,
    switches: Annotated[
        list[str] | None,
        typer.Option("--switch", metavar="NAME=VALUE", help="May be repeated.", rich_help_panel=_ACTORS),
    ] = None,
    words_file: WordsFile = None,
) -> None:
    """Give the exact chance of each outcome of an exchange. Dice that a scenario gives stay fixed."""
    from functools import partial

    from sunder_bridge.scenario import batch, chances

    if compare and preset:
        raise typer.BadParameter("--compare shows every preset, so leave --preset out.")
    if defender is not None:
        odds_between(
            file,
            defender,
            attack=attack,
            location=location or "torso",
            presets=[] if compare else [preset or "standard"],
            switches=switches or [],
            as_json=as_json,
            words_file=words_file,
        )
    elif attack or location or preset or switches or words_file:
        raise typer.BadParameter("Those options need two actors. A scenario has its own attack and rules.")
    elif _is_fighter(file):
        raise typer.BadParameter("That is one character. Name an attacker and a defender, or one scenario.")
    elif not batch.run(file, partial(chances.answer, as_json=as_json, compare=compare), as_json=as_json):
        raise typer.Exit(1)


def _is_fighter(name: str) -> bool:
    from sunder_bridge import fighters
    from sunder_bridge.cli.files import load_actor
    from sunder_bridge.sheets import SheetError

    # A pipe can be read only once, and the scenarios need it.
    if not Path(name).is_file():
        return name.lower() in fighters.NAMES
    try:
        load_actor(Path(name))
    except SheetError:
        return False
    return True
