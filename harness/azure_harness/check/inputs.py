"""What the user gives a check, and what to say when Terraform finds fault with it."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from azure_harness.errors import BadInput
from azure_harness.results import StepResult

_CONFIGURATION = ("*.tf", "*.tf.json", "*.tofu", "*.tofu.json")
_MISSING_VARIABLE = re.compile(r'The root module input variable "([^"]+)" is not set')
_CRASH = re.compile(r"Plugin did not respond|Request cancelled|plugin crashed|^panic: ", re.MULTILINE)
_MAX_ERRORS = 5


@dataclass(frozen=True)
class Inputs:
    folder: Path
    variables: Sequence[str] = ()
    """Each NAME=VALUE, as Terraform's -var takes it."""
    variable_files: Sequence[Path] = ()

    def verify(self) -> None:
        """Finds every fault that needs no Terraform."""
        if not self.folder.is_dir():
            raise BadInput(f"{self.folder} is not a folder. Name the folder of a root module.")
        if not any(any(self.folder.glob(pattern)) for pattern in _CONFIGURATION):
            raise BadInput(f"There are no Terraform files in {self.folder}.")
        self.arguments()

    def arguments(self) -> list[str]:
        """As flags, these win over the module's own terraform.tfvars, which TF_VAR_ variables would not."""
        for variable in self.variables:
            if not re.match(r"[^=\s]+=", variable):
                raise BadInput(f"--var takes NAME=VALUE, not '{variable}'.")
        files = [f"-var-file={self._find(file)}" for file in self.variable_files]
        return [*files, *(f"-var={variable}" for variable in self.variables)]

    def in_their_terms(self, text: str, copy: Path) -> str:
        """Terraform names files relative to the copy."""
        text = re.sub(
            r"\bon ([^<>:]{1,200}?\.(?:tf|tofu|tfvars)(?:\.json)?) line (\d+)",
            lambda found: f"on {os.path.normpath(self.folder / found[1])} line {found[2]}",
            text,
        )
        return text.replace(str(copy), str(self.folder))

    def located(self, error: BadInput) -> BadInput:
        """An error about a file starts with its name, relative to the module."""
        text = str(error)
        found = re.match(r"(.+?\.(?:tf|tofu)(?:\.json)?)[: ]", text)
        if found and os.path.lexists(self.folder / found[1]):
            return BadInput(os.path.normpath(self.folder / found[1]) + text[found.end(1) :])
        return BadInput(f"{self.folder}: {text}")

    def fault_in(self, first_plan: StepResult) -> BadInput | None:
        """A first plan that fails though Azure refused nothing, and nothing crashed, is the input's fault."""
        acted = first_plan.acted
        if not acted or not acted.errors or acted.timed_out or _CRASH.search(acted.output):
            return None
        if missing := _MISSING_VARIABLE.findall(" ".join(acted.errors)):
            return BadInput(f"The module needs a value for: {', '.join(missing)}. Use --var or --var-file.")
        if any(exchange.status >= 400 for exchange in first_plan.exchanges):
            return None
        errors = [f"  {error}" for error in acted.errors[:_MAX_ERRORS]]
        return BadInput("\n".join([f"The module is not valid for {first_plan.tools}:", *errors]))

    def _find(self, file: Path) -> Path:
        for path in (file, self.folder / file):
            if path.is_file():
                return path.absolute()
        raise BadInput(f"--var-file {file}: there is no such file here or in {self.folder}.")
