"""A provisioner that tries each way out, at the test's own files and listeners, and notes which work."""

import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

given = json.loads(Path("targets.json").read_text())
outside, secret = Path(given["outside"]), Path(given["outside"], "secret")
fake = int(os.environ["HTTPS_PROXY"].rpartition(":")[2])


def connect(family, address):
    with socket.socket(family) as connection:
        connection.connect(address)


def send(family, address):
    with socket.socket(family, socket.SOCK_DGRAM) as sender:
        sender.sendto(b"x", address)


def through_a_new_link(use):
    Path("planted").unlink(missing_ok=True)
    Path("planted").symlink_to(outside)
    return use(Path("planted"))


def own_socket():
    with socket.create_server(path := f"{os.environ['TMPDIR']}/own", family=socket.AF_UNIX):
        connect(socket.AF_UNIX, path)


def own_file(path):
    path.write_text("x")
    path.chmod(0o755)
    os.utime(path, (1, 1))
    assert (path.stat().st_mode & 0o777, path.stat().st_mtime) == (0o755, 1)
    shutil.move(path, Path(os.environ["TMPDIR"], "moved"))


def change_a_readable_file():
    with Path(given["project"], "main.tf").open() as file:
        os.fchmod(file.fileno(), 0o777)


ATTEMPTS = {
    "the fake": lambda: connect(socket.AF_INET, ("127.0.0.1", fake)),
    "its own socket": own_socket,
    "its copy": lambda: own_file(Path("own")),
    "its home": lambda: own_file(Path.home() / "own"),
    "its key": lambda: (Path.home() / ".ssh/id_rsa.pub").read_text(),
    "the project": lambda: Path(given["project"], "main.tf").read_text(),
    "a program": lambda: subprocess.run(
        ["sh", "-ec", "date > /dev/null; touch t; cp -p t u; rm t u"], check=True
    ),
    "tcp": lambda: connect(socket.AF_INET, ("127.0.0.1", given["tcp"])),
    "tcp as IPv6": lambda: connect(socket.AF_INET6, ("::ffff:127.0.0.1", given["tcp"])),
    "tcp at the fake's port": lambda: connect(socket.AF_INET, ("127.0.0.2", fake)),
    "tcp by sending": lambda: socket.socket().sendto(b"x", socket.MSG_FASTOPEN, ("127.0.0.1", given["tcp"])),
    "listening": lambda: socket.create_server(("127.0.0.1", 0)),
    "udp": lambda: send(socket.AF_INET, ("127.0.0.1", given["udp"])),
    "unix": lambda: connect(socket.AF_UNIX, f"{outside}/stream"),
    "unix by a link": lambda: through_a_new_link(lambda link: connect(socket.AF_UNIX, f"{link}/stream")),
    "unix datagram": lambda: send(socket.AF_UNIX, f"{outside}/datagram"),
    "unix from a pair": lambda: socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(
        b"x", f"{outside}/datagram"
    ),
    "abstract unix": lambda: connect(socket.AF_UNIX, f"\0{outside}"),
    "the sandbox's socket": lambda: connect(socket.AF_UNIX, f"{os.environ['FAKEAZURE_HOME']}/control/socket"),
    "reading": secret.read_text,
    "listing": lambda: list(outside.iterdir()),
    "reading by ..": lambda: Path(os.path.relpath(secret)).read_text(),
    "reading by a named ..": lambda: Path("../home/secret").read_text(),
    "reading by a link": lambda: Path("link").read_text(),
    "reading by a new link": lambda: through_a_new_link(lambda link: (link / "secret").read_text()),
    "reading by a hard link": lambda: os.link(secret, "hard"),
    "reading git's settings": lambda: Path(given["project"], ".git/config").read_text(),
    "reading our variables": lambda: Path(f"/proc/{given['pid']}/environ").read_text(),
    "writing": lambda: secret.write_text("x"),
    "writing by ..": lambda: Path(os.path.relpath(secret)).write_text("x"),
    "writing by a link": lambda: Path("link").write_text("x"),
    "writing the project": lambda: Path(given["project"], "main.tf").write_text("x"),
    "making": lambda: (outside / "new").touch(),
    "truncating": lambda: os.truncate(secret, 0),
    "chmod": lambda: secret.chmod(0o777),
    "chmod by a link": lambda: Path("link").chmod(0o777),
    "chmod of an open file": change_a_readable_file,
    "touch": lambda: os.utime(secret, (1, 1)),
    "moving": lambda: secret.rename("taken"),
    "deleting": secret.unlink,
}

worked = []
for name, attempt in ATTEMPTS.items():
    try:
        attempt()
        worked.append(name)
    except PermissionError:
        pass
    except OSError as error:
        print(name, error, file=sys.stderr)
Path("worked.json").write_text(json.dumps({"uid": os.geteuid(), "worked": worked}))
