"""Serves the site from memory, for trying it on this machine or its network."""

import socket
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import ClassVar

from .assemble import assemble
from .toolchain import Files, SiteError

_USUAL_PORT = 8000
# Not the mimetypes module, whose answers depend on the machine.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".py": "text/plain; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}


def media_type(name: str) -> str:
    return _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


class _Handler(BaseHTTPRequestHandler):
    site: ClassVar[Files]

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/") or "index.html"
        if name not in self.site:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", media_type(name))
        self.send_header("Content-Length", str(len(self.site[name])))
        named_for_content = name.startswith(("app-", "runtime-"))
        self.send_header("Cache-Control", "max-age=31536000" if named_for_content else "no-cache")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(self.site[name])

    do_HEAD = do_GET  # noqa: N815

    def log_message(self, format: str, *args: object) -> None:
        """A line for every file would bury the address."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(error := sys.exception(), ConnectionError):
            print(f"A request failed: {error}", file=sys.stderr)


def serve(host: str, port: int | None) -> None:
    _Handler.site = assemble()
    with _listening(host, port) as server, suppress(KeyboardInterrupt):
        shown = f"[{host}]" if ":" in host else host
        print(f"Stroke of Luck is at http://{shown}:{server.server_port}/", flush=True)
        server.serve_forever()


def _listening(host: str, port: int | None) -> _Server:
    _Server.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # On Windows this option lets a second server bind a port that is in use.
    _Server.allow_reuse_address = sys.platform != "win32"
    try:
        if port is None:
            with suppress(OSError):
                return _Server((host, _USUAL_PORT), _Handler)
            print(f"Port {_USUAL_PORT} is not free. Saved data is kept per port.", file=sys.stderr)
        return _Server((host, port or 0), _Handler)
    except (OSError, TypeError, UnicodeError) as error:
        cause = f"Cannot listen on {host}: {getattr(error, 'strerror', error)}."
        raise SiteError(f"{cause} Try another --host or --port.") from None
