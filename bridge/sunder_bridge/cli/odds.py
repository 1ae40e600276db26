"""`sunder odds`: the exact chance of each outcome of an exchange."""

from typing import Annotated

import typer


def odds(
    file: Annotated[str, typer.Argument(help="A scenario, or JSON Lines of them; - is standard input.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print every field's chances as fractions.")
    ] = False,
    compare: Annotated[bool, typer.Option("--compare", help="Set the presets side by side.")] = False,
) -> None:
    """Give the exact chance of each outcome of an exchange. Dice that the scenario gives stay fixed."""
    from functools import partial

    from sunder_bridge.scenario import batch, chances

    if not batch.run(file, partial(chances.answer, as_json=as_json, compare=compare), as_json=as_json):
        raise typer.Exit(1)
