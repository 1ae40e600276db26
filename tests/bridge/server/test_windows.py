"""On Windows, a client that resets while it is being accepted must not end the listening (CPython 93821)."""

import asyncio
import gc
import signal
import socket
import sys
from contextlib import suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from scripts.trials import process
from sunder_bridge.server.config import Config
from sunder_bridge.server.listen import listening_in_thread
from tests.bridge.server import windows_loop
from tests.bridge.server.windows_loop import RESET, STARVED, new_loop


def fail_an_accept(port, how=RESET):
    with socket.create_connection(("127.0.0.1", port), timeout=10) as client, suppress(ConnectionError):
        client.sendall(how)
        client.recv(1)


def health(port):
    connection = HTTPConnection("127.0.0.1", port, timeout=10)
    try:
        connection.request("GET", "/health")
        return connection.getresponse().status
    finally:
        connection.close()


@pytest.fixture
def on_windows(monkeypatch):
    monkeypatch.setattr(asyncio.events, "new_event_loop", new_loop)


@pytest.mark.usefixtures("on_windows")
def test_the_server_goes_on_listening_after_resets_and_logs_nothing(tmp_path, caplog):
    with listening_in_thread(Config(data_dir=tmp_path, port=0)) as server:
        for _ in range(3):
            fail_an_accept(server.port)
            assert health(server.port) == 200
        gc.collect()
    assert not caplog.records
    with pytest.raises(ConnectionRefusedError):
        health(server.port)


@pytest.mark.usefixtures("on_windows")
def test_any_other_failure_to_accept_is_logged_and_outlasted(tmp_path, caplog):
    with listening_in_thread(Config(data_dir=tmp_path, port=0)) as server:
        fail_an_accept(server.port, STARVED)
        assert health(server.port) == 200
    assert "buffer space" in caplog.text


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't send Ctrl+C to one process.")
def test_sunder_serve_goes_on_listening_and_still_stops_on_ctrl_c(tmp_path, monkeypatch):
    monkeypatch.setattr(process, "SUNDER", [sys.executable, "-P", windows_loop.__file__])
    with process.ServerProcess(tmp_path / "data") as server:
        port = urlsplit(server.url).port
        fail_an_accept(port)
        assert health(port) == 200
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0
        assert server.log == ""
