"""Plain HTTP on the server's port: its health, and the module for Foundry to install. All of it is public."""

import re
from http import HTTPStatus

import orjson
from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from sunder_bridge.package import archive

HOST = re.compile(r"([\w.-]{1,253}|\[[0-9A-Fa-f:.]{2,45}\])(:\d{1,5})?", re.ASCII)
TEXT = "text/plain; charset=utf-8"
FRONT_PAGE = (
    b"This is the Sunder server. In Foundry, install the module from this address followed by /module.json.\n"
)


def respond(connection: ServerConnection, request: Request) -> Response | None:
    """Answers a plain HTTP request. Gives None for a WebSocket handshake, which then goes on."""
    if "websocket" in ",".join(request.headers.get_all("Upgrade")).lower():
        return None
    # This is also how long a slow client has to take the body.
    connection.close_timeout = 2
    status, content_type, body = _page(request.path.partition("?")[0], _origin(connection, request))
    headers = Headers(
        {
            "Content-Type": content_type,
            "Content-Length": str(len(body)),
            "Cache-Control": "no-store",
            "Connection": "close",
        }
    )
    return Response(status, status.phrase, headers, b"" if request.method == "HEAD" else body)


def address(host: str, port: int) -> str:
    """Writes a host and port as a URL has them."""
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _page(path: str, origin: str) -> tuple[HTTPStatus, str, bytes]:
    if path == "/health":
        return HTTPStatus.OK, "application/json", b'{"status":"ok"}'
    if path == "/":
        return HTTPStatus.OK, TEXT, FRONT_PAGE
    if path == "/module.json":
        return HTTPStatus.OK, "application/json", orjson.dumps(archive.manifest(origin))
    if path in ("/module.zip", f"/{archive.zip_name()}"):
        return HTTPStatus.OK, "application/zip", archive.zipped(origin)
    return HTTPStatus.NOT_FOUND, TEXT, b"There is no such page.\n"


def _origin(connection: ServerConnection, request: Request) -> str:
    """The address that the asker reached us by, which is the one that it can fetch the zip from."""
    host = next(iter(request.headers.get_all("Host")), "")
    if not HOST.fullmatch(host):
        host = address(*connection.local_address[:2])
    secure = connection.transport.get_extra_info("sslcontext") is not None
    proxied = "https" in request.headers.get_all("X-Forwarded-Proto")
    return f"{'https' if secure or proxied else 'http'}://{host}"
