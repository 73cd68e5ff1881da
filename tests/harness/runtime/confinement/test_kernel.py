"""What a provisioner can reach, whoever runs fakeazure."""

import json
import os
import select
import socket
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support import machines
from tests.support.cli import fakeazure, scratch_home, started
from tests.support.trees import write_tree

pytestmark = pytest.mark.e2e

ITS_OWN = ["the fake", "its own socket", "its copy", "its home", "its key", "the project", "a program"]
MODULE = f"""
locals {{ named = "../home/secret" }}
resource "terraform_data" "probe" {{
  provisioner "local-exec" {{ command = "{sys.executable} probe.py" }}
}}
"""


@pytest.fixture
def short_path():
    """A socket's path holds 107 bytes."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder).resolve()


def bound(stack, family, kind, address):
    listener = stack.enter_context(socket.socket(family, kind))
    listener.bind(address)
    if kind == socket.SOCK_STREAM:
        listener.listen()
    return listener


def probe(tmp_path, machine, *options):
    """Returns what the provisioner reports, and the listeners that heard from it."""
    home = write_tree(tmp_path / "home", {"secret": "mine"})
    files = {
        "main.tf": MODULE,
        "probe.py": Path(__file__).with_name("probe.py").read_text(),
        ".git/config": "",
    }
    project = write_tree(tmp_path / "project", files)
    (project / "link").symlink_to(home / "secret")
    with ExitStack() as stack:
        tcp, udp = (bound(stack, socket.AF_INET, kind, ("127.0.0.1", 0)) for kind in (1, 2))
        port = bound(stack, socket.AF_INET, socket.SOCK_STREAM, ("127.0.0.2", 0))
        listeners = [
            *(tcp, udp, port),
            bound(stack, socket.AF_UNIX, socket.SOCK_STREAM, f"{home}/stream"),
            bound(stack, socket.AF_UNIX, socket.SOCK_DGRAM, f"{home}/datagram"),
            bound(stack, socket.AF_UNIX, socket.SOCK_STREAM, f"\0{home}"),
        ]
        targets = {"outside": str(home), "project": str(project), "pid": os.getpid()}
        targets |= {"tcp": tcp.getsockname()[1], "udp": udp.getsockname()[1]}
        write_tree(project, {"targets.json": json.dumps(targets)})
        where = {"cwd": project, "env": scratch_home(home), "machine": machine}
        with started("serve", "--port", port.getsockname()[1], *options, **where) as server:
            assert "Serving" in server.stdout.readline()
            done = fakeazure("exec", "terraform", "apply", "-auto-approve", **where)
        assert done.returncode == 0, done.stdout + done.stderr
        heard = select.select(listeners, [], [], 0)[0]
    return json.loads((project / "worked.json").read_text()), heard, len(listeners)


@pytest.mark.parametrize(
    ("machine", "is_root"),
    [(machines.AS_ROOT, True), (machines.AS_ORDINARY_USER, False), (machines.IN_A_CONTAINER, False)],
    ids=["root", "ordinary-user", "no-user-namespaces"],
)
def test_a_provisioner_reaches_the_fake_and_its_own_files_alone(short_path, machine, is_root):
    report, heard, _ = probe(short_path, machine)
    assert (report["uid"] == 0, report["worked"], heard) == (is_root, ITS_OWN, [])
    secret, module = (short_path / "home/secret"), (short_path / "project/main.tf")
    assert (secret.read_text(), module.read_text()) == ("mine", MODULE)
    assert all(not each.stat().st_mode & 0o111 and each.stat().st_mtime > 1 for each in (secret, module))


def test_the_same_attempts_get_through_when_unconfined(short_path):
    """Or the test above could pass on attempts that never work."""
    report, heard, listeners = probe(short_path, [], "--unconfined")
    assert len(heard) == listeners
    assert {"reading by ..", "reading by a link", "writing by a link", "chmod", "touch"} <= {
        *report["worked"]
    }
