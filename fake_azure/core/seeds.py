"""Values that look random and are not.

Each derives from the cloud's seed and a label, usually a resource id and a purpose. A counter would not do,
because Terraform's parallel order varies from run to run.
"""

import base64
import hashlib
import string
import uuid
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

_EPOCH = datetime(2025, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Seeds:
    seed: int

    def digest(self, length: int, *label: object) -> bytes:
        text = "\0".join(str(part).lower() for part in (self.seed, *label))
        return hashlib.shake_256(text.encode(errors="replace")).digest(length)

    def guid(self, *label: object) -> str:
        return str(uuid.UUID(bytes=self.digest(16, *label), version=4))

    def number(self, low: int, high: int, *label: object) -> int:
        """From `low` to `high`, both included."""
        return low + int.from_bytes(self.digest(16, *label)) % (high - low + 1)

    def text(self, length: int, *label: object, alphabet: str = string.ascii_letters + string.digits) -> str:
        return "".join(alphabet[byte % len(alphabet)] for byte in self.digest(length, *label))

    def hex(self, length: int, *label: object) -> str:
        return self.digest(length, *label).hex()[:length]

    def key(self, length: int, *label: object) -> str:
        """`length` bytes in base64."""
        return base64.b64encode(self.digest(length, *label)).decode()

    def timestamp(self, *label: object) -> str:
        """A creation time to show. The wall clock's would make two runs of a scenario differ."""
        moment = _EPOCH + timedelta(seconds=self.number(0, 86_399, *label))
        return moment.strftime("%Y-%m-%dT%H:%M:%S.0000000Z")
