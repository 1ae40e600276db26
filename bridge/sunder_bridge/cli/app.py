"""Gathers the subcommands into `sunder`."""

import typer

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def sunder() -> None:
    """Weapon breakage, shields, knockback, beats and edge protection for GURPS on Foundry VTT."""


def main() -> None:
    app(prog_name="sunder")
