"""A small conda channel on loopback, whose tools are shell scripts that print their version."""

import hashlib
import io
import json
import tarfile
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from azure_harness.toolchain.cache import this_platform
from tests.support.outside import answer_badly, next_mishap

SUBDIR = this_platform().conda


class LocalChannel:
    def __init__(self):
        self.url = ""
        self.requests = []
        self.is_down = False
        self.archives = {}
        self.cut = set()
        self.mishaps = {}
        self.agents = set()
        self._records = {}

    def publish(self, name, *versions, path=None, build=0):
        program = "tofu" if name == "opentofu" else name
        banner = {"terraform": "Terraform", "opentofu": "OpenTofu"}.get(name, name)
        for version in versions:
            script = f"#!/bin/sh\necho {banner} v{version}\n# build {build}\n"
            file_name = f"{name}-{version}-{build}.tar.bz2"
            self.archives[file_name] = archive(path or f"bin/{program}", script)
            self._records[file_name] = {
                "name": name,
                "version": version,
                "build": str(build),
                "build_number": build,
                "depends": [],
                "subdir": SUBDIR,
                "size": len(self.archives[file_name]),
                "sha256": hashlib.sha256(self.archives[file_name]).hexdigest(),
            }

    def downloads(self):
        return [path.rpartition("/")[2] for path in self.requests if path.endswith(".tar.bz2")]

    def files(self):
        listings = {SUBDIR: self._records, "noarch": {}}
        files = {f"{SUBDIR}/{name}": data for name, data in self.archives.items()}
        for subdir, records in listings.items():
            listing = {"info": {"subdir": subdir}, "packages": records, "packages.conda": {}}
            files[f"{subdir}/repodata.json"] = json.dumps(listing).encode()
        return files


def archive(path, text):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:bz2") as tar:
        member = tarfile.TarInfo(path)
        member.size, member.mode = len(text), 0o755
        tar.addfile(member, io.BytesIO(text.encode()))
    return buffer.getvalue()


@contextmanager
def local_channel(monkeypatch, cache):
    """Points the toolchain at a stocked channel and at an empty cache."""
    channel = LocalChannel()
    channel.publish("terraform", "0.12.31", "1.5.7", "1.9.8", "1.10.0")
    channel.publish("opentofu", "1.9.1")
    channel.publish("terraform-provider-azurerm", "2.46.0", "3.9.0", "3.62.0", "3.62.1", "4.74.0")
    channel.publish("terraform-provider-random", "3.9.0", path="plugins/a/b/terraform-provider-random_v3.9.0")

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            channel.requests.append(self.path)
            channel.agents.add(self.headers["User-Agent"])
            data = channel.files().get(self.path.removeprefix("/channel/"))
            status = 403 if channel.is_down else 200 if data else 404
            body = data if status == 200 else b""
            self.send_response(status)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "no-cache")
            self.end_headers()
            return body

        def do_GET(self):
            mishap = next_mishap(channel.mishaps, self.path)
            if mishap not in (None, "cut"):
                channel.requests.append(self.path)
                answer_badly(self, mishap)
                return
            body = self.do_HEAD()
            is_cut = mishap or self.path.rpartition("/")[2] in channel.cut
            with suppress(ConnectionError):  # A client need not read the answer.
                self.wfile.write(body[: len(body) // 2] if is_cut else body)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        channel.url = f"http://127.0.0.1:{server.server_port}/channel"
        monkeypatch.setenv("FAKEAZURE_CHANNEL", channel.url)
        monkeypatch.setenv("FAKEAZURE_CACHE", str(cache))
        monkeypatch.setattr("azure_harness.toolchain.failures.PAUSES", (0, 0))
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        try:
            yield channel
        finally:
            server.shutdown()
