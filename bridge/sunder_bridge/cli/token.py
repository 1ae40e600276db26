"""`sunder token`."""

from typing import Annotated

import typer

from sunder_bridge.cli.serve import DataDir


def token(
    new: Annotated[
        bool, typer.Option("--new", help="Replace it. The old one stops working at once.")
    ] = False,
    data_dir: DataDir = None,
) -> None:
    """Print the pairing token, or replace it."""
    from sunder_bridge.server.access import TOKEN_VARIABLE, TokenFile, data_folder, token_override
    from sunder_bridge.server.errors import StartError

    override = token_override()
    try:
        if new and override:
            raise StartError(
                f"{TOKEN_VARIABLE} is set, and overrides the kept token. Change or unset it instead."
            )
        if new:
            typer.echo(TokenFile(data_folder(data_dir)).replace())
            typer.echo(
                "The old token no longer works. In Foundry, type /sunder pair and paste this one.", err=True
            )
        else:
            typer.echo(override or TokenFile(data_folder(data_dir)).read_or_make())
    except StartError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
