"""`sunder serve`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sunder_bridge.protocol.ports import DEFAULT_PORT

if TYPE_CHECKING:
    from sunder_bridge.server.config import Config
    from sunder_bridge.server.listen import Listening

SHORT_TOKEN = 16

DataDir = Annotated[
    Path | None,
    typer.Option(help="The folder for the journal and the token. By default, your user data folder."),
]


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = DEFAULT_PORT,
    data_dir: DataDir = None,
    tls_cert: Annotated[Path | None, typer.Option(help="A PEM certificate, for wss://.")] = None,
    tls_key: Annotated[Path | None, typer.Option(help="The certificate's PEM key.")] = None,
    seed: Annotated[str | None, typer.Option(help="Makes Sunder's dice repeatable, for tests.")] = None,
    hide_token: Annotated[
        bool, typer.Option("--hide-token", help="Don't print the token, where the output goes to a log.")
    ] = False,
) -> None:
    """Run the server that the Foundry module connects to. Ctrl+C stops it."""
    import asyncio
    from contextlib import suppress

    from sunder_bridge.server.access import data_folder, token_override
    from sunder_bridge.server.config import Config
    from sunder_bridge.server.errors import StartError
    from sunder_bridge.server.logs import start_logging
    from sunder_bridge.server.tls import load_tls

    try:
        folder = data_folder(data_dir)
        start_logging(folder)
        tls = load_tls(tls_cert, tls_key)
        config = Config(data_dir=folder, host=host, port=port, token=token_override(), seed=seed, tls=tls)
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve_until_stopped(config, hide_token=hide_token))
    except StartError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    typer.echo("Sunder has stopped.")


async def _serve_until_stopped(config: "Config", *, hide_token: bool) -> None:
    import asyncio
    import signal

    from sunder_bridge.server.listen import listening
    from sunder_bridge.server.terminal_questions import ask_in_terminal
    from sunder_bridge.server.warm_up import warm_up

    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    # Windows has no loop.add_signal_handler. Service managers send SIGTERM, and Ctrl+Break is SIGBREAK.
    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(
                getattr(signal, name), lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop.set)
            )
    async with listening(config) as server:
        for warning in warnings_for(server):
            typer.echo(warning, err=True)
        typer.echo(_greeting(server, config, hide_token=hide_token))
        warm_up()
        asking = asyncio.create_task(ask_in_terminal(server.requests))
        await stop.wait()
        asking.cancel()


def _greeting(server: "Listening", config: "Config", *, hide_token: bool) -> str:
    token = "not shown (sunder token prints it)" if hide_token else server.token
    lines = [
        f"Sunder is listening on {server.url}",
        f"  Module manifest: {server.manifest_url}",
        f"  Pairing token:   {token}",
        f"  Data folder:     {config.data_dir}",
        "",
        "The first time:",
        "  1. Install the module: run `sunder install`, or paste the manifest URL into Foundry's",
        "     Add-on Modules, Install Module. For a hosted Foundry, use `sunder module-zip`.",
        "  2. In your GURPS world, turn on Sunder under Manage Modules.",
        "  3. As the GM, click Connect above the list of players, and allow it here.",
        "     Or type /sunder pair in the chat, and paste the token.",
    ]
    if server.url != f"ws://127.0.0.1:{DEFAULT_PORT}":
        lines.append("  4. Put this server's address, as the GM's browser reaches it, in Sunder's settings.")
    return "\n".join([*lines, "", "Leave this window open while you play. Ctrl+C stops the server."])


def warnings_for(server: "Listening") -> list[str]:
    """Lists what is unsafe about the way that the server listens."""
    warnings = []
    if not server.loopback and not server.secure:
        warnings.append(
            "Warning: other computers can reach this server, and without TLS the token and the sheets "
            "cross the network unencrypted. Use --tls-cert and --tls-key, or leave out --host."
        )
    if not server.loopback and len(server.token) < SHORT_TOKEN:
        warnings.append(f"Warning: a token of under {SHORT_TOKEN} characters can be guessed.")
    return warnings
