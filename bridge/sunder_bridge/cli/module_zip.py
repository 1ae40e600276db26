"""`sunder module-zip`."""

from pathlib import Path
from typing import Annotated

import typer


def module_zip(
    path: Annotated[Path, typer.Argument(help="The file to write, or the folder to write it in.")] = Path(),
) -> None:
    """Write the module as a zip, to upload to a hosted Foundry."""
    from sunder_bridge.package import archive

    try:
        target = path.expanduser()
        if target.is_dir():
            target /= archive.zip_name()
        elif target.suffix.lower() != ".zip":
            typer.echo(f"{target} is neither a folder nor a name that ends in .zip.", err=True)
            raise typer.Exit(1)
        target.write_bytes(archive.zipped())
    except OSError as error:
        typer.echo(f"{path} can't be written ({error.strerror}).", err=True)
        raise typer.Exit(1) from None
    typer.echo(f"Wrote {target.absolute()}")
    typer.echo("Upload it with your host's module importer, or unpack it into Data/modules/gurps-sunder.")
