"""The provider's repository at one tag. A bare one will do, for only git's objects are read."""

import io
import subprocess
from dataclasses import dataclass
from pathlib import Path

from azure_harness.errors import BadInput


@dataclass(frozen=True)
class Repository:
    path: Path
    tag: str

    def files(self, folder: str) -> dict[str, bytes]:
        """Every file under a folder, by its path from there."""
        entries = self._git("ls-tree", "-rz", f"{self.tag}:{folder}").decode().split("\0")[:-1]
        blobs = {entry.split("\t")[1]: entry.split()[2] for entry in entries if entry.split()[1] == "blob"}
        stream = io.BytesIO(self._git("cat-file", "--batch", given="\n".join(blobs.values())))
        files = {}
        for path in blobs:
            size = stream.readline().split()[-1]
            if not size.isdigit():
                raise BadInput(f"{self.path} lacks the content of {folder}/{path} at {self.tag}.")
            files[path] = stream.read(int(size) + 1)[:-1]
        return files

    def service_folders(self) -> dict[str, str]:
        """The folder under internal/services that registers each Terraform type."""
        pattern = r'(return "azurerm_[a-z0-9_]+"$|"azurerm_[a-z0-9_]+"(:|\] =))'
        places = [f":(glob)internal/services/*/{name}.go" for name in ("registration", "*resource*")]
        found = self._git("grep", "-oE", pattern, self.tag, "--", *places, ":!*_test.go").decode()
        return {line.split('"')[1]: line.split("services/")[1].split("/")[0] for line in found.splitlines()}

    def _git(self, *arguments: str, given: str = "") -> bytes:
        command = ["git", "-C", str(self.path), *arguments]
        done = subprocess.run(command, input=given.encode(), capture_output=True, check=False)
        if done.returncode and done.stderr:
            raise BadInput(f"Cannot read {self.tag} in {self.path}: {done.stderr.decode().strip()}")
        return done.stdout
