"""Versions that the channel lacks, from a stand-in for the vendors' sites, and the lock file's say."""

import errno
import hashlib
import io
import json
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from azure_harness.configuration import read_configuration
from azure_harness.configuration.versions import Version
from azure_harness.errors import BadInput, EnvironmentFault
from azure_harness.toolchain import Toolchain, ToolChoice
from azure_harness.toolchain.host import this_platform
from tests.support.channel import local_channel
from tests.support.cli import fakeazure
from tests.support.outside import plain_site, zipped
from tests.support.trees import write_tree

AZURERM = "terraform-provider-azurerm"


@pytest.fixture(autouse=True)
def channel(monkeypatch, tmp_path):
    with local_channel(monkeypatch, tmp_path / "cache") as channel:
        yield channel


@pytest.fixture
def vendor(monkeypatch):
    with plain_site() as site:
        monkeypatch.setenv("FAKEAZURE_HASHICORP_RELEASES", site.url)
        monkeypatch.setenv("FAKEAZURE_OPENTOFU_RELEASES", site.url)
        yield site


@pytest.fixture
def notices():
    return []


@pytest.fixture
def resolve(tmp_path, notices):
    def resolve(constraint=">= 0", locked=None, **choice):
        root = write_tree(
            tmp_path / "root", {"main.tf": f'provider "azurerm" {{ version = "{constraint}" }}'}
        )
        versions = {"hashicorp/azurerm": Version.parse(locked)} if locked else {}
        return Toolchain(notices.append).resolve(read_configuration(root), ToolChoice(**choice), (), versions)

    return resolve


def publish(site, program, version):
    """Returns the archive's path."""
    folder = f"/v{version}" if program == "tofu" else f"/{program}/{version}"
    name = f"{program}_{version}_{this_platform().terraform}.zip"
    inside = f"{program}_v{version}_x5" if program == AZURERM else program
    archive = zipped({"LICENSE.txt": "", inside: f"#!/bin/sh\necho vendor {version}\n"})
    sums = f"{'0' * 64}  {program}_{version}_plan9_386.zip\n{hashlib.sha256(archive).hexdigest()}  {name}\n"
    site.files[f"{folder}/{name}"] = archive
    site.files[f"{folder}/{program}_{version}_SHA256SUMS"] = sums.encode()
    site.files[f"/{program}/index.json"] = json.dumps({"versions": {version: {}}}).encode()
    return f"{folder}/{name}"


@pytest.mark.parametrize(
    ("program", "version", "wish"),
    [
        ("terraform", "1.7.5", {"version": "1.7.5"}),
        ("terraform", "1.7.5", {"version": "1.7"}),
        ("tofu", "1.8.2", {"engine": "tofu", "version": "1.8.2"}),
        (AZURERM, "3.117.0", {"constraint": "3.117.0"}),
        (AZURERM, "3.117.0", {"constraint": "~> 3.100"}),
        (AZURERM, "3.117.0", {"locked": "3.117.0"}),
    ],
)
def test_a_version_that_the_channel_lacks_comes_from_the_vendor_once(resolve, vendor, program, version, wish):
    archive = publish(vendor, program, version)
    tools = resolve(**wish)
    tool = tools.providers["azurerm"] if program == AZURERM else tools
    assert subprocess.check_output([tool.binary], text=True) == f"vendor {version}\n"
    assert resolve(**wish) == tools
    assert vendor.requests.count(archive) == 1


def test_racing_runs_download_once(vendor, tmp_path):
    archive = publish(vendor, "terraform", "1.7.5")
    configuration = read_configuration(write_tree(tmp_path / "root", {}))
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: Toolchain().resolve(configuration, ToolChoice(version="1.7.5")), range(4)))
    assert vendor.requests.count(archive) == 1


@pytest.mark.parametrize("wish", [{"constraint": "3.117.0"}, {"locked": "3.117.0"}])
def test_a_wrong_checksum_leaves_nothing_in_the_cache(resolve, vendor, tmp_path, wish):
    vendor.files[publish(vendor, AZURERM, "3.117.0")] = zipped({AZURERM: "something else"})
    with pytest.raises(EnvironmentFault, match="wrong checksum"):
        resolve(**wish)
    assert not [path for path in (tmp_path / "cache").rglob("*3.117.0*") if path.is_dir()]


@pytest.mark.parametrize("ending", [".zip", "SHA256SUMS"])
def test_a_cut_download_is_named_and_the_next_one_works(resolve, vendor, ending):
    publish(vendor, "terraform", "1.7.5")
    vendor.cut = {path for path in vendor.files if path.endswith(ending)}
    with pytest.raises((BadInput, EnvironmentFault), match="was cut short"):
        resolve(version="1.7.5")
    vendor.cut.clear()
    assert subprocess.check_output([resolve(version="1.7.5").binary], text=True) == "vendor 1.7.5\n"


def test_a_full_disk_is_not_blamed_on_the_network(resolve, vendor, monkeypatch):
    def fill_up(source, target):
        if not isinstance(target, io.BytesIO):
            raise OSError(errno.ENOSPC, "No space left on device")
        target.write(source.read())

    publish(vendor, "terraform", "1.7.5")
    monkeypatch.setattr(shutil, "copyfileobj", fill_up)
    with pytest.raises(EnvironmentFault, match=r"Cannot write to the cache .*No space left"):
        resolve(version="1.7.5")


def test_a_version_that_nobody_has_names_the_nearest(resolve, vendor):
    with pytest.raises(BadInput, match=r"Nearest available: 3.62.0, 3.62.1, 4.74.0. .* not have it either"):
        resolve("3.63.0")


def test_so_does_one_whose_vendor_cannot_be_reached(resolve):
    with pytest.raises(BadInput, match=r"Nearest available: 3.62.0, 3.62.1, 4.74.0. .* cannot be reached"):
        resolve("3.63.0")


@pytest.mark.parametrize(
    ("wish", "version", "notice"),
    [
        ({"locked": "3.9.0"}, "3.9.0", None),
        ({"locked": "3.9.0", "providers": {"azurerm": "4"}}, "4.74.0", None),
        ({"locked": "3.10.0"}, "3.62.1", "azurerm 3.10.0, which is not available. Using 3.62.1."),
        ({"locked": "1.44.0"}, "4.74.0", "azurerm 1.44.0, which is not available. Using 4.74.0."),
        (
            {"locked": "3.9.0", "constraint": "~> 4.0"},
            "4.74.0",
            "which the constraints forbid. Using 4.74.0.",
        ),
    ],
)
def test_the_locked_version_is_preferred(resolve, notices, wish, version, notice):
    assert resolve(**wish).providers["azurerm"].version == version
    assert [each.endswith(notice) for each in notices if "lock file" in each] == ([True] if notice else [])


def test_a_locked_version_that_was_missed_is_not_asked_for_by_every_command(resolve, vendor, channel):
    resolve(locked="3.10.0")
    asked = len(vendor.requests), len(channel.requests)
    resolve(locked="3.10.0")
    assert (len(vendor.requests), len(channel.requests)) == asked > (0, 0)


def test_exec_can_be_given_a_version_of_opentofu(vendor, tmp_path):
    publish(vendor, "tofu", "1.8.2")
    done = fakeazure("exec", "--tofu", "1.8.2", "tofu", "version", cwd=write_tree(tmp_path / "root", {}))
    assert (done.returncode, done.stdout) == (0, "vendor 1.8.2\n"), done.stderr
