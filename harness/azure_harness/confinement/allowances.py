"""The options that loosen confinement. Only the user gives them: no file that comes with a module can."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from azure_harness.errors import BadInput
from azure_harness.paths import typed_path

_OURS = re.compile(r"HOME|PATH|PWD|TMPDIR|TF_DATA_DIR|TF_CLI_CONFIG_FILE|AZURE_CONFIG_DIR|(?i:.*_proxy)")


@dataclass(frozen=True)
class Allowances:
    variables: Sequence[str] = ()
    readable: Sequence[str] = ()
    unconfined: bool = False

    @classmethod
    def given(
        cls, variables: Iterable[str] | None, readable: Iterable[Path] | None, unconfined: bool
    ) -> Self:
        """From --pass-env, --allow-read and --unconfined."""
        names, paths = (
            tuple(variables or ()),
            tuple(os.path.normpath(typed_path(each)) for each in readable or ()),
        )
        for name in names:
            if not re.fullmatch(r"[^\s=*]+", name):
                raise BadInput("--pass-env takes one variable's name, with no value. Set it in your shell.")
            if _OURS.fullmatch(name):
                raise BadInput(f"--pass-env {name}: fakeazure sets this variable itself.")
        for path in paths:
            if not os.path.exists(path):  # noqa: PTH110 - unlike Path.exists, it takes any text
                raise BadInput(f"--allow-read {path}: there is no such file or folder.")
        return cls(names, paths, unconfined)

    def __or__(self, other: "Allowances") -> "Allowances":
        return Allowances(
            (*self.variables, *other.variables),
            (*self.readable, *other.readable),
            self.unconfined or other.unconfined,
        )

    def as_options(self) -> list[str]:
        return [
            *(f"--pass-env={name}" for name in self.variables),
            *(f"--allow-read={path}" for path in self.readable),
            *(["--unconfined"] if self.unconfined else []),
        ]
