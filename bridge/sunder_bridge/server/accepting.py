"""Keeps Windows's event loop listening when it fails to accept one connection.

That loop answers any such failure by closing the listening socket, though a client need only reset its
connection to cause one (python/cpython 93821). The other loop that Windows has is no way out: it can't run
the processes that work out odds, and takes only 512 sockets.
"""

import asyncio
import logging
import socket
from collections.abc import Awaitable, Callable
from typing import Any

log = logging.getLogger(__name__)

Accepted = tuple[socket.socket, Any]
PAUSE_SECONDS = 1
"""After a failure that is no client's doing, such as a lack of memory, and so may come again at once."""
_NETNAME_DELETED = 64
"""What Windows calls a reset during an accept. Python makes no ConnectionError of it."""


def keep_accepting(loop: asyncio.AbstractEventLoop) -> None:
    """Has a proactor loop try again when an accept fails. Any other loop does that already."""
    proactor = getattr(loop, "_proactor", None)
    if proactor is None or "accept" in vars(proactor):
        return
    accept, handler = proactor.accept, loop.get_exception_handler()
    proactor.accept = lambda listener: loop.create_task(_next_connection(accept, listener))

    def report(_: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if _echoes_a_failed_accept(context):
            return
        if handler:
            handler(loop, context)
        else:
            loop.default_exception_handler(context)

    loop.set_exception_handler(report)


async def _next_connection(
    accept: Callable[[socket.socket], Awaitable[Accepted]], listener: socket.socket
) -> Accepted:
    while True:
        try:
            return await accept(listener)
        except OSError as error:
            if listener.fileno() == -1:
                raise
            reset = isinstance(error, ConnectionError) or getattr(error, "winerror", 0) == _NETNAME_DELETED
            if not reset:
                log.warning("A connection could not be accepted: %s", error)
        await asyncio.sleep(0 if reset else PAUSE_SECONDS)


def _echoes_a_failed_accept(context: dict[str, Any]) -> bool:
    """The proactor has a task of its own wait on each accept, which would print the failure's traceback."""
    task = context.get("future")
    name = getattr(task.get_coro(), "__name__", "") if isinstance(task, asyncio.Task) else ""
    return name == "accept_coro" and isinstance(context.get("exception"), OSError)
