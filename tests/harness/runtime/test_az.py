"""Installing az. pip is the real one; its index is a folder that holds a tiny stand-in."""

import os
import subprocess
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from azure_harness.runtime.az import install_launcher
from azure_harness.toolchain import AZ_VERSION
from tests.support.cli import COMMAND, fakeazure

ABOUT = f"azure_cli-{AZ_VERSION}.dist-info"
STAND_IN = {
    "azure/cli/__main__.py": "import sys; print('stand-in', *sys.argv[1:])",
    "azure/cli/core/commands.py": "",
    f"{ABOUT}/METADATA": f"Metadata-Version: 2.1\nName: azure-cli\nVersion: {AZ_VERSION}\n",
    f"{ABOUT}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    f"{ABOUT}/RECORD": "",
}


@pytest.fixture(autouse=True)
def wheel(monkeypatch, tmp_path):
    path = tmp_path / "index" / f"azure_cli-{AZ_VERSION}-py3-none-any.whl"
    path.parent.mkdir()
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in STAND_IN.items():
            archive.writestr(name, text)
    monkeypatch.setenv("FAKEAZURE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(path.parent))
    return path


def test_runs_that_race_install_once_and_later_ones_need_no_index(wheel, monkeypatch, tmp_path):
    monkeypatch.setenv("PIP_TARGET", str(tmp_path / "elsewhere"))
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    notices = []
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: install_launcher(AZ_VERSION, tmp_path, notices.append), range(3)))
    wheel.unlink()
    az = install_launcher(AZ_VERSION, tmp_path, notices.append) / "az"

    assert len(notices) == 1
    assert subprocess.check_output([az, "a b"], text=True) == "stand-in a b\n"
    assert list((tmp_path / "cache").rglob("azure/cli/__pycache__/__main__.*.pyc"))


def test_a_failed_install_names_the_cause_and_loses_nothing(wheel, tmp_path):
    wheel.unlink()
    fakeazure("exec", "--seed", "7", "--", "true", cwd=tmp_path)
    saved = (tmp_path / ".fakeazure" / "cloud.json").read_bytes()

    result = fakeazure("exec", "--fresh", "--with", "az", "--", "true", cwd=tmp_path)

    assert result.returncode == 3
    assert f"No matching distribution found for azure-cli=={AZ_VERSION}" in result.stderr
    assert (tmp_path / ".fakeazure" / "cloud.json").read_bytes() == saved
    assert not list((tmp_path / "cache").rglob("pyvenv.cfg"))


def test_a_guest_brings_its_own_az_to_a_cloud_that_has_none(tmp_path):
    own = tmp_path / "my az"
    own.write_text('#!/bin/sh\necho mine "$@" "$ARM_USE_CLI"\n')
    own.chmod(0o755)
    guest = [*COMMAND, "exec", "--with", "az=my az", "--", "az", "version"]

    result = fakeazure("exec", "--", *guest, cwd=tmp_path)

    assert (result.stdout, result.returncode) == ("mine version true\n", 0)
    assert not (tmp_path / "cache").exists()


@pytest.mark.parametrize(
    ("value", "message"), [("aws", "--with takes az or az=PATH"), ("az=nowhere", "not an executable file")]
)
def test_anything_else_is_bad_input(tmp_path, value, message):
    result = fakeazure("exec", "--with", value, "--", "true", cwd=tmp_path)
    assert result.returncode == 2
    assert message in result.stderr
