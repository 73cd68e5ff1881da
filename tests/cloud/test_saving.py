"""A file that is kept in step with a cloud."""

import errno
import os

import pytest

from fake_azure import SnapshotError, load_cloud
from fake_azure.transport.saving import Saver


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


def test_a_full_disk_is_named_and_loses_nothing(add, path, monkeypatch):
    def fill_up(descriptor):
        os.ftruncate(descriptor, os.fstat(descriptor).st_size - 20)
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fill_up)
        with pytest.raises(SnapshotError, match="No space left"):
            add("b")
    assert names(path) == ["a", "rg"]
    add("c")
    assert names(path) == ["a", "b", "c", "rg"]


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
