"""Questions put to a Terraform or OpenTofu binary: what it is, and whether a file parses."""

import os
import re
import subprocess
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from azure_harness.errors import BadInput, EnvironmentFault
from azure_harness.terraform.configuration import Configuration, Engine
from azure_harness.terraform.configuration.versions import Version

# The first Terraform with provider addresses and filesystem mirrors.
OLDEST_ENGINE = Version(0, 13)

_SECONDS = 60
_BANNER = re.compile(r"^(Terraform|OpenTofu) (v\S+)", re.MULTILINE)
_DIAGNOSTIC = re.compile(r"Error: (.+?)\s+on <stdin> line (\d+).*?\n\n(.*?)(?:\n\n|\Z)", re.DOTALL)


@dataclass(frozen=True)
class Build:
    binary: Path
    engine: Engine
    version: Version


def identify(binary: Path) -> Build:
    try:
        status = binary.stat()
        answer = _version(binary, (status.st_ino, status.st_size, status.st_ctime_ns), _surroundings())
    except OSError as error:
        raise BadInput(f"Cannot run {binary}: {error.strerror}.") from error
    banner = _BANNER.search(answer.stdout.decode(errors="replace"))
    version = Version.parse(banner[2]) if banner else None
    if not banner or not version:
        raise BadInput(f"{binary} is neither Terraform nor OpenTofu: `version` did not print either name.")
    return Build(binary, "tofu" if banner[1] == "OpenTofu" else "terraform", version)


def check_syntax(binary: Path, configuration: Configuration) -> None:
    """Gives the engine the last word on each file that the configuration reader could not follow."""
    for file in configuration.doubtful_files:
        try:
            answer = _format(binary, file.read_bytes())
        except OSError as error:
            raise EnvironmentFault(f"Cannot check {file} with {binary}: {error}.") from error
        if found := _DIAGNOSTIC.search(answer.stderr.decode(errors="replace")):
            summary, line, detail = (" ".join(part.split()) for part in found.groups())
            name = os.path.relpath(file, configuration.root)
            raise BadInput(f"{name}:{line} does not parse: {summary}. {detail}")


def _surroundings() -> object:
    """What a version manager's shim chooses the real binary by."""
    return Path().stat().st_ino, frozenset(os.environ.items())


@lru_cache(maxsize=16)  # Asked again only once the file or its surroundings have changed.
def _version(binary: Path, *_stamps: object) -> subprocess.CompletedProcess[bytes]:
    return _ask(binary, ["version"], b"")


@lru_cache(maxsize=64)  # Tools are resolved for every command.
def _format(binary: Path, content: bytes) -> subprocess.CompletedProcess[bytes]:
    return _ask(binary, ["fmt", "-no-color", "-"], content)


def _ask(binary: Path, arguments: list[str], stdin: bytes) -> subprocess.CompletedProcess[bytes]:
    # The rest of the environment stays, because a version manager's shim finds the real binary by it.
    env = {name: value for name, value in os.environ.items() if not name.startswith("TF_")}
    env |= {"CHECKPOINT_DISABLE": "1", "TF_CLI_CONFIG_FILE": os.devnull, "TF_DATA_DIR": os.devnull}
    try:
        return subprocess.run(
            [binary, *arguments], input=stdin, capture_output=True, env=env, timeout=_SECONDS, check=False
        )
    except subprocess.TimeoutExpired as error:
        raise EnvironmentFault(f"`{binary} {arguments[0]}` gave no answer in {_SECONDS} s.") from error
