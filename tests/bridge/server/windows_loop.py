"""Windows's event loop on any system: CPython's own proactor loop, over a stand-in for completion ports."""

import asyncio
import errno
import select
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import suppress
from socket import MSG_PEEK, socket

RESET = b"reset"
"""A client that starts with this is taken to have reset its connection while it was being accepted."""
STARVED = b"starv"
"""One that starts with this finds the system out of buffers."""


def _windows_error(number, winerror, text):
    error = OSError(number, text)
    error.winerror = winerror
    return error


class AcceptedSocket(socket):
    def shutdown(self, how):
        # Linux refuses this once both ends have closed, which the proactor's transports don't expect.
        with suppress(OSError):
            super().shutdown(how)


class Proactor:
    def __init__(self):
        self._waiting = {}

    def set_loop(self, loop):
        self._loop = loop

    def _when_ready(self, sock, operation, writing=False):
        future = self._loop.create_future()
        self._waiting[future] = (sock, operation, writing)
        return future

    def select(self, timeout):
        self._waiting = {
            future: wait
            for future, wait in self._waiting.items()
            if not future.done() and wait[0].fileno() >= 0
        }
        sockets = [[sock for sock, _, writing in self._waiting.values() if writing == way] for way in (0, 1)]
        ready = select.select(*sockets, [], timeout)
        for future, (sock, operation, writing) in self._waiting.items():
            if sock in ready[writing]:
                try:
                    future.set_result(operation())
                except OSError as error:
                    future.set_exception(error)
        return []

    def recv(self, sock, size):
        return self._when_ready(sock, lambda: sock.recv(size))

    def recv_into(self, sock, buffer):
        return self._when_ready(sock, lambda: sock.recv_into(buffer))

    def send(self, sock, data):
        return self._when_ready(sock, lambda: sock.sendall(data), writing=True)

    def accept(self, listener):
        def finish():
            connection, address = listener.accept()
            connection.setblocking(True)
            start = connection.recv(len(RESET), MSG_PEEK)
            if start not in (RESET, STARVED):
                return AcceptedSocket(fileno=connection.detach()), address
            connection.close()
            if start == RESET:
                raise _windows_error(errno.EINVAL, 64, "The specified network name is no longer available")
            raise _windows_error(errno.ENOBUFS, 10055, "The system lacked sufficient buffer space")

        # IocpProactor leaves a task of this name waiting on each accept, whose failure nobody collects.
        async def accept_coro():
            await future

        future = self._when_ready(listener, finish)
        self._loop.create_task(accept_coro())
        return future

    def _stop_serving(self, sock):
        pass

    def close(self):
        pass


def new_loop():
    loop = BaseProactorEventLoop(Proactor())
    loop.call_soon(loop._loop_self_reading)
    return loop


if __name__ == "__main__":
    from sunder_bridge.cli.app import main

    asyncio.events.new_event_loop = new_loop
    main()
