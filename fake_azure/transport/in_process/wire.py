"""The server's side of one HTTP/1.1 exchange, for clients that write bytes to a stand-in for a socket."""

import http.client
import io

from multidict import CIMultiDict

from fake_azure.core.messages import Request, Response
from fake_azure.transport.in_process.routing import headers_for_client

CONTINUE = b"HTTP/1.1 100 Continue\r\n\r\n"


class Wire:
    """`origin` is the scheme and host that the client believes it is connected to."""

    def __init__(self, origin: str) -> None:
        self._origin = origin
        self._unread = bytearray()
        self._head: Request | None = None
        self._chunks: list[bytearray] = []

    @property
    def expects_continue(self) -> bool:
        return self._head is not None and self._head.headers.get("Expect", "").lower() == "100-continue"

    def feed(self, data: bytes | bytearray | memoryview) -> Request | None:
        """Gives the request once it is whole."""
        self._unread += data
        self._head = self._head or self._take_head()
        if self._head is None or (body := self._take_body(self._head)) is None:
            return None
        self._head.body = body
        return self._head

    def encode(self, response: Response) -> bytes:
        """It tells the client to close, so that no pool keeps a stand-in beyond its mock."""
        headers = {**headers_for_client(response), "Connection": "close"}
        lines = [
            f"HTTP/1.1 {response.status} {http.client.responses.get(response.status, '')}",
            *(f"{name}: {value}" for name, value in headers.items()),
        ]
        is_head = self._head is not None and self._head.method == "HEAD"
        return "\r\n".join([*lines, "", ""]).encode(errors="replace") + (b"" if is_head else response.body)

    def _take_head(self) -> Request | None:
        if (end := self._unread.find(b"\r\n\r\n")) < 0:
            return None
        head = io.BytesIO(self._unread[: end + 4])
        del self._unread[: end + 4]
        method, target, _version = head.readline().decode("latin-1").split()
        headers = CIMultiDict(http.client.parse_headers(head).items())
        return Request(method, absolute_url(self._origin, target), headers)

    def _take_body(self, head: Request) -> bytes | None:
        if head.headers.get("Transfer-Encoding", "").lower() != "chunked":
            length = int(head.headers.get("Content-Length", 0))
            return bytes(self._unread[:length]) if len(self._unread) >= length else None
        while (line_end := self._unread.find(b"\r\n")) >= 0:
            start, size = line_end + 2, int(self._unread[:line_end].partition(b";")[0], 16)
            if len(self._unread) < start + size + 2:
                break
            if size == 0:
                return b"".join(self._chunks)
            self._chunks.append(self._unread[start : start + size])
            del self._unread[: start + size + 2]
        return None


def absolute_url(origin: str, target: str) -> str:
    """A client that believes it talks to a proxy sends the whole URL."""
    return target if target.lower().startswith(("http://", "https://")) else origin + target
