"""What a kill or a careless hand has left on disk."""

import os
from pathlib import Path

import pytest

from azure_harness.errors import BadInput
from azure_harness.reporting.dashboard import mount_dashboard
from azure_harness.runtime.sandbox.folder import CloudOptions, read_exchanges
from azure_harness.runtime.sandbox.sessions import serving
from azure_harness.toolchain import ToolChoice


def test_a_killed_server_is_taken_off_the_list_by_the_next(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    (listing := Path(tmp_path, "fakeazure", "serving")).mkdir(parents=True)
    (listing / "killed").symlink_to(tmp_path / "gone")
    with serving(
        tmp_path,
        CloudOptions(),
        ToolChoice(),
        print,
        mount_dashboard,
        host="127.0.0.1",
        port=0,
        cloud_file=None,
    ):
        assert [link.name for link in listing.iterdir()] == [str(os.getpid())]


@pytest.mark.parametrize("line", ["{}", "[1]"])
def test_a_journals_line_that_is_whole_but_wrong_is_named(tmp_path, line):
    (tmp_path / "journal.jsonl").write_text(f'{{"cut": \n{line}')
    with pytest.raises(BadInput, match=r"journal\.jsonl:2: "):
        read_exchanges(tmp_path / "journal.jsonl")
