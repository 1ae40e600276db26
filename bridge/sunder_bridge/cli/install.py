"""`sunder install`."""

from pathlib import Path
from typing import Annotated

import typer


def install(
    folder: Annotated[
        Path | None, typer.Argument(help="Foundry's user data folder. By default, it is looked for.")
    ] = None,
) -> None:
    """Copy the module into the Foundry on this computer."""
    from sunder_bridge.package import install as installer

    try:
        target = installer.install(installer.find_modules_folder(folder))
    except (installer.InstallError, OSError) as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    typer.echo(f"The module is installed in {target}")
    typer.echo("Next: restart Foundry, turn on Sunder under Manage Modules, and run `sunder serve`.")
