"""`fakeazure doctor`."""

import pytest

from azure_harness.terraform.configuration import read_configuration
from azure_harness.toolchain import Toolchain, ToolChoice
from tests.support.channel import local_channel
from tests.support.cli import fakeazure


@pytest.fixture(autouse=True)
def channel(monkeypatch, tmp_path):
    with local_channel(monkeypatch, tmp_path / "cache") as channel:
        yield channel


@pytest.fixture
def cached_tools(tmp_path):
    return Toolchain().resolve(read_configuration(tmp_path), ToolChoice(providers={"azurerm": "3"}))


def doctor():
    result = fakeazure("doctor")
    return result.returncode, result.stdout


def test_an_empty_cache_is_healthy_while_the_channel_answers(channel):
    status, output = doctor()
    assert (status, channel.downloads()) == (0, [])
    assert "cached: none; installed when needed: 2.46.0 to 4.74.0 (5 in all)" in output


def test_no_channel_and_no_tools_is_a_fault(channel):
    channel.is_down = True
    status, output = doctor()
    assert status == 3
    assert "Cannot reach the channel" in output


def test_cached_tools_make_up_for_the_channel(channel, cached_tools):
    channel.is_down = True
    status, output = doctor()
    assert status == 0
    assert "cached: 3.62.1" in output


def test_a_cached_engine_that_does_not_run_is_a_fault(cached_tools):
    cached_tools.binary.write_bytes(bytes(cached_tools.binary.stat().st_size))
    status, output = doctor()
    assert status == 3
    assert f"Delete {cached_tools.binary.parent}" in output


def test_a_cache_that_cannot_be_written_is_a_fault(tmp_path):
    (tmp_path / "cache").write_text("a file")
    status, output = doctor()
    assert status == 3
    assert "Set FAKEAZURE_CACHE" in output
