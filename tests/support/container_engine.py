"""A stand-in for a container engine, on a unix socket. It records what it is asked, and runs nothing.

Its container echoes stdin to stdout, writes a line to stderr, and ends when stdin does or a signal comes.
"""

import io
import json
import socket
import struct
import tarfile
import tempfile
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingUnixStreamServer
from urllib.parse import parse_qsl, unquote, urlsplit


class Engine(ThreadingUnixStreamServer):
    daemon_threads = True

    def __init__(self, path):
        super().__init__(path, _Handler)
        self.url = f"unix://{path}"
        self.images, self.builds, self.created, self.removed, self.signals = set(), [], [], [], []
        self.running = []
        self.security_options = []
        self.exit_status = 0
        self.build_error = self.start_error = self.attached = None


@contextmanager
def stand_in_engine():
    # pytest's own folders can be too long for a socket's address.
    with tempfile.TemporaryDirectory() as folder, Engine(f"{folder}/socket") as engine:
        threading.Thread(target=engine.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield engine
        finally:
            engine.shutdown()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, *_):
        pass

    def _route(self):
        engine, url = self.server, urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        match self.command, *unquote(url.path).removeprefix("/v1.43").strip("/").split("/"):
            case "GET", "version":
                self._answer({"ApiVersion": "1.43", "Version": "0.0-stand-in"})
            case "GET", "info":
                self._answer({"SecurityOptions": engine.security_options})
            case "GET", "images", name, "json":
                self._answer({"message": "No such image"}, 200 if name in engine.images else 404)
            case "POST", "build":
                self._build(query, body)
            case "GET", "containers", "json":
                self._answer(engine.running)
            case "POST", "containers", "create":
                engine.created.append({**json.loads(body), "Name": query["name"]})
                self._answer({"Id": query["name"]}, 201)
            case "GET", "containers", name, "json":
                self._answer({"Id": name, "Mounts": [{"Destination": "/tmp", "Name": f"tmp-of-{name}"}]})
            case "POST", "containers", _, "attach":
                self._attach()
            case "POST", "containers", _, "start":
                if not engine.start_error:
                    engine.attached.say(2, b"started\n")
                self._answer({"message": engine.start_error}, 500 if engine.start_error else 200)
            case "POST", "containers", _, "kill":
                engine.signals.append(query["signal"])
                engine.attached.say(1, b"saved the state\n")
                engine.attached.connection.shutdown(socket.SHUT_RDWR)
                self._answer({})
            case "POST", "containers", _, "wait":
                self._answer({"StatusCode": engine.exit_status})
            case "DELETE", "containers", name:
                engine.removed.append(name)
                self._answer({})
            case _:
                self._answer({"message": f"the stand-in lacks {self.path}"}, 501)

    do_GET = do_POST = do_DELETE = _route  # noqa: N815

    def _answer(self, content, status=200):
        body = json.dumps(content).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def _build(self, query, body):
        with tarfile.open(fileobj=io.BytesIO(body)) as context:
            self.server.builds.append({**query, "files": context.getnames()})
        if error := self.server.build_error:
            self._answer({"error": error})
        else:
            self.server.images.add(query["t"])
            self._answer({"stream": "Built\n"})

    def _attach(self):
        self.server.attached, self.close_connection = self, True
        self.wfile.write(b"HTTP/1.1 101 UPGRADED\r\nConnection: Upgrade\r\nUpgrade: tcp\r\n\r\n")
        with suppress(OSError):
            while data := self.rfile.read1():
                self.say(1, data)

    def say(self, stream, data):
        self.wfile.write(struct.pack(">BxxxL", stream, len(data)) + data)
