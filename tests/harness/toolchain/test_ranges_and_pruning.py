"""Lists of versions, download sizes and `fakeazure cache`, on a channel and a cache of the test's own."""

import gc
import os
import time

import pytest
from typer.testing import CliRunner

from azure_harness.cli.tools import app
from azure_harness.errors import BadInput, EnvironmentFault
from azure_harness.terraform.configuration import read_configuration
from azure_harness.toolchain import Toolchain, ToolChoice
from azure_harness.toolchain.cache import Cache
from azure_harness.toolchain.offer import available_versions, downloads_for
from azure_harness.toolchain.stock import items_in
from tests.support.channel import local_channel
from tests.support.cli import fakeazure
from tests.support.trees import write_tree

STOCK = ["azurerm 2.46.0", "azurerm 3.9.0", "azurerm 3.62.1", "terraform 1.10.0"]


@pytest.fixture(autouse=True)
def channel(monkeypatch, tmp_path):
    with local_channel(monkeypatch, tmp_path / "cache") as channel:
        yield channel


@pytest.fixture
def use(tmp_path):
    def use(azurerm):
        toolchain = Toolchain()
        configuration = read_configuration(write_tree(tmp_path / "root", {"main.tf": ""}))
        toolchain.resolve(configuration, ToolChoice(providers={"azurerm": azurerm}))
        return toolchain

    return use


@pytest.fixture
def stocked(use):
    for version in ("2.46.0", "3.9.0", "3.62.1"):
        use(version)
    gc.collect()
    for item in items_in(Cache.from_environment()):
        if item.version.major < 3:
            os.utime(item.folder, (time.time() - 40 * 86400,) * 2)


def cache(*words):
    return CliRunner().invoke(app, list(words), catch_exceptions=False).output


def cached():
    return [str(item) for item in items_in(Cache.from_environment())]


@pytest.mark.parametrize(
    ("tool", "text", "versions"),
    [
        ("azurerm", "4.74.0, 3.9.0,3.9.0", "3.9.0 4.74.0"),
        ("azurerm", "2,3,4", "2.46.0 3.62.1 4.74.0"),
        ("azurerm", "2.46.0..3.62.0", "2.46.0 3.9.0 3.62.0"),
        ("azurerm", "3..3", "3.9.0 3.62.0 3.62.1"),
        ("azurerm", "3.10..3.62,2", "2.46.0 3.62.0 3.62.1"),
        ("azurerm", "3.62.1..", "3.62.1 4.74.0"),
        ("terraform", "..1.9", "1.5.7 1.9.8"),
        ("tofu", "..", "1.9.1"),
    ],
)
def test_a_list_stands_for_available_versions(channel, tool, text, versions):
    assert available_versions(tool, text) == versions.split()
    assert not channel.downloads()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3.10.0", "Nearest available: 2.46.0, 3.9.0, 3.62.0, 3.62.1"),
        ("5..6", "5..6 is not available"),
        ("4..3", "runs backwards"),
        ("3,", "neither a version"),
        ("2..3..4", "neither a version"),
    ],
)
def test_a_bad_list_is_refused(text, message):
    with pytest.raises(BadInput, match=message):
        available_versions("azurerm", text)


def test_a_silent_channel_is_the_environments_fault(channel):
    channel.is_down = True
    with pytest.raises(EnvironmentFault, match="Cannot reach"):
        available_versions("azurerm", "2..4")


def test_only_what_is_missing_counts_as_a_download(channel, use):
    use("3.9.0")
    downloads = downloads_for({"azurerm": ["3.9.0", "4.74.0"], "tofu": ["1.9.1"]})
    archives = "terraform-provider-azurerm-4.74.0-0.tar.bz2", "opentofu-1.9.1-0.tar.bz2"
    assert downloads.size == sum(len(channel.archives[name]) for name in archives)
    assert str(downloads) == "2 versions to download, 1 MB (1 cached)"


@pytest.mark.usefixtures("stocked")
@pytest.mark.parametrize(
    ("words", "left"),
    [
        ("--all", []),
        ("--all --dry-run", STOCK),
        ("azurerm", STOCK[3:]),
        ("azurerm 3", [STOCK[0], STOCK[3]]),
        ("azurerm ..3.9", STOCK[2:]),
        ("--older-than 30d", STOCK[1:3]),
        ("terraform --older-than 4w", STOCK[:3]),
        ("azurem", STOCK),
    ],
)
def test_prune_takes_what_is_chosen(words, left):
    cache("prune", *words.split())
    assert cached() == left


@pytest.mark.usefixtures("stocked")
@pytest.mark.parametrize("words", ["", "--dry-run", "--all azurerm", "--older-than 3", "azurerm new"])
def test_prune_takes_nothing_on_bad_input(words):
    with pytest.raises(BadInput):
        cache("prune", *words.split())
    assert cached() == STOCK


@pytest.mark.usefixtures("stocked")
def test_a_tool_in_use_stays_and_a_pruned_one_comes_back(use):
    assert "40 days ago" in cache("list").splitlines()[0]
    running = use("2.46.0")
    assert "in use" in cache("list").splitlines()[0]
    assert "Kept azurerm 2.46.0, which is in use" in fakeazure("cache", "prune", "--all").stdout
    assert cached() == [STOCK[0], STOCK[3]]
    del running
    gc.collect()
    assert "Freed 0 MB" in cache("prune", "--older-than", "1h")
    use("3.9.0")
    assert STOCK[1] in cached()


def test_an_install_under_way_stays_and_a_killed_ones_leftovers_go():
    store = Cache.from_environment()
    home = store.folder / "tools" / "azurerm"
    write_tree(home, {".1.0.0.partial/half": "x"})

    def unpack(scratch):
        write_tree(scratch, {"program": "x"})
        cache("prune", "--all")
        return scratch / "program"

    assert store.provide(home / "2.0.0" / "program", unpack).is_file()
    assert not (home / ".1.0.0.partial").exists()
