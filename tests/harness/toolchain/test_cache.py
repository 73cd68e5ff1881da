"""The digests that the cache remembers, and the damage that it mends."""

import hashlib
import os
import subprocess

import pytest

from azure_harness.terraform.configuration import read_configuration
from azure_harness.toolchain import Toolchain, ToolChoice
from azure_harness.toolchain.cache import Cache
from tests.support.channel import local_channel


def test_a_digest_follows_the_program_when_it_changes(tmp_path):
    program = tmp_path / "terraform-provider-mine"
    for content in (b"one build", b"a later build"):
        program.write_bytes(content)
        first, remembered = (Cache(tmp_path / "cache").sha256(program) for _ in range(2))
        assert first == remembered == hashlib.sha256(content).hexdigest()


def test_a_cache_that_cannot_be_written_still_gives_a_digest(tmp_path):
    program = tmp_path / "program"
    program.write_bytes(b"")
    assert Cache(program / "below a file").sha256(program) == hashlib.sha256(b"").hexdigest()


@pytest.mark.parametrize(
    "damage",
    [lambda file: os.truncate(file, 0), lambda file: os.truncate(file, 12), lambda file: file.chmod(0o644)],
    ids=["empty", "cut short", "not executable"],
)
def test_a_damaged_program_is_installed_again(monkeypatch, tmp_path, damage):
    configuration, choice = read_configuration(tmp_path), ToolChoice(version="1.9.8")
    with local_channel(monkeypatch, tmp_path / "cache"):
        binary = Toolchain().resolve(configuration, choice).binary
        damage(binary)
        assert Toolchain().resolve(configuration, choice).binary == binary
    assert subprocess.check_output([binary], text=True) == "Terraform v1.9.8\n"
