import asyncio
import logging
import shutil
import ssl
import subprocess

import pytest

from sunder_bridge.server.access import TokenFile
from sunder_bridge.server.errors import StartError
from sunder_bridge.server.tls import load_tls
from tests.bridge.server.support import TOKEN, command, hello, joined, stranger


@pytest.mark.parametrize(
    "first",
    [
        hello(token="wrong"),
        hello(token=""),
        hello(token=TOKEN + "x"),
        hello(token="жетон"),
        hello(token=None),
        hello(token=[TOKEN]),
        hello(token="wrong", protocol=99),
        {"type": "hello", "protocol": 1, "world": "w"},
        command("a", 0),
        "not JSON",
        "[]",
        b"\xff\x00",
    ],
)
async def test_without_the_token_a_client_is_told_only_that(server, first):
    async with stranger(server) as client:
        await client.send(first)
        closing = await client.closing()
    assert closing.code == 4401
    assert "pairing token" in closing.reason


async def test_a_token_pasted_with_space_around_it_is_taken(server):
    async with joined(server, token=f" {TOKEN}\n") as client:
        assert (await client.settle("a", 0))["ruling"] == 1


@pytest.mark.parametrize(
    ("first", "code", "words"),
    [
        (hello(protocol=2, something_new=1), 4426, "Update the server"),
        (hello(protocol=0), 4426, "Update the module"),
        (hello(world=""), 4400, "world"),
        (hello(protocol="1", world=7, ruling=-1, module=3), 4400, "protocol"),
    ],
)
async def test_a_bad_hello_with_the_token_is_told_what_is_wrong(server, first, code, words):
    async with stranger(server) as client:
        await client.send(first)
        closing = await client.closing()
    assert closing.code == code
    assert words in closing.reason


async def test_a_silent_client_is_dropped(start):
    async with start({"hello_seconds": 0.5}) as server:
        reader, writer = await asyncio.open_connection(server.host, server.port)
        async with stranger(server) as client:
            assert (await client.closing()).code == 4408
        assert await reader.read() == b""
        writer.close()


async def test_a_wrong_token_does_not_disturb_the_worlds_writer(server):
    async with joined(server) as writer, stranger(server) as other:
        await other.send(hello(token="wrong"))
        assert (await other.closing()).code == 4401
        assert (await writer.settle("a", 0))["ruling"] == 1


async def test_the_token_is_made_once_and_kept_private(start, tmp_path):
    async with start(token=None) as server:
        made = server.token
    (tmp_path / "token").chmod(0o644)
    async with start(token=None) as server:
        assert server.token == made
    assert len(made) == 32
    assert {path.name: path.stat().st_mode & 0o077 for path in tmp_path.iterdir()} == {
        "token": 0,
        "journal.sqlite3": 0,
    }


async def test_a_token_file_saved_by_notepad_is_read(start, tmp_path):
    (tmp_path / "token").write_bytes(f"\ufeff{TOKEN}\r\n".encode())
    async with start(token=None) as server:
        assert server.token == TOKEN


async def test_replacing_the_token_shuts_out_the_old_one_without_a_restart(start, tmp_path):
    async with start(token=None) as server:
        async with joined(server, token=server.token) as client:
            new = TokenFile(tmp_path).replace()
            assert (await client.closing()).code == 4401
        async with stranger(server) as client:
            await client.send(hello(token=server.token))
            assert (await client.closing()).code == 4401
        async with joined(server, token=new) as client:
            assert (await client.settle("a", 0))["ruling"] == 1


async def test_the_token_reaches_no_log_and_no_journal(start, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.ERROR, "websockets.client")
    caplog.handler.setLevel(logging.DEBUG)
    async with start() as server, joined(server) as client:
        await client.settle("a", 0)
        assert TOKEN not in str(await client.ask(hello()))
    assert "has connected" in caplog.text
    assert TOKEN not in caplog.text
    assert TOKEN.encode() not in (tmp_path / "journal.sqlite3").read_bytes()


@pytest.fixture
def certificate(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("openssl is needed to make a certificate")
    cert, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", cert, "-keyout", key]
    subprocess.run(["openssl", *request.split(), *names], check=True, capture_output=True)
    return cert, key


async def test_a_certificate_gives_wss(start, certificate):
    trusting = ssl.create_default_context(cafile=certificate[0])
    async with start(tls=load_tls(*certificate)) as server, stranger(server, ssl=trusting) as client:
        assert server.url.startswith("wss://")
        assert server.manifest_url.startswith("https://")
        assert (await client.ask(hello()))["type"] == "welcome"


def test_unusable_tls_files_are_named(certificate, tmp_path):
    cert, key = certificate
    with pytest.raises(StartError, match="Give both"):
        load_tls(cert, None)
    with pytest.raises(StartError, match="--tls-key: there is no file"):
        load_tls(cert, tmp_path / "absent.pem")
    with pytest.raises(StartError, match="must be a PEM certificate and its own key"):
        load_tls(key, cert)
