"""A file that is kept in step with a cloud."""

import os

import pytest

from fake_azure import SnapshotError, load_cloud, save_cloud
from fake_azure.transport.saving import Saver
from tests.support.caps import capped


@pytest.fixture
def path(tmp_path):
    return tmp_path / "cloud.json"


@pytest.fixture
def add(azure, path):
    """Adds a group and saves. The file starts with one such save."""
    saver = Saver(azure.cloud, path)

    def add(name):
        azure.add_group(name)
        saver.save()

    with saver.watching():
        add("a")
        yield add


def names(path):
    return [group["name"] for group in load_cloud(path).resources()]


def test_a_write_is_appended_and_counts_only_when_whole(add, path):
    before = path.read_bytes()
    add("b")
    after = path.read_bytes()
    assert after.startswith(before)
    assert names(path) == ["a", "b", "rg"]
    for end in range(len(after) - 1, len(before), -5):
        path.write_bytes(after[:end])
        assert names(path) == ["a", "rg"]
    add("c")
    assert names(path) == ["a", "b", "c", "rg"]


def test_a_changed_byte_is_refused(add, path):
    add("b")
    sound = path.read_bytes()
    for position in (*range(0, len(sound), 7), *range(len(sound) - 9, len(sound))):
        path.write_bytes(sound[:position] + b"~" + sound[position + 1 :])
        with pytest.raises(SnapshotError, match="is damaged"):
            load_cloud(path)


# A limit on the size of files gives the short write and the error of a full disk, and needs no root.
FULL_DISK = """
import os, resource, sys
from fake_azure import Server, SnapshotError, load_cloud, save_cloud
from tests.support.azure import Azure
from tests.support.plain_http import send_plainly

def allow(size):
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

def put(name):
    url = f"https://management.azure.com{azure.subscription}/resourceGroups/{name}?api-version=2021-04-01"
    headers = {"Authorization": azure.authorization()}
    answer = send_plainly(server, "PUT", url, headers, b'{"location": "eastus"}')
    show(answer.status, answer.json().get("error", {}).get("message"))

def show(*outcome):
    names = [group["name"] for group in load_cloud("cloud.json").resources()]
    print(*outcome, *names, *os.listdir(), file=sys.stderr)

azure = Azure()
with Server(azure.cloud, save_to="cloud.json") as server:
    put("a")
    before = os.stat("cloud.json")
    allow(before.st_size + 100)
    put("b")
    allow(resource.RLIM_INFINITY)
    put("c")
    assert os.stat("cloud.json").st_ino == before.st_ino, "it needed room for a second copy"
azure.add_group("d")
allow(300)
try:
    save_cloud(azure.cloud, "cloud.json")
except SnapshotError as error:
    show(error)
"""


def test_a_full_disk_is_named_and_loses_nothing(tmp_path):
    assert capped(FULL_DISK, cwd=tmp_path) == [
        "201 None a rg cloud.json",
        f"507 Cannot save the cloud to {tmp_path / 'cloud.json'}: File too large. a rg cloud.json",
        "201 None a b c rg cloud.json",
        "Cannot save the cloud to cloud.json: File too large. a b c rg cloud.json",
    ]


def test_a_link_stays_and_the_last_changes_are_saved_on_the_way_out(azure, path):
    link = path.with_name("link")
    link.symlink_to(path)
    with Saver(azure.cloud, link).watching():
        azure.add_group("a")
    assert (link.is_symlink(), names(path)) == (True, ["a", "rg"])


def test_what_is_not_a_regular_file_is_never_replaced(azure, path):
    os.mkfifo(path)
    with pytest.raises(SnapshotError, match="not a regular file"):
        save_cloud(azure.cloud, path)
    assert path.is_fifo()


def test_a_draft_that_a_kill_left_is_cleared_away(azure, tmp_path):
    others = [".cloud[1].json.notes.tmp", ".cloud1.json.k2x_9abc.tmp"]
    for name in (".cloud[1].json.k2x_9abc.tmp", *others):
        (tmp_path / name).touch()
    with Saver(azure.cloud, tmp_path / "cloud[1].json").watching():
        assert {each.name for each in tmp_path.iterdir()} == set(others)


def test_bytes_are_transactional_and_saved_and_their_room_is_given_back(azure, add, path):
    store, data = azure.cloud._store, bytes(range(256)) * 8192
    blobs = store.contents("blobs")
    blobs.put("big", data)
    blobs.put("empty", b"")
    with store.transaction(keep=False):
        blobs.put("big", b"undone")
    add("b")
    saved = load_cloud(path)._store.contents("blobs")
    assert blobs.get("big") is data
    assert (saved.get("big"), saved.get("empty"), saved.get("absent")) == (data, b"", None)
    blobs.delete("big")
    add("c")
    assert path.stat().st_size < 10_000
    assert names(path) == ["a", "b", "c", "rg"]
